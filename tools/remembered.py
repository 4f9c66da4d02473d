"""Lets the many launches of one process share their pictures, which take most of their time.

Each different picture is still made by the game's own code, the first time that it is wanted.
"""

import pickle
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from threading import Lock
from typing import Any

import pygame
from cachetools import LRUCache

from blackjack_game.odds.worker import Calculator
from blackjack_game.ui import lettering, svg, typefaces
from blackjack_game.ui.backdrop.scenery import Scenery
from blackjack_game.ui.backdrop.table import TableBackdrop

_Make = Callable[..., pygame.Surface]
_Paint = Callable[..., Iterator[None]]
_Kept = tuple[pygame.Surface, int]
"""A picture, and the number of slices that it took."""

_MOST_BYTES = 200_000_000
_MOST_FONTS = 70
_kept = LRUCache[Hashable, _Kept](_MOST_BYTES, lambda kept: kept[0].get_buffer().length + 1024)
_lock = Lock()  # The deck is rasterised on a thread.


def pictures(replace: Callable[[Any, str, Any], None] = setattr) -> None:
    """It lasts as long as the process. A test passes `monkeypatch.setattr`."""
    replace(svg, "rasterise", _made_once(svg.rasterise))
    replace(lettering, "render", _lettered_once(lettering.render))
    for kind in (Scenery, TableBackdrop):
        replace(kind, "paint", _painted_once(kind.paint))
    # The game keeps few fonts open, to save memory, and one that is opened again has no glyphs.
    replace(typefaces, "SIZES_KEPT", _MOST_FONTS)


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


def _lettered_once(render: _Make) -> _Make:
    once = _made_once(render)

    def lettered(fitted: lettering.Fit, *how: Hashable) -> pygame.Surface:
        # Other letters depend on which of the machine's fonts this launch has found.
        return (once if "".join(fitted.lines).isascii() else render)(fitted, *how)

    return lettered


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
