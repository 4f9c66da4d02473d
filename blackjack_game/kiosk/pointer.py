"""What the kiosk reads from the pointer: deliberate movement, and a long press in a corner."""

import math

import pygame

from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input.intents import (
    Device,
    Intent,
    PointerDown,
    PointerLeft,
    PointerMoved,
    PointerUp,
)

SHOWN_FOR = 3
LONG_PRESS = 3
_CORNER = 140
_TRAVEL, _WITHIN = 40, 1
"""A mouse that moves less than this, in canvas units and seconds, is jittering or drifting."""


class Pointer:
    def __init__(self) -> None:
        self.travelled = False
        """The latest movement was a person's."""
        self._from: Point | None = None
        self._latest: Point | None = None
        self._from_age = 0.0
        self._shown_for = 0.0
        self._held_for: float | None = None
        pygame.mouse.set_visible(False)

    def notice(self, intent: Intent, screen: Box) -> None:
        if isinstance(intent, PointerLeft | PointerUp):
            self._held_for = None
        elif isinstance(intent, PointerDown | PointerMoved):
            x, y = intent.point
            if max(min(x, screen.w - x), min(y, screen.h - y)) > _CORNER:
                self._held_for = None
            elif isinstance(intent, PointerDown):
                self._held_for = 0
            self._follow(intent.point)
            if intent.device is not Device.MOUSE:
                self._show(0)
            elif self.travelled or isinstance(intent, PointerDown):
                self._show(SHOWN_FOR)

    def _follow(self, point: Point) -> None:
        if self._from is None or self._from_age > _WITHIN:
            self._from, self._from_age = self._latest or point, 0
        self.travelled = math.dist(self._from, point) >= _TRAVEL
        self._latest = point
        if self.travelled:
            self._from = None

    def update(self, dt: float) -> bool:
        """True, once, when a corner has been held for long enough."""
        self._from_age += dt
        self._show(max(0, self._shown_for - dt))
        if self._held_for is None:
            return False
        self._held_for += dt
        if self._held_for < LONG_PRESS:
            return False
        self._held_for = None
        return True

    def _show(self, seconds: float) -> None:
        if bool(seconds) != bool(self._shown_for):
            pygame.mouse.set_visible(bool(seconds))
        self._shown_for = seconds
