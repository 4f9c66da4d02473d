from collections import Counter
from itertools import islice
from statistics import stdev

import pytest
from pytest import approx

from blackjack_game.engine import TABLES
from blackjack_game.odds import house_edge
from blackjack_game.odds.exact.moves import best_of
from blackjack_game.odds.simulation import NetResults, nets
from blackjack_game.odds.strategy import StrategyCache, move_values
from tests.odds.tables import random_rules


def test_a_tally_gives_the_mean_and_its_standard_error():
    results = [-1, -1, 0, 1.5, 2]
    tally = NetResults(Counter(results))
    assert (tally.rounds, tally.mean) == (5, approx(0.3))
    assert tally.standard_error == approx(stdev(results) / 5**0.5)
    assert NetResults(Counter([1])).standard_error is None


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas", "five-card", "spanish-21", "free-bet"])
def test_the_cached_move_is_the_best_one_for_the_whole_view(table):
    rules, asked = TABLES[table].changed({"max_split_hands": 4}), []
    cache = StrategyCache(rules)

    def choose(view):
        asked.append((view, cache.best_move(view)))
        return asked[-1][1]

    sum(islice(nets(rules, seed=1, choose=choose), 500))
    assert [move for _, move in asked] == [best_of(move_values(view)) for view, _ in asked]


@pytest.mark.slow
@pytest.mark.parametrize("table", list(TABLES)[:6])
def test_best_play_through_the_engine_loses_the_house_edge(table):
    assert abs(errors_off(TABLES[table], 50_000, seed=1)) < 3


@pytest.mark.slow
def test_so_it_does_under_random_rules():
    check_together([errors_off(random_rules(seed), 6_000, seed) for seed in range(6)])


@pytest.mark.long
def test_so_it_does_over_many_rounds_at_the_casino_tables_and_under_random_rules():
    tables = [*list(TABLES.values())[6:], *map(random_rules, range(6, 36))]
    check_together([errors_off(rules, 100_000, seed) for seed, rules in enumerate(tables)])


def errors_off(rules, rounds, seed):
    """How many standard errors the engine's mean result is from the solver's."""
    rules = rules.changed({"penetration": 0})
    tally = NetResults(Counter(islice(nets(rules, seed), rounds)))
    return (tally.mean + house_edge(rules)) / tally.standard_error


def check_together(errors):
    print("Standard errors off:", *(f"{error:+.2f}" for error in errors))
    assert max(map(abs, errors)) < 3.5
    assert abs(sum(errors)) < 3 * len(errors) ** 0.5
