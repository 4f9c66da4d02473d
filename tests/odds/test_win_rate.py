from itertools import islice, permutations
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest
from pytest import approx

from blackjack_game.engine import TABLES
from blackjack_game.engine.shoe import full_counts
from blackjack_game.odds import house_edge
from blackjack_game.odds.counted_rounds import counted_shoes
from blackjack_game.odds.counting import HI_LO, SYSTEMS
from blackjack_game.odds.exact.count_paths import CountPaths
from blackjack_game.odds.exact.luck import Luck
from blackjack_game.odds.indices import Indices, indices
from blackjack_game.odds.spot import shoe_of
from blackjack_game.odds.terms import OWN_BET
from blackjack_game.odds.win_rate import WinRate, win_rates
from tests.odds.tables import VEGAS, counts, random_rules

CHART_ONLY = Indices(HI_LO, ())


def test_risk_of_ruin():
    assert WinRate(1, 0.021, 0, 3.84, 2).risk_of_ruin(1000) == approx(0.058, abs=0.001)
    assert WinRate(1, -0.001, 0, 3.84, 2).risk_of_ruin(1000) == 1


def test_luck_averages_exactly_zero_over_every_order_of_a_few_cards():
    luck, cards = Luck(VEGAS, shoe_of(VEGAS)), [1, 5, 7, 9, 10, 10]
    unseen, orders, sixteen = counts(cards), list(permutations(cards)), ((6, 10), OWN_BET, False)
    deals = [luck.of_deal(unseen, each[:1], tuple(sorted(each[1:3]))) for each in orders]
    # The first card is the face-down one, and the peek has shown that it is no ace.
    peeked = [each for each in orders if each[0] != 1]
    hits = [luck.of_card(unseen, (10,), sixteen, each[1]) for each in peeked]
    drawn = [(10, *each[: 1 + (each[0] == 5)]) for each in peeked]
    drawn = [
        (*end, each[2]) if end == (10, 5, 1) else end
        for end, each in zip(drawn, peeked, strict=True)
    ]
    ends = [luck.of_dealer(unseen, (10,), [((9, 10), OWN_BET, False)], end) for end in drawn]
    for lucks in (deals, hits, ends):
        assert fmean(lucks) == approx(0, abs=1e-6) and stdev(lucks) > 0.3


@pytest.mark.parametrize("system", ["hi-lo", "halves"])
def test_the_luck_of_a_shoes_counts_averages_zero(system):
    rules = TABLES["spanish-21"].changed({"decks": 1})
    paths, chance = CountPaths(rules, SYSTEMS[system], (1, 2, 8)), Random(1)
    deck = np.repeat(range(1, 11), full_counts(1, tens=False)).tolist()
    lucks = np.array([paths.luck(chance.sample(deck, 48)) for _ in range(2000)])
    assert (abs(lucks.mean(axis=0)) < 3 * lucks.std(axis=0) / 2000**0.5).all()


@pytest.mark.slow
def test_a_flat_bet_off_the_top_finds_the_house_edge_in_few_rounds():
    rules = VEGAS.changed({"penetration": 0})
    *_, rate = win_rates(rules, CHART_ONLY, (1,), 1, 2000)
    assert (rate.rounds, rate.mean_bet, rate.sd) == (2000, approx(1), approx(1.14, abs=0.06))
    assert rate.standard_error < 0.001  # Without the odds it would be 0.025.
    assert rate.mean == approx(-house_edge(rules), abs=3 * rate.standard_error)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_luck_averages_zero_under_any_rules_even_where_the_shoe_runs_out(seed):
    rules = random_rules(seed, decks=1, penetration=0.9)
    shoes = islice(counted_shoes(rules, indices(rules, HI_LO), seed), 3000)
    rounds = [each for shoe in shoes for each in shoe.rounds]
    lucks, rest = [each.luck for each in rounds], [each.net - each.luck for each in rounds]
    assert abs(fmean(lucks)) < 3.5 * stdev(lucks) / len(lucks) ** 0.5
    assert stdev(rest) < 0.4 * stdev(each.net for each in rounds)
