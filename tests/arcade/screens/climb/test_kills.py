"""A run that is killed after every press ends just as one that was never stopped."""

from dataclasses import replace

import pytest

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.state import Part, Trick
from blackjack_game.arcade.saves import Saves
from blackjack_game.engine import Move
from blackjack_game.kiosk.config import Config, ConfigFile
from tools import faults
from tools.driver import Driver, SteppedTime

KIOSK = {"kiosk": True, "config": ConfigFile(Config(free_play=False))}


def next_press(game):
    """One floor is played well and its shop used. The next has three chips, which are wasted."""
    run = game.mode.run
    if game.showing == "Shop":
        return "ware-0" if len(run.charms) < 2 else "go-on" if run.restocks else "restock"
    if game.showing != "PlayerTurn":
        return game.top.focus
    if run.floor:
        return Move.DOUBLE if Move.DOUBLE in game.stage.view.moves else Move.HIT
    return "trick-0" if run.tricks else game.mode.answer.advice.best


def waits(game):
    if game.app.scenes.stack:
        return not game.top.busy
    return game.showing == "PlayerTurn" and game.mode.answer


def played(folder, flags, *, seconds_to_kill=None):
    """Gives the run at each press, and what the save holds at the end."""
    real_time, runs = SteppedTime(), []

    def launch():
        return Driver(folder, (400, 240), real_time=real_time, **flags)

    game = launch()
    try:
        game.app.store.save_settings(replace(game.app.store.settings, obvious_stands=False))
        game.app.change_settings(obvious_stands=False)
        game.keys("5 5" if flags else "")
        game.clicks("arcade" if flags else "arcade new-run")
        tricks = Trick.SWAP, Trick.MATCH
        run = replace(game.mode.run, lives=1, coins=9, tricks=tricks)
        run = floors.chosen(run, floors.rivals(run)[0])
        game.mode.go_on(replace(run, floor_points=run.target - 1, extra_chips=-5))
        for _ in game.steps_until(lambda: runs and runs[-1].part is Part.OVER, 100):
            game.until(lambda game=game: waits(game))
            game.frame(dt=1)
            runs.append(game.mode.run)
            if runs[-1].part is not Part.OVER:
                game.click(next_press(game))
            if seconds_to_kill:
                game.run(seconds_to_kill[len(runs) % len(seconds_to_kill)], rate=1)
                faults.kill(game)
                game = launch()
                game.app.hosted_frame([], 0)
                game.clicks("" if flags else "continue-run")
        saves = Saves(game.app.store)
        return runs, game.mode.attempt, saves.boards(), game.kiosk.till.credits if flags else 1
    finally:
        game.close()


@pytest.mark.parametrize("flags", [{}, KIOSK], ids=["home", "kiosk"])
def test_nothing_is_lost_or_paid_twice_at_any_part(tmp_path, no_pixels, flags):
    runs, attempt, boards, credits = whole = played(tmp_path / "whole", flags)
    assert {run.part for run in runs} == set(Part) - {Part.SCORED}
    assert any(run.restocks for run in runs) and any(run.used for run in runs)
    assert {entries for entries in boards.values() if entries} == {(attempt.entry,)}
    assert credits == 1
    assert played(tmp_path / "killed", flags, seconds_to_kill=(0, 2, 1, 4)) == whole
