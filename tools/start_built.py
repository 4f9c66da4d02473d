"""Starts each executable once, with no screen or sound card. It runs on every system.

python -m tools.start_built [DIST]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tools.play_built import PATIENCE, require

BUILDS = {
    "win32": ["blackjack/blackjack.exe", "blackjack-onefile.exe"],
    "darwin": ["Blackjack.app/Contents/MacOS/blackjack", "blackjack-onefile"],
    "linux": ["blackjack/blackjack", "blackjack-onefile"],
}
_SECONDS_AT_THE_TABLE = 10


def stop(game: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        # A one-file build is two processes, and Windows passes no signal on.
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(game.pid)], capture_output=True)
    game.terminate()
    game.wait(PATIENCE)


def check(program: Path, saves: Path) -> None:
    question = [str(program), "odds", "--player", "6,5", "--dealer", "6", "--json"]
    odds = json.loads(subprocess.check_output(question, timeout=PATIENCE))
    require(odds["best"] == "double", f"the odds are wrong: {odds}")
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    game = subprocess.Popen([program, "--player", "Ann", "--data-dir", saves], env=unseen)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (saves / "blackjack.sqlite3").exists():
            require(game.poll() is None and time.monotonic() < deadline, f"{program} did not start")
            time.sleep(0.5)
        time.sleep(_SECONDS_AT_THE_TABLE)
        log = (saves / "logs/blackjack.log").read_text(encoding="utf-8")
        require(game.poll() is None, f"{program} ended: {log}")
        require(not re.search("WARNING|ERROR|without sound", log), f"{program} complained: {log}")
    finally:
        stop(game)


def main() -> None:
    dist = Path(sys.argv[1] if sys.argv[1:] else "dist")
    for name in BUILDS[sys.platform]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as saves:
            check(dist / name, Path(saves))
        print(f"{name} started")


if __name__ == "__main__":
    main()
