"""Each fault is set up for real: in a folder of packages, or in the environment."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_game import preflight
from blackjack_game.launch import CannotStart

ROOT = Path(__file__).parents[1]
OTHERS = [f"{module}/__init__.py" for module in preflight.DEPENDENCIES if module != "pygame"]
CE, OLD = "pygame_ce-2.5.8.dist-info/RECORD", "pygame-2.6.1.dist-info/RECORD"


def python(*words, **variables):
    env = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
    return subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=env | variables, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("files", "fault", "cure"),
    [
        (OTHERS[1:], "lacks pygame-ce, numpy", "pip install pygame-ce numpy"),
        ([*OTHERS, "pygame/__init__.py", CE, OLD], "both installed", "uninstall pygame pygame-ce"),
        ([*OTHERS, "pygame/window.py", CE], "only leftovers", "uninstall pygame pygame-ce"),
        ([*OTHERS, CE], "its files are gone", "uninstall pygame pygame-ce"),
        ([*OTHERS, "pygame/__init__.py", CE], "does not load", "uninstall pygame pygame-ce"),
    ],
)
def test_a_broken_installation_is_named_with_its_cure(tmp_path, files, fault, cure):
    for file in files:
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).touch()
    done = python("-S", "main.py", "--data-dir", str(tmp_path), PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert fault in done.stderr
    assert cure in done.stderr


def test_an_old_python_is_told_which_it_needs():
    done = python("-c", "import sys; sys.version_info = (3, 10); import main")
    assert "needs 3.11 or newer" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("asked", "found", "accepted"),
    [("", "offscreen", False), ("", "dummy", False), ("dummy", "dummy", True), ("", "x11", True)],
)
def test_a_driver_that_shows_nothing_is_no_display_unless_asked_for(
    monkeypatch, asked, found, accepted
):
    monkeypatch.setenv("SDL_VIDEODRIVER", asked)
    monkeypatch.setattr("pygame.display.init", lambda: None)
    monkeypatch.setattr("pygame.display.get_driver", lambda: found)
    if accepted:
        preflight.require_display()
    else:
        with pytest.raises(CannotStart, match=f"no display .* only its {found} driver"):
            preflight.require_display()


def test_without_a_display_the_game_says_so(tmp_path):
    done = python("main.py", "--data-dir", str(tmp_path), SDL_VIDEODRIVER="no-such-driver")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "no-such-driver not available" in done.stderr
    assert "check DISPLAY" in done.stderr


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/dri").exists(), reason="has a screen")
def test_on_a_server_the_want_of_a_display_takes_one_line(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    done = python("main.py", "--data-dir", str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


WITHOUT_NUMPY = """
import sys
from blackjack_game import preflight
preflight.require_dependencies()
from pathlib import Path
from blackjack_game.odds.worker import Calculator
from tools.driver import Driver

game = Driver(Path(sys.argv[1]), calculator=Calculator(), mute=False)
game.app.audio.start()
game.app.change_settings(coach="always")
game.sit("10S 9H 6D 8C")
game.keys("return s")
game.app.calculator.submit(int).result()
game.settle()
print(game.showing, bool({"numpy", "hashlib"} & sys.modules.keys()))
game.close()
import numpy
"""


@pytest.mark.slow
def test_the_games_own_process_plays_a_coached_round_without_numpy_or_openssl(tmp_path):
    done = python("-c", WITHOUT_NUMPY, str(tmp_path))
    assert (done.stdout.split()[-2:], done.returncode) == (["Result", "False"], 0), done.stderr


TITLE_FIRST = """
import sys
from pathlib import Path
from blackjack_game.app import App
from blackjack_game.launch import Launch

LATER = "scenes.stage", "ui.dealer", "menus.pages", "coach.screens.chart", "arcade.screens.lobby"
LATER += ("coach.recorder",)
app = App(Launch(Path(sys.argv[1]), windowed=True, size=(400, 240), mute=True))
app.host.start()
for steps in ([0], [0.02] * 300):
    for dt in steps:
        app.hosted_frame([], dt, warm=True)
    print({f"blackjack_game.{name}" in sys.modules for name in LATER})
app.close()
"""


@pytest.mark.slow
def test_the_title_opens_before_the_other_screens_are_loaded_and_then_loads_them(tmp_path):
    done = python("-c", TITLE_FIRST, str(tmp_path), SDL_VIDEODRIVER="dummy")
    assert done.stdout.split()[-2:] == ["{False}", "{True}"], done.stderr
