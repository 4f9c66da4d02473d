"""Plays a round in a built or installed game, as someone without Python would.

    python -m tools.play_built dist/blackjack/blackjack

It runs in a real window under Xvfb, from another folder and with an empty PATH.
"""

import argparse
import json
import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from blackjack_game.engine import TABLES
from blackjack_game.odds import hand_odds
from blackjack_game.odds.worker import WORKER_FLAG

SEED = "1"
"""Deals Ann 5 and 7 against a jack, so the round cannot end without her key."""
PATIENCE = 120
# Under Wine, Python needs pipes for its standard streams.
_PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
_XVFB = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
# Not `search --name`, which misses the title that SDL sets in some locales.
_ACTIVE_TITLE = ("xdotool", "getactivewindow", "getwindowname")


class Game:
    def __init__(self, program: Path, folder: Path, display: str, *, wine: bool) -> None:
        self.folder = folder
        with program.open("rb") as file:
            self.frozen = file.read(2) != b"#!"
        self.command = ["wine", str(program)] if wine else [str(program)]
        kept = {k: v for k, v in os.environ.items() if wine and k.startswith(("WINE", "PATH"))}
        self.env = {"PATH": str(folder), "HOME": str(folder), "DISPLAY": display} | kept
        self.env["SDL_AUDIODRIVER"] = "dummy"  # So that the sounds are loaded.

    def ask(self, *words: str, given: bytes = b"") -> bytes:
        done = subprocess.run(
            [*self.command, *words],
            input=given,
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            timeout=PATIENCE,
        )
        require(done.returncode == 0, f"`{' '.join(words)}` failed: {done.stderr!r}")
        return done.stdout

    def history(self) -> list[Any]:
        lines = self.ask("history", "--json", "--data-dir", "saves").splitlines()
        return [json.loads(line) for line in lines]


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"play_built: {complaint}")


@contextmanager
def running(command: Sequence[str], **details: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, start_new_session=True, **details) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            # A one-file build is two processes, and the odds worker a third.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def bare_display(x_server: Sequence[str] = _XVFB) -> Iterator[str]:
    """With no window manager."""
    with running(x_server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield ":" + server.stdout.readline().decode().strip()


@contextmanager
def desktop(x_server: Sequence[str] = _XVFB) -> Iterator[str]:
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with bare_display(x_server) as display:
        # Openbox can miss a window that opens while it is starting, and SDL then waits for ever.
        command = ["openbox", "--startup", "echo ready"]
        with running(command, env=os.environ | {"DISPLAY": display}, **quiet) as manager:
            require(b"ready\n" in (manager.stdout or ()), "openbox did not start")
            yield display


def play_a_round(game: Game, screenshot: Path | None) -> None:
    command = [*game.command, "--player", "Ann", "--seed", SEED, "--data-dir", "saves"]
    on_screen = os.environ | {"DISPLAY": game.env["DISPLAY"]}
    with running(command, cwd=game.folder, env=game.env, **_PIPES) as window:
        assert window.stderr
        deadline = time.monotonic() + PATIENCE
        title = partial(
            subprocess.run, _ACTIVE_TITLE, env=on_screen, capture_output=True, text=True
        )
        # The window comes first: Wine's services keep the pipes of whatever started them.
        while not (title().stdout.strip() == "Blackjack" and game.history()):
            require(time.monotonic() < deadline, "no round was finished")
            # Each key does nothing until its moment has come, so both are pressed until then.
            for key in ("Return", "s"):
                subprocess.run(["xdotool", "key", key], env=on_screen, check=True)
                time.sleep(1)
            if window.poll() is not None:
                require(False, f"the game ended: {window.stderr.read().decode(errors='replace')}")
        # The round is stored before it is shown, and showing it may still fail.
        time.sleep(4)
        require(window.poll() is None, "the game ended while it showed the result")
        if screenshot:
            from PIL import ImageGrab

            ImageGrab.grab(xdisplay=game.env["DISPLAY"]).save(screenshot)


def ask_the_worker(game: Game) -> None:
    """An executable is its own odds worker. If that broke, the round above would not show it."""
    with running([*game.command, WORKER_FLAG], env=game.env, **_PIPES) as worker:
        assert worker.stdin and worker.stdout
        pickle.dump(pickle.dumps((hand_odds, (TABLES["vegas"], [6, 5], 6))), worker.stdin)
        worker.stdin.flush()
        odds, error = pickle.loads(pickle.load(worker.stdout))
    require(not error and odds.best == "double", f"the worker answered {error or odds}")


def check(game: Game, screenshot: Path | None) -> str:
    play_a_round(game, screenshot)
    log = (game.folder / "saves/logs/blackjack.log").read_text(encoding="utf-8")
    require(not re.search("WARNING|ERROR|without sound", log), f"the game complained: {log}")
    record = game.history()[0]
    require(record["moves"] == "stand", f"the S key did not stand: {record}")
    replayed = json.loads(game.ask("replay", "-", "--json", given=json.dumps(record).encode()))
    require(replayed == record["result"], f"the stored round replays to {replayed}")
    odds = json.loads(game.ask("odds", "--player", "6,5", "--dealer", "6", "--json"))
    require(odds["best"] == "double", f"the odds are wrong: {odds}")
    if game.frozen:
        ask_the_worker(game)
    return f"{game.ask('--version').decode().strip()} dealt {record['cards']}, and Ann stood"


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a round in a built or installed game.")
    parser.add_argument("program", type=Path)
    parser.add_argument("--wine", action="store_true", help="it is a Windows executable")
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help="needs Pillow")
    args = parser.parse_args()
    require(args.program.is_file(), f"there is no {args.program}: build it first")
    for tool in ("Xvfb", "openbox", "xdotool"):
        require(shutil.which(tool), f"{tool} is not installed")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        game = Game(args.program.absolute(), folder, stack.enter_context(desktop()), wine=args.wine)
        print(f"{args.program}: {check(game, args.screenshot)}")


if __name__ == "__main__":
    main()
