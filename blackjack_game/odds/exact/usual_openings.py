"""What a shoe is worth to someone who opens each hand as if it were full."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import inf

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact import moves
from blackjack_game.odds.exact.openings import Opening, dealer_hands, insurance_gain, openings
from blackjack_game.odds.spot import Spot, Values, shoe_of, surrenders_first, without

_Key = tuple[Values, int]
"""A hand, and which of its kinds of suits."""


def worth(rules: Rules, shoe: Counts) -> float:
    """In bets. Insurance, early surrender and the first move are a full shoe's; the rest are best.

    The shoe must be too large to run out.
    """
    total = 0.0
    for dealer, shown in dealer_hands(rules, shoe):
        usual = _usual_moves(rules, dealer)
        for key, each in _numbered(rules, dealer, shoe):
            total += shown * each.chance * _played(rules, dealer, shoe, each, usual[key])
    return total


def _played(rules: Rules, dealer: Values, shoe: Counts, each: Opening, move: Move | None) -> float:
    if move is None:
        return each.played
    if move is Move.SURRENDER and surrenders_first(rules, dealer[0]):
        return moves.SURRENDERED
    value = each.ev.get(move, -inf)
    if value == -inf:
        left = without(shoe, (*dealer, *each.hand))
        asked = (move, Move.DECLINE) if move is Move.INSURE else (move,)
        spot = Spot(rules, each.hand, dealer[0], left, asked, exposed=sum(dealer[1:]))
        value = moves.values(spot)[move]
    return value if move is Move.INSURE else each.past * value - (1 - each.past)


@lru_cache(maxsize=128)
def _usual_moves(rules: Rules, dealer: Values) -> dict[_Key, Move | None]:
    """None for a natural that is not insured."""
    insures = dealer == (1,) and insurance_gain(rules) > 0
    usual: dict[_Key, Move | None] = {}
    for key, each in _numbered(rules, dealer, shoe_of(rules)):
        if not each.ev:
            usual[key] = Move.INSURE if insures else None
        elif surrenders_first(rules, dealer[0]) and each.played < moves.SURRENDERED:
            usual[key] = Move.SURRENDER
        else:
            usual[key] = moves.best_of(each.ev)
    return usual


def _numbered(rules: Rules, dealer: Values, shoe: Counts) -> Iterator[tuple[_Key, Opening]]:
    kinds: Counter[Values] = Counter()
    for each in openings(rules, dealer, shoe):
        kinds[each.hand] += 1
        yield (each.hand, kinds[each.hand]), each
