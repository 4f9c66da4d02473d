import pytest
from pytest import approx

from blackjack_game.engine import Rules
from blackjack_game.odds import OddsError, next_round

BASE = Rules(late_surrender=False)


@pytest.mark.parametrize(("m", "farmer"), [(-1, -1.405), (0, -0.381), (2, 1.649)])
def test_the_edge_by_count_is_farmers(m, farmer):
    unseen = (20 + m, *[20 - m] * 5, 20, 20, 20, 80 + 4 * m)
    assert 100 * next_round.edge(BASE, unseen) == approx(farmer, abs=0.001)


def test_a_shoe_of_tens_pushes_and_a_shoe_of_eights_wins_four_split_hands():
    assert next_round.edge(BASE, (0,) * 9 + (4,)) == 0
    assert next_round.edge(BASE, (0,) * 7 + (30, 0, 0)) == approx(4)


def test_insurance_gains_a_bet_when_an_ace_shows_over_nothing_but_tens():
    assert next_round.insurance_gain(BASE, (1, *(0,) * 8, 14)) == approx(1 / 15)


def test_three_cards_make_no_round():
    with pytest.raises(OddsError, match="needs 4 cards"):
        next_round.edge(BASE, (0,) * 9 + (3,))
