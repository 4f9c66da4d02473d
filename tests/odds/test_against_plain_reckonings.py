"""No outside figures exist for the house games, for mixed rules, or for a shoe that runs out."""

from itertools import combinations_with_replacement
from random import Random

import pytest
from pytest import approx

from blackjack_game.engine import TABLES, Rules
from blackjack_game.engine.shoe import full_counts
from blackjack_game.odds import hand_odds
from blackjack_game.odds.exact import moves
from blackjack_game.odds.spot import Spot, moves_for, spot_in, without
from blackjack_game.odds.suits import Suits
from tests.odds.enumeration import enumerated, total
from tests.odds.every_deal import by_every_deal, whole_round
from tests.odds.tables import VEGAS, counts, random_rules, seeds

HOUSE_GAMES = ["five-card", "game-21", "first-to-21"]


def check_hands(rules, up, hands):
    values = enumerated(rules, up)
    for hand in hands:
        unseen = without(full_counts(rules.decks), (*hand, up))
        assert hand_odds(rules, hand, up).ev == approx(values(hand, unseen), abs=1e-12), hand


@pytest.mark.slow
@pytest.mark.parametrize("table", HOUSE_GAMES)
@pytest.mark.parametrize("up", [1, 6, 10])
def test_house_games_agree_with_an_enumeration(table, up):
    check_hands(TABLES[table], up, [(7, 10), (2, 3, 4, 8), (4, 5, 9)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "up"), [("five-card", 7), ("five-card", 10), ("game-21", 7), ("first-to-21", 10)]
)
def test_every_deal_of_a_house_game_agrees_with_an_enumeration(table, up):
    deals = combinations_with_replacement(range(1, 11), 2)
    check_hands(TABLES[table], up, [hand for hand in deals if total(hand) < 21])


def dealer_for(rules, pick):
    """Aces and tens are as common as the rest together, since most rules turn on them."""
    up = pick.choice([pick.choice([1, 10]), pick.randint(2, 9)])
    return (up, pick.randint(2, 6)) if rules.dealer_exposed else (up,)


@pytest.mark.parametrize("seed", seeds(16, 400))
def test_any_rules_agree_with_an_enumeration_of_a_small_shoe(seed):
    rules, pick = random_rules(seed, max_split_hands=2), Random(seed)
    dealer, pair = dealer_for(rules, pick), pick.choice([1, 1, 2, 3, 4, 5, 9, 10])
    shoe = counts([1, 2, 10, 10, 10, *pick.choices([1, 2, 3, 4, 5, 6, 8, 9], k=3) * 2])
    values = enumerated(rules, *dealer)
    for hand in (pair, pair), (2, pick.randint(3, 9)), (1, 2, pick.randint(2, 10)):
        legal = tuple(move for move in moves_for(rules, hand) if move != "surrender")
        spot = Spot(rules, hand, dealer[0], shoe, legal, exposed=sum(dealer[1:]))
        assert moves.values(spot) == approx(values(hand, shoe), abs=1e-12), (rules, spot[1:])


@pytest.mark.parametrize("hand", [(6, 7), (6, 8), (7, 7), (7, 8)])
def test_a_bonus_in_mixed_suits_agrees_with_an_enumeration(hand):
    rules = TABLES["spanish-21"].changed({"max_split_hands": 1, "late_surrender": False})
    shoe = counts([1, 2, 3, 6, 7, 7, 8, 8, 10, 10, 10])
    spot = Spot(rules, hand, 10, shoe, moves_for(rules, hand), suits=Suits(("S", "H")))
    assert moves.values(spot) == approx(enumerated(rules, 10)(hand, shoe), abs=1e-12)


def check_every_deal(rules, hand, up, unseen, discards=(), **round_so_far):
    view, expected = by_every_deal(rules, hand, up, unseen, discards, **round_so_far)
    spot = spot_in(view, full_shoe=True)._replace(unseen=counts(unseen), discards=counts(discards))
    assert moves.values(spot) == approx(expected, abs=1e-6), (rules, spot[1:])


TRAY = [9] * 6 + [10] * 9


@pytest.mark.parametrize(
    "rules", [*list(TABLES.values())[:6], Rules(charlie=5, on_21="win", ties="dealer")]
)
@pytest.mark.parametrize("up", [1, 4, 10])
@pytest.mark.parametrize("unseen", [[7], [2, 10], [1, 2, 2, 10]])
def test_a_shoe_that_runs_out_agrees_with_the_engine(rules, up, unseen):
    check_every_deal(rules, (5, 9), up, unseen, TRAY)


@pytest.mark.parametrize("seed", seeds(16, 400))
def test_any_rules_agree_with_the_engine_on_the_last_cards(seed):
    rules, pick = random_rules(seed), Random(seed)
    # With no hole card, a hit of the last cards changes the odds of insurance: see docs/odds.md.
    rules = rules if rules.hole_card else rules.changed({"insurance": False})
    up, *exposed = dealer_for(rules, pick)
    hand = pick.choice([(1, 1), (9, 9), (4, 6), (5, 5), (4, 10)])
    unseen, spare = [hand[0], pick.choice([3, 4, 9]), 10], pick.choice([0, 1, 2])
    check_every_deal(rules, hand, up, unseen, [10] * 14, spare=spare, exposed=sum(exposed))


@pytest.mark.parametrize("table", [name for name in TABLES if not TABLES[name].dealer_exposed])
@pytest.mark.parametrize("hand", [(1, 10), (8, 10)])
@pytest.mark.parametrize("up", [1, 10])
def test_naturals_count_in_the_house_edge_as_the_engine_pays_them(table, hand, up):
    rules, unseen = TABLES[table].changed({"insurance": False}), [1, 9, 10, 10]
    spot = Spot(rules, hand, up, counts(unseen), (), counts(TRAY))
    assert moves.before_peek(spot) == approx(whole_round(rules, hand, up, unseen, TRAY))


def test_a_face_down_natural_is_known_once_it_is_the_last_card():
    check_every_deal(TABLES["riviera"], (4, 6), 10, [1, 2], [10] * 14)


def test_with_no_discards_a_fresh_deck_is_opened():
    check_every_deal(TABLES["game-21"], (9, 10), 10, [5])


@pytest.mark.parametrize("spare", [1, 2, pytest.param(7, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("table", "pair"), [("vegas", 8), ("downtown", 1), ("riviera", 7)])
def test_a_split_of_the_last_cards_agrees_with_the_engine(table, pair, spare):
    check_every_deal(TABLES[table], (pair, pair), 10, [pair, 3, 10], TRAY, spare=spare)


@pytest.mark.parametrize("spare", [1, 2, 7])
def test_resplit_aces_from_a_deep_shoe_agree_with_the_engine(spare):
    unseen = [1] * 3 + [7] * 3 + [10] * 9
    check_every_deal(TABLES["downtown"], (1, 1), 9, unseen, spare=spare)


def test_a_resplit_allows_for_the_hand_that_is_waiting():
    rules, unseen = Rules(resplit_aces=True, max_split_hands=3), [1] * 3 + [7] * 3 + [10] * 9
    view, seats = by_every_deal(rules, (1, 1), 9, unseen, first=(1,), moves=("split",))
    ev = moves.values(spot_in(view, full_shoe=True)._replace(unseen=counts(unseen)))
    assert ev["split"] - ev["stand"] == approx(seats["split"] - seats["stand"], abs=1e-6)


def test_insurance_costs_the_split_that_its_chips_would_have_paid_for():
    check_every_deal(VEGAS, (1, 1), 1, [9, 10, 10, 10], TRAY, spare=1)
