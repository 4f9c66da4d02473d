"""What a finished hand nets, given its cards, the chips on it, and how the dealer ended.

Every rule about paying is here. The same sums serve one hand, and arrays of every hand.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from blackjack_game.engine import Rules, bonuses
from blackjack_game.odds.exact.dealer import BUST, LOWEST, NATURAL, POT_CHARLIE, PUSHING_22, WON
from blackjack_game.odds.exact.hands import SIZES, TOTALS, Flags, Floats, Ints, row_of
from blackjack_game.odds.spot import Values
from blackjack_game.odds.terms import Stake

Each = Any
"""A number for one hand, or an array of them for many."""
LOST = BUST - 1
"""The rank of a hand that has bust or been given up."""


class Chances(NamedTuple):
    """How a finished hand fares. Wins and losses leave out a dealer's natural; the rest push."""

    wins: Each
    losses: Each
    natural: Each


class Finished(NamedTuple):
    rank: Each
    stake: Stake
    pays: Each = 1.0
    """To 1, when it wins."""


class Finishes(NamedTuple):
    """By row: how each hand would finish."""

    ranks: Ints
    pays: Floats
    """If it is not doubled. Suits are taken to be mixed: `odds.suits` adds the rest."""
    ended: Flags
    """It takes no more cards."""
    rescues: Flags
    """It may be rescued, if it has doubled."""


@lru_cache(maxsize=8)
def finishes(rules: Rules) -> Finishes:
    ranks, pays = np.maximum(TOTALS, LOWEST), np.ones(len(TOTALS))
    charlies, at_21 = (rules.charlie or 22) <= SIZES, TOTALS == 21
    if rules.on_21 == "win":
        ranks[at_21] = WON
    ranks[charlies] = POT_CHARLIE if rules.has_pot else WON
    if rules.bonus_21:
        for size, bonus in sorted(bonuses.BY_LENGTH.items()):
            pays[at_21 & (size <= SIZES)] = bonuses.PAYS[bonus]
        for trio, name in bonuses.TRIOS.items():
            pays[row_of(trio)] = bonuses.PAYS[f"{name}-mixed"]
    ended = charlies | (at_21 & (rules.on_21 != "choose"))
    return Finishes(ranks, pays, ended, rescues=~(ended | at_21) & rules.rescue)


def finished(rules: Rules, hand: Values, stake: Stake, *, doubled: bool = False) -> Finished:
    if sum(hand) > 21:
        return Finished(LOST, stake)
    table, row = finishes(rules), row_of(hand)
    return Finished(table.ranks.item(row), stake, 1.0 if doubled else table.pays.item(row))


def doubled_ends(rules: Rules, hand: Values, first: Stake, doubled: Stake) -> list[Finished]:
    """The ways in which a hand that has taken its double's card may finish."""
    stands = finished(rules, hand, doubled, doubled=True)
    rescues = sum(hand) < 21 and finishes(rules).rescues[row_of(hand)]
    return [stands, Finished(LOST, first)] if rescues else [stands]


def has_ended(rules: Rules, hand: Values) -> bool:
    return sum(hand) > 21 or bool(finishes(rules).ended[row_of(hand)])


def setback(rank: int, end: int, *, ties_push: bool) -> tuple[bool, bool]:
    """Whether a hand of this rank fails to win against the dealer's end, and whether it loses."""
    if end == NATURAL:
        return False, False
    if rank == LOST or end > rank:
        return True, True
    if end == PUSHING_22:
        return rank != WON, False
    return end == rank, end == rank and not ties_push


def net(rules: Rules, hand: Finished, chances: Chances) -> Each:
    """In bets. A round that the peek ends counts as nothing."""
    stake = hand.stake
    prize = (stake.own + stake.free) * hand.pays
    total = prize * chances.wins - stake.own * chances.losses
    if rules.dealer_peeks:
        return total
    taken = stake.own if rules.blackjack_takes == "all" else float(stake.original)
    return total + chances.natural * ((hand.rank == WON) * (prize + taken) - taken)


def lost(rules: Rules, stake: Stake, natural: Each) -> Each:
    """The net of a hand that has bust or been given up."""
    return net(rules, Finished(LOST, stake), Chances(0, 1 - natural, natural))


def natural_net(rules: Rules, dealers_natural: float) -> float:
    """The net of the player's natural, given the chance of the dealer's."""
    pays = rules.blackjack_pays
    wins = rules.on_21 == "win" or rules.tied_blackjack == "wins"
    tie = pays if wins else 0 if rules.ties == "push" else -1
    return pays + dealers_natural * (tie - pays)
