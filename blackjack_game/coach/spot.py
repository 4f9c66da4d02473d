"""A decision that can be dealt again for practice."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_game.engine import Move, View
from blackjack_game.odds.spot import spot_in
from blackjack_game.sitting.table import Table


class Moment(StrEnum):
    """When in a round the decision comes."""

    TURN = ""
    INSURANCE = "insurance"
    EARLY_SURRENDER = "early surrender"
    DOUBLED = "doubled"
    """The hand's last card was a double's, and it may be rescued."""
    FREE_CHIP = "free chip"
    """The hand came of a free split of its first card."""


class Spot(NamedTuple):
    """A decision, in card values: 1 is an ace."""

    table: str
    hand: tuple[int, ...]
    """The first two in order of value, unless split, and the rest as they were drawn."""
    up: int
    moment: Moment = Moment.TURN
    exposed: int = 0
    """The dealer's second card, where it is face up."""
    suit: str = ""
    """That of both cards, where they can make a suited bonus."""
    true_count: int | None = None
    """The true count, rounded, where that decides the move. It is asked with the count shown."""
    system: str = ""
    """The key of that count's system."""


def spot_of(table: Table, view: View) -> Spot:
    assert view.hand
    values, odds = [card.value for card in view.hand.cards], spot_in(view, full_shoe=True)
    moment, suits = moment_of(view), odds.suits.held
    first = values[:2] if moment is Moment.FREE_CHIP else sorted(values[:2])
    suit = suits[0] if len(suits) == 2 and suits[0] == suits[1] else ""
    return Spot(table.name, (*first, *values[2:]), odds.up, moment, odds.exposed, suit)


def moment_of(view: View) -> Moment:
    if Move.DECLINE in view.moves:
        return Moment.INSURANCE if Move.INSURE in view.moves else Moment.EARLY_SURRENDER
    if Move.RESCUE in view.moves:
        return Moment.DOUBLED
    return Moment.FREE_CHIP if view.hand and view.hand.free else Moment.TURN
