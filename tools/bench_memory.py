"""Memory over many rounds. It runs as a process of its own, so that nothing else is counted."""

import os
import sys
import tempfile
from concurrent.futures import wait
from contextlib import closing
from pathlib import Path

from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.screens.start import start_coded
from blackjack_game.engine import Phase
from blackjack_game.menus.tables import TableChooser
from blackjack_game.odds.serve import free_memory
from blackjack_game.odds.worker import Calculator
from blackjack_game.scenes.title import Title
from blackjack_game.sitting.log import Clear, Deal, StartOver
from tools.bench_frames import next_key, plain_move, run_key, seated
from tools.bench_process import family, proportional
from tools.driver import Driver, key_events

_ANIMATED_EVERY = 100


def _skip_round(driver: Driver) -> None:
    """Every event is still saved and directed, but only the round's last frame is drawn."""
    stage, sitting = driver.stage, driver.stage.sitting
    if sitting.view.phase is Phase.RESULT:
        stage.submit(Clear())
    if sitting.view.phase is Phase.BETTING:
        for player in filter(sitting.stakes.is_broke, sitting.players):
            stage.submit(StartOver(player.id))
        stage.submit(Deal((500,) * len(sitting.lineup)))
    while sitting.view.moves:
        stage.submit(plain_move(sitting.view))
    driver.until(lambda: not stage.busy, 60)


def _play_on(driver: Driver) -> None:
    """One frame of an animated round. The player waits for a pause, as a burst is never a move."""
    app = driver.app
    ready = not driver.stage.busy and app.controls.bursts.over
    app.frame(key_events(next_key(driver)) if ready else [], 0.05)
    app.warm()


def memory(rounds: int, settings: dict[str, str]) -> str:
    readings = []
    with tempfile.TemporaryDirectory() as folder:
        driver = seated(folder, (1920, 1080), settings, mute=False)
        app = driver.app
        app.audio.start()
        # A player comes by way of the title and a menu, whose pictures may then be kept.
        back_to_table = app.scenes.set_aside()
        for screen in (Title(app), TableChooser(app)):
            app.scenes.show(screen)
            _warm_up(driver)
        back_to_table()
        for mark in (rounds // 10, rounds // 4, rounds // 2, rounds * 3 // 4, rounds):
            while (played := driver.stage.sitting.rounds) < mark:
                (_skip_round if played % _ANIMATED_EVERY else _play_on)(driver)
            assert app.calculator.pid and "numpy" not in sys.modules
            both, alone = _reading()
            readings.append(f"after {mark:,} rounds {both:.0f} MB ({alone:.0f} for the game alone)")
        driver.close()
    return "; ".join(readings) + " (target 150, with the calculator)"


def run_memory() -> str:
    """Read twice a second of play, and all the while that the calculator works."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), (1920, 1080), Calculator(), mute=False)) as driver,
    ):
        app = driver.app
        app.audio.start()
        _warm_up(driver)
        driver.clicks("arcade")
        driver.run(1)
        start_coded(app, Code.of(Setup(7)))
        held, working = [], [(0.0, 0.0)]
        for _ in driver.steps_until(lambda: driver.mode.run.part is Part.OVER):
            for _half_second in range(2):
                answered = app.calculator.submit(int)
                while wait([answered], 0.01).not_done:
                    working.append(_reading())
                app.calculator.submit(free_memory).result()  # As it does whenever it falls idle.
                held.append(_reading())
                for _frame in range(5):
                    driver.run(0.1)
                    app.warm()
            if key := run_key(driver):
                driver.key(key)
        assert "numpy" not in sys.modules
        (both, alone), floors = max(held), driver.mode.run.floor + 1
    return (
        f"{both:.0f} MB ({alone:.0f} for the game alone) over {floors} floors, and "
        f"{max(held + working)[0]:.0f} MB during a calculation (target 150)"
    )


def _warm_up(driver: Driver) -> None:
    """As at the title, which loads every screen and the deck."""
    driver.run(1)
    while driver.app.warm():
        pass


def _reading() -> tuple[float, float]:
    """With the calculator, and without."""
    game, *calculator = family(os.getpid())
    return proportional([game, *calculator]), proportional([game])


if __name__ == "__main__":
    what, *pairs = sys.argv[1:]
    print(run_memory() if what == "run" else memory(int(what), dict(p.split("=") for p in pairs)))
