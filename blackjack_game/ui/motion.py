"""Motion is a function of elapsed time, so it is the same at any frame rate."""

from collections.abc import Callable

import pytweening

Ease = Callable[[float], float]
GLIDE: Ease = pytweening.easeInOutQuad
SETTLE: Ease = pytweening.easeOutCubic
SPRING: Ease = pytweening.easeOutBack
STEADY: Ease = pytweening.linear


class Clock:
    """Seconds of animation. Whoever owns it advances it; nothing reads the system's time."""

    def __init__(self) -> None:
        self.now = 0.0


class Span:
    """A stretch of a clock's time."""

    def __init__(self, clock: Clock, seconds: float = 0, delay: float = 0) -> None:
        self._clock = clock
        self._start = clock.now + delay
        self._seconds = seconds
        # Sums of frame times differ in their last bits; an end must not depend on them.
        self._end = self._start + seconds - 1e-6

    @property
    def begun(self) -> bool:
        return self._clock.now >= self._start

    @property
    def over(self) -> bool:
        return self._clock.now >= self._end

    @property
    def progress(self) -> float:
        now = self._clock.now
        if now >= self._end:
            return 1.0
        return (now - self._start) / self._seconds if now > self._start else 0.0


class Tween:
    """A number on its way to a target."""

    def __init__(self, clock: Clock, value: float = 0) -> None:
        self._clock = clock
        self._from = self.target = value
        self._span = Span(clock)
        self._ease = SETTLE

    @property
    def value(self) -> float:
        if self._span.over:
            return self.target
        return mix(self._from, self.target, self._ease(self._span.progress))

    def go(self, target: float, seconds: float = 0, ease: Ease = SETTLE) -> None:
        if target != self.target or not seconds:
            self._from, self.target = self.value, target
            self._span, self._ease = Span(self._clock, seconds), ease


class Glide:
    """A point on its way to a place."""

    def __init__(self, clock: Clock, point: tuple[float, float]) -> None:
        self._clock = clock
        self._from = self.target = point
        self._span = Span(clock)

    @property
    def point(self) -> tuple[float, float]:
        if self._span.over:
            return self.target
        return between(self._from, self.target, GLIDE(self._span.progress))

    def go(self, target: tuple[float, float], seconds: float) -> None:
        if target != self.target or not seconds:
            self._from, self.target, self._span = self.point, target, Span(self._clock, seconds)


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(
    start: tuple[float, float], end: tuple[float, float], share: float, arc: float = 0
) -> tuple[float, float]:
    """`arc` is how far the path bows upward at its middle."""
    (x, y), rise = start, arc * 4 * share * (1 - share)
    return x + (end[0] - x) * share, y + (end[1] - y) * share - rise
