"""Every hand that can follow from some starting hands, and the chances that link them.

Nothing here depends on whose chips are at stake, so one tree serves every way of playing it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts, full_counts
from blackjack_game.odds.exact import dealer as dealers
from blackjack_game.odds.exact import payoff
from blackjack_game.odds.exact.dealer import LOWEST, NATURAL, Dealer, DealerRules
from blackjack_game.odds.exact.hands import (
    COUNTS,
    HARD,
    NEXT,
    SIZES,
    Flags,
    Floats,
    Ints,
    rows_from,
)
from blackjack_game.odds.spot import Values, natural_chance

_COUNTS = COUNTS.astype(np.float32)
_BATCH = 200_000
"""Bytes of dealer's hands by shoes at a time: few enough to stay in the processor's cache."""
_RANKS = np.arange(LOWEST, dealers.DEALER_CHARLIE + 1)

# glibc keeps freed memory in proportion to the largest block that it has had back. Without this
# one, it returns each tree's arrays to the system, and page faults take a fifth of the time.
np.empty(4_000_000, np.uint8)


class Start(NamedTuple):
    hand: Values
    shoe: Counts
    """Without the hand and the dealer's cards. It must hold too many cards to run out."""
    wanted: Flags | None = None
    """By row: the only hands to value, if not all."""


class Tree:
    """Its nodes are in order of hard total. Each is a start, plus cards that do not bust it."""

    def __init__(self, rules: Rules, dealer: Values, starts: Sequence[Start]) -> None:
        self.rules = rules
        # Resplits are most of the work, and single precision gives them to 1e-6 in half the time.
        rows, origins, left = _nodes(rules, starts, np.float32 if starts[1:] else np.float64)
        self.rows: Ints = rows
        """Each node's row in `hands`."""
        self.size = len(rows)
        places, firsts = (
            np.full(len(starts) * (len(HARD) + 1), self.size),
            origins * (len(HARD) + 1),
        )
        places[firsts + rows] = np.arange(self.size)
        self.after: Ints = places.take(NEXT.take(rows, axis=1) + firsts)
        """By value, then node: the node after that card, or `size` if there is none."""
        self.roots: list[int] = places.reshape(len(starts), -1).min(axis=1).tolist()
        edges = HARD.take(rows).searchsorted(np.arange(23)).tolist()
        self.levels = [(n, slice(a, b)) for n, (a, b) in enumerate(pairwise(edges)) if a < b]
        """Each hard total, and its nodes."""
        self.draw: Floats = left / np.maximum(left.sum(axis=0, dtype=float), 1)
        """By value, then node: the chance of taking that card next."""

        self.ranks: Ints = payoff.finishes(rules).ranks.take(rows)
        free_chips = rules.free_doubles or rules.free_splits
        table = _setback_table(ties_push=rules.ties == "push", free_chips=free_chips)
        draws = dealers.dealer_with(DealerRules.of(rules), dealer)
        setbacks = _setbacks(draws, left, self.ranks, table)
        fails, losses = setbacks[0], setbacks[-1]
        natural: payoff.Each = natural_chance(rules, dealer, full_counts(1))
        if natural and len(dealer) == 1:
            natural = self.draw[10 - dealer[0]]
        self.chances = payoff.Chances(1 - natural - fails, losses, natural)


def _nodes(rules: Rules, starts: Sequence[Start], precision: type) -> tuple[Ints, Ints, Floats]:
    """Each node's row, its start, and by value the cards that it leaves in the shoe."""
    followers = []
    for start in starts:
        rows = rows_from(start.hand)
        if start.wanted is not None:
            rows = rows[start.wanted.take(rows)]
        followers.append(rows[SIZES.take(rows) <= rules.charlie] if rules.charlie else rows)
    rows = np.concatenate(followers)
    origins = np.repeat(np.arange(len(starts)), [len(some) for some in followers])
    whole = (
        np.array([start.shoe for start in starts], float).T + COUNTS[:, [r[0] for r in followers]]
    )
    if len(starts) > 1:
        order = HARD.take(rows).astype(np.uint8).argsort(kind="stable")
        rows, origins = rows.take(order), origins.take(order)
    left = whole.astype(precision).take(origins, axis=1)
    left -= _COUNTS.take(rows, axis=1)
    if left.min() >= 0:
        return rows, origins, left
    possible = left.min(axis=0) >= 0
    return rows[possible], origins[possible], left[:, possible]


def _setbacks(dealer: Dealer, shoes: Floats, ranks: Ints, table: Floats) -> Floats:
    """For each hand, if it stands: the chance of each of the table's setbacks."""
    order = ranks.astype(np.uint8).argsort(kind="stable")
    edges = ranks.take(order).searchsorted(_RANKS).tolist()
    order = order[: edges[-1]]  # A hand that has won needs no dealer.
    shoes = shoes.take(order, axis=1)
    weights = dealer.weights(table).astype(shoes.dtype, copy=False)
    weights = weights.reshape(len(table), -1, weights.shape[-1])
    weighted = np.empty((weights.shape[1], len(order)), shoes.dtype)
    step = _BATCH // (weights.shape[2] * shoes.itemsize)
    for start in range(0, len(order), step):
        holdings = dealer.holdings(shoes[:, start : start + step])
        for rank, (first, last) in enumerate(pairwise(edges)):
            first, last = max(first, start), min(last, start + step)
            if first < last:
                weighted[:, first:last] = weights[rank] @ holdings[:, first - start : last - start]
    setbacks = np.zeros((table.shape[1], len(ranks)))
    setbacks[:, order] = dealers.chance(weighted.reshape(len(setbacks), 11, len(order)), shoes)
    return setbacks


@cache
def _setback_table(*, ties_push: bool, free_chips: bool) -> Floats:
    """By rank from `LOWEST`, then as `payoff.setback`, then by the dealer's end.

    Without free chips a push is worth half a win and half a loss, so their mean serves for both.
    """
    setbacks = [
        [payoff.setback(rank, end, ties_push=ties_push) for end in range(NATURAL + 1)]
        for rank in range(LOWEST, dealers.DEALER_CHARLIE)
    ]
    table = np.array(setbacks, np.float32).transpose(0, 2, 1)
    return table.copy() if free_chips else table.mean(axis=1, keepdims=True)
