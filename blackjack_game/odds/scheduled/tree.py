"""Every hand that can follow from some starting hands, and the chances that link them.

Nothing here depends on a schedule, so one tree serves every schedule for its deck.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact.dealer import DealerRules
from blackjack_game.odds.exact.hands import CODES, COUNTS, HARD, NEXT, STARTS, Floats, Ints, row_of
from blackjack_game.odds.scheduled import dealer
from blackjack_game.odds.spot import Values


class Start(NamedTuple):
    hand: Values
    shoe: Counts
    """Without the hand and the dealer's shown cards. It must hold too many cards to run out."""
    next_card: int = 0
    """The value of the shoe's top card, if that is known."""


class Level(NamedTuple):
    """The nodes of one hard total, and the cards that do not bust them."""

    nodes: slice
    after: Ints
    chances: Floats
    """Both by value and node."""


class Tree:
    """Its nodes are in order of hard total. Each is a start, plus cards that do not bust it."""

    def __init__(
        self, rules: DealerRules, shown: Values, starts: Sequence[Start], precision: type = float
    ) -> None:
        self.shown = shown
        self.ups = np.array(shown[:1] or range(1, 11))
        rows = np.concatenate([_rows_from(start) for start in starts], axis=1)
        origins = np.cumsum(rows[0] == 0) - 1
        order = np.argsort(HARD[rows[1]], kind="stable")
        added, self.hands = rows[:, order]
        self.origins: Ints = origins[order]
        """Which start each node follows from. `hands` has its row in `exact.hands`."""
        self.size = len(order)
        self._nodes = np.full((len(starts), len(HARD) + 1), self.size)
        self._nodes[self.origins, self.hands] = np.arange(self.size)
        self.after: Ints = self._nodes[self.origins, NEXT[:, self.hands]]
        """By value, then node: the node after that card, or `size` if there is none."""
        self.roots: Ints = self._nodes[range(len(starts)), [row_of(s.hand) for s in starts]]

        left = np.array([start.shoe for start in starts]).T[:, self.origins] - COUNTS[:, added]
        self.shoes: Floats = left.astype(precision)
        self.draw: Floats = self.shoes / self.shoes.sum(axis=0)
        for root, start in zip(self.roots, starts, strict=True):
            if start.next_card:
                self.draw[:, root] = np.arange(1, 11) == start.next_card
        self.ends = (_shared_ends if len(starts) > 1 else dealer.ends)(rules, shown, self.shoes)
        """By up card, end and node."""
        self.live: Floats = dealer.without_blackjack(shown, self.shoes)
        """By up card and node: the chance of that up card, and of getting past the peek."""

    def nodes(self, rows: list[int]) -> Ints:
        """Of the first start, for these rows of `exact.hands`."""
        return self._nodes[0, rows]

    def live_after(self, nodes: Ints) -> Floats:
        """By up card, value and node: the chance of drawing that card, times `live` after it."""
        shoes = self.shoes[:, None, nodes] - np.eye(10, dtype=self.shoes.dtype)[..., None]
        return dealer.without_blackjack(self.shown, shoes) * self.draw[:, nodes]

    @cached_property
    def levels(self) -> list[Level]:
        """From hard 20 down, so that each level's hits lead only to earlier levels."""
        edges, levels = np.searchsorted(HARD[self.hands], np.arange(22)).tolist(), []
        for hard, (start, stop) in enumerate(pairwise(edges)):
            if start < stop:
                fitting = np.s_[: 21 - hard, start:stop]
                levels.append(Level(slice(start, stop), self.after[fitting], self.draw[fitting]))
        return levels[::-1]


def _shared_ends(rules: DealerRules, shown: Values, shoes: Floats) -> Floats:
    """Different starts often leave the same shoe, and the dealer is most of the work."""
    codes = np.array(CODES) @ (shoes.max(axis=1)[:, None] - shoes).astype(int)
    _, firsts, same = np.unique(codes, return_index=True, return_inverse=True)
    return dealer.ends(rules, shown, shoes[:, firsts]).take(same, axis=2)


def _rows_from(start: Start) -> Ints:
    """The rows of the cards that can be added, and of the hands that they make."""
    room = STARTS[22 - sum(start.hand)]
    added = held = np.flatnonzero((COUNTS[:, :room] <= np.array(start.shoe)[:, None]).all(axis=0))
    for value in start.hand:
        held = NEXT[value - 1, held]
    return np.array([added, held])
