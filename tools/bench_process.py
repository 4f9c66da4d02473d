"""What only a whole process shows: launch time, CPU while waiting, and memory. Needs Linux."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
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
_DEALT = """
import runpy, threading, time, pygame
def deal():
    for key in (pygame.K_RETURN, pygame.K_n):
        time.sleep(3)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=key, mod=0, scancode=0, unicode=""))
threading.Thread(target=deal, daemon=True).start()
runpy.run_path("main.py", run_name="__main__")
"""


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
        f"bare window {base:.3f} s; first frame {median:.3f} s = {median / base:.1f} x (target 4)"
    )


def family(pid: int) -> list[int]:
    """The process and its children, such as the calculator."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for listing in lists for child in listing.read_text().split())]


def _cpu_seconds(pid: int) -> float:
    ticks = 0
    for member in family(pid):
        fields = Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()
        ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def resident(*pids: int) -> float:
    """In MB. A library that two of them share is counted twice."""
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def waiting(size: tuple[int, int], seconds: float, settings: Mapping[str, Any]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        store.save_settings(Settings(**settings))
        store.close()
        flags = [
            "--size",
            f"{size[0]}x{size[1]}",
            "--data-dir",
            folder,
            "--player",
            "Ann",
            "--seed",
            "1",
        ]
        with subprocess.Popen([sys.executable, "-c", _DEALT, *flags], env=ENV, cwd=ROOT) as game:
            time.sleep(10)
            before = _cpu_seconds(game.pid)
            time.sleep(seconds)
            share = (_cpu_seconds(game.pid) - before) / seconds
            game.terminate()
        store = Store(Path(folder))
        deciding = store.open_log()
        store.close()
    assert deciding, "the game was not waiting for a decision"
    return f"{share:.1%} of a core, with music (target 3%)"
