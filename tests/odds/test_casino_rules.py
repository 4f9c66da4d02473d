"""The house edges are those of a second analyser, written apart from this one."""

import pytest
from pytest import approx

from blackjack_game.engine import TABLES, Move, Rules
from blackjack_game.odds import OddsError, hand_odds, house_edge, view_odds
from blackjack_game.odds.exact import moves, openings
from blackjack_game.odds.spot import Spot, moves_for, shoe_of, without
from tests.odds.tables import dealt, random_rules, seeds

BASE = Rules(late_surrender=False)
LONDON, SPANISH, FREE_BET = TABLES["london"], TABLES["spanish-21"], TABLES["free-bet"]
EXPOSED = TABLES["double-exposure"]
EARLY = BASE.changed({"early_surrender": "any"})


@pytest.mark.parametrize(
    ("rules", "percent"),
    [
        (BASE.changed({"double_cards": "any"}), 0.174),
        (BASE.changed({"split_aces": "hit"}), 0.222),
        (BASE.changed({"blackjack_pays": "7:5"}), 0.856),
        (BASE.changed({"dealer_22": "pushes"}), 7.241),
        (EARLY, -0.224),
        (LONDON, 0.514),
        (LONDON.changed({"blackjack_takes": "original"}), 0.403),
        (TABLES["strip"].changed({"blackjack_pays": "3:2"}), 0.615),
        (TABLES["strip"].changed({"decks": 8}), 2.003),
        (SPANISH, 0.364),
        (FREE_BET, 1.014),
        (EXPOSED, 0.955),
    ],
)
def test_the_house_edge(rules, percent):
    assert 100 * house_edge(rules) == approx(percent, abs=0.001)


def test_the_vegas_edge_is_as_it_was_released():
    assert house_edge(Rules()) == approx(0.0033026061, abs=1e-8)


@pytest.mark.parametrize("seed", seeds(4, 200))
def test_the_splits_that_an_edge_leaves_out_change_nothing(seed):
    rules = random_rules(seed, max_split_hands=2 + seed % 3)
    hands = openings.dealer_hands(rules)
    dealer, _ = hands[seed * 7 % len(hands)]
    for opening in openings.openings(rules, dealer):
        if (hand := opening.hand)[0] == hand[1] != 7 and opening.past:
            unseen, legal = without(shoe_of(rules), hand + dealer), moves_for(rules, hand)
            spot = Spot(rules, hand, dealer[0], unseen, legal, exposed=sum(dealer[1:]))
            assert opening.played == approx(moves.before_peek(spot), abs=2e-6), (rules, spot[1:])


def test_how_often_the_free_bet_dealer_makes_22():
    total = 0
    for (up,), chance in openings.dealer_hands(FREE_BET):
        spot = Spot(FREE_BET, (), up, without(shoe_of(FREE_BET), [up]), (Move.DECLINE,))
        total += chance * moves.dealer_ends(spot)["22"]
    assert 100 * total == approx(7.3536, abs=1e-4)


class TestSuits:
    def test_a_suited_start_gains_by_the_chance_of_the_third_card_of_its_suit(self):
        mixed = hand_odds(SPANISH, ["6S", "7H"], "5C").ev
        for suit, extra in ("H", 0.5), ("S", 1.5):
            suited = hand_odds(SPANISH, [f"6{suit}", f"7{suit}"], "5C").ev
            assert suited == approx(mixed | {"hit": mixed["hit"] + extra * 6 / 285})

    def test_an_up_card_of_that_suit_is_one_fewer(self):
        gone, there = (hand_odds(SPANISH, ["6S", "7S"], up).ev["hit"] for up in ("8S", "8H"))
        assert there - gone == approx(1.5 / 285)

    def test_cards_without_suits_get_the_average(self):
        hands = [[f"6{one}", f"8{other}"] for one in "SHDC" for other in "SHDC"]
        hits = [hand_odds(SPANISH, hand, 4).ev["hit"] for hand in hands]
        assert hand_odds(SPANISH, [6, 8], 4).ev["hit"] == approx(sum(hits) / 16)

    def test_the_table_sees_them(self):
        view = dealt("7S 7H 7S 2C", rules=SPANISH).view
        assert view_odds(view) == hand_odds(SPANISH, ["7S", "7S"], "7H")
        assert view_odds(view).ev["split"] > hand_odds(SPANISH, ["7D", "7C"], "7H").ev["split"]

    @pytest.mark.parametrize(
        ("hand", "pays"), [("6S 7S 8S", 3), ("7H 7H 7H", 2), ("6S 7S 8H", 1.5), ("2 3 4 5 7", 1.5)]
    )
    def test_a_finished_bonus_is_worth_what_it_pays(self, hand, pays):
        assert hand_odds(SPANISH, hand.split(), "K").ev == approx({"stand": pays})


class TestEarlySurrender:
    def test_playing_on_is_valued_before_the_peek(self):
        odds, late = view_odds(dealt("9 A 5 2", rules=EARLY).view), hand_odds(BASE, [9, 5], "A")
        natural = 96 / 309
        played = (1 - natural) * late.ev["hit"] - natural
        assert odds.ev == approx({"surrender": -0.5, "decline": played})
        assert (odds.best, odds.dealer["blackjack"]) == ("surrender", approx(natural))
        assert hand_odds(EARLY, [9, 5], "A").ev["hit"] == approx(played)
        assert hand_odds(EARLY, [9, 5], "A").best == "surrender"

    def test_once_declined_the_hand_is_played_as_at_any_table(self):
        view = dealt("9 A 5 2", "decline decline", EARLY).view
        assert view_odds(view) == hand_odds(BASE, [9, 5], "A")

    def test_not_against_an_ace(self):
        rules = LONDON.changed({"early_surrender": "not-ace"})
        assert hand_odds(rules, [10, 6], 10).best == "surrender"
        assert "surrender" not in hand_odds(rules, [10, 6], "A").ev


def test_a_doubled_hand_is_rescued_for_its_first_bet():
    ev = view_odds(dealt("5C K 6D 7 3H", "double", SPANISH).view).ev
    assert ev == approx({"stand": 2 * hand_odds(SPANISH, [5, 6, 3], 10).ev["stand"], "rescue": -1})


def test_a_hand_on_the_houses_chip_has_nothing_to_lose():
    view = dealt("8 9 8 7 K 9", "split stand", FREE_BET).view
    odds = view_odds(view)
    assert odds.ev["stand"] == approx(odds.dealer["bust"])
    assert odds.best == "hit"


def test_free_moves_need_no_chips():
    poor, rich = (view_odds(dealt("5 6 5 7", rules=FREE_BET, bankroll=n).view) for n in (10, 1000))
    assert poor.ev["double"] == rich.ev["double"] and "split" in poor.ev


def test_an_exposed_dealer_who_stands_leaves_nothing_to_chance():
    odds = hand_odds(EXPOSED, [10, 9], ["K", 9])
    assert (odds.ev["stand"], odds.best, odds.dealer["19"]) == (approx(-1), "hit", approx(1))
    assert view_odds(dealt("10 K 9 9", rules=EXPOSED).view) == odds


@pytest.mark.parametrize(
    ("rules", "player", "dealer", "cause"),
    [
        (EXPOSED, [10, 6], 9, "two cards face up"),
        (EXPOSED, [10, 6], ["A", "K"], "has blackjack"),
        (BASE, [10, 6], [9, 5], "one card face up"),
        (SPANISH.changed({"decks": 1}), ["7S", "7S"], 9, "7S is given 2 times"),
    ],
)
def test_cards_that_the_table_cannot_show_are_refused(rules, player, dealer, cause):
    with pytest.raises(OddsError, match=cause):
        hand_odds(rules, player, dealer)
