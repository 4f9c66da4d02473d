"""A result says what really happened, and names who did it."""

import pytest

from blackjack_game.engine import TABLES
from blackjack_game.words import moves, results
from tests.odds.tables import VEGAS, dealt

POT = TABLES["game-21"]


@pytest.mark.parametrize(
    ("cards", "played", "rules", "said"),
    [
        ("9 9 K 9 9 A", "", VEGAS, "Dealer has blackjack."),
        ("9 9 K 9 9 5 6", "stand stand", VEGAS, "Dealer has 21."),
        ("9 9 K 9 9 A", "stand stand", POT, "Dealer has 21."),
        ("9 9 2 9 9 2 2 2 2", "stand stand", TABLES["five-card"], "Dealer reached 5 cards."),
    ],
)
def test_the_dealers_hand_is_called_what_it_is(cards, played, rules, said):
    assert results.dealer(dealt(cards, played, rules, seats=2).view) == said


def test_two_blackjacks_are_not_called_a_tie_at_21():
    view = dealt("A K K A").view
    assert results.reason(view, view.seats[0]) == "Both have blackjack"


@pytest.mark.parametrize(
    ("cards", "played", "said"),
    [
        ("K 5 9 K K 6 9 8 K", "stand hit stand stand", "Beaten by Seat 1, 21 to 20"),
        ("K K K K 9 K K 8", "stand stand stand", "Beaten by Seat 1, Seat 2, 20 to 19"),
        ("K 2 9 K K 2 9 8 2 3 3", "stand hit hit hit stand", "Beaten by Seat 1, with 5 cards"),
    ],
)
def test_a_seat_that_loses_the_pot_to_another_is_told_to_whom(cards, played, said):
    view = dealt(cards, played, POT.changed({"on_21": "choose"}), seats=3).view
    assert results.reason(view, view.seats[0]) == said


@pytest.mark.parametrize(
    ("cards", "played", "said"),
    [
        ("4 K 5 7 7", "hit", "16 against 10"),
        ("8 K 8 7", "", "8, 8 against 10"),
        ("8 K 8 7 K A", "split stand", "Hand 2, soft 19 against 10"),
        ("8 A 8 7", "", "Insurance"),
    ],
)
def test_each_decision_of_a_hand_has_its_own_name(cards, played, said):
    assert moves.situation(dealt(cards, played).view) == said
