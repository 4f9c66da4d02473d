"""The one place that reads the time: full rate while something moves, and rest otherwise."""

import time

import pygame

_DEFAULT_RATE = 60
_LINGER = 0.2
"""Slow motion changes no pixel in some frames, so full rate goes on a little after the last."""
_GLANCE = 0.04
_REST = 0.1
_POLL_MS = 12
_LONGEST_STEP = 0.25


class Pacer:
    def __init__(self) -> None:
        self._last = self._lively_until = self._moved_at = time.monotonic()
        # Only pygame-ce can tell the display's rate.
        rate = getattr(pygame.display, "get_current_refresh_rate", int)()
        self._frame = 1 / (min(rate, 144) if rate >= 30 else _DEFAULT_RATE)

    def wait(self, *, moving: bool) -> tuple[list[pygame.event.Event], float]:
        """The events of the next frame, and the seconds since the last."""
        if moving:
            # After a single change, such as a blink, check only the next few frames for more.
            again = self._last - self._moved_at < _GLANCE
            self._moved_at = self._last
            self._lively_until = max(
                self._lively_until, self._last + (_LINGER if again else _GLANCE)
            )
        if self._last < self._lively_until:
            time.sleep(max(0, self._last + self._frame - time.monotonic()))
            events = pygame.event.get()
        else:
            # pygame.event.wait polls a thousand times a second, which costs more than this.
            while not (events := pygame.event.get()) and time.monotonic() < self._last + _REST:
                time.sleep(_POLL_MS / 1000)
        now = time.monotonic()
        if events:
            self._lively_until = now + _LINGER
        dt, self._last = min(now - self._last, _LONGEST_STEP), now
        return events, dt
