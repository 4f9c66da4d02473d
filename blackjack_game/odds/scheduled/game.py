"""What one chip is worth: a fresh hand's expected points, less the further chips that it uses."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds import pays
from blackjack_game.odds.exact.dealer import DealerRules
from blackjack_game.odds.exact.hands import Floats
from blackjack_game.odds.pays import Opening, Schedule
from blackjack_game.odds.scheduled.payouts import Payouts, Worths
from blackjack_game.odds.scheduled.tree import Start, Tree
from blackjack_game.odds.spot import Values, moves_for, without

MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT)
_EXTRA_CHIPS = np.array([0, 0, 1, 1])[:, None, None]
_CLOSE = 1e-5
_MOST_PASSES = 12


class Game:
    """In single precision, which is good to a millionth and takes half the time."""

    def __init__(
        self, rules: Rules, deck: Counts, schedule: Schedule, openings: Sequence[Opening]
    ) -> None:
        pays.check(rules)
        whole = _unsplit_tree(DealerRules.of(rules), deck)
        self._nodes = np.array([whole.node(opening.hand) for opening in openings])
        self._chances = np.array([opening.chance for opening in openings])
        self._factors = np.array([opening.factor for opening in openings], float)
        illegal = _illegal(rules)
        self._illegal = np.array([illegal[opening.hand] for opening in openings]).T[:, None]
        self._whole = Payouts(rules, schedule, whole, split=False)
        self._split: Payouts | None = None
        if rules.max_split_hands > 1:
            split, pairs = _split_tree(DealerRules.of(rules), deck)
            self._halves = split.roots[[pairs.get(opening.hand[0], 0) for opening in openings]]
            self._split = Payouts(rules, schedule, split, split=True)
        self._swept: dict[tuple[Payouts, float], Worths] = {}
        self.live: Floats = whole.live[:, self._nodes]
        """By up card and opening: the chance of that up card, and of getting past the peek."""
        ended = (whole.draw[:, self._nodes] - self.live) * self._chances
        points, chips = self._whole.against_blackjack(self._nodes)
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
        worths = np.empty((len(MOVES), *self.live.shape))
        for factor in set(self._factors.tolist()):
            same = self._factors == factor
            worths[..., same] = self._unscaled(chip / factor)[..., same]
        costs = chip * _EXTRA_CHIPS * self.live
        return np.where(self._illegal, -np.inf, worths * self._factors - costs)

    def _worth(self, chip: float) -> float:
        played = self.moves(chip).max(axis=0).sum(axis=0) @ self._chances
        return float(played + self._ended[0] + chip * self._ended[1])

    def _unscaled(self, chip: float) -> Floats:
        unsplit = [table[:, self._nodes] for table in self._sweep(self._whole, chip)]
        half = self._sweep(self._split, chip).hit[:, self._halves] if self._split else 0 * self.live
        return np.array([*unsplit, 2 * half])

    def _sweep(self, payouts: Payouts, chip: float) -> Worths:
        key = payouts, chip * payouts.returns_chips
        if key not in self._swept:
            self._swept[key] = payouts.worths(chip)
        return self._swept[key]


@lru_cache(maxsize=3)
def _unsplit_tree(rules: DealerRules, deck: Counts) -> Tree:
    return Tree(rules, (), [Start((), deck)], np.float32)


@lru_cache(maxsize=1)  # Each holds over 4 MB.
def _split_tree(rules: DealerRules, deck: Counts) -> tuple[Tree, dict[int, int]]:
    """With the place of each pair among its starts."""
    pairs = [value for value, count in enumerate(deck, 1) if count > 1]
    starts = [Start((value,), without(deck, (value, value))) for value in pairs]
    return Tree(rules, (), starts, np.float32), {value: place for place, value in enumerate(pairs)}


@lru_cache(maxsize=16)
def _illegal(rules: Rules) -> dict[Values, list[bool]]:
    hands = combinations_with_replacement(range(1, 11), 2)
    return {hand: [move not in moves_for(rules, hand) for move in MOVES] for hand in hands}
