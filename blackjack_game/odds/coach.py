"""Advice on a decision, and the grade of the move that is then made."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from blackjack_game.engine import Move, View
from blackjack_game.engine.legality import most_for_less
from blackjack_game.engine.view import DoubleForLess, Play
from blackjack_game.odds.chart import chart_move
from blackjack_game.odds.counting import HI_LO, System
from blackjack_game.odds.indices import Index, Indices, Ladder
from blackjack_game.odds.spot import spot_in, surrenders_first
from blackjack_game.odds.values import Odds, view_odds

ROUNDING = 1e-6
"""Splits are calculated to this precision, so a smaller loss counts as zero."""
TOSS_UP = 0.005
"""A move that gives up less than this, in bets, is as good as the best."""
_WITHIN_REACH = 5
"""In true counts. Farther from its index, a departure from the chart is a plain mistake."""
BY_HI_LO = Indices(HI_LO)


class Level(StrEnum):
    BASIC = "basic"
    """Calculates from a full shoe less this hand and the up card."""
    INDICES = "indices"
    """Follows the chart and a system's indices. Its values are those of the next level."""
    COUNTER = "counter"
    """Calculates from every card seen since the shuffle."""


class Grade(NamedTuple):
    move: Play
    best: Move
    """The best move at the advice's level."""
    right: bool
    loss: float
    """Bets given up against `best`, at that level. A right move may give up a little."""
    cost: float
    """Bets given up against the best move from a full shoe."""
    graded: bool = True
    """False where several seats share a pot. Such a move is right, and costs nothing."""
    gain: float = 0.0
    """What a double for less makes beyond the best move, where a whole one cannot be paid for."""


class PartDouble(NamedTuple):
    """The value of a double for any amount."""

    bet: int
    cards: tuple[tuple[float, float, float], ...]
    """By the card that it takes, weighted by its chance: the worth of standing with nothing
    added, of standing with the whole bet added, and of a rescue."""

    def value(self, cents: int) -> float:
        share = cents / self.bet
        return sum(max(none + share * (whole - none), out) for none, whole, out in self.cards)


class Advice(NamedTuple):
    level: Level
    full: Odds
    live: Odds
    chart: Move | None
    """None at Counter, and where the player has left what the chart covers."""
    for_less: tuple[PartDouble, ...] = ()
    """As `full` and `live`, where the hand may double for less."""
    system: System = HI_LO
    true: float = 0.0
    """The system's true count."""
    ladder: Ladder | None = None
    """At the Indices level."""

    @property
    def odds(self) -> Odds:
        """What to show at this level. By the indices, `best` is their move, whatever its value."""
        if self.ladder:
            return replace(self.live, best=self.ladder.move_at(self.true))
        return self.full if self.level is Level.BASIC else self.live

    def value(self, move: Play, level: Level | None = None) -> float:
        """In bets, at the advice's level unless another is given."""
        live = (level or self.level) is not Level.BASIC
        if isinstance(move, DoubleForLess):
            return self.for_less[live].value(move.cents)
        return (self.live if live else self.full).ev[move]

    def by_the_book(self, move: Play) -> bool:
        """Whether the chart or the indices allow it, at the levels that follow them."""
        if self.ladder:
            return move in self.ladder.moves_near(self.true)
        return self.level is Level.BASIC and move is self.chart

    def grade(self, move: Play, slack: float = TOSS_UP) -> Grade:
        """A move that gives up less than `slack` bets is right. This calculates nothing."""
        odds = self.odds
        if odds.alone:
            return Grade(move=move, best=odds.best, right=True, loss=0.0, cost=0.0, graded=False)
        loss, cost = self.shortfall(move, self.level), self.shortfall(move, Level.BASIC)
        right = loss < slack or self.by_the_book(move) or not self.shortfall(move, Level.COUNTER)
        gain = max(0.0, self.value(move, Level.BASIC) - max(self.full.ev.values()))
        return Grade(move=move, best=odds.best, right=right, loss=loss, cost=cost, gain=gain)

    def shortfall(self, move: Play, level: Level) -> float:
        """Against the best move at that level, in bets."""
        odds = {Level.BASIC: self.full, Level.COUNTER: self.live}.get(level) or self.odds
        short = odds.ev[odds.best] - self.value(move, level)
        return short if short > ROUNDING else 0.0

    def index_between(self, move: Play) -> Index | None:
        """The index that chose the best move over this one, or over the chart's."""
        best = self.odds.best
        for other in (move, self.chart):
            if self.ladder and isinstance(other, Move) and other is not best:
                index = self.ladder.deciding(other, best)
                if index and (other is self.chart or self._comes_near(index, {other, best})):
                    return index
        return None

    def _comes_near(self, index: Index, moves: set[Move]) -> bool:
        return abs(index.count - self.true) <= _WITHIN_REACH and moves == {*self.sides_of(index)}

    def sides_of(self, index: Index) -> tuple[Move, Move]:
        """This hand's move from the index up, and its move below the index."""
        assert self.ladder
        steps, last = self.ladder
        yes, no = index.question, Ladder(steps[steps.index(index) + 1 :], last).move_at(self.true)
        return (yes, no) if (index.move is yes) == index.above else (no, yes)

    def count_decides(self, move: Play) -> bool:
        """Whether it takes the count to see that the best move is better than this one."""
        if self.level is Level.COUNTER:
            return self.live.best is not self.full.best
        return self.index_between(move) is not None


def advise(
    view: View, level: Level = Level.BASIC, indices: Indices = BY_HI_LO, *, for_less: bool = True
) -> Advice:
    """Without `for_less` it takes half the time, but cannot grade a double for less."""
    level, system = Level(level), indices.system
    full, live = view_odds(view, full_shoe=True), view_odds(view)
    chart = None if level is Level.COUNTER else _chart_move(view)
    shoes = (True, False) if for_less and most_for_less(view) else ()
    parts = tuple(_part_double(view, full_shoe=is_full) for is_full in shoes)
    # No index is for a shared pot, or for a hand that has doubled for less.
    covered = not (live.alone or 0 < spot_in(view, full_shoe=True).added < 1)
    ladder = indices.ladder(view) if level is Level.INDICES and covered else None
    return Advice(level, full, live, chart, parts, system, system.count_in(view).true, ladder)


def grade_from_a_full_shoe(view: View, move: Play) -> Grade:
    """At Basic, for a round whose shoe is not known."""
    odds = view_odds(view, full_shoe=True)
    parts = (_part_double(view, full_shoe=True),) * 2 if move not in odds.ev else ()
    return Advice(Level.BASIC, odds, odds, _chart_move(view), parts).grade(move)


def _chart_move(view: View) -> Move | None:
    spot, move = spot_in(view, full_shoe=True), chart_move(view)
    declined = Move.DECLINE not in view.moves and surrenders_first(view.rules, spot.up)
    return None if 0 < spot.added < 1 or (declined and move is Move.SURRENDER) else move


def _part_double(view: View, *, full_shoe: bool) -> PartDouble:
    from blackjack_game.odds.exact import moves

    assert view.hand
    return PartDouble(view.hand.bet, moves.double_pieces(spot_in(view, full_shoe=full_shoe)))
