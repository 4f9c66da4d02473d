from itertools import pairwise
from random import Random

import msgspec
import pytest

from blackjack_game.coach.drill import HANDS, Drill
from blackjack_game.coach.practice_hands import deal
from blackjack_game.coach.spot import Moment, Spot, spot_of
from blackjack_game.coach.weak_spots import MOST_SPOTS, Row, WeakSpots
from blackjack_game.engine import TABLES
from blackjack_game.sitting.table import Table

VEGAS = Table.built_in("vegas")
SIXTEEN = Spot("vegas", (7, 9), 8)


def asked(weak, count=400):
    drill = Drill(VEGAS, weak, 1)
    return [drill.ask().spot for _ in range(count)]


@pytest.mark.parametrize("name", TABLES)
def test_every_hand_is_the_decision_that_was_chosen(name):
    table = Table.built_in(name)
    drill = Drill(table, WeakSpots(), 2)
    asks = [drill.ask() for _ in range(150)]
    assert all(len(ask.view.moves) > 1 for ask in asks)
    assert all(spot_of(table, ask.view)._replace(suit="") == ask.spot for ask in asks)
    assert len({ask.spot for ask in asks}) > 100


@pytest.mark.parametrize(
    ("name", "changes", "moment"),
    [
        ("spanish-21", {}, Moment.DOUBLED),
        ("free-bet", {}, Moment.FREE_CHIP),
        ("vegas", {"early_surrender": "not-ace"}, Moment.EARLY_SURRENDER),
    ],
)
def test_a_table_is_drilled_on_the_decisions_that_it_adds(name, changes, moment):
    table = Table("Mine", TABLES[name].changed(changes))
    drill = Drill(table, WeakSpots(), 2)
    assert [spot_of(table, drill.ask().view).moment for _ in range(100)].count(moment) > 4


def test_a_missed_suited_start_comes_back_suited():
    table, spot = Table.built_in("spanish-21"), Spot("spanish-21", (6, 7), 6, suit="S")
    assert spot_of(table, deal(spot, table.rules, Random(0))) == spot


def test_spots_are_stored_in_the_rows_of_release_1_where_those_can_hold_them():
    stored = b'[["vegas",[7,9],1,true,2],["x",[7,9],10,false,1,"doubled",6,"H"]]'
    weak = WeakSpots(msgspec.json.decode(stored, type=list[Row]))
    assert weak.at(VEGAS) == {Spot("vegas", (7, 9), 1, Moment.INSURANCE): 2}
    assert msgspec.json.encode(weak.as_json()) == stored


def test_a_missed_hand_comes_back_far_more_often_but_never_at_once():
    weak = WeakSpots()
    assert asked(weak).count(SIXTEEN) < 5
    weak.missed(SIXTEEN)
    places = [place for place, spot in enumerate(asked(weak)) if spot == SIXTEEN]
    assert len(places) > 50
    assert min(later - place for place, later in pairwise(places)) > 3


def test_a_hand_missed_more_often_comes_back_more_often():
    weak, others = WeakSpots(), [Spot("vegas", (2, 10), up) for up in range(2, 11)]
    for spot in (*others, SIXTEEN, SIXTEEN, SIXTEEN):
        weak.missed(spot)
    spots = asked(weak, 1000)
    assert spots.count(SIXTEEN) > 1.4 * max(map(spots.count, others))


def test_two_right_answers_work_off_a_miss_across_launches():
    weak = WeakSpots()
    weak.missed(SIXTEEN)
    weak.answered(SIXTEEN)
    weak = WeakSpots(msgspec.json.decode(msgspec.json.encode(weak.as_json()), type=list[Row]))
    assert weak.at(VEGAS) == {SIXTEEN: 1}
    assert weak.at(Table.built_in("riviera")) == {}
    weak.answered(SIXTEEN)
    assert weak.at(VEGAS) == {}


def test_what_is_remembered_is_bounded_and_keeps_the_worst():
    weak = WeakSpots()
    weak.missed(SIXTEEN)
    weak.missed(SIXTEEN)
    for number in range(2 * MOST_SPOTS):
        weak.missed(Spot(str(number), (2, 10), 2))
    assert len(weak.as_json()) == MOST_SPOTS
    assert SIXTEEN in weak.at(VEGAS)


def test_a_hand_that_the_table_no_longer_asks_is_dropped():
    table = Table("Mine", TABLES["vegas"].changed({"insurance": False}))
    gone, weak = Spot("Mine", (9, 9), 1, Moment.INSURANCE), WeakSpots()
    weak.missed(gone)
    assert deal(gone, table.rules, Random(0)) is None
    drill = Drill(table, weak, 1)
    assert gone not in [drill.ask().spot for _ in range(HANDS)]
    assert weak.at(table) == {}


def test_speed_and_streaks_score_and_a_miss_ends_the_streak():
    drill = Drill(VEGAS, WeakSpots(), 1)
    answers = [(True, 1), (True, 9), (True, 9), (True, 9), (True, 1), (False, 1), (True, 9)]
    points = [drill.answer(SIXTEEN, right, seconds) for right, seconds in answers]
    assert points == [150, 100, 100, 200, 300, 0, 100]
    assert (drill.score, drill.streak, drill.best_streak) == (950, 1, 5)
