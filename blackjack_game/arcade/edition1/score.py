"""The numbers of the score. `simulate --runs` measures what they add up to."""

from typing import NamedTuple

from blackjack_game.engine.money import DOLLAR

STAKE = 100 * DOLLAR
HANDS = 6
LIVES = 3
TARGETS = (750, 1500, 2250, 3000, 4100)

FLAWLESS = 150
"""No less than a bet's points, or a bad hand would be cheaper with the combo broken."""
PER_BET, HIGH_ROLLER = 100, 150
TOP_COMBO, OVERDRIVE = 5, 6

CLOCK_SECONDS = 10
PER_SECOND = 5
PER_FLOOR = 500
"""Times the floor's number, for meeting its target."""
PER_LIFE = 1000


class HandScore(NamedTuple):
    flawless: int
    result: int
    multiplier: int
    clock: int
    """It adds to the score and not to the floor's points, so no target needs a quick player."""

    @property
    def points(self) -> int:
        return (self.flawless + self.result) * self.multiplier
