"""What a schedule pays for each hand of a tree, and so what each move is worth there."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from blackjack_game.odds.exact.hands import Floats
from blackjack_game.odds.pays import Each, Finish, Schedule
from blackjack_game.odds.scheduled.finishes import Busting, Finishes, Standing

_BATCH = 500
"""Nodes at a time, each with ten up cards and ten cards to draw."""


class Worths(NamedTuple):
    """By up card and node, in points, times `Tree.live`. Extra chips staked are not taken off."""

    stand: Floats
    hit: Floats
    double: Floats
    """Only for unsplit hands of two cards."""


class Payouts:
    """Each table has points in its first layer. If chips can come back, they are in a second."""

    def __init__(self, schedule: Schedule, finishes: Finishes) -> None:
        self._schedule, self._finishes = schedule, finishes
        self._stands = _joined(map(self._standing, finishes.stands))
        self._busts = [self._busting(finishes.busts)] if schedule.pays_busts else []
        self._doubles: list[list[Floats]] = []
        if len(finishes.two_cards):
            standing, chances = finishes.doubled_stands
            self._doubles.append([layer @ chances for layer in self._standing(standing)])
            if schedule.pays_busts:
                self._doubles.append(self._busting(finishes.doubled_busts))
        tables = self._stands, *self._busts, *self._doubles
        self.returns_chips = any(len(table) > 1 for table in tables)

    def worths(self, chip: float) -> Worths:
        """With the best play afterwards, where a chip that comes back is worth `chip`."""
        finishes, stand = self._finishes, _priced(self._stands, chip)
        # Nodes come first from here on, so that each lookup copies all the up cards at once.
        best = np.zeros((finishes.tree.size + 1, len(stand)), stand.dtype)
        best[:-1] = stand.T
        hit = finishes.no_hit.repeat(len(stand)).reshape(-1, len(stand))
        for table in self._busts:
            hit += _priced(table, chip).T
        for nodes, after, chances in finishes.tree.levels:
            then, hits, bests = best.take(after, axis=0), hit[nodes], best[nodes]
            hits += np.einsum("vnu,vn->nu", then, chances)
            np.maximum(bests, hits, out=bests)
        double = np.full_like(stand, -np.inf)
        double[:, finishes.two_cards] = sum(_priced(table, chip) for table in self._doubles)
        return Worths(stand, hit.T, double)

    def _standing(self, standing: Standing) -> list[Floats]:
        hands, ends = standing
        layers = (np.array(layer, ends.dtype, ndmin=3) for layer in self._layers(hands))
        return [np.einsum("uen,uen->un", ends, layer) for layer in layers]

    def _busting(self, busting: Busting) -> list[Floats]:
        """What the cards that bust each node pay, times their chances."""
        tree, (hands, nodes, after) = self._finishes.tree, busting
        layers = self._layers(hands)
        paid = np.zeros((len(layers), len(tree.ups), 1, np.size(hands.total) + 1), tree.draw.dtype)
        for table, layer in zip(paid, layers, strict=True):
            table[..., :-1] = layer
        tables = np.empty((*paid.shape[:2], len(nodes)), paid.dtype)
        for first in range(0, len(nodes), _BATCH):
            batch = slice(first, first + _BATCH)
            pays = paid[:, :, 0].take(after[:, batch], axis=2)
            tables[..., batch] = np.einsum("luvn,uvn->lun", pays, tree.live_after(nodes[batch]))
        return list(tables)

    def _layers(self, hands: Finish) -> list[Each]:
        pay = self._schedule.pay(hands)
        return list(pay) if np.count_nonzero(pay.chips) else [pay.points]


def _joined(batches: Iterable[list[Floats]]) -> list[Floats]:
    """One table for all the nodes. A batch in which no chips come back has no second layer."""
    tables = list(batches)
    layers = range(max(map(len, tables)))
    return [np.hstack([t[n] if n < len(t) else 0 * t[0] for t in tables]) for n in layers]


def _priced(table: list[Floats], chip: float) -> Floats:
    return table[0] + chip * table[1] if len(table) > 1 else table[0]
