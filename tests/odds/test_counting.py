import pytest
from pytest import approx

from blackjack_game.engine import TABLES
from blackjack_game.engine.shoe import full_counts
from blackjack_game.odds.counting import HI_LO, SYSTEMS, bet_units, parse_spread
from blackjack_game.odds.spot import without


@pytest.mark.parametrize(
    ("key", "running"),
    [("hi-lo", 0), ("hi-opt-2", 2), ("omega-2", 1), ("zen", 1), ("halves", 0)],
)
def test_each_system_is_balanced_and_counts_what_has_gone(key, running):
    system, gone = SYSTEMS[key], (1, 2, 5, 7, 9, 10)
    assert system.total(full_counts(1)) == 0
    assert system.running(gone) == running
    count = system.count(TABLES["downtown"], without(full_counts(2), gone))
    assert count == (system.running(gone), approx(system.running(gone) * 52 / 98))


def test_a_shoe_with_the_usual_mix_of_48_card_decks_has_a_true_count_of_zero():
    rules, half = TABLES["spanish-21"], full_counts(3, tens=False)
    assert HI_LO.count(rules, half) == (12, 0)
    assert HI_LO.count(rules, without(half, (5, 5, 5, 5))).true == approx(4 - 8 * 48 / 140)


def test_a_spread_is_read_as_people_write_it_and_rounds_the_count_down():
    assert {parse_spread(text) for text in ("1,2,8", " 1, 2, 8,", "1-2-8", "1 2 8")} == {(1, 2, 8)}
    bets = [bet_units((1, 2, 8), true) for true in (-3, 0.99, 1, 1.99, 2, 30)]
    assert bets == [1, 1, 2, 2, 8, 8]


@pytest.mark.parametrize("text", ["", "0,0", "-1,2", "1,,2", "1.5", "1001", "x", "1," * 21])
def test_a_bad_spread_is_refused(text):
    with pytest.raises(ValueError, match=r"spread|whole units"):
        parse_spread(text)
