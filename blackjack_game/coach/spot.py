"""A decision that can be dealt again for practice."""

from typing import NamedTuple

from blackjack_game.engine import Move, View
from blackjack_game.sitting.table import Table


class Spot(NamedTuple):
    """A decision, in card values: 1 is an ace."""

    table: str
    hand: tuple[int, ...]
    """The first two in order of value, and the rest as they were drawn."""
    up: int
    insurance: bool = False


def spot_of(table: Table, view: View) -> Spot:
    assert view.hand
    values = [card.value for card in view.hand.cards]
    up = 1 if view.dealer.soft else view.dealer.total
    return Spot(table.name, (*sorted(values[:2]), *values[2:]), up, Move.DECLINE in view.moves)
