"""Plays the engine's events in order, and adopts each view when its animation ends."""

import heapq
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from blackjack_game.engine import Event, events
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.ui.motion import Clock
from blackjack_game.ui.table.arrangement import Snapshot

SPEEDS = {"relaxed": 0.7, "normal": 1.0, "fast": 1.8, "instant": 5000.0}
HURRIED = 14.0
_SHOW_NO_CARD = (events.BetsPlaced, events.MoveMade, events.TableCleared, events.SeatsChanged)
_STROKES = (
    (events.BetsPlaced, events.MoveMade, events.CardDealt, events.DealerDealt),
    (events.InsuranceSettled, events.SideBetSettled, events.HandSettled),
)
"""Events of one stroke may overlap."""

Action = Callable[[], object]
Timed = tuple[float, Action]


class Cue(NamedTuple):
    event: Event
    snapshot: Snapshot
    write: PendingWrite | None = None


class Beat(NamedTuple):
    seconds: float
    actions: tuple[Timed, ...] = ()
    """What happens when, as shares of `seconds`."""
    lead: float | None = None
    """Seconds after which the next event of the same stroke may begin."""


class Director:
    def __init__(
        self, clock: Clock, begin: Callable[[Cue], Beat], end: Callable[[Cue], None]
    ) -> None:
        self.speed = 1.0
        self.dealer_waits = False
        self.hurried = False
        self.held = False
        """No new event begins: a replay's pause."""
        self.overlaps = True
        """False plays one event at a time, for stepping through a replay."""
        self._clock = clock
        self._begin, self._end = begin, end
        self._cues: deque[Cue] = deque()
        self._due: list[tuple[float, int, Action]] = []
        self._order = count()
        self._last_end = 0.0
        self._may_begin = 0.0
        self._stroke: tuple[type[Event], ...] = ()
        self._released = False

    @property
    def busy(self) -> bool:
        return bool(self._cues or self._due)

    @property
    def waiting(self) -> bool:
        """The dealer's next card waits for a press."""
        if self._due or not self._cues or self._released:
            return False
        return self.dealer_waits and isinstance(self._cues[0].event, events.DealerDrew)

    def add(self, cue: Cue) -> None:
        self._cues.append(cue)

    def after(self, seconds: float, happen: Action) -> None:
        """Keeps the table busy until then, at its own speed."""
        self._at(self._clock.now + seconds, happen)

    def hurry(self) -> None:
        if self.waiting:
            self._released = True
        else:
            self.hurried = self.busy

    def advance(self, dt: float) -> None:
        # Each action happens at its own time, not the frame's, so frame rates do not matter.
        until = self._clock.now + dt * max(self.speed, HURRIED if self.hurried else 0)
        while (self._start_next() or self._due) and self._due[0][0] <= until + 1e-9:
            self._clock.now, _order, happen = heapq.heappop(self._due)
            happen()
        self._clock.now = max(until, self._clock.now)
        self.hurried = self.hurried and self.busy and not self.waiting

    def _start_next(self) -> bool:
        if not self._cues or self.waiting or self.held:
            return False
        cue, now = self._cues[0], self._clock.now
        if self._due and not (now >= self._may_begin and isinstance(cue.event, self._stroke)):
            return False
        # A card that was seen before it was saved could be undone by cutting the power.
        if cue.write and not cue.write.done() and not isinstance(cue.event, _SHOW_NO_CARD):
            return False
        self._cues.popleft()
        self._released = False
        seconds, actions, lead = self._begin(cue)
        for share, happen in actions:
            self._at(now + share * seconds, happen)
        # Views are adopted in order, even where a short event overlaps a long one.
        self._last_end = max(self._last_end, now + seconds)
        self._at(self._last_end, lambda: self._end(cue))
        self._stroke = ()
        if lead is not None and self.overlaps:
            self._stroke = next((kinds for kinds in _STROKES if isinstance(cue.event, kinds)), ())
            self._may_begin = now + lead
            self._at(self._may_begin, lambda: None)  # Stops the clock there for the next event.
        return True

    def _at(self, time: float, happen: Action) -> None:
        heapq.heappush(self._due, (time, next(self._order), happen))
