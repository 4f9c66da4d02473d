"""What the grading of every edition shares."""

from blackjack_game.engine import Move, Rules, View
from blackjack_game.odds.chart import chart_move

PARTS = 10_000
"""Costs are whole parts of a bet, so that floating-point error never decides a grade."""
SLACK = PARTS // 100
HOUSE_RULES = Rules(
    decks=1,
    penetration=0,
    double_after_split=False,
    max_split_hands=2,
    late_surrender=False,
    insurance=False,
    min_bet=1,
)
"""Of edition 2, before a dealer's twist."""
_GRADES = ((100, "S"), (95, "A"), (85, "B"), (75, "C"), (60, "D"), (0, "E"))


def usual_move(view: View) -> Move:
    """Plain basic strategy, whatever the deck, the charms and the twist. This calculates."""
    return chart_move(view._replace(rules=HOUSE_RULES))


def grade(right: int, decisions: int) -> str:
    return next(letter for percent, letter in _GRADES if right * 100 >= percent * decisions)
