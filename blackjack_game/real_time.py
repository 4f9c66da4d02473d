"""The machine's own clocks. Animation has a clock of its own, which stops when the process does."""

import time
from datetime import date


class RealTime:
    def now(self) -> float:
        """Seconds since 1970. It may be wrong, and it may jump either way."""
        return time.time()

    def steady(self) -> float:
        """Seconds from some moment. It never goes back, but may stand still during a sleep."""
        return time.monotonic()

    def today(self) -> date:
        return date.fromtimestamp(self.now())


class Stopwatch:
    """It runs on while the process is stopped, the machine sleeps or the date is set back."""

    def __init__(self, clocks: RealTime) -> None:
        self._clocks = clocks
        self._now, self._steady = clocks.now(), clocks.steady()

    @property
    def seconds(self) -> float:
        return max(self._clocks.now() - self._now, self._clocks.steady() - self._steady)
