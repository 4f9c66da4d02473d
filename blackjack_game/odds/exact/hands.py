"""Every set of card values that adds up to 21 or less, from the lowest hard total up.

So the sets that can be added to a hand without a bust are the first rows of these tables.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_game.odds.spot import Values

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

CODES = tuple(32**place for place in range(10))
"""A set of values is one number: five bits for how many it has of each."""


def decoded(codes: list[int]) -> Ints:
    return np.array(codes, dtype=np.int64)[:, None] // np.array(CODES, dtype=np.int64) % 32


def _list_hands() -> list[int]:
    by_total: list[list[int]] = [[0]] + [[] for _ in range(21)]
    for value, code in enumerate(CODES, 1):
        for total in range(value, 22):
            by_total[total] += [hand + code for hand in by_total[total - value]]
    return [hand for hands in by_total for hand in hands]


_HANDS = _list_hands()
_ROWS = {hand: row for row, hand in enumerate(_HANDS)}


def _rows_of(codes: Ints) -> Ints:
    """One past the last row for a set that is not listed."""
    order = np.argsort(_HANDS)
    listed = np.array(_HANDS)[order]
    places = listed.searchsorted(codes) % len(listed)
    return np.where(listed[places] == codes, order[places], len(listed))


COUNTS: Ints = decoded(_HANDS).T.copy()
"""By value, then row."""
SIZES: Ints = COUNTS.sum(axis=0)
HARD: Ints = np.arange(1, 11) @ COUNTS
STARTS: list[int] = np.searchsorted(HARD, np.arange(23)).tolist()
"""The first row of each hard total."""
NEXT: Ints = _rows_of(np.add.outer(CODES, _HANDS))
"""By value, then row: the row after taking that card, or one past the last for a bust."""
SOFT: Flags = (HARD <= 11) & (COUNTS[0] > 0)
TOTALS: Ints = HARD + 10 * SOFT


def row_of(hand: Values) -> int:
    return _ROWS[sum([CODES[value - 1] for value in hand])]


def rows_from(hand: Values) -> Ints:
    """The rows of `hand` and of every hand that can follow from it, from the lowest hard total."""
    rows = np.arange(STARTS[22 - sum(hand)])
    for value in hand:
        rows = NEXT[value - 1].take(rows)
    return rows
