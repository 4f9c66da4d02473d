"""What only a whole process shows: launch time, CPU while waiting, and memory. Needs Linux."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from blackjack_game.storage.settings import Settings
from blackjack_game.storage.store import Store

ROOT = Path(__file__).resolve().parent.parent
ENV = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
ENV |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
# An installed game starts from compiled bytecode, as pygame does.
ENV.pop("PYTHONDONTWRITEBYTECODE", None)
_BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode(({w}, {h})).fill("navy")
pygame.display.flip()
os._exit(0)
"""
_FIRST_FRAME = """
import os, runpy, pygame
from blackjack_game.ui import sdl
sdl.update_window = lambda *changed: os._exit(0)
runpy.run_path("main.py", run_name="__main__")
"""
_WAITING = """
import runpy
from dataclasses import replace
from blackjack_game import app
from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.screens.start import start_coded
from blackjack_game.engine import Move
from blackjack_game.sitting.log import Deal
loop = app.App.loop
def press(game, ids):
    for id in ids.split():
        game.scenes.top.activate(game.scenes.top.widget(id))
def begin_run(game):
    return start_coded(game, Code.of(Setup(7)))
def open_shop(mode):
    run = floors.chosen(mode.run, floors.rivals(mode.run)[0])
    cleared = floors.onward(replace(run, part=Part.SCORED, floor_points=run.target))
    mode.go_on(floors.onward(cleared))
def arrive_and_loop(game, stopped):
    game.frame([], 0)
    {arrive}
    print(flush=True)
    loop(game, stopped)
app.App.loop = arrive_and_loop
runpy.run_path("main.py", run_name="__main__")
"""
_SEATED = "--player", "Ann"
_DEAL = "game.scenes.stage.submit(Deal((500,))); assert game.scenes.mode.sitting.view.moves"
PLACES: dict[str, tuple[Sequence[str], str]] = {
    "title": ((), "pass"),
    "settings": ((), "press(game, 'menu settings')"),
    "tables": ((), "press(game, 'tables')"),
    "school": ((), "press(game, 'school')"),
    "run's lobby": ((), "press(game, 'arcade')"),
    "run's choice of dealer": ((), "begin_run(game)"),
    "run's decision": ((), "begin_run(game); press(game, game.scenes.top.focus)"),
    "run's shop": ((), "open_shop(begin_run(game))"),
    "betting": (_SEATED, "pass"),
    "table": (_SEATED, _DEAL),
    "result": (_SEATED, f"{_DEAL}; game.scenes.stage.submit(Move.STAND)"),
    # The dummy driver cannot minimise, and the game treats a hidden window alike.
    "minimised": ((), "game.window.native.hide()"),
}
"""The flags, and then the code, that lead to each."""
_SETTLING_SECONDS = 7
_AREA = re.compile(
    r"^\w+-\w+ \S+ \w+ (?P<file>\S+ \d+)"
    r".*?^Rss: +(?P<resident>\d+).*?^Anonymous: +(?P<anonymous>\d+)",
    re.MULTILINE | re.DOTALL,
)


def _seconds(program: str, *flags: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", program, *flags], env=ENV, cwd=ROOT, check=True)
    return time.perf_counter() - start


def launch(size: tuple[int, int]) -> str:
    bare, ours = [], []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(9):
            bare.append(_seconds(_BARE.format(w=size[0], h=size[1])))
            ours.append(
                _seconds(_FIRST_FRAME, "--size", f"{size[0]}x{size[1]}", "--data-dir", folder)
            )
    base, median = statistics.median(bare), statistics.median(ours)
    return (
        f"bare window {base:.3f} s; first frame {median:.3f} s = {median / base:.1f} x (target 3)"
    )


def family(pid: int) -> list[int]:
    """The process and its children, such as the calculator."""
    members = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):  # Its thread has just ended.
            members += map(int, listing.read_text().split())
    return members


def _cpu_seconds(pid: int) -> float:
    ticks = 0
    for member in family(pid):
        fields = Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()
        ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def proportional(pids: Sequence[int]) -> float:
    """The proportional set size of the processes together, in MB, were no other program running.

    The kernel's own figure also shares each library out among all other users of Python.
    """
    private, files = 0, Counter[str]()
    for pid in pids:
        mapped = Counter[str]()
        for area in _AREA.finditer(Path(f"/proc/{pid}/smaps").read_text(errors="replace")):
            private += int(area["anonymous"])
            mapped[area["file"]] += int(area["resident"]) - int(area["anonymous"])
        files |= mapped  # A file that both have mapped counts once.
    return (private + files.total()) * 1024 / 1e6


def waiting(place: str, size: tuple[int, int], seconds: float, **settings: Any) -> str:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.save_settings(Settings(**settings))
        store.close()
        flags = ["--size", f"{size[0]}x{size[1]}", "--data-dir", folder, "--seed", "1"]
        more, arrive = PLACES[place]
        command = [sys.executable, "-c", _WAITING.format(arrive=arrive), *flags, *more]
        with subprocess.Popen(command, env=ENV, cwd=ROOT, stdout=subprocess.PIPE) as game:
            assert game.stdout and game.stdout.readline(), f"the game did not reach the {place}"
            time.sleep(_SETTLING_SECONDS)
            before = _cpu_seconds(game.pid)
            time.sleep(seconds)
            share = (_cpu_seconds(game.pid) - before) / seconds
            game.terminate()
    return f"{share:.1%} of a core, with music (target 3%)"
