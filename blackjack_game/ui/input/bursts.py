"""Tells a press that is meant for a button from one more press in a burst."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input.intents import Device, PointerDown, PointerMoved, Pressed
from blackjack_game.ui.motion import Clock

PAUSE = 0.75
"""Seconds without a press that end a burst. People who hurry the cards press up to 0.6 s apart."""
_DOUBLE_CLICK = 0.24
_INSISTING = 1.3
_MOUSE_REACH, _FINGER_REACH = 40, 90
_POINTER = "pointer"


@dataclass
class Burst:
    """Presses of one key, or at one place, with no pause between them."""

    pressed_at: float
    ends_at: float
    point: Point | None = None
    box: Box | None = None
    """The button that it last pressed."""
    gap: float = math.inf
    """Seconds between its last two presses."""
    offered: frozenset[Hashable] = frozenset()
    """The buttons that were there when it last pressed one. Any other has appeared since."""
    hurried: bool = False
    began_animation: bool = False
    ignored_since: float = math.inf

    @property
    def is_new(self) -> bool:
        return self.gap == math.inf

    @property
    def is_double_click(self) -> bool:
        """The click before started an animation, and nobody can have seen its end yet."""
        return self.began_animation and self.gap < _DOUBLE_CLICK

    @property
    def insists(self) -> bool:
        """It has gone on for long at a screen that is only waiting."""
        return self.pressed_at - self.ignored_since >= _INSISTING

    def hurry(self) -> None:
        self.hurried, self.offered, self.ignored_since = True, frozenset(), math.inf

    def ignore(self) -> None:
        self.offered, self.ignored_since = frozenset(), min(self.ignored_since, self.pressed_at)


class Bursts:
    """Each key has its own, so that drumming on two in turn is also a burst."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._bursts: dict[Hashable, Burst] = {}

    @property
    def over(self) -> bool:
        return all(burst.ends_at <= self._clock.now for burst in self._bursts.values())

    def add(self, press: Pressed | PointerDown) -> Burst:
        """The burst that `press` goes on with, or a new one."""
        now = self._clock.now
        # Enter and Space are one key here, as they have the same commands.
        source: Hashable = _POINTER
        if isinstance(press, Pressed):
            source = press.pad, press.key_set or 1, press.commands
        burst = self._bursts.get(source)
        if burst and now < burst.ends_at and (isinstance(press, Pressed) or _is_at(burst, press)):
            burst.gap, burst.pressed_at, burst.ends_at = now - burst.pressed_at, now, now + PAUSE
        else:
            burst = self._bursts[source] = Burst(now, now + PAUSE)
        burst.point = press.point if isinstance(press, PointerDown) else None
        return burst

    def take(self, burst: Burst, offered: Iterable[Hashable], box: Box | None) -> None:
        """Accepts this burst's press as deliberate, which ends every other burst."""
        self._bursts = {source: b for source, b in self._bursts.items() if b is burst}
        burst.offered, burst.box = frozenset(offered), box
        burst.hurried, burst.ignored_since = False, math.inf

    def pointer_moved(self, move: PointerMoved) -> None:
        if (burst := self._bursts.get(_POINTER)) and not _is_at(burst, move):
            del self._bursts[_POINTER]

    def pointer_up(self, *, animating: bool) -> None:
        if burst := self._bursts.get(_POINTER):
            burst.ends_at, burst.began_animation = self._clock.now + PAUSE, animating


def _is_at(burst: Burst, pointer: PointerDown | PointerMoved) -> bool:
    distance = math.dist(pointer.point, burst.point or pointer.point)
    if pointer.device is not Device.TOUCH:
        return distance < _MOUSE_REACH
    # Fingers drum all over a button.
    return distance < _FINGER_REACH or bool(burst.box and burst.box.contains(pointer.point))
