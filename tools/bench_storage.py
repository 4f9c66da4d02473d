"""A long history against a short one, and frames on a slow disk against a quick one."""

import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest import mock

import pygame

from blackjack_game.odds.worker import Calculator
from blackjack_game.storage import checksums
from blackjack_game.storage.folder import SAVE
from blackjack_game.storage.store import Store
from blackjack_game.storage.writer import Writer
from tools.driver import Driver
from tools.past_play import play_rounds

SHORT, LONG, REALLY_PLAYED = 100, 100_000, 1000
LIMIT = 1.5
REPEATS = 5
SIZE = 1920, 1080
SLOW_COMMIT = 0.3
ROUTES = {
    "History": "menu history",
    "History, older page": "menu history older",
    "Players": "menu players",
    "Statistics": "menu players player-Ann",
    "History of a rare player": "menu players player-Rare history",
}
_FIRST_FRAME = f"""
import os, pathlib, sys, time
from tools.driver import Driver
Driver(pathlib.Path(sys.argv[1]), {SIZE})
print(time.process_time(), flush=True)
os._exit(0)
"""


def fill(folder: Path, rounds: int) -> None:
    """Rare plays the first five rounds. Past the first thousand, the rows are copies."""
    played = min(rounds, REALLY_PLAYED)
    with closing(Store(folder)) as store:
        play_rounds(store, ["Rare"], 5)
        play_rounds(store, ["Ann"], played - 5)
    copies = (
        "rounds SELECT id + :by, played_at, table_id, cards, moves, NULL FROM rounds"
        " WHERE id <= :last",
        "seats SELECT round + :by, seat, :ann, 'Ann', bankroll, bet, net, NULL, NULL FROM seats"
        " WHERE round <= :last",
        "ledger SELECT NULL, :ann, kind, round + :by, amount, at, NULL FROM ledger"
        " WHERE id <= :last + 2 AND kind = 'round'",
    )
    with closing(sqlite3.connect(folder / SAVE)) as db, db:
        checksums.maintain(db)
        (ann,) = db.execute("SELECT id FROM players WHERE name = 'Ann'").fetchone()
        for by in range(played, rounds, played):
            for copy in copies:
                db.execute(f"INSERT INTO {copy}", {"by": by, "last": played, "ann": ann})
        db.execute("UPDATE meta SET value = ? WHERE key = 'last_round'", (str(rounds),))


def timed(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return (clock() - start) * 1000


def launch(folder: Path) -> float:
    command = [sys.executable, "-c", _FIRST_FRAME, str(folder)]
    root = Path(__file__).parents[1]
    printed = subprocess.run(command, cwd=root, check=True, capture_output=True).stdout
    return float(printed.split()[-1]) * 1000


def open_screen(route: str, folder: Path) -> float:
    """From the last press of `route` to its first frame, with nothing of that screen cached."""
    *way, last = route.split()
    with closing(Driver(folder, SIZE)) as driver:
        driver.settle()
        driver.clicks(" ".join(way))
        return timed(partial(driver.click, last), time.thread_time)


def frames(folder: Path, delay: float) -> list[float]:
    """The time spent in each frame of three rounds, at 60 frames a second."""
    commit, spent = Writer._commit, []

    def commit_late(writer: Writer) -> None:
        time.sleep(delay)
        commit(writer)

    with (
        mock.patch.object(Writer, "_commit", commit_late),
        closing(Driver(folder, SIZE, Calculator(), players=("Ann",))) as driver,
    ):
        driver.app.change_settings(speed="fast")
        driver.settle()
        while driver.app.store.last_round_id < 3:
            if not driver.stage.busy:
                keys = (pygame.K_s, pygame.K_n) if driver.stage.view.moves else (pygame.K_RETURN,)
                spent += [timed(partial(driver.key, key)) for key in keys]
            spent.append(timed(partial(driver.frame, dt=1 / 60)))
            time.sleep(max(0, 1 / 60 - spent[-1] / 1000))
    return spent


def main() -> int:
    """Returns 1 if the long history is more than `LIMIT` times as slow anywhere."""
    measures = {"Launch": launch} | {name: partial(open_screen, r) for name, r in ROUTES.items()}
    ratios = []
    with tempfile.TemporaryDirectory() as scratch:
        short, long = Path(scratch, "short"), Path(scratch, "long")
        fill(short, SHORT)
        fill(long, LONG)
        heading = f"CPU ms, best of {REPEATS}"
        print(f"{heading:26}{SHORT:5} rounds{LONG:9,} rounds  Ratio")
        for name, measure in measures.items():
            pairs = [(measure(short), measure(long)) for _ in range(REPEATS)]
            few, many = map(min, zip(*pairs, strict=True))
            ratios.append(many / few)
            print(f"{name:26}{few:12.1f}{many:16.1f}{many / few:7.2f}")
        print(f"The long save is {(long / SAVE).stat().st_size / 2**20:.1f} MB.")
        print(f"\n{'Frames in play, ms':26}{'Median':>12}{'99%':>8}{'Worst':>8}")
        for name, delay in (("This disk", 0), (f"{SLOW_COMMIT} s a commit", SLOW_COMMIT)):
            spent = frames(Path(scratch, f"delay-{delay}"), delay)
            middle, high = statistics.median(spent), statistics.quantiles(spent, n=100)[-1]
            print(f"{name:26}{middle:12.2f}{high:8.1f}{max(spent):8.1f}")
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
