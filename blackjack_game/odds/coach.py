"""Advice on a decision, and the grade of the move that is then made."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_game.engine import Move, View
from blackjack_game.odds.chart import chart_move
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
    move: Move
    best: Move
    """The best move at the advice's level."""
    right: bool
    loss: float
    """Bets given up against `best`, at that level. A right move may give up a little."""
    cost: float
    """Bets given up against the best move from a full shoe, as shown on a receipt."""
    graded: bool = True
    """False where several seats share a pot. Such a move is right, and costs nothing."""


class Advice(NamedTuple):
    level: Level
    full: Odds
    live: Odds
    chart: Move | None
    """The chart's move, at Basic."""

    @property
    def odds(self) -> Odds:
        """What to show at this level."""
        return self.full if self.level is Level.BASIC else self.live

    def grade(self, move: Move, slack: float = TOSS_UP) -> Grade:
        """A move that gives up less than `slack` bets is right. This calculates nothing."""
        odds = self.odds
        if odds.alone:
            return Grade(move=move, best=odds.best, right=True, loss=0.0, cost=0.0, graded=False)
        loss = _shortfall(odds, move)
        right = loss < slack or move is self.chart or not _shortfall(self.live, move)
        cost = _shortfall(self.full, move)
        return Grade(move=move, best=odds.best, right=right, loss=loss, cost=cost)


def advise(view: View, level: Level = Level.BASIC) -> Advice:
    level = Level(level)
    chart = chart_move(view) if level is Level.BASIC else None
    return Advice(level, full=view_odds(view, full_shoe=True), live=view_odds(view), chart=chart)


def _shortfall(odds: Odds, move: Move) -> float:
    short = odds.ev[odds.best] - odds.ev[move]
    return short if short > ROUNDING else 0.0
