from pytest import approx

from blackjack_game.engine import TABLES, Rules
from blackjack_game.odds.side_bets import side_bet_edge, side_bet_edges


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
