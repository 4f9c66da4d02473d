from itertools import islice, pairwise
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from blackjack_game.coach.practice_hands import deal, spot_in_cell
from blackjack_game.coach.school import drills
from blackjack_game.coach.school.asks import Setup
from blackjack_game.coach.school.score import Score
from blackjack_game.coach.spot import Moment, Spot, spot_of
from blackjack_game.coach.weak_spots import MOST_SPOTS, Row, WeakSpots
from blackjack_game.engine import TABLES
from blackjack_game.odds import chart_keys
from blackjack_game.odds.chart_keys import Against, Key, Kind
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.spot import spot_in
from blackjack_game.sitting.table import Table

VEGAS = Table.built_in("vegas")
SIXTEEN = Spot("vegas", (7, 9), 8)


def asks(table, count, weak=None, drill=drills.PRACTICE, **more):
    idle = SimpleNamespace(submit=lambda *_: None)
    setup = Setup(table, HI_LO, (1,), idle, Random(2), weak or WeakSpots(), **more)
    return list(islice(drill.asks(setup), count))


def asked(weak, count=400, drill=drills.PRACTICE):
    return [ask.spot for ask in asks(VEGAS, count, weak, drill)]


def cell_of(view):
    spot = spot_in(view, full_shoe=True)
    return chart_keys.key_of(spot), chart_keys.against(view.rules, spot.dealer)


@pytest.mark.parametrize("name", TABLES)
def test_every_hand_is_the_decision_that_was_chosen(name):
    table = Table.built_in(name)
    hands = asks(table, 150)
    assert all(len(ask.view.moves) > 1 for ask in hands)
    assert all(spot_of(table, ask.view)._replace(suit="") == ask.spot for ask in hands)
    assert len({ask.spot for ask in hands}) > 100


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
    assert [spot_of(table, ask.view).moment for ask in asks(table, 100)].count(moment) > 4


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
    assert gone not in [ask.spot for ask in asks(table, 20, weak)]
    assert weak.at(table) == {}


def test_speed_and_streaks_score_and_a_miss_ends_the_streak():
    score = Score()
    answers = [(True, 1), (True, 9), (True, 9), (True, 9), (True, 1), (False, 1), (True, 9)]
    points = [score.add(right, quick=seconds < 3) for right, seconds in answers]
    assert points == [150, 100, 100, 200, 300, 0, 100]
    assert (score.points, score.streak, score.best_streak) == (950, 1, 5)


@pytest.mark.parametrize(
    ("drill", "kind"),
    [(drills.HARD, Kind.HARD), (drills.SOFT, Kind.SOFT), (drills.PAIRS, Kind.PAIR)],
)
def test_a_step_asks_only_its_own_kind_of_hand(drill, kind):
    weak = WeakSpots()
    for hand in ((7, 9), (1, 7), (8, 8)):
        weak.missed(Spot("vegas", hand, 9))
    assert {cell_of(ask.view)[0].kind for ask in asks(VEGAS, 60, weak, drill)} == {kind}


def test_a_count_mistake_returns_in_practice_with_its_count_shown():
    weak, counted = WeakSpots(), Spot("vegas", (2, 10), 3, true_count=4, system="zen")
    weak.missed(counted)
    weak = WeakSpots(msgspec.json.decode(msgspec.json.encode(weak.as_json()), type=list[Row]))
    ask = next(ask for ask in asks(VEGAS, 20, weak) if ask.spot == counted)
    assert ask.sight.signs == (("True count · Zen", "+4"),)
    assert counted not in asked(weak, 40, drills.HARD)


@pytest.mark.parametrize(
    ("name", "key", "heading"),
    [
        ("vegas", Key(Kind.HARD, 20), Against(11, soft=True)),
        ("vegas", Key(Kind.SOFT, 18), Against(9)),
        ("five-card", Key(Kind.HARD, 15, 4), Against(4)),
        ("spanish-21", Key(Kind.DOUBLED, 14), Against(10)),
        ("free-bet", Key(Kind.FREE_SOFT, 17), Against(5)),
        ("double-exposure", Key(Kind.PAIR, 7), Against(14)),
    ],
)
def test_a_cell_is_dealt_as_that_cell(name, key, heading):
    table, chance = Table.built_in(name), Random(1)
    assert cell_of(deal(spot_in_cell(table, (key, heading), chance), table.rules, chance)) == (
        key,
        heading,
    )


def test_a_drill_of_one_cell_mixes_in_its_neighbours():
    cell = Key(Kind.HARD, 12), Against(3)
    cells = [cell_of(ask.view) for ask in asks(VEGAS, 100, drill=drills.CELLS, cells=[cell])]
    assert 35 < cells.count(cell) < 75
    assert (cell[0], Against(4)) in cells


def test_a_cell_that_cannot_be_dealt_does_not_hold_the_drill_up():
    cell = Key(Kind.DOUBLED, 14), Against(3)
    assert len(asks(VEGAS, 3, drill=drills.CELLS, cells=[cell])) == 3
