"""The worth (expected net result) of every hand in a tree, with the best play."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.odds.exact import payoff
from blackjack_game.odds.exact.hands import SIZES, SOFT, TOTALS, Flags, Floats, Ints
from blackjack_game.odds.exact.payoff import Finished
from blackjack_game.odds.exact.tree import Tree
from blackjack_game.odds.terms import Stake, Terms, doubles_free, doubles_on


class Worth(NamedTuple):
    """Net results in bets, in which a round that the peek ends counts as nothing.

    Divide by the chance of getting past the peek for the worth once it has been made.
    """

    stand: float
    hit: float
    """Minus infinity, like `double`, for a hand that has ended."""
    double: float
    """Whether or not the table allows it."""
    spends: float = 0.0
    """The chance that a hit leads to a double."""


def solve(tree: Tree, terms: Terms) -> Floats:
    """By node, then as `Worth`. Without doubles after a hit, only short hands have a `double`."""
    rules, stake, rows = tree.rules, terms.stake, tree.rows
    table = payoff.finishes(rules)
    no_draw = np.where(table.ended.take(rows), -np.inf, 0)
    worths = np.zeros((4, tree.size))
    stand, hit, double, spends = worths
    stand[:] = payoff.net(rules, Finished(tree.ranks, stake, table.pays.take(rows)), tree.chances)

    sizes, (allowed, free) = SIZES.take(rows), _doubles(rules)
    longest = 21 if terms.doubles_later else max(2, sizes[0])
    short, free = sizes <= longest, free.take(rows)
    double[:] = no_draw
    double[~short] = -np.inf
    for is_free in (False, True)[: 1 + rules.free_doubles]:
        nodes = np.flatnonzero(short & (free == is_free))
        double[nodes] += _one_card(tree, stake, stake.doubled(free=is_free), nodes)

    stop = stand
    if terms.doubles_later:
        may = allowed.take(rows) & (sizes > 2)
        stop = np.maximum(stand, np.where(may, double, -np.inf))
    # The sweep counts from what a bust nets, so that it can leave the busts out.
    bust = payoff.lost(rules, stake, tree.chances.natural)
    hit[:] = _sweep(tree, stop - bust, no_draw) + bust
    if terms.doubles_later:
        spends[:] = _spending(tree, (stop > stand) & (stop >= hit), hit > stop)
    return worths.T


def _one_card(tree: Tree, first: Stake, doubled: Stake, nodes: Ints) -> Floats:
    """The worth of taking one card for the doubled stake, and then standing or rescuing."""
    rules, natural = tree.rules, tree.chances.natural
    then = payoff.net(rules, Finished(tree.ranks, doubled), tree.chances)
    if rules.rescue:
        rescued = np.maximum(then, payoff.lost(rules, first, natural))
        then = np.where(payoff.finishes(rules).rescues.take(tree.rows), rescued, then)
    bust = payoff.lost(rules, doubled, natural) + np.zeros(tree.size)
    then = np.append(then - bust, 0).take(tree.after[:, nodes])
    worths: Floats = (tree.draw[:, nodes] * then).sum(axis=0) + bust[nodes]
    return worths


def _sweep(tree: Tree, stop: Floats, no_draw: Floats) -> Floats:
    """The worth of a hit, from the high totals down, as each depends on higher ones only."""
    best, hit = np.append(stop, 0), no_draw.copy()
    for hard, nodes in reversed(tree.levels):
        if fits := min(10, 21 - hard):
            then = best.take(tree.after[:fits, nodes])
            then *= tree.draw[:fits, nodes]
            hit[nodes] += np.add.reduce(then)
            np.maximum(stop[nodes], hit[nodes], out=best[nodes])
    return hit


def _spending(tree: Tree, doubles: Flags, hits: Flags) -> Floats:
    chance, after_hit = np.append(doubles, 0.0), np.zeros(tree.size)
    for _, nodes in reversed(tree.levels):
        after_hit[nodes] = (chance.take(tree.after[:, nodes]) * tree.draw[:, nodes]).sum(axis=0)
        chance[nodes] += hits[nodes] * after_hit[nodes]
    return after_hit


@lru_cache(maxsize=8)
def _doubles(rules: Rules) -> tuple[Flags, Flags]:
    """By row: whether the table doubles on that total, and whether the house pays for it."""
    kinds = [(total, soft) for soft in (False, True) for total in range(22)]
    allowed = np.array([doubles_on(rules, *kind) for kind in kinds])
    free = np.array([doubles_free(rules, *kind) for kind in kinds])
    return allowed[TOTALS + 22 * SOFT], free[TOTALS + 22 * SOFT] & (SIZES == 2)
