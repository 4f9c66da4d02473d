"""Many launches of the game, and the screens that they must reach between them."""

import importlib
import os
import pkgutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

import blackjack_game
from blackjack_game.arcade import codes
from blackjack_game.menus.table_editor import TableEditor
from blackjack_game.scenes.mode import Mode
from blackjack_game.storage.writer import PendingWrite, Writer
from blackjack_game.ui.screen import Screen
from tools import gallery
from tools.monkey.guided import GuidedLife
from tools.monkey.life import Findings, Life

_NEVER_SHOWN_ITSELF = {
    "Page",
    "Form",
    "SettingsForm",
    "TableScene",
    "Interlude",
    "Ending",
    "RunMode",
    "CardDialog",
    "ReplayToDecision",
    "ChartSheet",
    "RunSummary",
    "Act",
    "_Ledger",
    "_Money",
    "_Settings",
}
_LIVES_IN_A_FOLDER = 24
_LIFE_SPAN = 400, 1600
_GUIDED_SPAN = 60
_SHORTER = {"replay": 10, "edition-1": 3, "run": 2, "practice": 2}
_ROTA = (
    *("title", "table", "kiosk", "run", "title", "speech", "edition-1"),
    *("kiosk", "run", "title", "table", "replay", "operator", "practice"),
)


def everything() -> set[str]:
    """Every screen and every kind of game in the source, so that a new one cannot be missed."""
    for module in pkgutil.walk_packages(blackjack_game.__path__, "blackjack_game."):
        if module.name.split(".")[1] != "__main__":
            importlib.import_module(module.name)
    found = (*_descendants(Screen), *_descendants(Mode))
    own = (kind for kind in found if kind.__module__.startswith("blackjack_game."))
    return {kind.__name__ for kind in own} - _NEVER_SHOWN_ITSELF


def _descendants(kind: type[object]) -> Iterator[type[object]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


@contextmanager
def _saves_take_a_frame() -> Iterator[None]:
    """Each write is made at once, but is seen as done only after the wait that begins a frame."""
    submit, wait = Writer.submit, PendingWrite.wait
    unseen: set[PendingWrite] = set()

    def submit_and_wait(writer: Writer, *writes: Any, **options: Any) -> PendingWrite:
        pending = submit(writer, *writes, **options)
        wait(pending)
        unseen.add(pending)
        return pending

    def see_all(pending: PendingWrite, timeout: float | None = None) -> bool:
        unseen.clear()
        return wait(pending, timeout)

    with (
        mock.patch.object(Writer, "submit", submit_and_wait),
        mock.patch.multiple(PendingWrite, wait=see_all, done=lambda write: write not in unseen),
    ):
        yield


@contextmanager
def _repeatable(seed: int) -> Iterator[None]:
    """No thread, date or system randomness may steer a seeded run."""
    write = TableEditor._write

    def write_and_wait(editor: TableEditor, work: Callable[[], None]) -> None:
        write(editor, work)
        assert editor._writing
        editor._writing.join()

    with (
        _saves_take_a_frame(),
        mock.patch.object(os, "urandom", Random(seed).randbytes),
        mock.patch.object(TableEditor, "_write", write_and_wait),
        mock.patch.object(codes, "daily", return_value=codes.daily(date.min)),
    ):
        yield


def let_loose(events: int, seed: int = 0, modes: Sequence[str] = _ROTA) -> Iterator[Findings]:
    """Gives the findings so far after each life. Lives share saves, so games are resumed too."""
    chance, findings = Random(seed), Findings()
    with tempfile.TemporaryDirectory() as scratch, _repeatable(seed):
        while findings.events < events:
            count = findings.lives.total()
            mode = modes[count % len(modes)]
            folder = Path(scratch, f"{mode in ('kiosk', 'operator')}-{count // _LIVES_IN_A_FOLDER}")
            with _watched(Life(folder, mode, chance, findings), mode, findings, seed) as game:
                span = chance.randint(*_LIFE_SPAN) // _SHORTER.get(mode, 1)
                game.live(min(span, events - findings.events))
            yield findings


def guide(findings: Findings, wanted: set[str], seed: int = 0) -> None:
    """Follows the gallery's tours to each wanted screen that is not yet reached."""
    chance, tours, unguided = Random(seed), list(gallery.TOURS), findings.events
    with _repeatable(seed):
        while tours and (missed := wanted - findings.reached.keys()):
            with tempfile.TemporaryDirectory() as folder:
                game = GuidedLife(Path(folder), tours[0], chance, findings)
                with _watched(game, f"guided ({tours[0]})", findings, seed, unguided):
                    if game.follow_to(missed):
                        game.live(_GUIDED_SPAN)
                    else:
                        del tours[0]


@contextmanager
def _watched(
    game: Life, mode: str, findings: Findings, seed: int, events: int | None = None
) -> Iterator[Life]:
    try:
        yield game
    except Exception as error:
        events = findings.events if events is None else events
        error.add_note(f"At {game.showing}, in {mode} mode, after {findings.events} events.")
        error.add_note(f"To see it again: python -m tools.monkey {events} --seed {seed}")
        raise
    finally:
        game.close()
