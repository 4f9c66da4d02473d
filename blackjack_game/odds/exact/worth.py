"""The worth of one hand from any shoe: a full one, a dealt one, or one about to run out."""

from functools import lru_cache
from math import inf

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.odds import suits
from blackjack_game.odds.exact.hands import HARD, Floats, row_of
from blackjack_game.odds.exact.payoff import LOST, Finished, doubled_ends, finished, has_ended
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.solver import Worth, solve
from blackjack_game.odds.exact.tree import Start, Tree
from blackjack_game.odds.spot import Values, shoe_of, total_of, without
from blackjack_game.odds.terms import Stake, Terms, doubles_free, doubles_on


def every_hand(scene: Scene, terms: Terms) -> Floats:
    """By row, then as `Worth`: every hand that the shoe can make. The others have zeros."""
    tree = Tree(scene.rules, scene.dealer, [Start((), scene.shoe)])
    worths = np.zeros((len(HARD), len(Worth._fields)))
    worths[tree.rows] = solve(tree, terms)
    return worths


@lru_cache(maxsize=56)
def off_the_top(rules: Rules, dealer: Values, terms: Terms) -> Floats:
    """`every_hand` of a full shoe. The cache holds all the 55 hands of an exposed dealer."""
    return every_hand(Scene(rules, dealer, without(shoe_of(rules), dealer)), terms)


@lru_cache(maxsize=1024)
def worth(scene: Scene, hand: Values, terms: Terms) -> Worth:
    rules, dealer, shoe, _ = scene
    if not scene.past_peek:
        return Worth(0, 0, 0)
    if scene.may_run_out(hand):
        return _card_by_card(scene, hand, terms)
    full, dealt = shoe_of(rules), (*dealer, *hand)
    if sum(shoe) + len(dealt) == sum(full) and shoe == without(full, dealt):
        return Worth(*off_the_top(rules, dealer, terms)[row_of(hand)].tolist())
    return Worth(*solve(Tree(rules, dealer, [Start(hand, shoe)]), terms)[0].tolist())


def doubled_worths(scene: Scene, hand: Values, first: Stake, added: float) -> tuple[float, float]:
    """Of standing and of a rescue, for a hand that has paid `added` and taken its one card."""
    ends = doubled_ends(scene.rules, hand, first, first.doubled(free=False, share=added))
    stand, rescue, *_ = *map(scene.standing, ends), -inf
    return stand, rescue


def suited_gain(scene: Scene, hand: Values, stake: Stake) -> float:
    """What a hit of two cards gains for each bet more that their three-card bonus pays."""
    third = suits.third_card(scene.rules, hand)
    scene = scene if scene.has_cards else scene.refilled()
    chance = scene.shoe[third - 1] / sum(scene.shoe)
    return chance and chance * scene.without(third).past_peek * (stake.own + stake.free)


def _card_by_card(scene: Scene, hand: Values, terms: Terms) -> Worth:
    rules, stake = scene.rules, terms.stake
    stand = scene.standing(finished(rules, hand, stake))
    if has_ended(rules, hand):
        return Worth(stand, -inf, -inf)
    doubled = stake.doubled(free=len(hand) == 2 and doubles_free(rules, *total_of(hand)))
    hit = double = spends = 0.0
    for value, chance, after in scene.next_cards():
        longer = tuple(sorted((*hand, value)))
        double += chance * max(map(after.standing, doubled_ends(rules, longer, stake, doubled)))
        best, spent = _played_on(after, longer, terms)
        hit, spends = hit + chance * best, spends + chance * spent
    return Worth(stand, hit, double, spends)


def _played_on(scene: Scene, hand: Values, terms: Terms) -> tuple[float, float]:
    """The worth of a hand after a hit, and the chance that it goes on to double."""
    if sum(hand) > 21:
        return scene.standing(Finished(LOST, terms.stake)), 0.0
    stand, hit, double, spends = worth(scene, hand, terms)
    if (
        terms.doubles_later
        and doubles_on(scene.rules, *total_of(hand))
        and double > max(stand, hit)
    ):
        return double, 1.0
    return (hit, spends) if hit > stand else (stand, 0.0)
