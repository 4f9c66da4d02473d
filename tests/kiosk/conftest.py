import pytest

from blackjack_game.kiosk import pin
from blackjack_game.kiosk.config import Config, ConfigFile


@pytest.fixture(autouse=True)
def quick_hashing(monkeypatch):
    monkeypatch.setattr(pin, "ITERATIONS", 10)


@pytest.fixture
def cabinet(launch_game):
    """Starts a kiosk with these settings. A second call restarts it on the same data."""

    def start(**settings):
        driver = launch_game((400, 240), kiosk=True, config=ConfigFile(Config(**settings)))
        driver.till = driver.kiosk.till
        return driver

    return start
