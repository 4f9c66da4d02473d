"""How the dealer's hand ends, from many shoes at once."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact.hands import CODES, Floats, decoded
from blackjack_game.odds.spot import Values

# Hands rank by their total, and these rank above 21. The higher rank wins.
POT_CHARLIE, DEALER_CHARLIE, WON, NATURAL = range(22, 26)
BUST, PUSHING_22 = 0, 1
LOWEST = 15
"""Totals of 15 or less share this rank: they lose to any dealer who does not bust."""
_ENDS = (*range(16, 22), DEALER_CHARLIE, NATURAL, PUSHING_22)
"""How the dealer can end. A bust is what remains."""


class DealerRules(NamedTuple):
    """The rules that the dealer's hand depends on."""

    stands_on: int
    hits_soft17: bool
    charlie: int
    naturals: bool
    pushes_22: bool = False

    @classmethod
    def of(cls, rules: Rules) -> "DealerRules":
        charlie = rules.charlie if rules.dealer_charlie else 0
        naturals, pushes = rules.showdown == "each", rules.dealer_22 == "pushes"
        return cls(rules.dealer_stands_on, rules.dealer_hits_soft17, charlie, naturals, pushes)

    def end(self, hard: int, ace: bool, cards: int) -> int | None:
        """The rank of the dealer's hand, or None if it takes another card."""
        if hard > 21:
            return PUSHING_22 if hard == 22 and self.pushes_22 else BUST
        if cards == self.charlie:
            return DEALER_CHARLIE
        total = hard + 10 if ace and hard <= 11 else hard
        if total < self.stands_on or (total == 17 != hard and self.hits_soft17):
            return None
        return NATURAL if total == 21 and cards == 2 and self.naturals else total


class Dealer:
    """Every set of cards after which the dealer draws again, as a tree: each is another plus one.

    A set's chance is then its parent's times one term, whatever the order of its cards.
    """

    def __init__(self, rules: DealerRules, shown: Values) -> None:
        # A dealer who has already stopped gets the same result for every next card.
        stopped = rules.end(sum(shown), 1 in shown, len(shown))
        sets = [(0, sum(shown), 1 in shown, len(shown))]
        places, orders, parents, added, ends = {0: 0}, [1], [0], [0], bytearray()
        for place, (code, hard, ace, cards) in enumerate(sets):
            last, drawn_on = _next_cards(rules, hard, ace, cards)
            ends += last if stopped is None else bytes([stopped] * 10)
            for value in drawn_on if stopped is None else ():
                longer = code + CODES[value - 1]
                child = places.setdefault(longer, len(sets))
                if child == len(sets):
                    sets.append((longer, hard + value, ace or value == 1, cards + 1))
                    orders.append(0)
                    parents.append(place)
                    added.append(value - 1)
                orders[child] += orders[place]
        counts = decoded(list(places))
        sizes = counts.sum(axis=1)

        # A term is (cards of the added value that are left) / (cards left for the next draw).
        # The empty set adds no card, so its term is 1 / (cards in the shoe).
        terms = (sizes * 32 + counts[parents, added]) * 10 + added
        terms, self._term_of = np.unique(terms, return_inverse=True)
        self._values, self._drawn = terms % 10, terms // 320
        self._out = (terms // 10 % 32).astype(np.float32)[:, None]
        starts = np.searchsorted(sizes, np.arange(1, sizes[-1] + 2)).tolist()
        self._levels = [
            (slice(*span), np.array(parents[slice(*span)])) for span in pairwise(starts)
        ]

        self._ends = np.frombuffer(ends, np.uint8).reshape(-1, 10).T.astype(np.intp)
        self._orders, self._counts = np.array(orders, np.float32), counts.T.astype(np.float32)

    def weights(self, worths: Floats) -> Floats:
        """For `chance`, to add up `worths`, whose last axis is the dealer's end. A bust is 0."""
        last = worths.take(self._ends, axis=-1) * self._orders
        in_the_set = (last * self._counts).sum(axis=-2, keepdims=True)
        return np.concatenate((last, -in_the_set), axis=-2)

    def ends(self, shoe: Counts) -> dict[int, float]:
        """The chance of each end, from one shoe."""
        shoes = np.array(shoe, dtype=float)[:, None]
        last = (shoes - self._counts) * (self.holdings(shoes)[:, 0] * self._orders)
        sums = np.bincount(self._ends.ravel(), last.ravel(), NATURAL + 1).tolist()
        ends = {end: max(0.0, sums[end]) for end in _ENDS}
        return ends | {BUST: max(0.0, 1 - sum(ends.values()))}

    def holdings(self, shoes: Floats) -> Floats:
        """For each set and shoe: the chance of the set in one order, then of one specific card.

        `shoes` has a row for each value, and a column for each shoe.
        """
        terms = shoes.take(self._values, axis=0)
        terms -= self._out.astype(shoes.dtype, copy=False)
        terms[0] = 1
        drawn = np.arange(len(self._levels) + 1, dtype=shoes.dtype)[:, None]
        terms /= np.maximum(shoes.sum(axis=0) - drawn, 1).take(self._drawn, axis=0)
        held: Floats = terms.take(self._term_of, axis=0)
        for level, parents in self._levels:
            longer = held[level]
            longer *= held.take(parents, axis=0)
        return held


def chance(weighted: Floats, shoes: Floats) -> Floats:
    """Adds the last card to weights times holdings. Row 10 subtracts the cards in the set."""
    total: Floats = np.einsum("...vs,vs->...s", weighted[..., :10, :], shoes) + weighted[..., 10, :]
    return total


@cache
def _next_cards(rules: DealerRules, hard: int, ace: bool, cards: int) -> tuple[bytes, Values]:
    """The end that each next value makes, or `BUST` for none; and the values that make none."""
    ends = [rules.end(hard + value, ace or value == 1, cards + 1) for value in range(1, 11)]
    drawn_on = tuple([value for value, end in enumerate(ends, 1) if end is None])
    return bytes([end or BUST for end in ends]), drawn_on


@lru_cache(maxsize=64)
def dealer_with(rules: DealerRules, shown: Values) -> Dealer:
    return Dealer(rules, shown)
