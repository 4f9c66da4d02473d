"""Movements laid over one another in time. Each fades in over those before it, and fades out.

So a movement needs no starting place, may begin at any moment, and never causes a jump.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from blackjack_game.ui.motion import GLIDE, Clock

Key = TypeVar("Key")
Value = TypeVar("Value")
_SHORTEST_LEAD, _LONGEST_LEAD, _FADE = 0.08, 0.24, 0.34


class _Movement(NamedTuple, Generic[Key]):
    keys: list[tuple[float, Key]]
    begins: float
    lead: float
    ends: float

    def weight(self, now: float) -> float:
        share = min((now - self.begins) / self.lead, 1 - (now - self.ends) / _FADE)
        return 1 if share >= 1 else GLIDE(max(share, 0))

    def around(self, now: float) -> tuple[Key, Key, float]:
        """The keys before and after `now`, and how far it is between them."""
        for (start, before), (end, after) in pairwise(self.keys):
            if now < end:
                return before, after, GLIDE((now - start) / (end - start)) if now > start else 0
        return self.keys[-1][1], self.keys[-1][1], 0


class Track(Generic[Key]):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._movements: list[_Movement[Key]] = []

    def add(self, keys: Sequence[tuple[float, Key]], hold: float = 0.1) -> None:
        """Each key comes after its seconds from now. The last is held for `hold` seconds more."""
        now, first = self._clock.now, keys[0][0]
        lead = min(max(first, _SHORTEST_LEAD), _LONGEST_LEAD)
        timed = [(now + delay, key) for delay, key in keys]
        added = _Movement(timed, now + max(0, first - lead), lead, timed[-1][0] + hold)
        going = [movement for movement in self._movements if now < movement.ends + _FADE]
        self._movements = sorted([*going, added], key=lambda movement: movement.begins)

    def switch(self, key: Key | None, hold: float = math.inf) -> None:
        """Lets go of all that went before, and moves to `key`, or to nothing."""
        now = self._clock.now
        ends = now if key is None else now + _LONGEST_LEAD
        self._movements = [each._replace(ends=min(each.ends, ends)) for each in self._movements]
        if key is not None:
            self.add([(_LONGEST_LEAD, key)], hold - _LONGEST_LEAD)

    @property
    def state(self) -> object:
        """While it stays equal, so does what `over` gives."""
        now, stills = self._clock.now, []
        for movement in self._movements:
            if movement.begins < now < movement.ends + _FADE:
                arrived = max(movement.begins + movement.lead, movement.keys[-1][0])
                if not arrived < now < movement.ends:
                    return now, self._movements
                stills.append(movement)
        return stills

    def over(
        self,
        base: Value,
        value: Callable[[Key], Value],
        blend: Callable[[Value, Value, float], Value],
    ) -> Value:
        """What the movements make of `base` now."""
        now, showing = self._clock.now, []
        for movement in reversed(self._movements):
            if movement.begins < now < movement.ends + _FADE:
                showing.append((movement, weight := movement.weight(now)))
                if weight == 1:
                    break  # It hides those under it.
        for movement, weight in reversed(showing):
            before, after, share = movement.around(now)
            here = blend(value(before), value(after), share) if share else value(before)
            base = here if weight == 1 else blend(base, here, weight)
        return base
