"""One launch of the game (a life), in one of its modes, from the first frame to quitting."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import pygame

from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.arcade.screens.start import home, play
from blackjack_game.engine import TABLES
from blackjack_game.engine.record import Record
from blackjack_game.kiosk import pin
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.scenes.title import Title
from blackjack_game.sitting.table import Table
from blackjack_game.speech.voice import Line, Voice
from blackjack_game.ui.page import Dialog
from tools import faults
from tools.driver import Driver
from tools.monkey import checks
from tools.monkey.curiosity import Curiosity
from tools.monkey.gestures import PIN, SIZES, WAYS_OUT, Monkey
from tools.monkey.head_starts import HEAD_STARTS

_HANDS = Path(__file__).resolve().parents[2] / "tests/engine/hands.jsonl"
_SCORE = Entry("ANN", 900, 3, False, "B", "2030-01-31")
"""With a score listed, the attract loop shows the board."""
_STEPS = (0, 0, 1 / 144, 1 / 60, 1 / 30, 0.25)
_MOST_PRESSES_HOME = 80


@dataclass
class Findings:
    events: int = 0
    frames: int = 0
    rounds: int = 0
    lives: Counter[str] = field(default_factory=Counter)
    reached: Counter[str] = field(default_factory=Counter)
    """Frames on each screen, and in each kind of game."""
    left: set[str] = field(default_factory=set)
    """The screens from which the monkey has walked home."""
    curiosity: Curiosity = field(default_factory=Curiosity)


def _table(chance: Random) -> dict[str, Any]:
    players = ("Ann", "Борис", "Zoë", "Maximiliana")[: chance.randint(1, 4)]
    return {"table": Table.built_in(chance.choice(list(TABLES))), "players": players}


def _replays(chance: Random) -> dict[str, Any]:
    worked = map(json.loads, _HANDS.read_text("utf-8").splitlines())
    playable = [record for record in worked if "error" not in record["result"]]
    return {"replays": tuple(map(Record.read, chance.sample(playable, 3)))}


def _kiosk(chance: Random) -> dict[str, Any]:
    config = Config(
        free_play=chance.random() < 0.5, rounds=3, key_map=chance.choice(("desktop", "cabinet"))
    )
    return {"kiosk": True, "config": ConfigFile(config)}


MODES: dict[str, Callable[[Random], dict[str, Any]]] = {
    "title": lambda chance: {},
    "table": _table,
    "kiosk": _kiosk,
    "operator": _kiosk,
    "practice": lambda chance: {},
    "speech": lambda chance: {"speak": True},
    "replay": _replays,
    **{name: lambda chance: {} for name in HEAD_STARTS},
}


class _Mute(Voice):
    def say(self, line: Line) -> None:
        pass


class Life(Driver):
    """It calls `App.frame` itself, so that the kiosk's recovery can hide nothing."""

    def __init__(self, folder: Path, mode: str, chance: Random, findings: Findings) -> None:
        self._chance, self._findings, self._mode = chance, findings, mode
        self._auditor: checks.Auditor | None = None
        self._launch(folder)

    def _launch(self, folder: Path) -> None:
        chance, findings, mode = self._chance, self._findings, self._mode
        (folder / pin.FILE).unlink(missing_ok=True)
        if mode == "operator" or (mode == "kiosk" and findings.lives[mode] % 2):
            pin.save(PIN, folder)
        flags = MODES[mode](chance)
        super().__init__(folder, chance.choice(SIZES), seed=chance.getrandbits(32), **flags)
        self._begin_checks()
        if mode in HEAD_STARTS:
            attempt = HEAD_STARTS[mode](chance, findings.lives[mode])
            play(self.app, home(self.app), attempt)
            if chance.random() < 0.5:
                self.key(pygame.K_ESCAPE)  # Few lives would find the run's entries in the menu.
        if mode == "kiosk":
            Saves(self.app.store).add(Board.KIOSK, _SCORE)

    def _begin_checks(self) -> None:
        self.app.speech.make_voice = _Mute
        self._auditor = checks.Auditor(self.app)

    def live(self, events: int) -> None:
        findings, end = self._findings, self._findings.events + events
        findings.lives[self._mode] += 1
        monkey = Monkey(self, self._chance, findings.curiosity, self._mode)
        if self._mode in ("kiosk", "operator"):
            monkey.service()
        if self._mode == "practice":
            self.clicks("school practice start")
        while self.app.running and findings.events < end:
            monkey.act()
            if self.showing not in findings.left and self._chance.random() < 0.2:
                self._walk_home()
        if self.app.running and self.app.launch.kiosk:
            with faults.full_disk(self.app.store):
                self._use_failing_cabinet(monkey)
        self._walk_home()

    def _use_failing_cabinet(self, monkey: Monkey) -> None:
        for waiting in (False, True, False):
            for _ in range(6):
                if self.app.running:
                    self.frame(dt=61) if waiting else monkey.act()

    def close(self) -> None:
        super().close()
        if self._auditor and not self.app.launch.replays:
            self._findings.rounds += self._auditor.rounds
            self._auditor.check_ledger(self.app.store.data_dir)

    @property
    def kinds(self) -> list[str]:
        """Of the screen and, at a table, of the game."""
        return [self.showing, *([type(self.mode).__name__] if self.app.scenes.stage else [])]

    def frame(self, *events: pygame.event.Event, dt: float = 0) -> None:
        if not self._auditor:
            return
        # Now and then several come in one frame, as they do on a slow machine.
        together = len(events) < 2 or self._chance.random() < 0.2
        for some in [events] if together else [(event,) for event in events]:
            if self.app.running:
                self._findings.events += len(some) or 1
                self._checked_frame(some, dt or self._chance.choice(_STEPS))

    def _checked_frame(self, events: tuple[pygame.event.Event, ...], dt: float) -> None:
        assert self._auditor
        app = self.app
        # Wait for the save, so that the disk's speed cannot change a seeded run.
        app.store.flush().wait()
        app.frame(events, dt)
        self._findings.frames += 1
        self._findings.reached.update(self.kinds)
        self._auditor.check()
        assert checks.has_a_way_on(app), "nothing here can be pressed"
        if stage := app.scenes.stage:
            checks.keeps_its_secret(stage)
            checks.has_caught_up(stage)

    def _walk_home(self) -> None:
        """By the mouse alone, as the keys may have been remapped. A kiosk needs only time."""
        began = self.showing
        for _ in range(_MOST_PRESSES_HOME):
            kiosk = self.kiosk if self.app.launch.kiosk else None
            if not self.app.running or (
                kiosk.cabinet.attracting if kiosk else type(self.top) is Title
            ):
                self._findings.left.add(began)
                for _act in range(5 if kiosk else 0):
                    self.frame(dt=61)
                return
            self.frame(dt=30 if kiosk else 1)
            if not kiosk and self.app.running and type(self.top) is not Title:
                self._press_a_way_out()
        raise AssertionError(f"no way home from {began}: still at {self.showing}")

    def _press_a_way_out(self) -> None:
        open = [widget.id for widget in self.top.widgets if widget.refusal is None]
        ways = [id for id in (*WAYS_OUT, "done", "ok") if id in open and id != "quit"]
        # Backing out of "Discard your changes?" would go round for ever.
        asked = type(self.top) is Dialog and self._chance.random() < 0.5
        if open:
            self.click(ways[0] if ways and not asked else self._chance.choice(open))
