import logging
import os
import signal

import pytest

from blackjack_game import lifetime
from blackjack_game.app import App
from blackjack_game.cli.main import main


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs the ordinary game, with `frame` in place of each frame."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def play(frame):
        monkeypatch.setattr(App, "frame", frame)
        return main(["--size", "320x240", "--mute", "--data-dir", str(tmp_path)])

    return play


def test_an_unexpected_error_is_one_line_that_names_the_log(play, tmp_path, capsys):
    assert play(lambda *_: 1 / 0) == 1
    log = tmp_path / "logs/blackjack.log"
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith(str(log))
    assert "ZeroDivisionError" in log.read_text()


def test_without_a_log_the_line_gives_the_error_itself(play, tmp_path, capsys):
    (tmp_path / "logs").write_text("a file in the way")
    assert play(lambda *_: 1 / 0) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "ZeroDivisionError" in line


def test_sigterm_ends_the_game_cleanly(play, tmp_path):
    assert play(lambda *_: bool(signal.raise_signal(signal.SIGTERM))) == 0
    assert (tmp_path / "logs/blackjack.log").read_text().endswith("Stopped\n")


def test_the_log_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(lifetime, "LOG_BYTES", 2000)
    with lifetime.logged(tmp_path):
        for _ in range(200):
            logging.getLogger("blackjack_game.anything").warning("x" * 100)
    sizes = [os.path.getsize(path) for path in (tmp_path / "logs").iterdir()]
    assert len(sizes) == lifetime.OLD_LOGS + 1 and max(sizes) <= 2000
