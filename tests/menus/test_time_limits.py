import pytest

from blackjack_game.coach.question import Question
from blackjack_game.odds.worker import Calculator


@pytest.mark.parametrize(("limits", "points"), [(True, 100), (False, 150)])
def test_a_slow_answer_in_practice_costs_points_only_with_time_limits(limits, points, game):
    game.app.change_settings(decision_clock=limits)
    game.clicks("school practice start")
    practice = game.top
    game.frame(dt=60)
    question = Question(Calculator(inline=True), practice.go.ask.view)
    game.clicks(question.advice.odds.best.value)
    assert practice.go.score.points == points


@pytest.mark.parametrize("limits", [True, False])
def test_the_wait_for_a_new_key_ends_only_with_time_limits(limits, game):
    game.app.change_settings(decision_clock=limits)
    game.clicks("menu settings controls")
    game.clicks(game.top.widgets[1].id)
    assert game.showing == "Listening"
    game.frame(dt=60)
    assert (game.showing == "Listening") is not limits
