"""A round of practice: which hand comes next, and the score."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_game.coach.practice_hands import Cell, deal, fresh_spot, spot_in_cell
from blackjack_game.coach.spot import Spot
from blackjack_game.coach.weak_spots import WeakSpots
from blackjack_game.engine import View
from blackjack_game.sitting.table import Table

HANDS = 20
QUICK_SECONDS = 3.0
_POINTS, _QUICK_POINTS = 100, 50
_STREAK_STEP, _MOST_TIMES = 3, 5
_RESTS_FOR = 3
"""Hands before the same one may come again, so that it is recalled and not just repeated."""
_LEAST_SHARE, _MOST_SHARE = 0.3, 0.6
_STARS = (0.6, 0.85, 1.0)


class Ask(NamedTuple):
    spot: Spot
    view: View
    missed_before: bool


class Drill:
    def __init__(
        self, table: Table, weak: WeakSpots, seed: int, cells: Sequence[Cell] = ()
    ) -> None:
        self.table, self.weak, self._cells = table, weak, cells
        self.answers: list[bool] = []
        self.score = self.streak = self.best_streak = 0
        self.seconds = 0.0
        self._chance = Random(seed)
        self._recent: deque[Spot] = deque(maxlen=_RESTS_FOR)

    @property
    def over(self) -> bool:
        return len(self.answers) >= HANDS

    @property
    def times(self) -> int:
        """What the next right answer's points are multiplied by."""
        return min(1 + self.streak // _STREAK_STEP, _MOST_TIMES)

    @property
    def stars(self) -> int:
        return sum(sum(self.answers) >= share * HANDS for share in _STARS)

    def ask(self) -> Ask:
        while True:
            spot = self._choose()
            view = deal(spot, self.table.rules, self._chance)
            if view is None:
                self.weak.forget(spot)
            elif spot not in self._recent:
                self._recent.append(spot)
                return Ask(spot, view, spot in self.weak.at(self.table))

    def answer(self, spot: Spot, right: bool, seconds: float, *, timed: bool = True) -> int:
        """Returns the points that it earned. Untimed, every answer counts as quick."""
        quick = seconds <= QUICK_SECONDS or not timed
        points = (_POINTS + _QUICK_POINTS * quick) * self.times * right
        self.answers.append(right)
        self.score += points
        self.seconds += seconds
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        (self.weak.answered if right else self.weak.missed)(spot)
        return points

    def _choose(self) -> Spot:
        if self._cells:
            spot = spot_in_cell(self.table, self._chance.choice(self._cells), self._chance)
            if spot and spot not in self._recent and deal(spot, self.table.rules, self._chance):
                return spot
        due = {s: owed for s, owed in self.weak.at(self.table).items() if s not in self._recent}
        share = min(_LEAST_SHARE + 0.03 * sum(due.values()), _MOST_SHARE)
        if due and self._chance.random() < share:
            return self._chance.choices(list(due), list(due.values()))[0]
        return fresh_spot(self.table, self._chance)
