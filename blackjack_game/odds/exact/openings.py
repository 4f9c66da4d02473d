"""Every first two cards against one dealer at once, and from them the value of the whole game."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds import suits
from blackjack_game.odds.exact import split
from blackjack_game.odds.exact.hands import HARD, NEXT, SIZES, STARTS, Flags, Floats
from blackjack_game.odds.exact.moves import SURRENDERED, after_peek, values
from blackjack_game.odds.exact.payoff import natural_net
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.worth import every_hand, suited_gain
from blackjack_game.odds.spot import (
    AMPLE,
    Spot,
    Values,
    is_natural,
    moves_for,
    natural_chance,
    shoe_of,
    surrenders_first,
    without,
)
from blackjack_game.odds.terms import OWN_BET, Stake, split_stake, terms_for

_TWO_CARDS = tuple(combinations_with_replacement(range(1, 11), 2))
_ROWS = NEXT[:, NEXT[:, 0]]
"""By the values of two cards: their row."""
_BEFORE = np.full((10, len(HARD) + 1), len(HARD))
"""By value, then row: the row without that card, or one past the last if it has none."""
np.put_along_axis(_BEFORE, NEXT, np.arange(len(HARD)), axis=1)
_ONE_CARD_OUT = 5
"""Over the size of the shoe: a generous limit to how far one card more or less moves a worth."""


class Opening(NamedTuple):
    hand: Values
    chance: float
    """Given the dealer's cards. A hand whose suits matter is an opening for each kind of them."""
    past: float
    """The chance of getting past the peek."""
    ev: dict[Move, float]
    """After the peek. A split that cannot beat hitting or standing has minus infinity."""
    played: float
    """The worth of playing the hand at best, before the peek."""


@lru_cache(maxsize=256)
def house_edge(rules: Rules) -> float:
    return -sum(chance * worth_against(rules, dealer) for dealer, chance in dealer_hands(rules))


@lru_cache(maxsize=256)
def insurance_gain(rules: Rules) -> float:
    """What insuring at the right times adds to a round from a full shoe: only even money can."""
    if not rules.insurance:
        return 0.0
    shoe = without(shoe_of(rules), (1,))
    natural = dict(deals(shoe))[1, 10] * dict(dealer_hands(rules))[1,]
    ev = values(Spot(rules, (1, 10), 1, without(shoe, (1, 10)), (Move.INSURE, Move.DECLINE)))
    return natural * (max(ev.values()) - ev[Move.DECLINE])


def dealer_hands(rules: Rules, shoe: Counts | None = None) -> list[tuple[Values, float]]:
    """What the dealer can show off the top of the shoe, which is full unless given."""
    shoe = shoe or shoe_of(rules)
    if rules.dealer_exposed:
        return list(deals(shoe))
    return [((up,), count / sum(shoe)) for up, count in enumerate(shoe, 1) if count]


def worth_against(rules: Rules, dealer: Values, shoe: Counts | None = None) -> float:
    """Of a round in which the dealer shows these cards: best play, no insurance."""
    least = SURRENDERED if surrenders_first(rules, dealer[0]) else -inf
    return sum([hand.chance * max(hand.played, least) for hand in openings(rules, dealer, shoe)])


def openings(rules: Rules, dealer: Values, shoe: Counts | None = None) -> Iterator[Opening]:
    """The shoe is from before the deal, and full unless given. It must be too large to run out."""
    scene = Scene(rules, dealer, without(shoe or shoe_of(rules), dealer))
    legal = _first_moves(rules, dealer[0] if rules.early_surrender != "none" else 0)
    worths = _unsplit(scene, OWN_BET)
    splits = _splits(scene, worths) if rules.max_split_hands > 1 else {}
    two_cards = worths[_ROWS].tolist()
    for hand, chance in deals(scene.shoe):
        left = scene.without(*hand)
        past = left.past_peek
        if is_natural(rules, hand):
            paid = natural_net(rules, natural_chance(rules, dealer, left.shoe))
            yield Opening(hand, chance, past, {}, paid)
            continue
        stand, hit, double, _ = two_cards[hand[0] - 1][hand[1] - 1]
        for share, extra in suits.extras(rules, hand, suits.UNKNOWN):
            gain = extra and extra * suited_gain(left, hand, OWN_BET)
            moves = {Move.STAND: stand, Move.HIT: hit + gain, Move.DOUBLE: double}
            ev = after_peek(moves | {Move.SPLIT: splits.get(hand, -inf)}, legal[hand], past)
            yield Opening(hand, chance * share, past, ev, past * max(ev.values()) - (1 - past))


def deals(shoe: Counts) -> Iterator[tuple[Values, float]]:
    ways = sum(shoe) * (sum(shoe) - 1)
    for hand in _TWO_CARDS:
        first, second = shoe[hand[0] - 1], shoe[hand[1] - 1]
        second -= hand[0] == hand[1]
        # A count's typical shoe has fractions, and less than a card cannot be dealt.
        if min(first, second) >= 1:
            yield hand, first * second * len(set(hand)) / ways


@lru_cache(maxsize=10)
def _first_moves(rules: Rules, up: int) -> dict[Values, tuple[Move, ...]]:
    return {hand: moves_for(rules, hand, up=up) for hand in _TWO_CARDS}


def _unsplit(scene: Scene, stake: Stake) -> Floats:
    return every_hand(scene, terms_for(scene.rules, stake))


def _splits(scene: Scene, worths: Floats) -> dict[Values, float]:
    """Splits are most of the work, so the unsplit `worths` first rule out what is hopeless.

    A split hand differs from an unsplit one with its cards only by the pair cards that are out.
    """
    rules, margin = scene.rules, _ONE_CARD_OUT / sum(scene.shoe)
    pairs = [pair for pair, count in enumerate(scene.shoe, 1) if count >= 2]
    if not (rules.free_splits or rules.bonus_21):
        seconds = np.array(scene.shoe) - np.eye(10)
        halves = (seconds * worths[_ROWS, :3].max(axis=2)).sum(axis=1) / seconds.sum(axis=1)
        # A dealer's natural that takes only the original bet spares the second hand.
        spared = natural_chance(rules, scene.dealer, scene.shoe) * (rules.blackjack_takes != "all")
        hopes = 2 * halves + spared + 2 * margin - worths[_ROWS.diagonal(), :2].max(axis=1)
        pairs = [pair for pair in pairs if hopes[pair - 1] > 0]
    if not (pairs and scene.past_peek):
        return {}
    scenes = {pair: scene.without(pair, pair) for pair in pairs}
    margin *= max(len(split.with_more_out(left, pair)) for pair, left in scenes.items())
    stakes = {split_stake(rules, pair) for pair in pairs} - {OWN_BET}
    plays = np.array([worths, *(_unsplit(scene, stake) for stake in stakes if stake.free)])
    wanted = _reached((plays[:, :, 1:3].max(axis=2) > plays[:, :, 0] - margin).any(axis=0))
    worths_by_pair: dict[Values, float] = {}
    for pair in split.split_pairs(scenes, wanted):
        both = split.Waiting(2, split.resplits_of(rules, pair.value), AMPLE // 2, OWN_BET)
        worths_by_pair[pair.value, pair.value] = split.waiting_worth(pair, both)
    return worths_by_pair


def _reached(draws: Flags) -> Flags:
    """By value, then row: whether a hand that starts with that card can get there by `draws`."""
    starts = np.zeros(len(HARD) + 1, np.uint16)  # A bit for each first card.
    starts[NEXT[:, 0]] = 1 << np.arange(10)
    goes_on = np.where(draws | (SIZES == 1), starts.sum(dtype=np.uint16), 0)
    passed = starts.copy()
    for first, last in pairwise(STARTS[1:]):
        starts[first:last] |= np.bitwise_or.reduce(passed.take(_BEFORE[:, first:last]))
        passed[first:last] = starts[first:last] & goes_on[first:last]
    reached: Flags = starts[:-1] >> np.arange(10, dtype=np.uint16)[:, None] & 1 > 0
    return reached
