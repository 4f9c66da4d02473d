"""The computer players' moves. They see only the public view."""

from collections.abc import Callable, Mapping

from blackjack_game.engine import Move, View
from blackjack_game.engine.chance import Chance
from blackjack_game.odds import strategy

_SLIPS_ONE_IN = 5
_WORST_SLIP = 0.25
"""In bets. A regular muddles the close calls, and never hits a 20."""


def copy_dealer(view: View) -> Move:
    """Draws to 17, and does nothing else. It needs no calculator."""
    if Move.DECLINE in view.moves:
        return Move.DECLINE
    low = view.hand is not None and view.hand.total < 17
    return Move.HIT if low and Move.HIT in view.moves else Move.STAND


def _chart_with_slips(view: View) -> Move:
    assert view.seat and view.hand
    # Seeded by the view, so that a game that is resumed or simulated again slips alike.
    chance = Chance("slip", view.seat.name, view.seat.bankroll, view.cards_left, view.hand.total)
    best = strategy.best_move(view)
    if chance.below(_SLIPS_ONE_IN):
        return best
    values = strategy.move_values(view)
    second = max((move for move in values if move is not best), key=values.__getitem__)
    return second if values[best] - values[second] < _WORST_SLIP else best


def _exact(view: View) -> Move:
    values = strategy.move_values(view, full_shoe=False)
    return max(values, key=values.__getitem__)


RIVALS: Mapping[str, Callable[[View], Move]] = {
    "rookie": copy_dealer,
    "regular": _chart_with_slips,
    "shark": _exact,
}


def rival_move(rival: str, view: View) -> Move:
    """It may calculate, so the game asks for it through the calculator."""
    return RIVALS[rival](view)
