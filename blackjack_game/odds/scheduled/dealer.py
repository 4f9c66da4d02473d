"""The chance of each way in which the dealer can end, from many shoes at once."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from blackjack_game.odds.exact.dealer import DealerRules
from blackjack_game.odds.exact.hands import COUNTS, HARD, NEXT, SIZES, STARTS, Floats, Ints
from blackjack_game.odds.pays import DEALER_BUST, MOST_BUST_CARDS
from blackjack_game.odds.spot import Values

_STANDS, _BUSTS = range(16, 22), range(3, MOST_BUST_CARDS + 1)
TOTALS = np.array([*_STANDS, *[DEALER_BUST] * len(_BUSTS)], np.int16)
BUST_CARDS = np.array([*[0] * len(_STANDS), *_BUSTS], np.int16)
"""With `TOTALS`, these describe each end. A blackjack is not among them: the peek has found it."""

_BATCH = 176
"""Shoes at a time: few enough that their matrix stays in the processor's cache."""
_MOST_ALIKE: Ints = COUNTS.max(axis=1)
_ADDED: Ints = (COUNTS > 0).argmax(axis=0)
_PARENTS: Ints = np.zeros(len(HARD) + 1, np.int64)
"""Each set of values is its parent with one more card, of the value at `_ADDED`."""
for _value in range(9, -1, -1):
    _PARENTS[NEXT[_value]] = np.arange(len(HARD))


def ends(rules: DealerRules, shown: Values, shoes: Floats) -> Floats:
    """By up card, end and shoe. `shoes` has a row for each value, and a column for each shoe.

    With nothing shown, the up card is drawn too, and its chance is part of the result.
    """
    # Rounded up to fours, so that all the shoes from one deck share one plan.
    most = np.minimum(-(-shoes.max(axis=1) // 4) * 4, _MOST_ALIKE).astype(int)
    plan = _plan(rules, shown, tuple(most.tolist()), shoes.dtype.char)
    result = np.empty((plan.ups, len(TOTALS), shoes.shape[1]), shoes.dtype)
    for first in range(0, shoes.shape[1], _BATCH):
        batch = slice(first, first + _BATCH)
        result[..., batch] = plan.ends(shoes[:, batch])
    return result


def without_blackjack(shown: Values, shoes: Floats) -> Floats:
    """By up card and shoe: the sum of `ends`, for shoes that need no more than that."""
    size = np.maximum(shoes.sum(axis=0), 2)
    chances: Floats = np.ones((1, *size.shape), shoes.dtype)
    if not shown:
        chances = shoes / size
        chances[[0, 9]] *= 1 - shoes[[9, 0]] / (size - 1)
    elif shown in ((1,), (10,)):
        chances -= shoes[10 - shown[0]] / size
    return chances


class _Plan:
    """The sets that the dealer can draw from shoes with at most so many of each value."""

    def __init__(self, rules: DealerRules, shown: Values, most: Values, precision: str) -> None:
        orders, kinds = _orders(rules, shown)
        possible = (np.array(most)[:, None] >= COUNTS).all(axis=0)
        sets = np.flatnonzero(possible & orders.any(axis=0))
        sets = sets[np.lexsort((kinds[sets], SIZES[sets]))]
        # The sets of one size and kind lie together, so each is summed by one matrix product.
        starts = np.flatnonzero(np.diff(SIZES[sets] * 32 + kinds[sets], prepend=-1)).tolist()
        self._groups: list[tuple[slice, Floats]] = [
            (slice(start, stop), orders[:, sets[start:stop]].astype(precision, order="C"))
            for start, stop in pairwise([*starts, len(sets)])
        ]
        sizes = SIZES[sets[starts]] + len(shown)
        self._signs: Floats = _signs(sizes.tolist(), kinds[sets[starts]].tolist()).astype(precision)
        self._drawing = _Drawing(sets)
        self.ups = len(orders)

    def ends(self, shoes: Floats) -> Floats:
        chances = self._drawing.chances(shoes)
        sums = np.empty((len(self._groups), self.ups, shoes.shape[1]), shoes.dtype)
        for (span, orders), out in zip(self._groups, sums, strict=True):
            orders.dot(chances[span], out)
        return self._signs @ sums.transpose(1, 0, 2)


_plan = lru_cache(maxsize=64)(_Plan)
forget_plans = _plan.cache_clear


def _orders(rules: DealerRules, shown: Values) -> tuple[Floats, Ints]:
    """By up card, in how many orders the dealer can draw each set; and each set's kind.

    A kind is the total that the dealer stops on, 22 for a blackjack, or 0 to draw again.
    """
    hard, sizes = HARD + sum(shown), SIZES + len(shown)
    soft = (hard <= 11) & ((COUNTS[0] > 0) | (1 in shown))
    totals = hard + 10 * soft
    draws = (totals < rules.stands_on) | (soft & (totals == 17) & rules.hits_soft17)
    kinds = np.where(draws, 0, totals + ((totals == 21) & (sizes == 2)))
    orders = np.zeros((1 if shown else 10, len(HARD) + 1))
    orders[:, 0] = 1
    if not shown:
        orders[np.arange(10), NEXT[:, 0]] = 1
    for total in range(0 if shown else 1, 18):
        rows = np.arange(STARTS[total], STARTS[total + 1])
        rows = rows[draws[rows]]
        for after in NEXT[:, rows]:
            orders[:, after] += orders[:, rows]
    return orders[:, :-1] * (hard <= 21), kinds


def _signs(sizes: list[int], kinds: list[int]) -> Floats:
    """What each group of sets adds to each end.

    The dealer busts with n cards after drawing on with n - 1, unless n cards make 21 or less.
    """
    signs = np.zeros((len(TOTALS), len(sizes)))
    for group, (size, kind) in enumerate(zip(sizes, kinds, strict=True)):
        if kind in _STANDS:
            signs[_STANDS.index(kind), group] = 1
        for cards, sign in ((size + 1, not kind), (size, -(size > sizes[0]))):
            if cards >= _BUSTS[0]:
                signs[len(_STANDS) + _BUSTS.index(min(cards, _BUSTS[-1])), group] += sign
    return signs


class _Drawing:
    """The chance of drawing each set in one given order: its parent's chance times one term."""

    def __init__(self, sets: Ints) -> None:
        # A parent may be a set that the dealer never holds. These follow the wanted ones.
        needed = np.zeros(len(HARD), bool)
        needed[sets] = True
        for size in range(SIZES[sets[-1]], 0, -1):
            needed[_PARENTS[:-1][needed & (size == SIZES)]] = True
        needed[sets] = False
        rows = np.concatenate((sets, np.flatnonzero(needed)))
        places = np.zeros(len(HARD), np.int64)
        places[rows] = np.arange(len(rows))
        codes = (SIZES[rows] * 32 + COUNTS[_ADDED[rows], rows]) * 10 + _ADDED[rows]
        terms, self._term_of = np.unique(codes, return_inverse=True)
        self._values, self._out, self._drawn = terms % 10, terms // 10 % 32 - 1, terms // 320 - 1
        starts = np.flatnonzero(np.diff(SIZES[rows], prepend=-1)).tolist()
        levels = sorted(pairwise([*starts, len(rows)]), key=lambda span: SIZES[rows[span[0]]])
        self._levels = [(slice(*span), places[_PARENTS[rows[slice(*span)]]]) for span in levels[1:]]

    def chances(self, shoes: Floats) -> Floats:
        terms = shoes[self._values] - self._out[:, None].astype(shoes.dtype)
        terms /= np.maximum(shoes.sum(axis=0) - self._drawn[:, None].astype(shoes.dtype), 1)
        terms[0] = 1
        held: Floats = terms.take(self._term_of, axis=0)
        for level, parents in self._levels:
            held[level] *= held.take(parents, axis=0)
        return held
