"""Which seat id has which pad. Other pads cannot play for that seat."""

from collections.abc import Collection

from blackjack_game.ui.input.pads import Pads
from blackjack_game.ui.motion import Clock, Span

PATIENCE = 20
"""Seconds after which a claimed pad that does nothing loses its seat. Its battery may be flat."""


class Claims:
    def __init__(self, pads: Pads, clock: Clock) -> None:
        self._pads, self._clock = pads, clock
        self._claimed: dict[int, int] = {}
        self._waiting: dict[int, Span] = {}

    def pad_of(self, seat: int) -> int | None:
        """None while it is unplugged. The claim holds again when it comes back."""
        pad = self._claimed.get(seat)
        return pad if pad in self._pads.numbers else None

    def claim(self, seat: int, pad: int | None) -> None:
        """None gives the seat to any pad."""
        self._waiting.pop(seat, None)
        self._claimed = {s: p for s, p in self._claimed.items() if s != seat and p != pad}
        if pad:
            self._claimed[seat] = pad

    def are_needed(self, seats: Collection[int]) -> bool:
        return len(seats) > 1 and len(self._pads.numbers) > 1

    def moved(self, seat: int, pad: int | None, seats: Collection[int]) -> bool:
        """A free pad that makes a free seat's move claims it. Returns whether it did."""
        self._waiting.pop(seat, None)
        free = pad not in map(self.pad_of, seats) and seat not in self._claimed
        if not (pad and free and self.are_needed(seats)):
            return False
        self.claim(seat, pad)
        return True

    def admits(self, seat: int, pad: int) -> bool:
        if self.pad_of(seat) in (None, pad):
            self._waiting.pop(seat, None)
            return True
        if self._waiting.setdefault(seat, Span(self._clock, PATIENCE)).over:
            self.claim(seat, None)
            return True
        return False
