"""Advice on a decision, and the grade of the move that is then made."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_game.engine import Move, View
from blackjack_game.engine.legality import most_for_less
from blackjack_game.engine.view import DoubleForLess, Play
from blackjack_game.odds.chart import chart_move
from blackjack_game.odds.spot import spot_in, surrenders_first
from blackjack_game.odds.values import Odds, view_odds

ROUNDING = 1e-6
"""Splits are calculated to this precision, so a smaller loss counts as zero."""
TOSS_UP = 0.005
"""A move that gives up less than this, in bets, is as good as the best."""


class Level(StrEnum):
    BASIC = "basic"
    """Calculates from a full shoe less this hand and the up card."""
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
    """Bets given up against the best move from a full shoe, as shown on a receipt."""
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
    """The chart's move, at Basic."""
    for_less: tuple[PartDouble, ...] = ()
    """As `full` and `live`, where the hand may double for less."""

    @property
    def odds(self) -> Odds:
        """What to show at this level."""
        return self.full if self.level is Level.BASIC else self.live

    def value(self, move: Play, level: Level | None = None) -> float:
        """In bets, at the advice's level unless another is given."""
        live = (level or self.level) is Level.COUNTER
        if isinstance(move, DoubleForLess):
            return self.for_less[live].value(move.cents)
        return (self.live if live else self.full).ev[move]

    def grade(self, move: Play, slack: float = TOSS_UP) -> Grade:
        """A move that gives up less than `slack` bets is right. This calculates nothing."""
        odds = self.odds
        if odds.alone:
            return Grade(move=move, best=odds.best, right=True, loss=0.0, cost=0.0, graded=False)
        loss, cost = self._shortfall(move, self.level), self._shortfall(move, Level.BASIC)
        right = loss < slack or move is self.chart or not self._shortfall(move, Level.COUNTER)
        gain = max(0.0, self.value(move, Level.BASIC) - max(self.full.ev.values()))
        return Grade(move=move, best=odds.best, right=right, loss=loss, cost=cost, gain=gain)

    def _shortfall(self, move: Play, level: Level) -> float:
        odds = self.full if level is Level.BASIC else self.live
        short = odds.ev[odds.best] - self.value(move, level)
        return short if short > ROUNDING else 0.0


def advise(view: View, level: Level = Level.BASIC, *, for_less: bool = True) -> Advice:
    """Without `for_less` it takes half the time, but cannot grade a double for less."""
    level = Level(level)
    full, live = view_odds(view, full_shoe=True), view_odds(view)
    chart = _chart_move(view) if level is Level.BASIC else None
    shoes = (True, False) if for_less and most_for_less(view) else ()
    parts = tuple(_part_double(view, full_shoe=is_full) for is_full in shoes)
    return Advice(level, full, live, chart, parts)


def grade_from_a_full_shoe(view: View, move: Play) -> Grade:
    """At Basic, for a round whose shoe is not known."""
    odds = view_odds(view, full_shoe=True)
    parts = (_part_double(view, full_shoe=True),) * 2 if move not in odds.ev else ()
    return Advice(Level.BASIC, odds, odds, _chart_move(view), parts).grade(move)


def _chart_move(view: View) -> Move | None:
    """None where the player has left what the chart covers."""
    spot, move = spot_in(view, full_shoe=True), chart_move(view)
    declined = Move.DECLINE not in view.moves and surrenders_first(view.rules, spot.up)
    return None if 0 < spot.added < 1 or (declined and move is Move.SURRENDER) else move


def _part_double(view: View, *, full_shoe: bool) -> PartDouble:
    from blackjack_game.odds.exact import moves

    assert view.hand
    return PartDouble(view.hand.bet, moves.double_pieces(spot_in(view, full_shoe=full_shoe)))
