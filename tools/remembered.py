"""Lets the many launches of one process share their pictures, measurements of text and odds.

Each different one is still made by the game's own code, the first time that it is wanted.
"""

import pickle
from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache
from threading import Lock
from typing import Any

import pygame
from cachetools import LRUCache

from blackjack_game import heap
from blackjack_game.engine import Card
from blackjack_game.odds.worker import Calculator
from blackjack_game.ui import lettering, shapes, svg, typefaces
from blackjack_game.ui.backdrop.scenery import Scenery
from blackjack_game.ui.backdrop.table import TableBackdrop
from blackjack_game.ui.card_art import CardArt
from blackjack_game.ui.theme import Style

_Make = Callable[..., pygame.Surface]
_Paint = Callable[..., Iterator[None]]
_Kept = tuple[pygame.Surface, int]
"""A picture, and the number of slices that it took."""

_MOST_BYTES = 400_000_000
_MOST_SIZES = 1000
_kept = LRUCache[Hashable, _Kept](_MOST_BYTES, lambda kept: kept[0].get_buffer().length + 1024)
_lock = Lock()  # The deck is rasterised on a thread.
_open = lru_cache(maxsize=400)(typefaces._opened)
_source = cache(svg.source)
_masters: dict[Hashable, tuple[tuple[int, int], bytes]] = {}
_width = cache(lettering.width.__wrapped__)


def pictures(replace: Callable[[Any, str, Any], None] = setattr) -> None:
    """It lasts as long as the process. A test passes `monkeypatch.setattr`."""
    replace(svg, "rasterise", _made_once(svg.rasterise))
    replace(lettering, "render", _lettered_once(lettering.render))
    replace(lettering, "width", _measured_once(lettering.width.__wrapped__))
    replace(svg, "source", _source)
    replace(CardArt, "prepare", _prepared_once(CardArt.prepare))
    for shape in ("panel", "button", "glow"):
        replace(shapes, shape, _made_once(getattr(shapes, shape)))
    for kind in (Scenery, TableBackdrop):
        replace(kind, "paint", _painted_once(kind.paint))
    # The game keeps few fonts open, to save memory, and one that is opened again has no glyphs.
    replace(typefaces, "SIZES_KEPT", _MOST_SIZES)
    replace(typefaces, "_opened", _opened_once(typefaces._opened))
    replace(pygame, "quit", _quit_all_but_fonts)
    # Memory that is given back would be asked for again at once.
    replace(heap, "trim", lambda: None)


def odds(replace: Callable[[Any, str, Any], None] = setattr) -> None:
    """As `pictures`, for what an inline calculator is asked."""
    submit = Calculator.submit

    def submitted(self: Calculator, fn: Callable[..., Any], *args: object, **limit: float) -> Any:
        if self._inline and getattr(fn, "__module__", "").startswith("blackjack_game."):
            fn, args = _answer, (fn, pickle.dumps(args))
        return submit(self, fn, *args, **limit)

    replace(Calculator, "submit", submitted)


def _answer(fn: Callable[..., Any], arguments: bytes) -> Any:
    """A copy, as one from the calculator's process is."""
    return pickle.loads(_pickled_answer(fn, arguments))


@lru_cache(maxsize=4096)
def _pickled_answer(fn: Callable[..., Any], arguments: bytes) -> bytes:
    return pickle.dumps(fn(*pickle.loads(arguments)))


def _recall(key: Hashable) -> _Kept | None:
    with _lock:
        kept = _kept.get(key)
        return kept and (kept[0].copy(), kept[1])


def _keep(key: Hashable, picture: pygame.Surface, slices: int = 0) -> None:
    with _lock:
        _kept[key] = picture.copy(), slices


def _made_once(make: _Make) -> _Make:
    def made(*arguments: Hashable, **options: Hashable) -> pygame.Surface:
        key = make, *arguments, *options.items()
        if kept := _recall(key):
            return kept[0]
        picture = make(*arguments, **options)
        _keep(key, picture)
        return picture

    return made


def _prepared_once(prepare: Callable[[CardArt, Card | None], None]) -> Callable[..., None]:
    def prepared(art: CardArt, card: Card | None) -> None:
        key = art._tallest, art._file(card)
        if key not in _masters:
            prepare(art, card)
            _masters[key] = art._masters[card]
        art._masters[card] = _masters[key]

    return prepared


def _in_our_font(text: str, face: str) -> bool:
    """Other letters depend on which of the machine's fonts this launch has found."""
    return text.isascii() or all(typefaces._has(face, letter) for letter in text)


def _lettered_once(render: _Make) -> _Make:
    once = _made_once(render)

    def lettered(fitted: lettering.Fit, style: Style, *how: Hashable) -> pygame.Surface:
        ours = _in_our_font("".join(fitted.lines), style.face)
        return (once if ours else render)(fitted, style, *how)

    return lettered


def _measured_once(width: Callable[[str, str], float]) -> Callable[[str, str], float]:
    @lru_cache(maxsize=1024)
    def measured(text: str, face: str) -> float:
        return (_width if _in_our_font(text, face) else width)(text, face)

    return measured


def _opened_once(opened: Callable[..., pygame.font.Font]) -> Callable[..., pygame.font.Font]:
    def font(face: str, pixels: int, script: str = "") -> pygame.font.Font:
        if not _open.cache_info().currsize:
            pygame.register_quit(_open.cache_clear)  # Fonts do not outlive the real `quit`.
        return (opened if script else _open)(face, pixels, script)

    return font


def _quit_all_but_fonts() -> None:
    for module in (pygame.mixer, pygame.joystick, pygame.display):
        module.quit()


def _painted_once(paint: _Paint) -> _Paint:
    def painted(
        backdrop: Hashable, sheet: pygame.Surface, scale: float, *, plain: bool
    ) -> Iterator[None]:
        key = paint, backdrop, sheet.get_size(), scale, plain
        if kept := _recall(key):
            yield from [None] * kept[1]  # So that it is finished in the same frame.
            sheet.blit(kept[0], (0, 0))
            return
        slices = 0
        for _ in paint(backdrop, sheet, scale, plain=plain):
            slices += 1
            yield
        _keep(key, sheet, slices)

    return painted
