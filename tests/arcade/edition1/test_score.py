from dataclasses import replace

import pytest

from blackjack_game.arcade.edition1 import score
from blackjack_game.arcade.edition1.dealers import FLOORS
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.engine import Move
from tests.arcade.edition1.runs import RIGHT, WRONG, at_a_hand, ending, floor, hand


@pytest.mark.parametrize(
    ("bets", "points"), [(1, 750), (1.5, 900), (0, 450), (-0.5, 300), (-1, 150), (-2, -150)]
)
def test_a_flawless_hand_scores_its_bonus_and_its_result_times_the_combo(bets, points):
    run = hand(at_a_hand(combo=3), bets)
    assert (run.score, run.floor_points, run.combo) == (points, points, 4)


def test_the_combo_climbs_through_losses_to_its_top():
    run, combos = at_a_hand(), []
    for _ in range(6):
        run = hand(run, -1).onward()
        combos.append(run.combo)
    assert (combos, run.best_streak) == ([2, 3, 4, 5, 5, 5], 6)


def test_a_hand_with_no_decision_is_flawless():
    run = at_a_hand().scored(ending(1.5))
    assert (run.points, run.combo, run.decisions) == (300, 2, 0)


def test_a_mistake_breaks_the_combo_at_once_and_even_if_the_hand_wins():
    run = at_a_hand(combo=5, streak=8, best_streak=8)
    assert run.played(Move.HIT, verdict=WRONG).live_combo == 1
    run = hand(run, 1, RIGHT, WRONG, RIGHT)
    assert (run.points, run.combo, run.streak, run.best_streak) == (100, 1, 0, 8)
    assert (run.right, run.decisions) == (2, 3)


def test_a_mistake_after_a_right_split_breaks_the_combo_once_the_hand_is_paid():
    run = hand(at_a_hand(combo=5).played(Move.SPLIT, verdict=RIGHT), -2, WRONG)
    assert (run.points, run.combo) == (-1000, 1)


def test_a_wrong_split_breaks_it_at_once():
    run = hand(at_a_hand(combo=5).played(Move.SPLIT, verdict=WRONG), 2, WRONG)
    assert (run.points, run.combo) == (200, 1)


def test_the_combo_goes_up_to_the_next_floor():
    run = floor(Run(7), 1).onward()
    assert run.picked(run.offer[0]).combo == score.TOP_COMBO


def test_the_clock_pays_for_the_slowest_decision_and_never_toward_the_target():
    run = at_a_hand(combo=5).played(Move.HIT, 9, RIGHT).played(Move.STAND, 4, RIGHT)
    timed, untimed = run.scored(ending(1), clock=True), run.scored(ending(1))
    assert (timed.score - untimed.score, untimed.clock_bonus) == (20, 0)
    assert timed.floor_points == untimed.floor_points


def test_the_clock_pays_nothing_for_a_quick_mistake():
    assert at_a_hand().played(Move.HIT, 10, WRONG).scored(ending(1), clock=True).clock_bonus == 0


@pytest.mark.parametrize(("short", "met", "lives"), [(0, True, 3), (1, False, 2)])
def test_missing_the_target_costs_a_life_and_the_climb_goes_on(short, met, lives):
    run = hand(at_a_hand(hand=5, floor_points=score.TARGETS[0] - 50 - short), -1).onward()
    assert (run.met, run.lives, run.floor_bonus) == ((met,), lives, 500 * met)
    assert run.onward().part is Part.PERKS


def test_a_target_once_reached_cannot_be_lost():
    run = hand(at_a_hand(hand=5, combo=5, floor_points=score.TARGETS[0]), -4)
    assert (run.points, run.onward().met) == (-1250, (True,))


def climb(bets_on):
    run = Run(7)
    while (run := floor(run, bets_on(run.floor)).onward()).part is Part.PERKS:
        run = run.picked(next(perk for perk in run.offer if perk is not Perk.EXTRA_LIFE))
    return run


def test_the_third_miss_ends_the_run_and_a_final_score_is_never_below_zero():
    run = climb(lambda floor: -2)
    assert (run.met, run.lives, run.cleared, run.score) == ((False,) * 3, 0, False, 0)
    assert run.points < 0


def test_a_run_is_cleared_by_meeting_the_bosses_target():
    won = climb(lambda floor: -2 if floor < 2 else 1)
    assert (won.cleared, won.lives, won.score) == (True, 1, won.points + 6000 + 1000)
    lost = climb(lambda floor: -2 if floor == FLOORS - 1 else 1)
    assert (lost.part, lost.cleared, lost.lives) == (Part.OVER, False, 2)


@pytest.mark.parametrize(
    ("right", "grade"),
    [(100, "S"), (99, "A"), (95, "A"), (94, "B"), (85, "B"), (75, "C"), (60, "D"), (59, "E")],
)
def test_the_grade_is_for_accuracy_alone(right, grade):
    run = Run(7, right=right, decisions=100)
    assert run.grade == replace(run, points=50_000).grade == grade
