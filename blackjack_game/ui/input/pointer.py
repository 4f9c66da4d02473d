"""Makes one pointer of the mouse and all fingers.

A tap may arrive as a finger, as a mouse click or as both, in either order, and the click is not
always marked as touch. The first counts, and its duplicate is dropped.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import pygame

from blackjack_game.ui.geometry import Canvas, Point
from blackjack_game.ui.input.intents import (
    Device,
    Intent,
    PointerDown,
    PointerLeft,
    PointerMoved,
    PointerUp,
)
from blackjack_game.ui.motion import Clock

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
EVENTS = (*FINGER_EVENTS, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
_MOUSE = "mouse"
_NOT_A_SCREEN = -1
"""SDL_MOUSE_TOUCHID: the fingers are on a trackpad, or made up from the mouse."""
_TWIN_SECONDS = 0.5
_TWIN_REACH = 60
_RESTING_SECONDS = 1.0
"""A finger that has been down this long is taken as resting, and a new finger replaces it."""


@dataclass
class _Press:
    source: Hashable
    device: Device
    point: Point
    began: float
    ended: float = math.inf

    @property
    def down(self) -> bool:
        return self.ended == math.inf


class Pointer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._press: _Press | None = None

    def read(self, event: pygame.event.Event, canvas: Canvas) -> list[Intent]:
        source: Hashable
        if event.type in FINGER_EVENTS:
            screen = getattr(event, "touch_id", 0)
            if screen == _NOT_A_SCREEN:
                return []
            source, device = (screen, event.finger_id), Device.TOUCH
            point = event.x * canvas.box.w, event.y * canvas.box.h
        elif getattr(event, "button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
            source = _MOUSE
            device = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
            point = event.pos[0] / canvas.scale, event.pos[1] / canvas.scale
        else:
            return []
        if event.type in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN):
            return self._down(source, device, point)
        if event.type in (pygame.FINGERUP, pygame.MOUSEBUTTONUP):
            return self._up(source, point)
        return self._moved(source, device, point)

    def let_go(self) -> list[Intent]:
        press = self._press
        # Remember the press, as its duplicate may still come.
        if press and press.down:
            press.ended = self._clock.now
        return [PointerLeft(press.device if press else Device.MOUSE)]

    def _down(self, source: Hashable, device: Device, point: Point) -> list[Intent]:
        press, now = self._press, self._clock.now
        if press and self._is_duplicate(press, source, point):
            unmarked, press.device = press.device is Device.MOUSE, Device.TOUCH
            return [PointerLeft(Device.TOUCH)] if unmarked and not press.down else []
        if press and press.down and press.source != source and now < press.began + _RESTING_SECONDS:
            return []
        self._press = _Press(source, device, point, now)
        return [PointerDown(point, device)]

    def _up(self, source: Hashable, point: Point) -> list[Intent]:
        press = self._press
        if not (press and press.down and press.source == source):
            return []
        press.point, press.ended = point, self._clock.now
        return [PointerUp(point, press.device)]

    def _moved(self, source: Hashable, device: Device, point: Point) -> list[Intent]:
        press = self._press
        if press and press.down and press.source == source:
            press.point = point
            return [PointerMoved(point, press.device)]
        if device is Device.TOUCH:
            return []
        if press and press.device is Device.TOUCH and self._is_near(press, point):
            return []
        return [PointerMoved(point)]

    def _is_duplicate(self, press: _Press, source: Hashable, point: Point) -> bool:
        return (source == _MOUSE) != (press.source == _MOUSE) and self._is_near(press, point)

    def _is_near(self, press: _Press, point: Point) -> bool:
        recent = self._clock.now < press.ended + _TWIN_SECONDS
        return recent and math.dist(point, press.point) < _TWIN_REACH
