"""One column of a chart: the best move for each total, over the hands that make it."""

from functools import lru_cache

import numpy as np

from blackjack_game.engine import Move, Rules
from blackjack_game.odds.exact.hands import HARD, NEXT, SIZES, STARTS, Floats, row_of, totals_from
from blackjack_game.odds.exact.moves import EQUAL, best_of, deals, values
from blackjack_game.odds.exact.worth import full_shoe_solution
from blackjack_game.odds.spot import Kind, is_natural, past_peek, total_of

Column = dict[tuple[Kind, int, int], tuple[Move, ...]]
"""By the kind of row, its total, and its number of cards where a Charlie makes that matter."""

_RARE = 1e-6
"""The weight of hands that good play never reaches. They decide a cell only if no others do."""


@lru_cache(maxsize=20)
def column(rules: Rules, up: int) -> Column:
    cells: Column = {}
    dealt = np.zeros(len(HARD) + 1)
    openings: dict[tuple[Kind, int], dict[Move, float]] = {}
    for spot, chance in deals(rules, up):
        if is_natural(rules, spot.hand):
            continue
        ev = values(spot)
        if Move.SPLIT in ev:
            cells[Kind.PAIR, spot.hand[0], 0] = _in_order(ev, (Move.HIT, Move.STAND, Move.SPLIT))
            chance *= _RARE
        dealt[row_of(spot.hand)] = chance
        sums = openings.setdefault(_row_for(*total_of(spot.hand)), {})
        weight = chance * past_peek(rules, (up,), spot.unseen)
        for move in ev.keys() - {Move.SPLIT}:
            sums[move] = sums.get(move, 0) + weight * ev[move]
    for (kind, total, cards), last in _hit_or_stand(rules, up, dealt).items():
        ev = openings.get((kind, total), {}) if cards <= 2 else {}
        first = _in_order(ev, (Move.HIT, Move.STAND)) if ev else ()
        # As in published charts, the two-card hands decide the first move. Longer hands count
        # only toward the move that replaces a double or a surrender.
        cells[kind, total, cards] = first if len(first) == 1 else (*first[:-1], last)
    return cells


def _hit_or_stand(rules: Rules, up: int, dealt: Floats) -> dict[tuple[Kind, int, int], Move]:
    solved = full_shoe_solution(rules, up)
    gain = solved.hit[:, 0] - solved.stand[:, 0]
    reach, goes_on = dealt.copy(), np.where(gain > EQUAL, 1, _RARE) * solved.draw[:, :, 0]
    for hard in range(21):
        rows = slice(STARTS[hard], STARTS[hard + 1])
        np.add.at(reach, NEXT[:, rows], reach[rows] * goes_on[:, rows])
    totals, soft = totals_from((), len(HARD))
    sums: dict[tuple[Kind, int, int], tuple[float, float]] = {}
    for row in np.flatnonzero((SIZES >= 2) & np.isfinite(gain)).tolist():
        cards = SIZES.item(row) if rules.charlie else 0
        key = (*_row_for(totals.item(row), soft.item(row)), cards)
        gained, weight = sums.get(key, (0, 0))
        sums[key] = gained + reach.item(row) * gain.item(row), weight + reach.item(row)
    moves = {}
    for (kind, total, cards), (gained, weight) in sums.items():
        # A cell needs a move even if its hand is impossible: five aces from one deck, say.
        hits = gained > EQUAL * weight if weight else kind is Kind.SOFT or total < 17
        moves[kind, total, cards] = Move.HIT if hits else Move.STAND
    return moves


def _row_for(total: int, soft: bool) -> tuple[Kind, int]:
    return Kind.SOFT if soft else Kind.HARD, total


def _in_order(ev: dict[Move, float], always_legal: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves from the best down, as far as one that is always allowed."""
    best = best_of(ev)
    rest = {move: value for move, value in ev.items() if move != best}
    return (best,) if best in always_legal else (best, *_in_order(rest, always_legal))
