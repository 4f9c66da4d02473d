"""What must not grow without bound in a process that runs for months."""

import gc
import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from blackjack_game import lifetime
from blackjack_game.odds.serve import free_memory

MOST_GROWTH = {"memory_mb": 20, "files": 2, "threads": 2}
"""Over the first reading."""
MOST_LEAKED = 1000
"""Objects outside the caches of fixed size, which take weeks to fill and would hide a leak."""
MOST_SAVE_KB = 8 * 1024
MOST_LOGS_KB = lifetime.LOG_BYTES * (lifetime.OLD_LOGS + 1) // 1024


class Reading(NamedTuple):
    """Memory and files are 0 where there is no /proc."""

    memory_mb: int
    objects: int
    files: int
    threads: int
    save_kb: int
    logs_kb: int


class Growth:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.readings: list[Reading] = []
        self.uncached: list[int] = []
        """Objects left with those caches emptied."""

    def read(self) -> Reading:
        gc.collect()
        free_memory()  # The soak calculates in its own process. An idle calculator does this.
        sizes = {path: path.stat().st_size for path in self._folder.rglob("*") if path.is_file()}
        logs = sum(size for path, size in sizes.items() if path.parent.name == "logs")
        memory = files = 0
        if (own := Path("/proc/self")).exists():
            pages = int((own / "statm").read_text().split()[1])
            memory, files = pages * os.sysconf("SC_PAGE_SIZE") >> 20, len(os.listdir(own / "fd"))
        counts = len(gc.get_objects()), files, threading.active_count()
        save = sum(sizes.values()) - logs
        self.readings.append(Reading(memory, *counts, save // 1024, logs // 1024))
        return self.readings[-1]

    def count_uncached(self) -> None:
        kind = type(lru_cache(abs))
        for each in gc.get_objects():
            if type(each) is kind and each.cache_info().maxsize:
                each.cache_clear()
        gc.collect()
        self.uncached.append(len(gc.get_objects()))

    def faults(self) -> list[str]:
        first = self.readings[0]
        limits = {name: getattr(first, name) + more for name, more in MOST_GROWTH.items()}
        limits |= {"save_kb": MOST_SAVE_KB, "logs_kb": MOST_LOGS_KB}
        peaks = {name: max(getattr(each, name) for each in self.readings) for name in limits}
        limits["uncached"], peaks["uncached"] = self.uncached[0] + MOST_LEAKED, self.uncached[-1]
        over = (name for name, most in limits.items() if peaks[name] > most)
        return [f"{name}: {peaks[name]} is over {limits[name]}" for name in over]
