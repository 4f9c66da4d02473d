"""Each way in which the hands of a tree can finish, ready for any schedule to pay."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_game.engine import Rules
from blackjack_game.odds.exact.hands import CODES, COUNTS, HARD, SIZES, Flags, Floats, Ints, row_of
from blackjack_game.odds.pays import DEALER_BUST, Each, Finish
from blackjack_game.odds.scheduled import dealer
from blackjack_game.odds.scheduled.tree import Tree
from blackjack_game.odds.spot import Values

_VALUES = np.arange(1, 11)
_BATCH = 1400
"""Nodes at a time. Paying a whole tree of splits at once would take 16 MB."""


class Standing(NamedTuple):
    hands: Finish
    ends: Floats
    """By up card, the dealer's end and hand."""


class Busting(NamedTuple):
    hands: Finish
    """Each bust hand is listed once, though many nodes lead to it."""
    nodes: Ints
    after: NDArray[np.int16]
    """By value and node: which of `hands` that card makes, or one past the last for no bust."""


class Finishes:
    """Each part is made when a schedule first needs it, and then serves the others."""

    def __init__(self, rules: Rules, tree: Tree, *, split: bool) -> None:
        self.rules, self.tree, self._split = rules, tree, split
        sizes, hard, aces = SIZES[tree.hands], HARD[tree.hands], COUNTS[0, tree.hands] > 0
        self.two_cards = np.flatnonzero((sizes == 2) & (not split))
        """The nodes that may double."""
        ended = (hard == 21) | ((hard == 11) & aces) | (sizes >= (rules.charlie or 22))
        split_aces = split & (tree.hands[tree.roots] == row_of((1,)))[tree.origins] & (sizes > 1)
        self.no_hit: Floats = np.where(ended | split_aces, -np.inf, 0).astype(tree.draw.dtype)
        """By node: what to add to a hit, so that it is never chosen where it is not allowed."""

    @cached_property
    def stands(self) -> list[Standing]:
        return [self._standing(nodes, doubled=False) for nodes in self._batches()]

    @cached_property
    def busts(self) -> Busting:
        return self._busting(np.arange(self.tree.size), doubled=False)

    @cached_property
    def doubled_stands(self) -> tuple[Standing, Floats]:
        """With the chance of each of its hands from each of `two_cards`."""
        tree, after = self.tree, self.tree.after[:, self.two_cards]
        values, places = np.nonzero(after < tree.size)
        thirds, same = np.unique(after[values, places], return_inverse=True)
        chances = np.zeros((len(thirds), len(self.two_cards)), tree.draw.dtype)
        chances[same, places] = tree.draw[values, self.two_cards[places]]
        return self._standing(thirds, doubled=True), chances

    @cached_property
    def doubled_busts(self) -> Busting:
        return self._busting(self.two_cards, doubled=True)

    def against_blackjack(self, nodes: Ints) -> Finish:
        """By up card and node: two cards, when the peek ends the round."""
        hands = self._hands(COUNTS[:, self.tree.hands[nodes]], doubled=False)
        pushes = (hands.total == 21) * float(self.rules.ties == "push")
        return hands._replace(up=self.tree.ups[:, None], returned=pushes)

    def _batches(self) -> list[slice]:
        return [slice(first, first + _BATCH) for first in range(0, self.tree.size, _BATCH)]

    def _hands(self, counts: Ints, *, doubled: bool) -> Finish:
        return _losses(counts, self.tree.ups[:, None, None], doubled=doubled, split=self._split)

    def _standing(self, nodes: Ints | slice, *, doubled: bool) -> Standing:
        hands = self._hands(COUNTS[:, self.tree.hands[nodes]], doubled=doubled)
        return Standing(_against_dealer(self.rules, hands, slice(None)), self.tree.ends[..., nodes])

    def _busting(self, nodes: Ints, *, doubled: bool) -> Busting:
        rows, same = np.unique(self.tree.hands[nodes], return_inverse=True)
        values, places = np.nonzero(HARD[rows] + _VALUES[:, None] > 21)
        codes = (np.array(CODES) @ COUNTS[:, rows])[places] + np.array(CODES)[values]
        _, firsts, made = np.unique(codes, return_index=True, return_inverse=True)
        after = np.full((len(_VALUES), len(rows)), len(firsts), np.int16)
        after[values, places] = made
        card = np.eye(10, dtype=np.int8)[:, values[firsts]]
        counts = COUNTS.astype(np.int8)[:, rows[places[firsts]]] + card
        return Busting(self._hands(counts, doubled=doubled), nodes, after[:, same])


def every_end(rules: Rules, hands: Sequence[Values], up: int, **how: bool) -> Finish:
    """By the dealer's end and hand, with no chances. `how` is `doubled` and `split`."""
    counts = np.array([[hand.count(value) for hand in hands] for value in range(1, 11)])
    return _against_dealer(
        rules, _losses(counts, up, **how), rules.dealer_stands_on <= dealer.TOTALS
    )


def _losses(counts: Ints, up: Each, *, doubled: bool, split: bool) -> Finish:
    """Hands that lose without the dealer. The axes are up card, end and hand."""
    hard = _VALUES @ counts
    soft = (hard <= 11) & (counts[0] > 0)
    return Finish(
        counts=list(counts.astype(np.int16, order="C")),
        cards=counts.sum(axis=0, dtype=np.int16),
        total=(hard + 10 * soft).astype(np.int16),
        soft=soft,
        doubled=doubled,
        split=split,
        up=up,
        dealer=0,
        bust_cards=0,
        returned=0,
    )


def _against_dealer(rules: Rules, hands: Finish, ends: Flags | slice) -> Finish:
    natural = (hands.total == 21) & (hands.cards == 2) & (not hands.split)
    alive = hands.total <= 21
    played = alive & ~natural & (hands.cards < (rules.charlie or 22))
    totals = dealer.TOTALS[ends, None]
    won = ((totals == DEALER_BUST) | (hands.total > totals) | ~played) & alive
    pushed = played & ~won & (hands.total == totals) & (rules.ties == "push")
    return hands._replace(
        dealer=totals * played,
        bust_cards=dealer.BUST_CARDS[ends, None] * played,
        returned=2.0 * won + pushed + natural * (rules.blackjack_pays - 1),
    )
