import pygame
import pytest
from pygame.event import Event

from blackjack_game.ui.placement import Placement
from blackjack_game.ui.window import Window

MONITOR = 1920, 1080


@pytest.mark.parametrize(
    ("left", "opens"),
    [
        (Placement(), Placement((1440, 810), (240, 135))),
        (Placement((800, 600), (-100, 30)), Placement((800, 600), (-100, 30))),
        (Placement((800, 600), (2500, 30), True), Placement((800, 600), (560, 240), True)),
        (Placement((800, 600), (50, -200)), Placement((800, 600), (560, 240))),
        (Placement((800, 600), (50, 1070)), Placement((800, 600), (560, 240))),
        (Placement((3000, 2000), (400, 100)), Placement((1920, 1080), (0, 0))),
        (Placement((0, -5), (10, 10)), Placement((320, 240), (800, 420))),
    ],
)
def test_a_place_that_is_no_longer_on_the_monitor_is_mended(left, opens):
    assert left.on(MONITOR) == opens


def test_the_size_is_remembered_and_a_flag_wins_for_one_launch(launch_game):
    launch_game().resize((700, 500))
    assert launch_game((640, 480)).app.canvas.size == (640, 480)
    assert launch_game(None).app.canvas.size == (700, 500)


def test_f11_held_through_a_loss_of_focus_switches_once(game):
    game.key(pygame.K_F11)
    game.frame(Event(pygame.WINDOWFOCUSLOST), Event(pygame.WINDOWFOCUSGAINED), dt=0.2)
    game.key(pygame.K_F11)
    assert game.app.window.full_screen
    game.run(1)
    for full_screen in (False, True, False):
        game.key(pygame.K_F11)
        assert game.app.window.full_screen == full_screen


def test_a_hidden_window_draws_nothing_while_the_game_goes_on(game):
    game.sit("10S 9H 10D 8C")
    game.app.window.native.hide()
    before = game.pixels()
    game.keys("return s")
    assert (game.showing, game.pixels() == before) == ("Result", True)
    game.app.window.native.show()
    game.frame()
    assert game.pixels() != before


def test_the_mouse_lands_on_buttons_at_a_high_density(game, monkeypatch):
    game.sit("10S 9H 10D 8C")
    monkeypatch.setattr(Window, "density", 2)
    pos = [n * game.app.canvas.scale / 2 for n in game.widget("deal").box.centre]
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.frame(Event(kind, pos=pos, button=1))
    game.settle()
    assert game.showing == "PlayerTurn"


@pytest.mark.parametrize("kiosk", [False, True])
def test_only_a_kiosk_blocks_the_screen_saver(launch_game, kiosk):
    launch_game(kiosk=kiosk)
    assert pygame.display.get_allow_screensaver() != kiosk
