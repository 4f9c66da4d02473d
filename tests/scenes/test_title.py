"""The title's doors, and the ways from it into a game."""

import pygame
import pytest

from blackjack_game import app
from blackjack_game.arcade.feature import Arcade
from blackjack_game.coach.feature import Coaching
from blackjack_game.engine import Phase
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets.pictured import Door
from tools.devices import routes


def ids(game, kind=object):
    return [widget.id for widget in game.top.widgets if isinstance(widget, kind)]


def test_there_are_four_doors_and_the_rest_is_one_level_down(game):
    assert ids(game, Door) == ["arcade", "party", "tables", "school"]
    assert ids(game)[4:] == ["quick-play", "menu"]
    game.keys("escape")
    assert ids(game) == ["settings", "players", "history", "quit", "back"]
    game.clicks("back school")
    assert {"step-rules", "lesson", "how-to-play", "practice", "chart", "coach"} < set(ids(game))


def test_a_stranger_is_dealt_in_by_three_presses(game):
    game.keys("return return return")
    assert game.stage.view.phase is not Phase.BETTING


@pytest.mark.parametrize(("feature", "gone"), [(Arcade, {"arcade"}), (Coaching, {"school"})])
def test_the_title_works_without_a_feature(feature, gone, launch_game, monkeypatch):
    def offered():
        return set(routes(launch_game().top))

    before = offered()
    monkeypatch.setattr(app, "FEATURES", [make for make in app.FEATURES if make is not feature])
    assert before - offered() == gone


@pytest.mark.parametrize("way", ["", "tables table-riviera"])
def test_the_room_is_painted_before_the_player_sits_down(way, game):
    game.app.change_settings(rules_offered=True)
    game.clicks(way)
    game.frame(dt=1)
    while game.app.warm():
        game.frame()
    game.click("sit-down" if way else "quick-play")
    assert game.showing == "Betting"
    assert not game.app.painter.backdrops.late


def test_the_title_opens_and_takes_a_press_before_its_street_is_painted(game):
    game.settle()
    game.app.change_settings(reduced_motion=True)
    game.clicks("menu back")
    game.run(3)
    finished = game.pixels()
    game.app.change_settings(reduced_motion=True)  # It makes a new painter, as at launch.
    game.app.host.start()
    game.app.loop(stopped=lambda: True)
    backdrops = game.app.painter.backdrops
    sign = game.app.window.surface.subsurface(300, 100, 200, 40)
    assert backdrops.late and pygame.transform.average_color(sign)[0] > 60
    game.click("menu")
    assert game.showing == "MoreMenu"
    game.click("back")
    game.until(lambda: not backdrops.blank, dt=1 / 60, most=10)
    game.run(3)
    assert game.pixels() == finished


def test_a_new_screen_makes_its_pictures_over_several_frames_and_misses_none(game):
    def stamps():
        game.app.scenes.draw(game.app.painter)
        return len(game.app.painter.finish())

    game.settle()
    game.click("school")
    counts = [stamps() for _ in range(30)]
    game.frame(dt=1)
    assert counts[0] < counts[3] < counts[-1] == stamps()


def test_nothing_is_painted_ahead_in_a_frame_that_made_a_picture(game, monkeypatch):
    game.app.scenes.show(screen := Screen(game.app))
    screen.paint = lambda painter: painter.sprite("fx/star", Box(0, 0, side, side))
    side, slices = 70, []
    game.run(1)
    monkeypatch.setattr(game.app.painter.backdrops, "paint_ahead", lambda: slices.append(True))
    side = 99
    for expected in ([], [True]):
        game.frame()
        game.app.warm()
        assert slices == expected
