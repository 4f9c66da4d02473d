"""How each seat has been doing, as far as the screen has shown."""

from dataclasses import dataclass

from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.engine.view import SeatView

RECORD_STANDS = 5
"""Rounds. Without this, every win of a good run would be a record."""


@dataclass
class Form:
    best: int
    """The player's best bankroll."""
    best_stood: int = RECORD_STANDS
    streak: int = 0
    """Wins in a row. A push neither adds to a streak nor ends it."""

    def count(self, seat: SeatView, *, for_money: bool) -> bool:
        """Takes in a finished round. Returns whether it broke a record."""
        self.streak = 0 if seat.net < 0 else self.streak + (seat.net > 0)
        if not for_money or seat.chips <= self.best:
            self.best_stood += 1
            return False
        broken = self.best_stood >= RECORD_STANDS and self.best > FRESH_BANKROLL
        self.best, self.best_stood = seat.chips, 0
        return broken
