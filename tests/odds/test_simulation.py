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


def test_a_tally_gives_the_mean_and_its_standard_error():
    results = [-1, -1, 0, 1.5, 2]
    tally = NetResults(Counter(results))
    assert (tally.rounds, tally.mean) == (5, approx(0.3))
    assert tally.standard_error == approx(stdev(results) / 5**0.5)
    assert NetResults(Counter([1])).standard_error is None


@pytest.mark.parametrize("table", ["vegas", "five-card"])
def test_the_cached_move_is_the_best_one_for_the_whole_view(table):
    rules, asked = TABLES[table].changed({"max_split_hands": 4}), []
    cache = StrategyCache(rules)

    def choose(view):
        asked.append((view, cache.best_move(view)))
        return asked[-1][1]

    sum(islice(nets(rules, seed=1, choose=choose), 500))
    assert [move for _, move in asked] == [best_of(move_values(view)) for view, _ in asked]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_best_play_through_the_engine_loses_the_house_edge(table):
    rules = TABLES[table].changed({"penetration": 0})
    tally = NetResults(Counter(islice(nets(rules, seed=1), 50_000)))
    assert tally.mean == approx(-house_edge(rules), abs=3 * tally.standard_error)
