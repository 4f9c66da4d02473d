"""Keeps the full-screen pictures. Painting one takes several frames, so it is done in slices."""

from collections.abc import Iterator
from functools import cached_property
from typing import Protocol

import pygame

from blackjack_game.ui.geometry import Canvas

_SLICES_A_SECOND = 50
_FIRST_SLICES_A_FRAME = 4
_MOST_KEPT = 2
_KEPT_SECONDS = 30
"""A picture that nobody has shown or wished for in this time is dropped, to save its memory."""


class Backdrop(Protocol):
    """A value that describes a picture: equal values paint the same pixels."""

    @property
    def slot(self) -> str:
        """Pictures of one slot take one another's place."""

    def paint(self, sheet: pygame.Surface, scale: float, *, plain: bool) -> Iterator[None]:
        """Yields after each few milliseconds of work. `plain` is for high contrast."""


class _Painting:
    """It costs nothing until its first slice: even an empty sheet takes milliseconds to make."""

    def __init__(self, backdrop: Backdrop, canvas: Canvas, *, plain: bool) -> None:
        self.backdrop, self._canvas, self._plain = backdrop, canvas, plain

    @cached_property
    def sheet(self) -> pygame.Surface:
        return pygame.Surface(self._canvas.size, 0, 32)

    @cached_property
    def slices(self) -> Iterator[None]:
        return self.backdrop.paint(self.sheet, self._canvas.scale, plain=self._plain)


class Backdrops:
    def __init__(self, canvas: Canvas, *, plain: bool) -> None:
        self._canvas, self._plain = canvas, plain
        self._kept: dict[str, _Painting] = {}
        self._unused: dict[str, float] = {}
        """Seconds, for each slot."""
        self._next: _Painting | None = None
        self._shown: pygame.Surface | None = None
        self._never_shown = True
        self._wished: Backdrop | None = None
        self._done = True
        self.late = False
        """The screen wants a picture that is not finished, and still shows the last one."""
        self.blank = False
        """Set it to show no picture until the first is finished, rather than wait for it."""
        self.dark = False
        """Set it while the screen is dark: the last picture then need not stand in for the next."""

    def show(self, backdrop: Backdrop) -> pygame.Surface | None:
        self.late, self._unused[backdrop.slot] = False, 0
        if not self._has(backdrop):
            painting = self._begin(backdrop)
            while self._never_shown and not (self._done or self.blank):
                self._paint_some()
            if not self._done:
                self.late = True
                if self.dark:
                    self._shown = None
                return self._shown
            self._kept[backdrop.slot], self._next = painting, None
            if len(self._kept) > _MOST_KEPT:
                others = self._kept.keys() - {backdrop.slot}
                del self._kept[max(others, key=self._unused.__getitem__)]
        self._shown = self._kept[backdrop.slot].sheet
        self._never_shown = self.blank = False
        return self._shown

    def wish(self, backdrop: Backdrop) -> None:
        """Names the picture that is likely to be shown next."""
        self._wished, self._unused[backdrop.slot] = backdrop, 0

    def keep(self, slot: str) -> None:
        """Stops a hidden picture from being dropped for lack of use."""
        self._unused[slot] = 0

    def catch_up(self, dt: float) -> None:
        slices = _FIRST_SLICES_A_FRAME if self.blank else max(1, int(dt * _SLICES_A_SECOND))
        for _ in range(slices if self.late else 0):
            if not self._paint_some():
                break
        self.late &= not self._done
        for slot, kept in list(self._kept.items()):
            self._unused[slot] += dt
            if self._unused[slot] > _KEPT_SECONDS and kept.sheet is not self._shown:
                del self._kept[slot]

    def forget_hidden(self) -> None:
        self._kept = {slot: kept for slot, kept in self._kept.items() if kept.sheet is self._shown}

    def paint_ahead(self) -> bool:
        """A little of the wished picture. Returns whether there was anything to do."""
        wished, self._wished = self._wished, None
        if self.late or wished is None or self._has(wished):
            return False
        self._begin(wished)
        return self._paint_some()

    def _has(self, backdrop: Backdrop) -> bool:
        kept = self._kept.get(backdrop.slot)
        return kept is not None and kept.backdrop == backdrop

    def _begin(self, backdrop: Backdrop) -> _Painting:
        if self._next is None or self._next.backdrop != backdrop:
            self._next, self._done = _Painting(backdrop, self._canvas, plain=self._plain), False
            if (kept := self._kept.get(backdrop.slot)) and kept.sheet is not self._shown:
                del self._kept[backdrop.slot]
        return self._next

    def _paint_some(self) -> bool:
        """A larger screen has more slices, and takes more at a time to keep the wait short."""
        for _ in range(max(1, round(self._canvas.scale))):
            self._done = self._next is None or next(self._next.slices, True) is True
        return not self._done
