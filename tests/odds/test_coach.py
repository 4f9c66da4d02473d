import pickle
import random
from statistics import fmean, stdev

import pytest
from pytest import approx

from blackjack_game.engine import TABLES, Move, Round, Rules, Seat, Shoe
from blackjack_game.engine.record import Record
from blackjack_game.engine.view import DoubleForLess
from blackjack_game.odds import hand_odds, house_edge, view_odds
from blackjack_game.odds.coach import Level, advise
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.receipt import receipts, views_before
from blackjack_game.odds.strategy import best_move
from tests.odds.tables import VEGAS, dealt

TEN_RICH = (24, 4, 4, 4, 4, 4, 24, 24, 24, 95)


def record_of(game):
    return Record("vegas", *game.transcript())


class TestGrading:
    def test_a_mistake_costs_the_gap_to_the_best_move(self):
        advice = advise(dealt("6 6 5 10").view)
        grade, ev = advice.grade(Move.HIT), advice.odds.ev
        assert (grade.best, grade.right) == (Move.DOUBLE, False)
        assert grade.cost == grade.loss == approx(ev["double"] - ev["hit"])
        assert advice.grade(Move.HIT, slack=0.5).right

    def test_at_basic_the_charts_move_is_right_where_the_cards_say_otherwise(self):
        view = dealt("4 10 5 7 7", "hit").view
        basic, counter = advise(view).grade(Move.HIT), advise(view, Level.COUNTER).grade(Move.HIT)
        assert (basic.best, basic.right, counter.right) == (Move.STAND, True, False)
        assert basic.cost > 0

    def test_at_basic_the_live_shoes_best_is_right_too(self):
        view = dealt("10 2 2 7").view._replace(unseen=TEN_RICH)
        assert advise(view).odds.best is Move.HIT
        assert [move for move in view.moves if advise(view).grade(move).right] == ["hit", "stand"]

    def test_a_counter_is_held_to_the_live_shoe(self):
        advice = advise(dealt("10 2 2 7").view._replace(unseen=TEN_RICH), Level.COUNTER)
        grade = advice.grade(Move.HIT)
        assert (grade.best, grade.right, grade.cost) == (Move.STAND, False, 0)

    def test_a_shared_pot_is_not_graded(self):
        game = dealt("10 10 9 10 9 8 10", rules=TABLES["game-21"], seats=2)
        grade = advise(game.view).grade(Move.HIT)
        assert (grade.graded, grade.right, grade.cost) == (False, True, 0)
        game.play("hit"), game.play("stand")
        assert [(r.graded, r.luck) for r in receipts(record_of(game))] == [
            (False, -1000),
            (False, 2000),
        ]

    @pytest.mark.parametrize("table", ["vegas", "london", "spanish-21"])
    def test_a_double_for_less_is_worth_what_its_hands_then_are(self, table):
        rules, less = TABLES[table].changed({"blackjack_takes": "original"}), DoubleForLess.of(300)
        hole = "7C" if rules.hole_card else ""
        view, total = dealt(f"2C KD 3H {hole}", rules=rules).view, 0
        for value, count in enumerate(view.unseen, 1):
            rank = "A" if value == 1 else "K" if value == 10 else value
            stand = hand_odds(rules, [2, 3, rank], 10)
            natural = stand.dealer.get("blackjack", 0)
            ends = [1.3 * stand.ev["stand"] + 0.3 * natural, *[-1] * rules.rescue]
            total += (
                count
                * max(ends)
                * (1 - (23 if value == 1 else 24) / (sum(view.unseen) - 1)) ** rules.dealer_peeks
            )
        past = (1 - 24 / sum(view.unseen)) ** rules.dealer_peeks
        assert advise(view).value(less) == approx(total / sum(view.unseen) / past)

    def test_a_double_for_less_that_beats_the_rest_wins_back_what_too_few_chips_lost(self):
        (hit,), (less,) = (
            receipts(record_of(dealt("6 6 5 10 10 10", move, bankroll=15)))
            for move in ("hit", "double:5")
        )
        assert (less.cost, less.mistakes) == (0, ())
        assert less.edge - 1000 * house_edge(VEGAS) == approx(
            (hit.edge - 1000 * house_edge(VEGAS)) / 2
        )

    def test_advice_can_be_sent_between_processes(self):
        advice = advise(dealt("8 6 8 10").view)
        assert pickle.loads(pickle.dumps(advice)) == advice


def test_hi_lo_counts_what_is_face_up():
    count = HI_LO.count_in(
        dealt(
            "2 K 3 A 4 5", "hit hit", Rules(decks=1, dealer_peeks=False, late_surrender=False)
        ).view
    )
    assert count == (3, approx(3 * 52 / 47))


def test_the_remembering_player_always_plays_the_full_shoes_best():
    rules, pick = TABLES["riviera"], random.Random(2)
    shoe = Shoe(rules, 1)
    for _ in range(400):
        game = Round(rules, shoe, [Seat("Ann", pick.choice([1000, 2000, 9000]), 1000)], quiet=True)
        while (view := game.view).moves:
            assert best_move(view) is view_odds(view, full_shoe=True).best
            game.play(Move.SPLIT if Move.SPLIT in view.moves else pick.choice(view.moves))


class TestReceipts:
    def test_each_seat_pays_for_its_own_moves(self):
        record = record_of(dealt("10 6 6 10 5 10 10", "stand stand", seats=2))
        first, second = receipts(record)
        assert first.edge == second.edge == approx(1000 * house_edge(VEGAS))
        assert (first.cost, first.mistakes) == (0, ())
        (mistake,) = second.mistakes
        assert second.cost == mistake.cost == approx(1000 * mistake.grade.cost)
        assert list(views_before(record))[mistake.step] == mistake.view
        assert mistake.view.hand.total == 11

    def test_the_live_views_make_a_counters_move_a_gain_and_no_cost(self):
        record = record_of(dealt("10 2 2 7 10", "stand"))
        live = [view._replace(unseen=TEN_RICH) for view in views_before(record)]
        (blind,), (counted,) = receipts(record), receipts(record, views=live)
        assert (len(blind.mistakes), len(counted.mistakes)) == (1, 0)
        ev = view_odds(live[0]).ev
        assert counted.cost == blind.count_gain == 0 < blind.cost
        assert counted.count_gain == approx(1000 * (ev["stand"] - ev["hit"]))

    def test_a_double_that_could_not_be_paid_for_is_neither_a_mistake_nor_luck(self):
        (poor,) = receipts(record_of(dealt("6 6 5 10 10 10", "hit", bankroll=10)))
        (rich,) = receipts(record_of(dealt("6 6 5 10 10 10", "hit")))
        assert (poor.cost, poor.luck) == (0, approx(rich.luck))


def check_luck_averages_zero(rules, rounds, bankroll=20_000):
    """The player is a random one, so that the cost of moves is large and must be right."""
    pick, shoe, seats = random.Random(7), Shoe(rules, 7), [Seat("Ann", bankroll, 1000)]
    made = []
    for _ in range(rounds):
        game = Round(rules, shoe, seats, quiet=True)
        while game.view.moves:
            game.play(pick.choice(game.view.moves))
        made += receipts(record_of(game))
    lucks = [receipt.luck for receipt in made]
    margin = 3 * stdev(lucks) / rounds**0.5
    assert abs(fmean(lucks)) < margin < fmean(receipt.cost for receipt in made) / 2


def test_luck_averages_zero():
    check_luck_averages_zero(TABLES["five-card"], 600)


@pytest.mark.slow
def test_luck_averages_zero_with_every_kind_of_move():
    check_luck_averages_zero(Rules(penetration=0, ties="dealer"), 6000)


@pytest.mark.long
@pytest.mark.parametrize("bankroll", [2000, 20_000])
@pytest.mark.parametrize("table", ["london", "spanish-21", "free-bet", "double-exposure"])
def test_luck_averages_zero_at_the_casino_tables(table, bankroll):
    early = {"early_surrender": "any"} if table == "london" else {}
    check_luck_averages_zero(TABLES[table].changed({"penetration": 0, **early}), 5000, bankroll)
