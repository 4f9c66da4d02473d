"""What a schedule pays for each hand of a tree, and so what each move is worth there."""

from typing import NamedTuple

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.odds.exact.hands import COUNTS, HARD, SIZES, Floats, Ints, row_of
from blackjack_game.odds.pays import DEALER_BUST, Each, Finish, Pay, Schedule
from blackjack_game.odds.scheduled import dealer
from blackjack_game.odds.scheduled.tree import Tree

_VALUES = np.arange(1, 11)


class Worths(NamedTuple):
    """By up card and node, in points, times `Tree.live`. Extra chips staked are not taken off."""

    stand: Floats
    hit: Floats
    double: Floats
    """Only for unsplit hands of two cards."""


class Payouts:
    """Each table has points in its first layer. If chips can come back, they are in a second."""

    def __init__(self, rules: Rules, schedule: Schedule, tree: Tree, *, split: bool) -> None:
        self._rules, self._schedule, self._tree, self._split = rules, schedule, tree, split
        sizes, everything = SIZES[tree.hands], np.arange(tree.size)
        self._stands = self._standing(everything, doubled=False)
        self._busts = self._busting(everything, doubled=False)
        self._two_cards = np.flatnonzero((sizes == 2) & (not split))
        self._doubles = self._doubling(self._two_cards) if len(self._two_cards) else ()

        hard, aces = HARD[tree.hands], COUNTS[0, tree.hands] > 0
        ended = (hard == 21) | ((hard == 11) & aces) | (sizes >= (rules.charlie or 22))
        split_aces = split & (tree.hands[tree.roots] == row_of((1,)))[tree.origins] & (sizes > 1)
        self._no_hit = np.where(ended | split_aces, -np.inf, 0).astype(tree.draw.dtype)
        tables = self._stands, self._busts, *self._doubles
        self.returns_chips = any(table[1:].any() for table in tables)

    def worths(self, chip: float) -> Worths:
        """With the best play afterwards, where a chip that comes back is worth `chip`."""
        tree = self._tree
        stand = _priced(self._stands, chip)
        # Nodes come first from here on, so that each lookup copies all the up cards at once.
        hit = (_priced(self._busts, chip) + self._no_hit).T.copy()
        best = np.vstack((stand.T, np.zeros_like(hit[:1])))
        for hard, nodes in reversed(tree.levels):
            if fits := min(10, 21 - hard):
                then = best.take(tree.after[:fits, nodes], axis=0)
                hit[nodes] += np.einsum("vn,vnu->nu", tree.draw[:fits, nodes], then)
                np.maximum(best[nodes], hit[nodes], out=best[nodes])
        double = np.full_like(stand, -np.inf)
        double[:, self._two_cards] = sum(_priced(table, chip) for table in self._doubles)
        return Worths(stand, hit.T, double)

    def against_blackjack(self, nodes: Ints) -> Pay:
        """By up card and node: what two cards are paid when the peek ends the round."""
        hands = self._hands(COUNTS[:, self._tree.hands[nodes]], doubled=False)
        pushes = (hands.total == 21) * float(self._rules.ties == "push")
        return self._schedule.pay(hands._replace(up=self._tree.ups[:, None], returned=pushes))

    def _hands(self, counts: Ints, *, doubled: bool) -> Finish:
        """As losses without the dealer. The axes are up card, end and hand."""
        hard = _VALUES @ counts
        soft = (hard <= 11) & (counts[0] > 0)
        return Finish(
            counts=list(counts),
            cards=counts.sum(axis=0),
            total=hard + 10 * soft,
            soft=soft,
            doubled=doubled,
            split=self._split,
            up=self._tree.ups[:, None, None],
            dealer=0,
            bust_cards=0,
            returned=0,
        )

    def _standing(self, nodes: Ints, *, doubled: bool) -> Floats:
        rules, tree = self._rules, self._tree
        rows, places = np.unique(tree.hands[nodes], return_inverse=True)
        hands = self._hands(COUNTS[:, rows], doubled=doubled)
        natural = (hands.total == 21) & (hands.cards == 2) & (not self._split)
        played = ~natural & (hands.cards < (rules.charlie or 22))
        totals = dealer.TOTALS[:, None]
        won = (totals == DEALER_BUST) | (hands.total > totals) | ~played
        pushed = ~won & (hands.total == totals) & (rules.ties == "push")
        hands = hands._replace(
            dealer=totals * played,
            bust_cards=dealer.BUST_CARDS[:, None] * played,
            returned=2 * won + pushed + natural * (rules.blackjack_pays - 1),
        )
        ends = tree.ends if len(nodes) == tree.size else tree.ends[..., nodes]
        return np.array(
            [
                np.einsum("uen,uen->un", ends, _spread(layer, ends, len(rows)).take(places, axis=2))
                for layer in _layers(self._schedule.pay(hands))
            ]
        )

    def _doubling(self, nodes: Ints) -> tuple[Floats, Floats]:
        """What one more card pays where it stands, and where it busts, times their chances."""
        tree, after = self._tree, self._tree.after[:, nodes]
        thirds, places = np.unique(np.minimum(after, tree.size - 1), return_inverse=True)
        paid = self._standing(thirds, doubled=True)[..., places.reshape(after.shape)]
        stands = (paid * (tree.draw[:, nodes] * (after < tree.size))).sum(axis=2)
        return stands, self._busting(nodes, doubled=True)

    def _busting(self, nodes: Ints, *, doubled: bool) -> Floats:
        """What the cards that bust each node pay, times their chances."""
        tree = self._tree
        paid = np.zeros((2, len(tree.ups), len(nodes)), tree.draw.dtype)
        if not self._schedule.pays_busts:
            return paid[:1]
        rows = tree.hands[nodes]
        values, places = np.nonzero(
            (HARD[rows] + _VALUES[:, None] > 21) & (tree.draw[:, nodes] > 0)
        )
        card = np.eye(10, dtype=np.int8)[:, values]
        pay = self._schedule.pay(self._hands(COUNTS[:, rows[places]] + card, doubled=doubled))
        live = dealer.without_blackjack(tree.shown, tree.shoes[:, nodes[places]] - card)
        chances = (live * tree.draw[values, nodes[places]])[:, None]
        for table, layer in zip(paid, _layers(pay), strict=False):
            for by_node, shares in zip(table, chances * layer, strict=True):
                by_node[:] = np.bincount(places, shares[0], len(nodes))
        return paid


def _layers(pay: Pay) -> list[Each]:
    return list(pay) if np.any(pay.chips) else [pay.points]


def _spread(layer: Each, ends: Floats, hands: int) -> Floats:
    """With all three axes, though that of the up card may have one row for all."""
    table = np.asarray(layer, ends.dtype)
    return np.broadcast_to(table, np.broadcast_shapes(table.shape, (1, ends.shape[1], hands)))


def _priced(table: Floats, chip: float) -> Floats:
    priced: Floats = table[0] + chip * table[1] if len(table) > 1 else table[0]
    return priced
