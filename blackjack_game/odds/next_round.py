"""The exact value of a round that has yet to be dealt, from any shoe."""

from functools import lru_cache

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.spot import (
    OddsError,
    Spot,
    natural_chance,
    shoe_of,
    surrenders_first,
    without,
)

DEAL = 4
_ENOUGH_PIPS = 100
"""A shoe whose values add up to more than this cannot run out, even for a resplit of tens."""


@lru_cache(maxsize=8)
def edge(rules: Rules, unseen: Counts) -> float:
    """The share of a bet that is won on average: one seat, best play, no insurance."""
    from blackjack_game.odds.exact import moves, openings

    if unseen == shoe_of(rules):
        return -openings.house_edge(rules)
    if sum(unseen) < DEAL:
        raise OddsError(f"a round needs {DEAL} cards, and the shoe has {sum(unseen)} left")
    if lasts(unseen):
        dealers = openings.dealer_hands(rules, unseen)
        return sum(each * openings.worth_against(rules, cards, unseen) for cards, each in dealers)
    total = 0.0
    for spot, chance in _deals(rules, unseen):
        played = moves.before_peek(spot)
        early = surrenders_first(rules, spot.up)
        total += chance * (max(played, moves.SURRENDERED) if early else played)
    return total


def lasts(unseen: Counts) -> bool:
    """Whether the shoe is sure to last one seat's round."""
    return sum(value * number for value, number in enumerate(unseen, 1)) > _ENOUGH_PIPS


def insurance_gain(rules: Rules, unseen: Counts) -> float:
    """What insuring at the right times adds to `edge`."""
    from blackjack_game.odds.exact import moves

    gain = 0.0
    for spot, chance in _deals(rules, unseen, only_up=1) if rules.insurance else ():
        if spot.hand == (1, 10):
            ev = moves.values(spot._replace(moves=(Move.INSURE, Move.DECLINE)))
            gain += chance * (max(ev.values()) - ev[Move.DECLINE])
        else:
            gain += chance * max(0, 3 * natural_chance(rules, (1,), spot.unseen) - 1) / 2
    return gain


def _deals(rules: Rules, unseen: Counts, only_up: int = 0) -> list[tuple[Spot, float]]:
    """Every first deal, and its chance."""
    from blackjack_game.odds.exact import openings

    discards = tuple(had - left for had, left in zip(shoe_of(rules), unseen, strict=True))
    deals = []
    for dealer, shown in openings.dealer_hands(rules, unseen):
        rest = without(unseen, dealer)
        for hand, held in openings.deals(rest) if only_up in (0, dealer[0]) else ():
            spot = Spot(rules, hand, dealer[0], without(rest, hand), (), discards)
            deals.append((spot._replace(exposed=sum(dealer[1:])), shown * held))
    return deals
