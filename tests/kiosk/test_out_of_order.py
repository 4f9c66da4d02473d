import os
import signal
import sqlite3
import sys
from contextlib import closing
from unittest import mock

import pygame
import pytest

from blackjack_game.kiosk.cash_box import CashBox
from blackjack_game.kiosk.till import Till
from blackjack_game.odds import worker
from blackjack_game.storage.store import Store
from blackjack_game.storage.writer import Writer
from tests.kiosk.playing import buy, listed, play_until, refunded, skip_to_last_hand
from tools import faults
from tools.driver import SteppedTime

pytestmark = pytest.mark.usefixtures("no_pixels")


def stored(game):
    game.app.store.flush().wait()
    with closing(Store(game.app.store.data_dir, look_only=True)) as store:
        return CashBox.read(store)


@pytest.mark.parametrize("idle", [0, 25], ids=["title", "attract"])
def test_on_a_full_disk_it_sells_nothing_counts_coins_and_returns_by_itself(cabinet, idle):
    game = cabinet(free_play=False, key_map="cabinet")
    game.keys("5 5")
    game.frame(dt=idle)
    with faults.full_disk(game.app.store):
        game.frame()
        assert "The disk is full" in game.top.spoken() and not game.app.speech.silenced
        game.keys("5 1 2 return space")
        game.frame(dt=3600)
        assert (game.showing, game.till.credits) == ("OutOfOrder", 3)
        game.keys("f2")
        assert game.showing == "NoPin"
        game.keys("f2")
    game.frame()
    game.key(pygame.K_1)
    assert (game.showing, stored(game).credits) == ("KioskTitle", 3)


def test_the_game_in_play_is_finished_and_ranked_and_no_other_starts(cabinet):
    game = buy(cabinet, "arcade")
    skip_to_last_hand(game)
    with faults.full_disk(game.app.store):
        play_until(game, lambda: game.showing == "InitialsEntry")
        game.clicks("letter-J done")
        game.frame(dt=3)
        game.clicks("again")
        assert (game.showing, game.till.credits) == ("OutOfOrder", 5)
    game = cabinet(free_play=False)
    assert (game.showing, listed(game), game.till.credits) == ("KioskTitle", ["JAA"], 5)


def test_coins_outlast_kills_while_the_disk_is_still_full(cabinet, restart):
    game = buy(cabinet, "table")
    game.app.store.flush().wait()
    with faults.no_room():
        game.app.store.check_disk().wait()
        game.clicks("menu end-game end-game")
        for credits in (6, 7):
            game.keys("5")
            game = restart(game)
            assert (game.showing, game.till.credits) == ("OutOfOrder", credits)
    game.app.store.check_disk().wait()
    game.frame()
    game = restart(game, after=301)
    assert (game.showing, game.till.credits, refunded(game)) == ("KioskTitle", 7, 0)


def test_an_interrupted_game_waits_until_the_cabinet_saves(cabinet, restart):
    game = buy(cabinet, "table")
    game.app.store.flush().wait()
    with faults.no_room():
        game = restart(game)
        assert game.showing == "OutOfOrder"
    game.app.store.check_disk().wait()
    game.frame()
    assert (game.showing, game.till.credits) == ("Betting", 5)


def test_it_takes_over_from_another_copy_with_the_coins_of_both(cabinet, tmp_path):
    with closing(Store(tmp_path / "data")) as other_copy:
        game = cabinet(free_play=False)
        game.keys("5 5")
        game.frame(dt=6)
        assert "Another copy" in game.top.spoken()
        Till(other_copy, SteppedTime()).coin(3)
    game.frame(dt=6)
    assert (game.showing, stored(game).credits, refunded(game)) == ("KioskTitle", 5, 0)


def test_damage_that_stops_the_saving_needs_no_restart_and_loses_no_coin(cabinet):
    game = cabinet(free_play=False)
    game.keys("5")
    game.app.store.flush().wait()
    damage = sqlite3.DatabaseError()
    damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
    with mock.patch.object(Writer, "_commit", side_effect=damage):
        game.key(pygame.K_5)
        game.app.store.flush().wait()
    game.key(pygame.K_5)
    assert game.showing == "OutOfOrder"
    game.frame(dt=6)
    assert (game.showing, stored(game).credits) == ("KioskTitle", 3)


def test_free_play_goes_on_but_ranks_nothing(cabinet):
    game = cabinet()
    with faults.full_disk(game.app.store):
        game.clicks("arcade")
        assert (game.showing, game.mode.ranked) == ("DealerChoice", False)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it needs signals and a shell script")
def test_with_no_worker_the_run_stays_ranked_and_then_it_is_out_of_order(
    cabinet, monkeypatch, tmp_path
):
    calculator = worker.Calculator()
    game = buy(lambda **settings: cabinet(calculator, **settings), "arcade")
    skip_to_last_hand(game)
    dying = tmp_path / "python"
    dying.write_text("#!/bin/sh\nkill -9 $$\n")
    dying.chmod(0o755)
    healthy = calculator.submit(os.getpid).result()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(dying))
        os.kill(healthy, signal.SIGKILL)
        assert calculator.submit(int).exception()
        patch.setattr(calculator, "submit_here", waited(calculator.submit_here))
        play_until(game, lambda: game.showing == "Standings" or listed(game))
        assert game.mode.ranked and game.mode.run.decisions
        game.app.host.go_home()
        assert "calculator" in game.top.spoken()
    for _test in range(3):
        game.frame(dt=6)
        calculator.submit(int).exception()
    assert game.showing == "KioskTitle"


def waited(submit):
    """The stepped clock would not wait for another thread."""

    def submit_and_wait(*call):
        future = submit(*call)
        future.exception()
        return future

    return submit_and_wait


def test_a_failing_calculator_does_not_break_the_demonstration(cabinet, monkeypatch):
    monkeypatch.setattr("blackjack_game.kiosk.demo.best_move", lambda view: 1 / 0)
    game = cabinet()
    game.until(lambda: game.showing == "PlayerTurn", 2)
    game.until(lambda: game.showing == "RulesAct", 5)
