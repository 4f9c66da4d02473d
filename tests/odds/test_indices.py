from math import ceil, floor

import pytest
from pytest import approx

from blackjack_game.engine import TABLES, Move
from blackjack_game.odds import chart_keys
from blackjack_game.odds.chart import chart_move
from blackjack_game.odds.chart_keys import Against, Key, Kind
from blackjack_game.odds.counting import HI_LO, SYSTEMS
from blackjack_game.odds.indices import Indices, column_indices, indices
from blackjack_game.odds.simulation import nets
from tests.odds.tables import VEGAS, dealt, random_rules

ACE, TEN = Against(11, soft=True), Against(10)
long = pytest.mark.long


def hard(total):
    return Key(Kind.HARD, total)


@pytest.mark.parametrize(
    ("hand", "dealer", "move", "above", "published"),
    [
        (None, ACE, Move.INSURE, True, 3),
        (hard(11), ACE, Move.DOUBLE, True, 1),
        (hard(16), TEN, Move.STAND, True, 0),
        (hard(15), TEN, Move.STAND, True, 4),
        pytest.param(hard(12), Against(3), Move.STAND, True, 2, marks=long),
        pytest.param(Key(Kind.PAIR, 10), Against(5), Move.SPLIT, True, 5, marks=long),
        pytest.param(hard(9), Against(7), Move.DOUBLE, True, 3, marks=long),
        pytest.param(hard(13), Against(2), Move.HIT, False, -1, marks=long),
    ],
)
def test_hi_lo_indices_are_within_half_a_count_of_schlesingers(
    hand, dealer, move, above, published
):
    found = column_indices(VEGAS, HI_LO, dealer)
    (index,) = (each for each in found if (each.hand, each.move) == (hand, move))
    assert (index.above, index.count) == (above, approx(published, abs=0.5))


@pytest.mark.parametrize(
    ("ranks", "moves", "by_count"),
    [
        ("10 10 5 7", "", {-2: "hit", 1: "surrender", 6: "surrender"}),
        ("10 10 2 7 3", "hit", {3: "hit", 5: "stand"}),
        ("8 10 8 7", "", {0: "split", 3: "surrender"}),
        ("5 10 5 7", "", {3: "hit", 5: "double"}),
        ("6 A 5 7", "", {2.9: "decline", 3: "insure"}),
        ("10 10 10 7", "", {-9: "stand", 9: "stand"}),
    ],
)
def test_a_decision_follows_the_indices_of_the_moves_that_are_legal(ranks, moves, by_count):
    ladder = Indices(HI_LO).ladder(dealt(ranks, moves).view)
    assert {true: ladder.move_at(true) for true in by_count} == by_count


def test_one_deck_has_indices_though_its_rich_shoes_lack_a_third_four():
    found = column_indices(VEGAS.changed({"decks": 1}), HI_LO, Against(4))
    (twelve,) = (each for each in found if each.hand == hard(12))
    assert {twelve.move, twelve.usual} == {Move.HIT, Move.STAND} and abs(twelve.count) < 2
    assert any(each.hand == Key(Kind.PAIR, 4) for each in found)


@long
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(20))
def test_one_deck_has_indices_under_any_rules(seed):
    system = list(SYSTEMS.values())[seed % len(SYSTEMS)]
    listed = indices(random_rules(seed, decks=1), system).listed
    assert listed and all(0 < index.worth < 2 and abs(index.count) < 45 for index in listed)


def test_either_move_is_right_only_near_the_index():
    ladder = Indices(HI_LO).ladder(dealt("6 A 5 7").view)
    assert ladder.moves_near(1.9) == {Move.DECLINE}
    assert ladder.moves_near(2.1) == ladder.moves_near(3.2) == {Move.DECLINE, Move.INSURE}
    assert ladder.moves_near(4) == {Move.INSURE}


@long
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
@pytest.mark.parametrize("table", TABLES)
def test_whoever_follows_the_list_plays_legally_and_is_never_wrong(table, system):
    rules = TABLES[table]
    ours, departures = indices(rules, system), []

    def follow(view):
        ladder, true = ours.ladder(view), system.count_in(view).true
        for rounded in (floor(true), ceil(true)):
            yes = (i.question for i in ladder.steps if as_learnt(i, rounded) is i.question)
            assert next(yes, ladder.last) in ladder.moves_near(true)
        assert ladder.moves_near(true) <= set(view.moves)
        if not ladder.steps:
            assert ladder.last is chart_move(view)
        departures.append(ladder.move_at(true) is not chart_move(view))
        return ladder.move_at(true)

    def as_learnt(index, count):
        return index.move if (count >= index.whole) == index.above else index.usual

    list(zip(range(3000), nets(rules, 1, follow), strict=False))
    assert 0 < sum(departures) < len(departures) / 5
    assert {index.dealer for index in ours.listed} <= set(chart_keys.columns(rules))
