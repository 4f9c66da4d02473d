from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from blackjack_game.arcade.climb import bots
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.arcade.screens.climb.demo import SHOWS
from blackjack_game.engine import Move
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.odds.strategy import best_move
from blackjack_game.party import demo as party_demo
from blackjack_game.sitting.log import Deal
from blackjack_game.sitting.rivals import rival_move
from blackjack_game.ui.audio import Audio

Event = pygame.event.Event


def act(game):
    return type(game.app.scenes.mode or game.top).__name__


def test_it_begins_after_twenty_idle_seconds(cabinet):
    game = cabinet()
    game.frame(dt=19)
    game.key(pygame.K_RIGHT)
    game.frame(dt=19.9)
    assert game.showing == "KioskTitle"
    game.frame(dt=0.1)
    assert game.kiosk.cabinet.attracting


@pytest.mark.slow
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
    boards = Saves(game.app.store).boards()
    last = pygame.surfarray.array2d(game.app.window.surface)
    still_for, longest = np.zeros(last.shape), np.zeros(last.shape)
    for _ in game.steps_until(lambda: acts.count("SignAct") == 3):
        game.frame(dt=1)
        if acts[-1:] != [act(game)]:
            acts.append(act(game))
        if act(game) == "Demo" and (stage := game.stage) is not watched:
            stage.sitting.watchers.append(played.append)
            watched = stage
        now = pygame.surfarray.array2d(game.app.window.surface)
        still_for, last = np.where(now == last, still_for + 1, 0), now
        longest = np.maximum(longest, still_for)
    games = ["SignAct", "RunDemo", "TopScores", "PartyDemo", "DemoPodium"]
    assert acts == [*games, "Demo", *games, "RulesAct", "SignAct"]
    assert longest.max() <= 60
    moves = [step for step in played if isinstance(step.entry, Move)]
    assert moves and all(step.entry == best_move(step.before) for step in moves)
    assert any(step.record for step in played)
    assert (game.till.credits, game.till.takings.as_json()) == (1, books)
    assert Saves(game.app.store).boards() == boards and Saves(game.app.store).first_time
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


@pytest.mark.parametrize(
    ("settings", "loop"),
    [
        ({}, "RunDemo PartyDemo Demo SignAct"),
        ({"arcade_run": False, "party": False}, "Demo SignAct RulesAct SignAct"),
        ({"tables": ()}, "RunDemo SignAct RunDemo RulesAct"),
    ],
)
def test_empty_boards_and_games_that_are_off_are_left_out(cabinet, no_pixels, settings, loop):
    game, acts = cabinet(**settings), []
    for _ in range(5):
        game.frame(dt=60)
        acts.append(act(game))
    assert acts == ["SignAct", *loop.split()]


@pytest.mark.parametrize("show", SHOWS)
def test_in_each_shown_hand_every_charm_fires_and_the_target_falls(show):
    run = bots.play_hand(show.run, lambda view, best, chance: best)
    assert {firing.slot for firing in run.last.tallies[0].firings} == set(range(5))
    assert run.floor_points >= run.target


@pytest.mark.parametrize("seed", party_demo.SEEDS)
def test_each_shown_match_is_won_from_last_place(seed):
    match = party_demo.at_last_round(seed)
    now, last, rival = match.round, match.standings[-1].player.id, party_demo.PLAYED_BY
    now.submit(Deal(tuple(match.rival_bet(seat.id, rival) for seat in now.lineup)))
    while now.view.moves:
        now.submit(rival_move(rival, now.view))
    assert match.winners == [last]


def test_a_board_is_drawn_only_as_often_as_its_bulbs_step(cabinet):
    game = cabinet()
    entry = Entry.of(Run(1, points=500), game.till.today(), "ANN")
    Saves(game.app.store).add(Board.KIOSK, entry)
    game.until(lambda: act(game) == "TopScores", 60)
    game.run(2)
    assert sum(game.app.frame([], 1 / 60) for _ in range(120)) in range(4, 7)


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


def test_it_does_not_speak_the_last_visitors_language(cabinet, no_pixels):
    game = cabinet(free_play=False, slot_1=0.5)
    game.clicks("language-de")
    game.frame(dt=20)
    assert game.kiosk.spoken() == "Insert Coin\n$0.50 a seat\nPlay money only."


def test_a_stuck_stick_does_not_keep_it_away(cabinet):
    game = cabinet()
    game.frame(Event(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0, unicode="", scancode=0))
    game.run(24, 0.5)
    assert game.kiosk.cabinet.attracting
