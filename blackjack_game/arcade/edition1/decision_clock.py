"""The seconds that are left for one decision."""

import math

from blackjack_game.arcade.edition1.score import CLOCK_SECONDS
from blackjack_game.real_time import RealTime, Stopwatch


class DecisionClock:
    """It starts when the engine asks, and only the time spent on dealing is given back.

    So a menu, or a stopped process, counts as thinking even while the last card is still moving.
    """

    def __init__(self, real_time: RealTime, *, used_up: bool = False) -> None:
        self._stopwatch = Stopwatch(real_time)
        self._allowed: float = 0 if used_up else CLOCK_SECONDS
        self._dealing = not used_up

    def update(self, dt: float, *, dealing: bool) -> None:
        """For each frame in which the table moves on."""
        if self._dealing:
            self._allowed += dt
        self._dealing = self._dealing and dealing

    @property
    def seconds(self) -> int:
        left = math.ceil(round(self._allowed - self._stopwatch.seconds, 3))
        return min(max(left, 0), CLOCK_SECONDS)
