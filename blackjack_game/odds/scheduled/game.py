"""What one chip is worth: a fresh hand's expected points, less the further chips that it uses."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds import pays
from blackjack_game.odds.exact.dealer import DealerRules
from blackjack_game.odds.exact.hands import Floats, Ints, row_of
from blackjack_game.odds.pays import Opening, Schedule
from blackjack_game.odds.scheduled.finishes import Finishes
from blackjack_game.odds.scheduled.payouts import Payouts
from blackjack_game.odds.scheduled.tree import Start, Tree
from blackjack_game.odds.spot import Values, moves_for, without

MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT)
_EXTRA_CHIPS = np.array([0, 0, 1, 1])[:, None, None]
_TWO_CARDS: dict[Values, int] = {
    hand: row_of(hand) for hand in combinations_with_replacement(range(1, 11), 2)
}
_CLOSE = 1e-5
_MOST_PASSES = 12


class Game:
    """In single precision, which is good to a millionth and takes half the time."""

    def __init__(
        self, rules: Rules, deck: Counts, schedule: Schedule, openings: Sequence[Opening]
    ) -> None:
        pays.check(rules)
        unsplit = _unsplit(rules, deck)
        whole, hands = unsplit.tree, [opening.hand for opening in openings]
        self._nodes = whole.nodes([_TWO_CARDS[hand] for hand in hands])
        self._chances = np.array([opening.chance for opening in openings])
        self._factors = np.array([opening.factor for opening in openings], float)
        illegal = _illegal(rules)
        self._illegal = np.array([illegal[hand] for hand in hands]).T[:, None]
        self._whole = Payouts(schedule, unsplit)
        self._split: Payouts | None = None
        if rules.max_split_hands > 1:
            split, pairs = _split(rules, deck), {v: n for n, v in enumerate(_pairs(deck))}
            self._halves = split.tree.roots[[pairs.get(hand[0], 0) for hand in hands]]
            self._split = Payouts(schedule, split)
        self._swept: dict[tuple[Payouts, float], Floats] = {}
        self.live: Floats = whole.live[:, self._nodes]
        """By up card and opening: the chance of that up card, and of getting past the peek."""
        ended = (whole.draw[:, self._nodes] - self.live) * self._chances
        points, chips = schedule.pay(unsplit.against_blackjack(self._nodes))
        self._ended = (ended * points * self._factors).sum(), (ended * chips).sum()

    def chip(self) -> float:
        """The price at which a fresh hand is worth exactly its chip, by the secant method."""
        last, last_gap = 0.0, self._worth(0)
        price = last_gap
        for _ in range(_MOST_PASSES):
            gap = self._worth(price) - price
            if abs(gap) <= _CLOSE * price or gap == last_gap:
                break
            last, last_gap, price = price, gap, price - gap * (price - last) / (gap - last_gap)
        return price

    def moves(self, chip: float) -> Floats:
        """By place in `MOVES`, up card and opening: each move's worth, times `live`."""
        worths = np.zeros((len(MOVES), *self.live.shape))
        worths[:-1] = self._first_moves(self._whole, self._nodes, chip)
        if self._split:
            worths[-1] = 2 * self._first_moves(self._split, self._halves, chip)[1]
        costs = chip * _EXTRA_CHIPS * self.live
        return np.where(self._illegal, -np.inf, worths * self._factors - costs)

    def _worth(self, chip: float) -> float:
        played = self.moves(chip).max(axis=0).sum(axis=0) @ self._chances
        return float(played + self._ended[0] + chip * self._ended[1])

    def _first_moves(self, payouts: Payouts, nodes: Ints, chip: float) -> Floats:
        """Stand, hit and double, before each opening's factor, which a returned chip never has."""
        key = payouts, chip * payouts.returns_chips
        if key not in self._swept:
            prices = key[1] / self._factors
            self._swept[key] = worths = np.empty((3, *self.live.shape))
            for price in set(prices.tolist()):
                same = prices == price
                worths[..., same] = [table[:, nodes[same]] for table in payouts.worths(price)]
        return self._swept[key]


@lru_cache(maxsize=1)
def _unsplit(rules: Rules, deck: Counts) -> Finishes:
    return Finishes(rules, _unsplit_tree(DealerRules.of(rules), deck), split=False)


@lru_cache(maxsize=1)
def _unsplit_tree(rules: DealerRules, deck: Counts) -> Tree:
    forget_trees()  # The old trees go first, or old and new would be held at once.
    return Tree(rules, (), [Start((), deck)], np.float32)


@lru_cache(maxsize=1)
def _split(rules: Rules, deck: Counts) -> Finishes:
    return Finishes(rules, _split_tree(DealerRules.of(rules), deck), split=True)


@lru_cache(maxsize=1)
def _split_tree(rules: DealerRules, deck: Counts) -> Tree:
    starts = [Start((value,), without(deck, (value, value))) for value in _pairs(deck)]
    return Tree(rules, (), starts, np.float32)


def forget_trees() -> None:
    """Frees the largest tables. The next calculation works them out again."""
    for cached in (_unsplit, _unsplit_tree, _split, _split_tree):
        cached.cache_clear()


def _pairs(deck: Counts) -> list[int]:
    return [value for value, count in enumerate(deck, 1) if count > 1]


@lru_cache(maxsize=16)
def _illegal(rules: Rules) -> dict[Values, list[bool]]:
    return {hand: [move not in moves_for(rules, hand) for move in MOVES] for hand in _TWO_CARDS}
