"""Party at a cabinet: priced by people, and played on four sets of controls."""

import pygame
import pytest

from blackjack_game.engine import Move
from blackjack_game.ui.input import keyboard
from tests.party.matches import until_asked

pytestmark = pytest.mark.usefixtures("no_pixels")


def press(game, names):
    for name in names.split(", "):
        game.key(keyboard.CODES[name], pygame.KMOD_NUM)
        game.frame(dt=0.05)


def lobby(cabinet, coins):
    game = cabinet(free_play=False, key_map="cabinet")
    game.keys("5 " * coins)
    press(game, "right, left ctrl")
    assert game.showing == "Lobby"
    return game


def test_people_pay_and_rivals_do_not(cabinet):
    game = lobby(cabinet, 1)
    press(game, "right ctrl")
    game.clicks("rival-3 start")
    assert (game.showing, game.till.credits) == ("Lobby", 1)
    assert "coin" in game.status
    game.keys("5 5 1")
    assert (game.showing, game.till.credits) == ("Betting", 1)
    assert [e.key_set or e.rival for e in game.mode.match.setup.entrants] == [1, 3, "rookie"]


def test_four_sets_of_controls_bet_and_move_in_secret(cabinet):
    game = lobby(cabinet, 4)
    game.keys("4")
    until_asked(game)
    press(game, "keypad 8, j, g, down")
    assert game.mode.match.round.placed == (5_000, 20_000, 10_000, 40_000)
    assert game.till.credits == 0
    game.app.host.go_home()
    game.frame(dt=3)
    game.keys("5 5 5 5")
    press(game, "right, left ctrl")
    game.clicks("kind")
    game.keys("4")
    until_asked(game)
    press(game, "keypad 8, enter, s, space")
    assert game.mode.match.round.entries[1:] == (Move.STAND, Move.HIT, Move.STAND, Move.DOUBLE)


def test_the_fourth_players_stick_is_never_a_coin_or_a_start(cabinet):
    game = cabinet(key_map="cabinet")
    press(game, "keypad 8, keypad 2, keypad 4, keypad 6")
    assert (game.showing, game.till.credits) == ("KioskTitle", 0)


def test_a_match_resumes_after_a_power_cut_and_its_rematch_is_paid_for(cabinet, restart):
    game = lobby(cabinet, 3)
    game.clicks("rounds rounds")
    game.keys("2")
    until_asked(game)
    press(game, "up, r")
    until_asked(game)
    view = game.stage.view
    game = restart(game)
    assert (game.stage.view, game.till.credits) == (view, 1)
    game.app.change_settings(speed="instant")
    for _ in game.steps_until(lambda: game.showing == "Podium"):
        game.key(pygame.K_F9)
        game.app.store.flush().wait()
        game.frame(dt=11)
    game.frame(dt=3)
    game.keys("1")
    assert (game.showing, game.till.credits) == ("Podium", 1)
    game.keys("5 1")
    assert (game.showing, game.till.credits, game.till.takings.totals["games"]) == ("Betting", 0, 2)


@pytest.mark.parametrize("settings", [{"party": False}, {"tables": ("game-21",)}, {"tables": ()}])
def test_it_is_not_offered_when_it_is_off_or_has_no_table(settings, cabinet):
    assert cabinet().top.widget("party")
    assert not cabinet(**settings).top.widget("party")
