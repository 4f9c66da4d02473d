import pytest

from blackjack_game.kiosk import pin
from blackjack_game.kiosk.config import Config, ConfigFile
from tools import faults
from tools.driver import SteppedTime


@pytest.fixture(autouse=True)
def quick_hashing(monkeypatch):
    monkeypatch.setattr(pin, "ITERATIONS", 10)


@pytest.fixture
def cabinet(launch_game):
    """Starts a kiosk with these settings. A second call restarts it on the same data."""
    real_time = SteppedTime()

    def start(calculator=None, **settings):
        config = ConfigFile(Config(**settings))
        driver = launch_game(
            (400, 240), kiosk=True, config=config, real_time=real_time, calculator=calculator
        )
        driver.till = driver.kiosk.till
        return driver

    return start


@pytest.fixture
def restart(cabinet):
    """Kills a kiosk, and starts it again `after` seconds, as far as its first frame."""

    def restart(game, after=3, meanwhile=None, draws=True):
        faults.kill(game)
        game.close = lambda: None
        game.time.skip(after)
        if meanwhile:
            meanwhile()
        game = cabinet(**vars(game.kiosk.cabinet.config))
        if draws:
            game.app.hosted_frame([], 0)
        return game

    return restart


@pytest.fixture
def operator(cabinet):
    """Starts a kiosk, and opens the operator's menu."""

    def start(**settings):
        game = cabinet(**settings)
        pin.save("1234", game.app.store.data_dir)
        game.keys("f2 1 2 3 4 return")
        assert game.showing == "OperatorMenu"
        return game

    return start
