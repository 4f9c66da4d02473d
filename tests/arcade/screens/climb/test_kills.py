"""A run that is killed after its presses, and at each part, ends as one that was never stopped."""

from dataclasses import replace

import pytest

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.state import Part, Trick
from blackjack_game.arcade.saves import Saves
from blackjack_game.engine import Move, Phase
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
        return not game.top.busy and game.showing != "FloorEnd"
    return game.showing == "PlayerTurn" and game.mode.answer


def begin(game):
    game.app.change_settings(obvious_stands=False)
    game.app.store.save_settings(game.app.settings)
    game.keys("5 5" if game.app.launch.kiosk else "")
    game.clicks("arcade" if game.app.launch.kiosk else "arcade new-run")
    run = replace(game.mode.run, lives=1, coins=9, tricks=(Trick.SWAP, Trick.MATCH))
    run = floors.chosen(run, floors.rivals(run)[0])
    game.mode.go_on(replace(run, floor_points=run.target - 1, extra_chips=-5))


def played(launch, flags, *, kills):
    """Gives the parts met, the run at each press, and what the save holds at the end."""
    real_time, parts, runs = SteppedTime(), [Part.HAND], []
    begin(game := launch(real_time=real_time, **flags))
    for _ in range(1000):
        run, pressed = game.mode.run, waits(game)
        if pressed and run.part is Part.OVER:
            credits = game.kiosk.till.credits if flags else None
            return set(parts), runs, game.mode.attempt, Saves(game.app.store).boards(), credits
        if pressed:
            runs.append(run)
            game.frame(dt=1)
            game.click(next_press(game))
        parts.append(game.mode.run.part)
        # A resumed hand is paid at once, so one is left to be paid before the kill.
        spared = game.stage.sitting.view.phase is Phase.RESULT and Part.SCORED not in parts
        if kills and ((pressed and not spared) or parts[-1] is not parts[-2]):
            faults.kill(game)
            game = launch(real_time=real_time, **flags)
            game.app.hosted_frame([], 0)
            if not flags:
                game.frame(dt=2)
                game.click("continue-run")
        game.app.store.flush().wait()
        game.frame(dt=0.5)
    raise AssertionError(f"still at {game.showing}")


@pytest.mark.slow
@pytest.mark.parametrize("flags", [{}, KIOSK], ids=["home", "kiosk"])
def test_nothing_is_lost_or_paid_twice_at_any_part(tmp_path, no_pixels, shared_pictures, flags):
    games = []

    def ending(folder, *, kills):
        def launch(**flags):
            games.append(Driver(tmp_path / folder, (400, 240), **flags))
            return games[-1]

        try:
            return played(launch, flags, kills=kills)
        finally:
            games[-1].close()

    parts, runs, attempt, boards, credits = whole = ending("whole", kills=False)
    assert parts == set(Part) and credits == (1 if flags else None)
    assert any(run.restocks for run in runs) and any(run.used for run in runs)
    assert {entries for entries in boards.values() if entries} == {(attempt.entry,)}
    assert ending("killed", kills=True) == whole
