"""The coach at the table, through the real frame loop."""

from concurrent.futures import Future

import pygame
import pytest

from blackjack_game.coach.remarks import Mood
from blackjack_game.coach.screens.at_table import PATIENCE, Coach
from blackjack_game.engine import Move, Phase
from blackjack_game.odds.worker import WorkerDied

FIVE_AGAINST_TEN = "2S KD 3H 9C 2D 2C 2H KS KH"


class SlowCalculator:
    """Answers when it is told to."""

    def __init__(self):
        self.jobs = []

    def submit(self, fn, *args):
        self.jobs.append((Future(), fn, args))
        return self.jobs[-1][0]

    def answer(self, error=None):
        jobs, self.jobs = self.jobs, []
        for future, fn, args in jobs:
            if future.set_running_or_notify_cancel():
                future.set_exception(error) if error else future.set_result(fn(*args))

    def close(self):
        pass


def deal(game, cards=FIVE_AGAINST_TEN, table="vegas", names=("Ann",), **settings):
    game.app.change_settings(**settings)
    game.sit(cards, table, names)
    game.keys("return")
    return next(plugin for plugin in game.stage.plugins if isinstance(plugin, Coach))


def held(game):
    return len(game.stage.sitting.view.seats[0].hands[0].cards)


@pytest.fixture
def slow(game):
    game.app.calculator = SlowCalculator()
    return game.app.calculator


def test_at_first_the_coach_is_silent_and_holds_nothing_back(game, slow):
    coach = deal(game)
    assert coach.remark is None and not slow.jobs
    game.keys("s")
    assert game.showing == "Result"


def test_a_hint_lasts_for_one_decision(game):
    coach = deal(game)
    game.keys("t")
    assert coach.remark.bars[0].move is Move.HIT
    assert "The best move is Hit. No card can bust you" in coach.spoken()
    game.keys("h")
    assert coach.remark is None


def test_the_panel_and_a_second_hint_open_the_chart_at_the_present_hand(game):
    deal(game, "KS 10D 6H 9C")
    game.keys("t t")
    line, column = game.top.marked
    assert (line.label, column) == ("16", 8)
    assert game.status.endswith("The chart says Surrender.")
    game.keys("t")
    game.clicks("coach")
    assert game.showing == "ChartPage"
    game.clicks("back menu chart")
    assert game.top.marked == (line, column)


def test_always_waits_for_the_cards_to_land(game):
    coach = deal(game, coach="always")
    assert coach.remark.situation == "5 against 10"
    game.key(pygame.K_h)
    while game.stage.busy:
        assert coach.remark is None
        game.frame(dt=0.1)
    assert coach.remark.situation == "7 against 10"


def test_the_face_down_card_changes_nothing_that_is_shown(launch_game):
    frames = []
    for hole in ("5C", "KC"):
        game = launch_game()
        deal(game, f"9S 7D 7H {hole}", names=("Ann",), coach="always", coach_level="counter")
        frames.append(game.pixels())
    assert frames[0] == frames[1]


def test_a_mistake_is_held_back_until_it_is_pressed_again(game):
    coach = deal(game, coach="warn")
    game.key(pygame.K_s)
    game.key(pygame.K_s)
    game.settle()
    assert coach.remark.mood is Mood.WARNING and game.showing == "PlayerTurn"
    assert game.status.startswith("Press Stand again")
    game.keys("s")
    assert game.showing == "Result"


def test_a_warning_covers_only_its_own_move_and_its_own_decision(game):
    coach = deal(game, coach="warn")
    game.keys("s r")
    assert coach.remark.chosen is Move.SURRENDER
    game.keys("s h s")
    assert held(game) == 3 and coach.remark.mood is Mood.WARNING


def test_a_press_that_beats_the_calculator_is_played_exactly_once(game, slow):
    deal(game, coach="warn")
    game.keys("h h")
    assert held(game) == 2 and "checking" in game.status
    for _ in range(2):
        slow.answer()
        game.settle()
    assert held(game) == 3


def test_a_mistake_that_beats_the_calculator_is_still_warned_of(game, slow):
    coach = deal(game, coach="warn")
    game.keys("s s")
    slow.answer()
    game.settle()
    assert coach.remark.mood is Mood.WARNING and game.showing == "PlayerTurn"


@pytest.mark.parametrize("trouble", ["fails", "hangs", "is turned off"])
def test_a_waiting_press_is_played_if_the_coach(game, slow, trouble):
    deal(game, coach="warn")
    game.keys("h")
    if trouble == "fails":
        slow.answer(WorkerDied())
    elif trouble == "is turned off":
        game.app.change_settings(coach="off")
    game.frame(dt=PATIENCE if trouble == "hangs" else 0)
    assert held(game) == 3


def test_a_late_answer_is_not_shown_for_the_next_hand(game, slow):
    coach = deal(game, coach="always")
    assert not coach.remark.bars
    game.keys("h")
    slow.answer()
    game.settle()
    assert coach.remark.situation == "7 against 10" and coach.remark.bars


def test_a_review_comes_after_the_move_and_stays_for_the_result(game):
    coach = deal(game, coach="review")
    assert coach.remark is None
    game.keys("h")
    assert (coach.remark.mood, coach.remark.situation) == (Mood.RIGHT, "5 against 10")
    game.keys("s")
    assert (coach.remark.mood, game.stage.view.phase) == (Mood.WRONG, Phase.RESULT)
    game.keys("return")
    assert coach.remark is None


def test_a_shared_pot_is_advised_but_never_graded(game):
    coach = deal(game, "2S 9H KD 3C 8S QH", "game-21", ("Ann", "Ben"), coach="warn")
    game.keys("t")
    assert "dealer alone" in coach.remark.sentence
    game.keys("s")
    assert game.stage.view.seat.name == "Ben"


def test_the_count_is_for_counters_and_leaves_out_the_face_down_card(game):
    coach = deal(game, "2S 5D 3H KC")
    assert coach.spoken() == ""
    game.clicks("menu coach")
    game.keys("down right escape escape")
    assert coach.spoken() == "Running count +3, true count +0.5."
