"""The worth (expected net result) of every hand that can follow from a given one."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact import dealer as dealers
from blackjack_game.odds.exact.dealer import LOWEST, Dealer, DealerRules
from blackjack_game.odds.exact.hands import COUNTS, NEXT, SIZES, STARTS, Floats, Ints, totals_from
from blackjack_game.odds.spot import Values

_BATCH = 512
"""Hands at a time: few enough that their matrix stays in the processor's cache."""
_RANKS = np.arange(LOWEST, dealers.WON + 2)


class Worth(NamedTuple):
    """Net results in bets, in which a round that the peek ends counts as nothing.

    Divide by the chance of getting past the peek for the worth once it has been made.
    """

    stand: float
    hit: float
    """Minus infinity, like `double`, for a hand that has ended."""
    double: float


class Solved(NamedTuple):
    """As `Worth`, by the row of the cards added and then by the pair cards taken out."""

    stand: Floats
    hit: Floats
    double: Floats
    """Calculated only for the starting hand and for hands of two cards."""
    draw: Floats
    """By value first: the chance of taking that card next."""

    def worth(self, row: int, taken: int = 0) -> Worth:
        at = row, taken
        return Worth(self.stand.item(at), self.hit.item(at), self.double.item(at))


def solve(
    rules: Rules, dealer: Values, hand: Values, shoe: Counts, *, taken: int = 0, draws: int = 21
) -> Solved:
    """`shoe` is without the hand and the dealer's cards, and must hold too many to run out.

    For resplits, it is solved again with up to `taken` more of the hand's first card out.
    Only hands of up to `draws` more cards are valued.
    """
    room = min(21 - sum(hand), 10 * draws)
    rows = STARTS[room + 1]
    totals, sizes = totals_from(hand, rows)[0], SIZES[:rows] + len(hand)
    longest = min(rules.charlie or 21, len(hand) + draws)
    left = np.array(shoe)[:, None] - COUNTS[:, :rows]
    possible = np.flatnonzero((left.min(axis=0) >= 0) & (sizes <= longest))

    # Resplits are most of the work, and single precision gives them to 1e-6 in half the time.
    precision = np.float32 if taken else np.float64
    shoes = np.repeat(left.astype(precision)[:, :, None], taken + 1, axis=2)
    if taken:
        shoes[hand[0] - 1] -= np.arange(taken + 1, dtype=precision)
    np.maximum(shoes, 0, out=shoes)
    draw = shoes / np.maximum(shoes.sum(axis=0), 1)

    # Until the end, a worth includes the stake, so that a bust is worth nothing.
    ranks = rank_of(rules, totals, sizes)
    ranked = possible[np.argsort(ranks[possible], kind="stable")]
    losses = _losses(
        dealers.dealer_with(DealerRules.of(rules), dealer),
        shoes.take(ranked, axis=1).reshape(10, -1),
        np.repeat(ranks[ranked], taken + 1),
        ties_push=rules.ties == "push",
    )
    stand = np.zeros((rows + 1, taken + 1), precision)
    stand[ranked] = 2 - losses.reshape(-1, taken + 1)

    ended = (sizes >= longest) | ((totals == 21) & (rules.on_21 != "choose"))
    no_draw: Floats = np.zeros((rows, 1), precision)
    no_draw[ended] = -np.inf
    after = np.minimum(NEXT[:, :rows], rows)
    hit = _sweep(stand, draw, after, no_draw, room)
    short = np.flatnonzero(sizes <= max(2, len(hand)))
    double = np.full_like(hit, -np.inf)
    double[short] = (draw[:, short] * stand[after[:, short]]).sum(axis=0) + no_draw[short]

    peeks = rules.dealer_peeks and dealer in ((1,), (10,))
    stake = 1 - draw[10 - dealer[0]] if peeks else 1.0
    return Solved(stand[:rows] - stake, hit - stake, 2 * (double - stake), draw)


def rank_of(rules: Rules, totals: Ints, sizes: Ints) -> Ints:
    """How finished hands rank against the dealer's."""
    won = dealers.WON_AFTER_PEEK if rules.dealer_peeks else dealers.WON
    ranks = np.maximum(totals, rules.dealer_stands_on - 1)
    if rules.on_21 == "win":
        ranks[totals == 21] = won
    if rules.charlie:
        ranks[sizes >= rules.charlie] = won if rules.showdown == "each" else dealers.POT_CHARLIE
    return ranks


def _sweep(stand: Floats, draw: Floats, after: Ints, no_draw: Floats, room: int) -> Floats:
    """The worth of a hit, from the high totals down, as each depends on higher ones only."""
    best, hit = stand.copy(), np.empty_like(stand[:-1])
    hit[STARTS[room] :] = no_draw[STARTS[room] :]
    for added in range(room - 1, -1, -1):
        rows = slice(STARTS[added], STARTS[added + 1])
        fits = min(10, room - added)
        then = best.take(after[:fits, rows], axis=0)
        then *= draw[:fits, rows]
        np.add(then.sum(axis=0), no_draw[rows], out=hit[rows])
        np.maximum(stand[rows], hit[rows], out=best[rows])
    return hit


def _losses(dealer: Dealer, shoes: Floats, ranks: Ints, *, ties_push: bool) -> Floats:
    """How far standing hands, in order of rank, fall short of a win: 2 for a loss, 1 for a push."""
    weighted = np.empty((11, len(ranks)), shoes.dtype)
    for start in range(0, len(ranks), _BATCH):
        batch = slice(start, start + _BATCH)
        holdings, out = dealer.holdings(shoes[:, batch]), weighted[:, batch]
        for rank, (first, last) in enumerate(pairwise(ranks[batch].searchsorted(_RANKS).tolist())):
            if first < last:
                # Count a tie once (at least this rank), and a loss twice (also above it).
                weights = dealer.at_least[rank] + dealer.at_least[rank + ties_push]
                out[:, first:last] = weights.astype(out.dtype, copy=False) @ holdings[:, first:last]
    return dealers.chance(weighted, shoes)
