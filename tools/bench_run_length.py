"""How long an Arcade Run lasts: its real screens on the stepped clock, and time to think."""

import statistics
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest import mock

from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.climb import bots, floors
from blackjack_game.arcade.climb.editions import NEWEST, Setup
from blackjack_game.arcade.climb.shoppers import SHOPPERS
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.saves import Attempt
from blackjack_game.arcade.screens.start import home, play
from blackjack_game.engine.chance import Chance
from tools.driver import Driver

RUNS = 20
MOVE_SECONDS, HARD_MOVE_SECONDS = 3, 6
"""A move is hard where the usual one is not the best."""
THINKING = {Part.CHOICE: 6, Part.SHOP: 20}
_STEP = 0.1


def milliseconds_by_screen(driver: Driver, setup: Setup, bot: str) -> Counter[str]:
    """From the first choice of dealer to the finish. Nothing is hurried."""
    play(driver.app, home(driver.app), Attempt(floors.begin(setup), ranked=False))
    spent, chance = Counter[str](), Chance("run-length", setup.seed)
    for _ in driver.steps_until(lambda: driver.mode.run.part is Part.OVER, 10_000):
        run = driver.mode.run
        showing, answer, seconds = driver.showing, driver.mode.answer, _STEP
        if run.part in THINKING or floors.may_retire(run):
            seconds = THINKING.get(run.part, THINKING[Part.CHOICE])
            driver.mode.go_on(bots.step(run, BOTS[bot], SHOPPERS["best"]))
        elif answer and not driver.mode.stands_unasked:
            advice = answer.advice
            seconds = MOVE_SECONDS if advice.best is advice.usual else HARD_MOVE_SECONDS
            driver.stage.submit(BOTS[bot](advice.view, advice.best, chance))
        else:
            driver.app.store.flush().wait()
            driver.frame(dt=_STEP)
        spent[showing] += round(seconds * 1000)
    return spent


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder))) as driver,
        mock.patch.object(driver.app, "_draw"),  # The pictures take CPU time, and no game time.
    ):
        for name, short in (("a whole run", False), ("a kiosk's run", True)):
            for bot in ("perfect", "casual"):
                setups = (replace(bots.trial(1, n, NEWEST), short=short) for n in range(RUNS))
                runs = [milliseconds_by_screen(driver, setup, bot) for setup in setups]
                minutes = sorted(run.total() / 60_000 for run in runs)
                screens = sum(runs, Counter[str]()).most_common()
                print(
                    f"Length of {name}, {bot}: median {statistics.median(minutes):.1f} min, "
                    f"from {minutes[0]:.1f} to {minutes[-1]:.1f}; mean seconds: "
                    + ", ".join(f"{screen} {ms / RUNS / 1000:.0f}" for screen, ms in screens),
                    flush=True,
                )


if __name__ == "__main__":
    main()
