"""Whose press is whose, and who plays for a seat whose pad has dropped out."""

import math
from collections.abc import Sequence

from blackjack_game.party.setup import Entrant
from blackjack_game.ui.context import Context
from blackjack_game.ui.input.intents import Pressed

PAUSE = 10
"""Seconds for which the table waits for a pad."""
STAND_IN = "regular"


class SeatControls:
    def __init__(self, ctx: Context, entrants: Sequence[Entrant]) -> None:
        self._pads, self._entrants = ctx.controls.pads, entrants
        self._seats = range(1, len(entrants) + 1)
        self._missed: dict[int, float] = {}
        """For each seat with no pad, how long the table has waited for it."""
        self._pads.distinct = {entrant.pad for entrant in entrants if entrant.pad}

    def entrant(self, seat: int) -> Entrant:
        return self._entrants[seat - 1]

    def owner(self, press: Pressed) -> int | None:
        own = press.pad, press.key_set
        seats = (s for s in self._seats if (self.entrant(s).pad, self.entrant(s).key_set) == own)
        return next(seats, None) if any(own) else None

    def is_unplugged(self, seat: int) -> bool:
        pad = self.entrant(seat).pad
        return bool(pad) and pad not in self._pads.numbers

    def has_own(self, seat: int) -> bool:
        """Its person has a pad or a set of keys in hand."""
        return not (self.entrant(seat).shares_controls or self.is_unplugged(seat))

    def rival_for(self, seat: int) -> str:
        """The seat's own rival, or the one that stands in. Nothing where a person decides."""
        return self.entrant(seat).rival or (STAND_IN if self.patience(seat) == 0 else "")

    def patience(self, seat: int) -> int | None:
        """Seconds until a rival stands in. None if the pad is there, or if no person is."""
        people = (s for s in self._seats if not self.entrant(s).rival)
        if not self.is_unplugged(seat) or all(map(self.is_unplugged, people)):
            return None
        return max(0, math.ceil(PAUSE - self._missed.get(seat, 0)))

    def shared_turn(self, waiting: Sequence[int]) -> int | None:
        """For whom the mouse, the screen and the keyboard choose now."""
        nobody_shares = not any(entrant.shares_controls for entrant in self._entrants)
        seats = [seat for seat in waiting if not self.has_own(seat)]
        return next(iter(seats or (waiting if nobody_shares else ())), None)

    def update(self, dt: float, waiting: Sequence[int]) -> bool:
        """Returns whether a pad has gone or come back."""
        before, gone = set(self._missed), filter(self.is_unplugged, self._seats)
        self._missed = {seat: self._missed.get(seat, 0) + dt * (seat in waiting) for seat in gone}
        return before != set(self._missed)
