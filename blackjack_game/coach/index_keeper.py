"""Has the calculator work out indices in the background, and keeps them in the save."""

import json
import logging
from collections import deque
from concurrent.futures import CancelledError, Future
from dataclasses import replace
from functools import cached_property, lru_cache
from threading import RLock
from typing import Any

from blackjack_game.engine import Rules
from blackjack_game.odds import chart_keys
from blackjack_game.odds.counting import System
from blackjack_game.odds.indices import STEPS, Index, Indices, by_worth, column_indices, prepare
from blackjack_game.odds.worker import Calculator
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store

log = logging.getLogger(__name__)

KEPT: Document[dict[str, tuple[Index, ...]]] = Document(
    "coach.indices", dict[str, tuple[Index, ...]], {}
)
"""By `_name`, the oldest first."""
MOST_KEPT = 8
_METHOD = 1
"""Raise this when indices are worked out in another way, so that the kept ones are not used."""


class _Work:
    """It asks for one short slice at a time, so that a hint never waits for more than one."""

    def __init__(self, calculator: Calculator, rules: Rules, system: System) -> None:
        self.name = _name(rules, system)
        self.found: list[Index] = []
        self.wanted = True
        self._lock = RLock()
        self._calculator = calculator
        self._calls: deque[tuple[Any, ...]] = deque()
        for heading in chart_keys.columns(rules):
            self._calls += [(prepare, rules, system, heading, step) for step in STEPS]
            self._calls.append((column_indices, rules, system, heading))
        self._whole = len(self._calls)
        self._future: Future[tuple[Index, ...] | None] | None = None

    @property
    def progress(self) -> float:
        return 1 - len(self._calls) / self._whole

    @property
    def error(self) -> BaseException | None:
        future = self._future
        if not (future and future.done()):
            return None
        return CancelledError() if future.cancelled() else future.exception()

    def advance(self) -> None:
        """The calculator's thread calls it too: a resting screen has only ten frames a second."""
        with self._lock:
            if self._future:
                if not self._future.done() or self.error:
                    return
                self.found += self._future.result() or ()
                self._calls.popleft()
                self._future = None
            if self._calls and self.wanted:
                self._future = self._calculator.submit(*self._calls[0])
                if not self._future.done():
                    self._future.add_done_callback(lambda _: self.advance())


class IndexKeeper:
    """It works on the table and system that were asked for last. Nothing here waits."""

    def __init__(self, store: Store, calculator: Calculator) -> None:
        self._store, self._calculator = store, calculator
        self._work: _Work | None = None

    def get(self, rules: Rules, system: System) -> Indices | None:
        """None until they are ready. Asking starts the work, and asking every frame is cheap."""
        if ready := self.ready(rules, system):
            return ready
        if not self._work_on(rules, system):
            if self._work:
                self._work.wanted = False
            self._work = _Work(self._calculator, rules, system)
        return None

    def ready(self, rules: Rules, system: System) -> Indices | None:
        """As `get`, but it starts no work."""
        listed = self._kept.get(_name(rules, system))
        return None if listed is None else Indices(system, listed)

    def progress(self, rules: Rules, system: System) -> float:
        """From 0 to 1."""
        work = self._work_on(rules, system)
        return work.progress if work else float(_name(rules, system) in self._kept)

    def failed(self, rules: Rules, system: System) -> bool:
        work = self._work_on(rules, system)
        return bool(work and work.error)

    def retry(self) -> None:
        """After a failure, the next `get` starts again."""
        if self._work and self._work.error:
            self._work = None

    def update(self) -> None:
        if work := self._work:
            work.advance()
            if work.wanted and work.error:
                work.wanted = False
                log.warning("The indices could not be worked out", exc_info=work.error)
            elif work.progress == 1:
                self._work = None
                kept = [*self._kept.items(), (work.name, by_worth(work.found))]
                self._kept = dict(kept[-MOST_KEPT:])
                self._store.put(KEPT, self._kept)

    @cached_property
    def _kept(self) -> dict[str, tuple[Index, ...]]:
        return self._store.get(KEPT)

    def _work_on(self, rules: Rules, system: System) -> _Work | None:
        return self._work if self._work and self._work.name == _name(rules, system) else None


@lru_cache(maxsize=4)
def _name(rules: Rules, system: System) -> str:
    """Limits and side bets change no index."""
    played = replace(rules, min_bet=1, max_bet=0, side_bets=())
    return json.dumps([_METHOD, system.key, played.as_dict()], separators=(",", ":"))
