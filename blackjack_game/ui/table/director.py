"""Plays the engine's events in order, and adopts each view when its animation ends."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from blackjack_game.engine import Event, events
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.ui.motion import Clock
from blackjack_game.ui.table.arrangement import Snapshot

SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.8, "instant": 5000.0}
HURRIED = 14.0
_SHOW_NO_CARD = (events.BetsPlaced, events.MoveMade, events.TableCleared, events.SeatsChanged)


class Cue(NamedTuple):
    event: Event
    snapshot: Snapshot
    write: PendingWrite | None = None


class Beat(NamedTuple):
    seconds: float
    moments: tuple[tuple[float, Callable[[], object]], ...] = ()
    """What happens when, as shares of `seconds`, in order."""


class Director:
    def __init__(
        self, clock: Clock, begin: Callable[[Cue], Beat], end: Callable[[Cue], None]
    ) -> None:
        self.speed = 1.0
        self.dealer_waits = False
        self.hurried = False
        self.held = False
        """No new event begins: a replay's pause."""
        self._clock = clock
        self._begin, self._end = begin, end
        self._cues: deque[Cue] = deque()
        self._moments: deque[tuple[float, Callable[[], object]]] = deque()
        self._released = False

    @property
    def busy(self) -> bool:
        return bool(self._cues or self._moments)

    @property
    def waiting(self) -> bool:
        """The dealer's next card waits for a press."""
        if self._moments or not self._cues or self._released:
            return False
        return self.dealer_waits and isinstance(self._cues[0].event, events.DealerDrew)

    def add(self, cue: Cue) -> None:
        self._cues.append(cue)

    def hurry(self) -> None:
        if self.waiting:
            self._released = True
        else:
            self.hurried = self.busy

    def advance(self, dt: float) -> None:
        # Each moment happens at its own time, not the frame's, so frame rates do not matter.
        until = self._clock.now + dt * max(self.speed, HURRIED if self.hurried else 0)
        while (self._moments or self._start_next()) and self._moments[0][0] <= until + 1e-9:
            self._clock.now, happen = self._moments.popleft()
            happen()
        self._clock.now = max(until, self._clock.now)
        self.hurried = self.hurried and self.busy and not self.waiting

    def _start_next(self) -> bool:
        if not self._cues or self.waiting or self.held:
            return False
        cue = self._cues[0]
        # A card that was seen before it was saved could be undone by cutting the power.
        if cue.write and not cue.write.done() and not isinstance(cue.event, _SHOW_NO_CARD):
            return False
        self._cues.popleft()
        self._released = False
        seconds, moments = self._begin(cue)
        for share, happen in (*moments, (1, lambda: self._end(cue))):
            self._moments.append((self._clock.now + share * seconds, happen))
        return True
