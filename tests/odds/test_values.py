"""Quoted figures come from Eric Farmer's Blackjack 7.6 (github.com/possibly-wrong/blackjack),
and those without a peek from Hugues Hoppe's notebook (github.com/hhoppe/blackjack)."""

import random

import pytest
from pytest import approx

from blackjack_game.engine import TABLES, Card, Move, Round, Rules, Seat, Shoe
from blackjack_game.odds import OddsError, hand_odds, house_edge, view_odds
from blackjack_game.odds.spot import spot_in
from tests.odds.tables import VEGAS, counts, dealt


class TestPublishedFigures:
    def test_sixteen_against_a_ten(self):
        odds = hand_odds(VEGAS, [9, 7], 10)
        expected = {"stand": -0.536809119042, "hit": -0.535391842074, "double": -1.070783684149}
        assert odds.ev == approx(expected | {"surrender": -0.5}, abs=1e-9)
        assert odds.best is Move.SURRENDER

    def test_three_cards_from_a_dealt_deck(self):
        gone = [2, 1, 3, 2, 1, 2, 2, 1, 2, 6]
        seen = [value for value, count in enumerate(gone, 1) for _ in range(count)]
        odds = hand_odds(Rules(decks=1, dealer_hits_soft17=True), [2, 3, 6], 10, seen)
        assert odds.ev == approx({"stand": -0.579811155029, "hit": 0.152995817387}, abs=1e-9)

    @pytest.mark.parametrize(
        ("pair", "up", "split"), [(8, 10, -0.474893751), (1, 6, 0.682366416), (9, 9, -0.081415911)]
    )
    def test_splits_with_resplits(self, pair, up, split):
        assert hand_odds(VEGAS, [pair, pair], up).ev["split"] == approx(split, abs=2e-6)

    def test_without_a_peek_a_natural_takes_the_double_too(self):
        ev = hand_odds(Rules(dealer_peeks=False, late_surrender=False), [5, 6], "A").ev
        assert ev == approx({"stand": -0.766928949, "hit": -0.208938905, "double": -0.53194756})

    def test_the_house_edge_of_one_deck(self):
        assert 100 * house_edge(Rules(decks=1)) == approx(-0.205159751, abs=0.001)


class TestTheHand:
    def test_cards_may_be_written_in_many_ways(self):
        odds = hand_odds(VEGAS, [1, 10, 5], 10)
        assert hand_odds(VEGAS, [" a", "T", "5h"], Card("K", "S")) == odds

    def test_a_hand_that_has_ended_can_only_stand(self):
        assert hand_odds(VEGAS, ["A", "K"], 10).ev == {"stand": 1.5}
        assert hand_odds(TABLES["five-card"], [2, 2, 3, 3, 4], 10).ev == approx({"stand": 1})
        assert hand_odds(TABLES["first-to-21"], [7, 7, 7], "A").ev == approx({"stand": 1})

    def test_without_a_peek_a_natural_may_still_tie(self):
        ev = hand_odds(TABLES["riviera"], ["A", "K"], "A").ev
        assert ev == approx({"stand": 1.5 * (1 - 95 / 309)})

    def test_the_chance_of_busting_allows_for_the_peek(self):
        assert hand_odds(Rules(decks=1), [10, 2], 7).bust == approx(15 / 49)
        # Under an ace, the face-down card is known to be no ten.
        assert hand_odds(Rules(decks=1), [10, 2], "A").bust == approx(15 / 48)
        assert hand_odds(VEGAS, ["A", 9], 7).bust == 0

    @pytest.mark.parametrize("table", TABLES)
    def test_the_dealers_ends_give_the_value_of_standing(self, table):
        rules = TABLES[table]
        odds = hand_odds(rules, [10, 8], ["A", 2] if rules.dealer_exposed else "A", seen=[5, 5])
        wins = sum(odds.dealer.get(end, 0) for end in ("16", "17", "bust"))
        pushes = odds.dealer["18"] * (rules.ties == "push") + odds.dealer.get("22", 0)
        assert sum(odds.dealer.values()) == approx(1)
        assert odds.ev["stand"] == approx(2 * wins + pushes - 1)

    @pytest.mark.parametrize(
        ("player", "dealer", "seen", "cause"),
        [
            ([10], 5, [], "two cards"),
            ([10, 9, 3], 5, [], "bust, with 22"),
            ([10, "X"], 5, [], "'X' is not a card"),
            ([10, 0], 5, [], "'0' is not a card"),
            ([1, 1], 1, [1, 1], "5 aces"),
            ([2, 2, 2, 3, 3, 3], 1, [], "ends at 5 cards"),
            ([9, 9], 1, [*range(2, 9)] * 4 + [1, 1, 1, 9, 9], "peek ends the round"),
            ([9, 9], 9, [*range(1, 9)] * 4 + [9] + [10] * 16, "every card is seen"),
        ],
    )
    def test_impossible_cards_are_refused(self, player, dealer, seen, cause):
        with pytest.raises(OddsError, match=cause):
            hand_odds(TABLES["five-card"], player, dealer, seen)


class TestTheView:
    def test_the_face_down_card_changes_nothing(self):
        assert view_odds(dealt("10 9 6 2").view) == view_odds(dealt("10 9 6 K").view)

    def test_other_seats_cards_count_unless_the_shoe_is_taken_as_full(self):
        view = dealt("10 5 9 6 4 2", seats=2).view
        assert view_odds(view) == hand_odds(VEGAS, [10, 6], 9, seen=[5, 4])
        assert view_odds(view, full_shoe=True) == hand_odds(VEGAS, [10, 6], 9)

    def test_moves_that_the_bankroll_cannot_cover_have_no_value(self):
        assert set(view_odds(dealt("8 6 8 2", bankroll=15).view).ev) == {
            "hit",
            "stand",
            "surrender",
        }

    def test_a_split_with_the_last_chips_is_one_without_doubles_or_resplits(self):
        plain = hand_odds(Rules(max_split_hands=2, double_after_split=False), [8, 8], 6)
        poor = view_odds(dealt("8 6 8 2", bankroll=20).view)
        assert poor.ev["split"] == approx(plain.ev["split"], abs=1e-6)

    def test_insurance_is_even_when_a_third_of_the_cards_are_tens(self):
        ev = view_odds(dealt("9 A 9 2").view).ev
        assert ev["insure"] - ev["decline"] == approx((3 * 96 / 309 - 1) / 2)

    def test_even_money_is_best_where_the_dealer_wins_ties(self):
        odds = view_odds(dealt("A A K 2", rules=Rules(ties="dealer")).view)
        assert odds.ev == approx({"insure": 1, "decline": 1.5 - 2.5 * 95 / 309})
        assert odds.best is Move.INSURE

    def test_a_shared_pot_is_valued_against_the_dealer_alone(self):
        rules = TABLES["game-21"]
        assert not view_odds(dealt("10 9 6 2", rules=rules).view).alone
        assert view_odds(dealt("10 5 9 6 4 2", rules=rules, seats=2).view).alone

    def test_stacked_cards_that_no_deck_holds_still_get_odds(self):
        view = dealt("A A A A A A", "hit hit", rules=TABLES["first-to-21"]).view
        assert view_odds(view).best is view_odds(view, full_shoe=True).best is Move.HIT

    def test_a_finished_round_has_no_odds(self):
        with pytest.raises(OddsError, match="no hand is waiting"):
            view_odds(dealt("10 9 10 10", "stand").view)

    def test_a_crowded_table_is_advised_to_the_last_card_and_past_it(self):
        rules, pick = Rules(decks=1, penetration=0.9), random.Random(1)
        shoe, fewest = Shoe(rules, 3), 52
        for _ in range(12):
            game = Round(rules, shoe, [Seat(name, 9000, 1000) for name in "ABCD"], quiet=True)
            while (view := game.view).moves:
                tray = counts([card.value for card in shoe._discards])
                assert spot_in(view, full_shoe=False).discards == tray
                assert all(-8 <= value <= 8 for value in view_odds(view).ev.values())
                fewest = min(fewest, view.cards_left)
                game.play(pick.choice(view.moves))
        assert fewest == 0
