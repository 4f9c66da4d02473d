"""A feature announces itself, so the game runs without it."""

import pytest

from blackjack_game import app
from blackjack_game.arcade.feature import Arcade
from blackjack_game.coach.feature import Coaching
from blackjack_game.party.feature import Party


@pytest.fixture(params=[Arcade, Coaching, Party])
def removed(request, monkeypatch):
    monkeypatch.setattr(app, "FEATURES", [f for f in app.FEATURES if f is not request.param])
    return request.param


def test_a_round_is_played_without_it(removed, launch_game):
    game = launch_game()
    assert bool(game.top.widget("arcade")) == (removed is not Arcade)
    game.sit("KS 9H QD 8C")
    game.keys("return")
    assert bool(game.top.widget("hint")) == (removed is not Coaching)
    game.keys("s")
    assert game.showing == "Result"


@pytest.mark.slow
def test_a_kiosk_attracts_and_deals_without_it(removed, launch_game):
    game = launch_game((320, 240), kiosk=True)
    assert bool(game.top.widget("arcade")) == (removed is not Arcade)
    for _act in range(6):
        game.frame(dt=61)
    assert game.kiosk.cabinet.attracting
    game.keys("up")
    game.clicks("quick-play")
    assert game.showing == "Betting"
