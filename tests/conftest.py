import gc

import pytest

from blackjack_game import blas, i18n

blas.cap_threads()
# At Python's own setting, a twentieth of the time goes on looking for garbage.
gc.set_threshold(50_000, 10, 10)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine's language is, and whatever the last test chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.use("en")


@pytest.fixture
def no_pixels():
    """They take most of a test's time. What would be drawn is still worked out."""
    from blackjack_game.ui.compositor import Compositor

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Compositor, "compose", lambda self, surface, stamps: [])
        yield patch


@pytest.fixture
def shared_pictures(monkeypatch):
    from tools import remembered

    remembered.pictures(monkeypatch.setattr)
    remembered.odds(monkeypatch.setattr)


@pytest.fixture
def launch_game(tmp_path, shared_pictures):
    """Starts the game on SDL's dummy driver. A second call quits the first and starts it again."""
    from tools.driver import Driver

    running = []

    def launch(size=(800, 480), **flags):
        if running:
            running.pop().close()
        running.append(Driver(tmp_path / "data", size, **flags))
        return running[0]

    yield launch
    if running:
        running.pop().close()


@pytest.fixture
def game(launch_game):
    return launch_game()


@pytest.fixture
def desktop(tmp_path):
    """Xvfb and openbox, for the real window. It skips where they are missing, but not in CI."""
    from tests.desktop import opened

    with opened(tmp_path) as desktop:
        yield desktop
