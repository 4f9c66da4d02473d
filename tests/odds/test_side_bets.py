from collections import Counter
from random import Random

import pytest
from pytest import approx

from blackjack_game.engine import TABLES, Round, Rules, Seat, Shoe
from blackjack_game.odds.side_bets import line_chances, side_bet_edge, side_bet_edges
from tests.odds.tables import random_rules


def test_the_six_deck_prices_are_those_of_another_analyser():
    expected = {"perfect-pairs": 6.1093, "21+3": 4.6210, "lucky-ladies": 24.7089, "buster": 6.2143}
    percents = {name: 100 * edge for name, edge in side_bet_edges(TABLES["strip"]).items()}
    assert percents == approx(expected, abs=1e-4)


def test_a_table_without_side_bets_has_no_prices():
    assert side_bet_edges(TABLES["vegas"]) == {}


def test_one_deck_has_no_perfect_pair():
    assert side_bet_edge(Rules(decks=1), "perfect-pairs") == approx(1 - (13 + 2 * 7) / 51)


def test_without_the_10s_pairs_are_common_enough_to_favour_the_player():
    returned = (5 * 26 + 6 * 13 + 12 * 7) / 287
    assert side_bet_edge(TABLES["spanish-21"], "perfect-pairs") == approx(1 - returned)
    assert returned > 1


def test_a_dealer_who_stops_at_five_cards_makes_the_buster_dearer():
    rules = Rules(charlie=5, dealer_charlie=True)
    assert side_bet_edge(rules, "buster") > side_bet_edge(Rules(), "buster")


@pytest.mark.long
@pytest.mark.parametrize("rules", [*list(TABLES.values())[6:], *map(random_rules, range(10))])
def test_the_engine_pays_each_line_as_often_as_its_price_assumes(rules):
    rules, rounds = rules.changed({"penetration": 0, "side_bets": "all"}), 40_000
    seat = Seat("Ann", 10**6, 500, tuple((name, 100) for name in rules.side_bets))
    shoe, chance, won = Shoe(rules, seed=1), Random(1), Counter()
    for _ in range(rounds):
        game = Round(rules, shoe, [seat], quiet=True)
        while moves := game.view.moves:
            game.play(chance.choice(moves))
        won.update(bet.line for bet in game.view.seats[0].side_bets)
    for name in rules.side_bets:
        for line, share in line_chances(rules, name).items():
            # The 2 is for lines so rare that a normal distribution does not describe their count.
            assert won[line] == approx(rounds * share, abs=4 * (rounds * share) ** 0.5 + 2), line
