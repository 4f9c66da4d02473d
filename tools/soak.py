"""Days of kiosk life through the real frame loop, on a stepped clock: python -m tools.soak [DAYS].

Visitors come, pay, play at random and sometimes walk away, and now and then a frame fails.
It exits with status 1 if anything grows without bound or the books do not balance.
"""

import argparse
import gc
import logging
import os
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame

from blackjack_game import lifetime
from blackjack_game.kiosk import recovery
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.kiosk.till import Till
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import Span
from blackjack_game.ui.service import Service
from tools.driver import Driver, key_events

DAY = 24 * 3600
CONFIG = Config(free_play=False, credits_per_coin=2, credits_per_seat=3, key_map="cabinet")
MEAN_GAP = 25 * 60
"""Seconds from one visitor's leaving to the next one's coming."""
IDLE_STEP, PLAY_STEP = 6, 2
MOST_GROWTH = {"memory_mb": 20, "files": 2, "threads": 2}
"""Over the first reading."""
MOST_LEAKED = 1000
"""Objects outside the caches of fixed size, which take weeks to fill and would hide a leak."""
MOST_SAVE_KB = 8 * 1024
MOST_LOGS_KB = lifetime.LOG_BYTES * (lifetime.OLD_LOGS + 1) // 1024
_ENDINGS = ("walked away", "errors planted", *(("played out",) * 3 + ("walked away",)) * 4)
"""In turn, so that even a short soak meets each."""
_NEVER_PRESSED = {"menu", "leave", "end-game", "again", "hint"}


class Reading(NamedTuple):
    """Memory and files are 0 where there is no /proc."""

    memory_mb: int
    objects: int
    files: int
    threads: int
    save_kb: int
    logs_kb: int


class Planted(Exception):
    pass


class ErrorPlanter(Service):
    due = False

    def update(self, dt: float) -> None:
        if self.due:
            self.due = False
            raise Planted("an error that the soak planted")


class Soak:
    def __init__(self, folder: Path, seed: int = 0, mean_gap: float = MEAN_GAP) -> None:
        self.folder = folder
        self.driver = Driver(folder, (320, 240), kiosk=True, config=ConfigFile(CONFIG), seed=seed)
        self.app = self.driver.app
        self.kiosk = self.driver.kiosk
        self.kiosk.till.today = lambda: date(2030, 1, 1) + timedelta(seconds=self.app.clock.now)
        self.tally = Counter[str]()
        """Counted here, apart from the kiosk's own books."""
        self.readings: list[Reading] = []
        self.uncached: list[int] = []
        """Objects left with those caches emptied, after the first period and after the last."""
        self._chance, self._mean_gap = Random(seed), mean_gap
        self._endings = cycle(_ENDINGS)
        self._planter, self._no_errors_for = ErrorPlanter(), Span(self.app.clock)
        self.app.services.append(self._planter)
        self._errors: list[logging.LogRecord] = []

    def live(self, periods: int, seconds: float = DAY) -> Iterator[Reading]:
        """Gives a reading at the end of each period."""
        handler = logging.Handler(logging.ERROR)
        handler.emit = self._errors.append  # type: ignore[assignment,method-assign]
        lifetime.log.addHandler(handler)
        try:
            for period in range(1, periods + 1):
                while self.app.clock.now < period * seconds:
                    self._visit()
                    self._idle(self._chance.expovariate(1 / self._mean_gap))
                self.readings.append(self._reading())
                if period in (1, periods):
                    self.uncached.append(self._count_uncached())
                yield self.readings[-1]
        finally:
            lifetime.log.removeHandler(handler)

    def faults(self) -> list[str]:
        till, tally = self.kiosk.till, self.tally
        total, first = till.takings.totals, self.readings[0]
        must_agree = {
            "coins": (total["coins"], tally["coins"]),
            "games": (total["games"], tally["games"]),
            "credits spent": (total["credits_spent"], tally["seats"] * CONFIG.credits_per_seat),
            "credits refunded": (total["credits_refunded"], tally["owed refunds"]),
            "the credit meter": (till.credits, till.takings.credits_owed),
            "the saved books": (Till(self.app.store).takings.as_json(), till.takings.as_json()),
            "errors": (tally["errors logged"], tally["errors planted"]),
            "saved players": (self.app.store.players(), []),
        }
        limits = {name: getattr(first, name) + more for name, more in MOST_GROWTH.items()}
        limits |= {"save_kb": MOST_SAVE_KB, "logs_kb": MOST_LOGS_KB}
        peaks = {name: max(getattr(each, name) for each in self.readings) for name in limits}
        limits["uncached"], peaks["uncached"] = self.uncached[0] + MOST_LEAKED, self.uncached[-1]
        return [f"{name}: {a} and {b} differ" for name, (a, b) in must_agree.items() if a != b] + [
            f"{name}: {peaks[name]} is over {most}"
            for name, most in limits.items()
            if peaks[name] > most
        ]

    def _frame(self, dt: float, key: int | None = None) -> None:
        if self.app.scenes.stage and not self.kiosk.cabinet.attracting:
            self.app.store.flush().wait()
        self.app.hosted_frame(key_events(key) if key else [], dt)
        self.tally["frames"] += 1
        while self._errors:
            error = self._errors.pop().exc_info
            if error and error[1] and not isinstance(error[1], Planted):
                raise error[1]
            self.tally["errors logged"] += 1

    def _idle(self, seconds: float) -> None:
        end = self.app.clock.now + seconds
        while self.app.clock.now < end or not self.kiosk.cabinet.attracting:
            self._frame(IDLE_STEP)
            assert self.app.clock.now < end + 600, f"stuck at {self.driver.showing}"

    def _coin(self) -> None:
        self._frame(1, self._chance.choice((pygame.K_5, pygame.K_6)))
        self.tally["coins"] += 1

    def _press(self, id: str) -> None:
        self.driver.top.focus = id
        self._frame(0, pygame.K_LCTRL)
        self._frame(PLAY_STEP)

    def _visit(self) -> None:
        chance = self._chance
        self.tally["visitors"] += 1
        self._frame(1, pygame.K_UP)
        if chance.random() < 0.2:
            ids = [widget.id for widget in self.driver.top.widgets]
            self._press(chance.choice([id for id in ids if id not in ("arcade", "quick-play")]))
            return
        seats = chance.choice((0, 0, 0, 1, 1, 2, 3, 4))
        price = max(seats, 1) * CONFIG.credits_per_seat
        while self.kiosk.till.credits < price:
            self._coin()
        if seats:
            for id in ("tables", f"seats-{seats}", f"table-{chance.randrange(6)}"):
                self._press(id)
        else:
            self._press("arcade")
        self.tally.update(games=1, seats=max(seats, 1), runs=not seats)
        self._play(price)

    def _play(self, price: int) -> None:
        chance = self._chance
        ending = next(self._endings)
        presses = 2000 if ending == "played out" else chance.randrange(25)
        for _ in range(presses):
            if not self.kiosk.till.playing:
                break
            if chance.random() < 0.01:
                self._coin()
            self._press(self._choice())
        if not self.kiosk.till.playing:
            ending = "played out"
            if chance.random() < 0.6:
                self._press(self._choice())
        elif ending == "errors planted" and self._no_errors_for.over:
            self._planter.due = True
            self.tally["owed refunds"] += price
            self._no_errors_for = Span(self.app.clock, recovery.WITHIN_SECONDS)
        else:
            ending = "walked away"
        self.tally[ending] += 1

    def _choice(self) -> str:
        top = self.driver.top
        open = [w for w in top.widgets if w.refusal is None and w.id not in _NEVER_PRESSED]
        keen = [w for w in open if w.id == top.focus or w.command in (Command.STAND, Command.HIT)]
        pool = keen if keen and self._chance.random() < 0.8 else open
        return self._chance.choice(pool).id if pool else ""

    def _count_uncached(self) -> int:
        kind = type(lru_cache(abs))
        for each in gc.get_objects():
            if type(each) is kind and each.cache_info().maxsize:
                each.cache_clear()
        gc.collect()
        return len(gc.get_objects())

    def _reading(self) -> Reading:
        self.app.store.flush().wait()
        gc.collect()
        sizes = {path: path.stat().st_size for path in self.folder.rglob("*") if path.is_file()}
        logs = sum(size for path, size in sizes.items() if path.parent.name == "logs")
        memory = files = 0
        if (own := Path("/proc/self")).exists():
            pages = int((own / "statm").read_text().split()[1])
            memory, files = pages * os.sysconf("SC_PAGE_SIZE") >> 20, len(os.listdir(own / "fd"))
        counts = len(gc.get_objects()), files, threading.active_count()
        return Reading(memory, *counts, (sum(sizes.values()) - logs) // 1024, logs // 1024)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", type=int, nargs="?", default=7)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, lifetime.logged(Path(folder)):
        soak = Soak(Path(folder), args.seed)
        try:
            print("day", *(f"{name:>10}" for name in Reading._fields))
            for day, reading in enumerate(soak.live(args.days), 1):
                print(f"{day:3}", *(f"{value:10,}" for value in reading), flush=True)
            faults = soak.faults()
        finally:
            soak.driver.close()
    print("Objects outside the caches, first and last:", *soak.uncached)
    print("Seen:", dict(soak.tally))
    print("Books:", dict(soak.kiosk.till.takings.totals), "credits left:", soak.kiosk.till.credits)
    print(f"{time.process_time():.0f} s of processor time.")
    print("\n".join(faults) or "Nothing grew past its limit, and the books balance.")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
