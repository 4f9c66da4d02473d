"""An index, and one decision as a ladder of questions: surrender? split? double? stand?

Each question is answered by its index, or by the chart where it has none.
"""

from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from blackjack_game.engine import Move
from blackjack_game.odds.chart_keys import Against, Key
from blackjack_game.odds.spot import Values

LADDER = (Move.INSURE, Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
USUAL_SPREAD = (1, 2, 4, 8, 12)
STEPS = (-12, -8, -5, -2, 0, 2, 5, 8, 12)
"""The Hi-Lo true counts of the shoes that are solved. Other systems get shoes as rich and poor."""


@dataclass(frozen=True, slots=True)
class Index:
    """Saves hold this."""

    hand: Key | None
    """None for insurance."""
    dealer: Against
    move: Move
    usual: Move
    """The move on the chart's side of the count."""
    above: bool
    """`move` is for `count` or more. Otherwise it is for less than `count`."""
    count: float
    worth: float
    """Units in 100 rounds, with the usual spread."""
    cards: Values
    """The commonest hand that it is for."""
    shown: Values
    """The dealer's face-up cards for that hand."""

    @property
    def question(self) -> Move:
        """The step of the ladder that it answers."""
        return next(move for move in LADDER if move in (self.move, self.usual))

    @property
    def whole(self) -> int:
        """The count as people learn it."""
        return floor(self.count + 0.5)

    def move_at(self, true: float) -> Move:
        return self.move if (true >= self.count) == self.above else self.usual

    def moves_near(self, true: float) -> set[Move]:
        return {self.move_at(count) for count in _rounded(true)}


class Ladder(NamedTuple):
    """One decision at any count."""

    steps: tuple[Index, ...]
    """Those of its questions that have an index, in order."""
    last: Move
    """The move if none of them is answered yes."""

    def move_at(self, true: float) -> Move:
        for index in self.steps:
            if index.move_at(true) is (question := index.question):
                return question
        return self.last

    def moves_near(self, true: float) -> set[Move]:
        """Right for someone who rounds the count either way, and the index to a whole number."""
        low, high = _rounded(true)
        between = [index.count for index in self.steps if low < index.count < high]
        return {self.move_at(count) for count in (low, *between, high)}

    def deciding(self, one: Move, other: Move) -> Index | None:
        """The index that chooses between these two moves, if one does."""
        first = next((move for move in LADDER if move in (one, other)), None)
        return next((index for index in self.steps if index.question is first), None)


def _rounded(true: float) -> tuple[float, float]:
    """The count rounded down and up, and then by as much as an index may be rounded."""
    return floor(true) - 0.51, ceil(true) + 0.51
