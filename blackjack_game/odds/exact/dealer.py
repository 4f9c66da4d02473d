"""How the dealer's hand ends, from many shoes at once."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.odds.exact.hands import CODES, Floats, decoded
from blackjack_game.odds.spot import Values

# Hands rank by their total, and these rank above 21. The higher rank wins.
POT_CHARLIE, DEALER_CHARLIE, WON_AFTER_PEEK, NATURAL, WON = range(22, 27)
BUST = 0
LOWEST = 15
"""Totals of 15 or less share this rank: they lose to any dealer who does not bust."""


class DealerRules(NamedTuple):
    """The rules that the dealer's hand depends on."""

    stands_on: int
    hits_soft17: bool
    charlie: int
    naturals: bool

    @classmethod
    def of(cls, rules: Rules) -> "DealerRules":
        charlie = rules.charlie if rules.dealer_charlie else 0
        naturals = rules.showdown == "each"
        return cls(rules.dealer_stands_on, rules.dealer_hits_soft17, charlie, naturals)

    def end(self, hard: int, ace: bool, cards: int) -> int | None:
        """The rank of the dealer's hand, or None if it takes another card."""
        if hard > 21:
            return BUST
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
        places, orders, parents, added, ends = {0: 0}, [1], [0], [0], []
        for place, (code, hard, ace, cards) in enumerate(sets):
            for value in range(1, 11):
                state = hard + value, ace or value == 1, cards + 1
                end = rules.end(*state) if stopped is None else stopped
                ends.append(end or BUST)
                if end is not None:
                    continue
                child = places.setdefault(code + CODES[value - 1], len(sets))
                if child == len(sets):
                    sets.append((code + CODES[value - 1], *state))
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
        self._values = terms % 10
        self._out, self._drawn = np.array([terms // 10 % 32, terms // 320], np.float32)[:, :, None]
        starts = np.searchsorted(sizes, np.arange(1, sizes[-1] + 2)).tolist()
        self._levels = [
            (slice(*span), np.array(parents[slice(*span)])) for span in pairwise(starts)
        ]

        reach = np.array(ends).reshape(-1, 10) >= np.arange(LOWEST, WON + 2)[:, None, None]
        last = reach * np.array(orders, dtype=float)[:, None]
        weights = np.dstack((last, -(last * counts).sum(axis=2)))
        self.at_least: Floats = np.ascontiguousarray(weights.transpose(0, 2, 1))
        """By rank from `LOWEST`: the weights for `chance` of ending with that rank or more."""

    def holdings(self, shoes: Floats) -> Floats:
        """For each set and shoe: the chance of the set in one order, then of one specific card.

        `shoes` has a row for each value, and a column for each shoe.
        """
        terms = shoes.take(self._values, axis=0) - self._out
        terms[0] = 1
        terms /= np.maximum(shoes.sum(axis=0) - self._drawn, 1)
        held: Floats = terms.take(self._term_of, axis=0)
        for level, parents in self._levels:
            longer = held[level]
            longer *= held.take(parents, axis=0)
        return held


def chance(weighted: Floats, shoes: Floats) -> Floats:
    """Adds the last card to weights times holdings. Row 10 subtracts the cards in the set."""
    total: Floats = np.einsum("...vs,vs->...s", weighted[..., :10, :], shoes) + weighted[..., 10, :]
    return total


@lru_cache(maxsize=20)
def dealer_with(rules: DealerRules, shown: Values) -> Dealer:
    return Dealer(rules, shown)
