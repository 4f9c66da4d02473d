"""A desktop of the test's own (Xvfb and openbox), and `python main.py` in a real window on it."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import ImageGrab

from tools.play_built import desktop, running

MAIN = Path(__file__).parents[1] / "main.py"
WATCHED = Path(__file__).with_name("watched.py")
SCREEN = (1280, 720)
PATIENCE = 60


def until(condition, what, meanwhile=None):
    """Polls `condition`, and returns its first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        if meanwhile:
            meanwhile()
        time.sleep(0.03)
    return value


def require(*tools):
    if missing := ", ".join(tool for tool in tools if not shutil.which(tool)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"not installed: {missing}")


@contextmanager
def opened(folder, *x_server):
    require("Xvfb", "openbox", "xdotool", "xwininfo", "setxkbmap")
    with ExitStack() as stack:
        yield Desktop(stack.enter_context(desktop(*x_server)), folder, stack)


class Desktop:
    def __init__(self, display, folder, stack):
        own = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        self.env = own | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "LC_ALL": "C.UTF-8"}
        self.env |= {"LANGUAGE": "en", "PYTHONPATH": str(MAIN.parent)}
        # A slow game may read a click along with the focus that came before it, and drop it.
        self.env["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "1"
        self.env.pop("NOTIFY_SOCKET", None)
        self.data_dir = folder / "data"
        self._log = folder / "game.log"
        self._report = folder / "report.json"
        self._stack = stack
        self.xdotool("mousemove", 0, 0)

    def xdotool(self, *words):
        """What it printed, which is nothing if it failed."""
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.env, capture_output=True, timeout=PATIENCE)
        return done.stdout.decode().strip()

    def play(self, *flags):
        """Starts the game, and waits until its window has the keyboard."""
        command = [sys.executable, WATCHED, self._report, "--mute", "--data-dir", self.data_dir]
        self._report.unlink(missing_ok=True)
        log = self._stack.enter_context(self._log.open("ab"))
        self.process = self._stack.enter_context(
            running([*command, *flags], env=self.env, stdout=log, stderr=log)
        )
        self.until(lambda: self._report.exists() and self.window(), "the window")

    def quit(self):
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self._log.read_text()

    @property
    def game(self):
        """As watched.py saw it after its last frame."""
        return SimpleNamespace(**json.loads(self._report.read_text()))

    def until(self, condition, what, meanwhile=None):
        """As `until`, but it fails at once if the game ends."""

        def still_running():
            assert self.process.poll() is None, f"the game ended: {self._log.read_text()}"
            if meanwhile:
                meanwhile()

        return until(condition, what, still_running)

    def window(self):
        active = self.xdotool("getactivewindow")
        return active if active and self.xdotool("getwindowname", active) == "Blackjack" else None

    def size(self):
        lines = self.xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
        fields = dict(line.split("=") for line in lines)
        return (int(fields["WIDTH"]), int(fields["HEIGHT"])) if fields else None

    def keys(self, names):
        self.xdotool("key", *names.split())

    def click(self, x, y):
        """In the window's own pixels."""
        self.xdotool("mousemove", "--window", self.window(), round(x), round(y), "click", 1)

    def area(self):
        """The window's x, y, width and height, without its frame."""
        # Without a window, xwininfo would wait for a click.
        command = ["xwininfo", "-id", self.until(self.window, "the window")]
        info = subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=PATIENCE
        )
        numbers = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", info.stdout)
        return tuple(map(int, numbers or (0, 0, 1, 1)))

    def picture(self):
        """What the window shows."""
        x, y, w, h = self.area()
        return ImageGrab.grab((x, y, x + w, y + h), xdisplay=self.env["DISPLAY"])

    def history(self):
        command = [sys.executable, MAIN, "history", "--json", "--data-dir", self.data_dir]
        printed = subprocess.run(command, capture_output=True, check=True, timeout=PATIENCE).stdout
        return [json.loads(line) for line in printed.splitlines()]
