"""The one place that reads the time: full rate while something moves, and rest otherwise."""

# Not time.monotonic: on Windows before Python 3.13 it ticks only every 15.6 ms.
from time import perf_counter, sleep

import pygame

_DEFAULT_RATE, _SLOWEST_RATE, _FASTEST_RATE = 60, 30, 144
_LINGER = 0.2
"""Slow motion changes no pixel in some frames, so full rate goes on a little after the last."""
_GLANCE = 0.04
_REST, _POLL = 0.1, 0.012
_HIDDEN_REST, _HIDDEN_POLL = 0.2, 0.1
_LONGEST_STEP = 0.25


class Pacer:
    def __init__(self) -> None:
        self._last = self._due = self._lively_until = self._moved_at = perf_counter()

    def wait(
        self, *, moving: bool, rate: int = 0, hidden: bool = False
    ) -> tuple[list[pygame.event.Event], float]:
        """The events of the next frame, and the seconds since the last. `rate` is the monitor's."""
        if moving:
            # After a single change, such as a blink, check only the next few frames for more.
            again = self._last - self._moved_at < _GLANCE
            self._moved_at = self._last
            self._lively_until = max(
                self._lively_until, self._last + (_LINGER if again else _GLANCE)
            )
        if self._last < self._lively_until:
            events = self._next_frame(rate)
        else:
            events = self._rest(_HIDDEN_REST, _HIDDEN_POLL) if hidden else self._rest(_REST, _POLL)
        now = perf_counter()
        if events:
            self._lively_until = now + _LINGER
        dt, self._last = min(now - self._last, _LONGEST_STEP), now
        return events, dt

    def _next_frame(self, rate: int) -> list[pygame.event.Event]:
        # Each deadline follows from the last, so oversleeping does not add up. A missed one
        # starts a new series, as frames in a rush to catch up would judder too.
        frame = 1 / (min(rate, _FASTEST_RATE) if rate >= _SLOWEST_RATE else _DEFAULT_RATE)
        now = perf_counter()
        self._due = max(self._due + frame, now)
        sleep(self._due - now)
        return pygame.event.get()

    def _rest(self, longest: float, poll: float) -> list[pygame.event.Event]:
        # pygame.event.wait polls a thousand times a second, which costs more than this.
        while not (events := pygame.event.get()) and perf_counter() < self._last + longest:
            sleep(poll)
        self._due = perf_counter()
        return events
