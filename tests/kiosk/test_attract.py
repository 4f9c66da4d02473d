from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.engine import Move
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.kiosk.demo import Demo
from blackjack_game.odds.strategy import best_move
from blackjack_game.ui.audio import Audio

Event = pygame.event.Event


def act(game):
    return "Demo" if game.app.scenes.stage else game.showing


def test_it_begins_after_twenty_idle_seconds(cabinet):
    game = cabinet()
    game.frame(dt=19)
    game.key(pygame.K_RIGHT)
    game.frame(dt=19.9)
    assert game.showing == "KioskTitle"
    game.frame(dt=0.1)
    assert game.kiosk.cabinet.attracting


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_loop_shows_every_act_moves_every_pixel_and_touches_nothing(cabinet, reduced_motion):
    game = cabinet(free_play=False)
    game.app.store.save_settings(replace(game.app.store.settings, reduced_motion=reduced_motion))
    game.kiosk.cabinet.games[0].saves.add(
        Board.KIOSK, Entry.of(Run(1, points=500), game.till.today(), "ANN")
    )
    game.keys("5")
    game.frame(dt=20)
    game.frame(dt=1)
    books, acts, played, watched = game.till.takings.as_json(), [], [], None
    last = pygame.surfarray.array2d(game.app.window.surface)
    still_for, longest = np.zeros(last.shape), np.zeros(last.shape)
    for _ in game.steps_until(lambda: acts.count("Demo") == 2):
        game.frame(dt=1)
        if acts[-1:] != [act(game)]:
            acts.append(act(game))
        if (stage := game.app.scenes.stage) and stage is not watched:
            assert isinstance(game.mode, Demo)
            stage.sitting.watchers.append(played.append)
            watched = stage
        now = pygame.surfarray.array2d(game.app.window.surface)
        still_for, last = np.where(now == last, still_for + 1, 0), now
        longest = np.maximum(longest, still_for)
    assert acts == ["SignAct", "Demo", "TopScores", "RulesAct", "SignAct", "Demo"]
    assert longest.max() <= 60
    moves = [step for step in played if isinstance(step.entry, Move)]
    assert moves and all(step.entry == best_move(step.before) for step in moves)
    assert sum(bool(step.record) for step in played) >= 2
    assert (game.till.credits, game.till.takings.as_json()) == (1, books)
    assert not game.app.store.history() and not game.app.store.players()


def test_an_upgraded_cabinet_shows_the_scores_of_both_editions_by_turns(cabinet):
    game, shown = cabinet(), []
    for board, initials in ((Board.KIOSK, "NEW"), (Board.EDITION_1, "OLD")):
        entry = Entry.of(Run(1, points=500), game.till.today(), initials)
        Saves(game.app.store).add(board, entry)
    for _ in game.steps_until(lambda: len(shown) == 3, 20):
        game.frame(dt=60)
        if act(game) == "TopScores":
            shown.append((game.top.scores.all_time[0].initials, "First edition" in game.top.title))
    assert shown == [("NEW", False), ("OLD", True), ("NEW", False)]


def test_an_empty_list_of_scores_is_left_out(cabinet):
    game, acts = cabinet(), []
    for _ in range(4):
        game.frame(dt=60)
        acts.append(act(game))
    assert acts == ["SignAct", "Demo", "RulesAct", "SignAct"]


@pytest.mark.parametrize("heard", [False, True])
def test_it_is_silent_unless_the_operator_says_otherwise(cabinet, monkeypatch, heard):
    volumes = []
    monkeypatch.setattr(Audio, "set_volumes", lambda self, *both: volumes.append(both))
    game = cabinet(attract_sound=heard, effects_volume=60, music_volume=30)
    game.frame(dt=20)
    assert volumes[-1] == ((0.6, 0.3) if heard else (0, 0))
    game.key(pygame.K_a)
    assert volumes[-1] == (0.6, 0.3)


@pytest.mark.parametrize("heard", [False, True])
def test_speech_reads_it_only_if_it_may_be_heard(launch_game, monkeypatch, heard):
    lines = []
    voice = Mock(missing=False, say=lambda line: lines.append(line.text))
    monkeypatch.setattr("blackjack_game.speech.service.Voice", lambda: voice)
    config = ConfigFile(Config(free_play=False, attract_sound=heard))
    game = launch_game((400, 240), kiosk=True, speak=True, config=config)
    game.keys("5")
    assert sum(line.count("1 credit.") for line in lines[-1:]) == 1
    lines.clear()
    for dt in (20, 1):
        game.frame(dt=dt)
    assert "Press to Play" in " ".join(lines) if heard else not lines


def test_any_input_ends_it_and_does_nothing_more(cabinet):
    game = cabinet()
    on_a_button = tuple(round(n * game.app.canvas.scale) for n in game.widget("arcade").box.centre)
    finger = {"x": on_a_button[0] / 400, "y": on_a_button[1] / 240, "finger_id": 1, "touch_id": 1}
    for wake in (
        lambda: game.key(pygame.K_RETURN),
        lambda: game.key(pygame.K_F7),
        lambda: game.frame(*(Event(pygame.MOUSEMOTION, pos=(x, 9)) for x in (9, 30))),
        lambda: game.frame(Event(pygame.FINGERDOWN, finger), Event(pygame.FINGERUP, finger)),
    ):
        game.frame(dt=20)
        assert game.kiosk.cabinet.attracting
        wake()
        assert (game.showing, game.kiosk.cabinet.attracting) == ("KioskTitle", False)


def test_a_stuck_stick_does_not_keep_it_away(cabinet):
    game = cabinet()
    game.frame(Event(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0, unicode="", scancode=0))
    game.run(24, 0.5)
    assert game.kiosk.cabinet.attracting
