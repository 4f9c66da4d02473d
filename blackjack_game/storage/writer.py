"""The one thread that writes, so that the frame loop never waits for the disk."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple

from blackjack_game.storage import schema

RETRY_SECONDS = 5
MAX_BACKLOG = 100_000
_COMMITS = "SELECT coalesce(max(CAST(value AS INTEGER)), 0) FROM meta WHERE key = 'commits'"


class Write(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()
    row: Hashable = None
    """The row that this replaces whole, if any. A later write to that row cancels this one."""


class Receipt:
    def __init__(self) -> None:
        self.stored = False
        """Once `done`: whether it reached the disk."""
        self._done = threading.Event()

    def done(self) -> bool:
        return self._done.is_set()

    def wait(self, timeout: float | None = None) -> bool:
        """Blocks, so it is not for the frame loop. Gives `stored`."""
        self._done.wait(timeout)
        return self.stored

    def complete(self, stored: bool) -> "Receipt":
        self.stored = stored
        self._done.set()
        return self


class _Job(NamedTuple):
    writes: tuple[Write, ...]
    receipt: Receipt
    retry_now: bool = False
    last: bool = False


class Writer:
    """Commits in order. What fails is kept and goes in with a later commit, all or nothing.

    So the file always holds the game as it was at some one moment, and once a full disk has room
    again nothing is missing. `report` gets each failure, or None after each commit.
    """

    def __init__(
        self,
        connect: Callable[[], sqlite3.Connection],
        report: Callable[[Exception | None], None],
    ) -> None:
        self._connect = connect
        self._report = report
        self._db: sqlite3.Connection | None = None
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._backlog: dict[Hashable, Write] = {}
        self._tried: tuple[int, dict[Hashable, Write]] = (0, {})
        """The number and the writes of the latest COMMIT."""
        self._retry_at = 0.0
        self._given_up = False
        self._thread = threading.Thread(target=self._run, name="saves", daemon=True)
        self._thread.start()

    def submit(self, writes: Iterable[Write], *, retry_now: bool = False) -> Receipt:
        """`retry_now` tries the disk even if it failed a moment ago."""
        job = _Job(tuple(writes), Receipt(), retry_now)
        self._jobs.put(job)
        return job.receipt

    def close(self) -> None:
        self._jobs.put(_Job((), Receipt(), retry_now=True, last=True))
        self._thread.join()

    def _run(self) -> None:
        while True:
            jobs = [self._jobs.get()]
            while not self._jobs.empty():
                jobs.append(self._jobs.get())
            for job in jobs:
                self._keep(job.writes)
            stored = self._flush(any(job.retry_now for job in jobs))
            for job in jobs:
                job.receipt.complete(stored)
            if jobs[-1].last:
                self._disconnect()
                return

    def _keep(self, writes: Iterable[Write]) -> None:
        for write in () if self._given_up else writes:
            row = object() if write.row is None else write.row
            self._backlog.pop(row, None)
            self._backlog[row] = write

    def _flush(self, retry_now: bool) -> bool:
        if self._given_up or (time.monotonic() < self._retry_at and not retry_now):
            return False
        if not self._backlog:
            return True
        try:
            self._commit()
        except Exception as error:  # The screen waits for an answer, whatever the error.
            self._disconnect()
            self._retry_at = time.monotonic() + RETRY_SECONDS
            if schema.is_damage(error) or len(self._backlog) > MAX_BACKLOG:
                self._given_up = True
                self._backlog.clear()
            self._report(error)
            return False
        self._backlog.clear()
        self._retry_at = 0
        self._report(None)
        return True

    def _commit(self) -> None:
        db = self._db = self._db or self._connect()
        db.execute("BEGIN IMMEDIATE")
        stored = db.execute(_COMMITS).fetchone()[0]
        # A COMMIT whose sync failed is still in the log, and reopening the save may bring it back.
        number, tried = self._tried
        for row in tried if number == stored else ():
            if self._backlog.get(row) is tried[row]:
                del self._backlog[row]
        for write in self._backlog.values():
            db.execute(write.sql, write.values)
        db.execute("INSERT OR REPLACE INTO meta VALUES ('commits', ?)", (str(stored + 1),))
        self._tried = stored + 1, dict(self._backlog)
        db.execute("COMMIT")

    def _disconnect(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None
