"""The one thread that writes, so that the frame loop never waits for the disk."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple

from blackjack_game.storage import schema
from blackjack_game.storage.folder import InUse

RETRY_SECONDS = 5
TEST_DISK_SECONDS = 10
MAX_BACKLOG = 100_000


class BacklogFull(Exception):
    """More unsaved changes have piled up than the writer keeps."""


class Write(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()
    row: Hashable = None
    """The row that this replaces whole, if any. A later write to that row cancels this one."""


class PendingWrite(Future[bool]):
    """Its result is whether the write reached the disk."""

    def wait(self, timeout: float | None = None) -> bool:
        """Blocks, so it is not for the frame loop. False if the time runs out."""
        with suppress(TimeoutError):
            return self.result(timeout)
        return False


class _Job(NamedTuple):
    writes: tuple[Write, ...]
    pending: PendingWrite
    retry_now: bool = False
    test_disk: bool = False
    last: bool = False


class Writer:
    """Commits in order. What fails is kept and goes in with a later commit, all or nothing.

    So the file always holds the game as it was at some one moment, and once a full disk has room
    again nothing is missing. After each try, `report` gets the commit's number if there was one,
    and the error if there was one. `test_disk` raises if the disk could not take a commit.
    """

    def __init__(
        self,
        connect: Callable[[], sqlite3.Connection],
        test_disk: Callable[[], None],
        report: Callable[[int | None, Exception | None], None],
        failure: Exception | None = None,
    ) -> None:
        self._connect = connect
        self._test_disk = test_disk
        self._report = report
        self._db: sqlite3.Connection | None = None
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._backlog: dict[Hashable, Write] = {}
        self._tried: tuple[int, dict[Hashable, Write]] = (0, {})
        """The number and the writes of the latest COMMIT."""
        self._failing = failure is not None
        self._next_try = 0.0
        """When to test the disk again or, after a failure, to try the waiting writes again."""
        self._schedule()
        self._given_up = False
        self._thread = threading.Thread(target=self._run, name="saves", daemon=True)
        self._thread.start()

    def submit(
        self, writes: Iterable[Write], *, retry_now: bool = False, test_disk: bool = False
    ) -> PendingWrite:
        """`retry_now` tries the disk even if it failed a moment ago."""
        job = _Job(tuple(writes), PendingWrite(), retry_now, test_disk)
        self._jobs.put(job)
        return job.pending

    def close(self) -> None:
        self._jobs.put(_Job((), PendingWrite(), retry_now=True, last=True))
        self._thread.join()

    def _run(self) -> None:
        while True:
            jobs = self._wait_for_jobs()
            for job in jobs:
                self._keep(job.writes)
            due = time.monotonic() >= self._next_try or any(job.test_disk for job in jobs)
            if self._failing:
                due = due or any(job.retry_now for job in jobs)
            if not self._given_up and (due or (self._backlog and not self._failing)):
                self._try(test_disk=due)
            for job in jobs:
                job.pending.set_result(not (self._backlog or self._given_up))
            if any(job.last for job in jobs):
                self._disconnect()
                return

    def _wait_for_jobs(self) -> list[_Job]:
        """Empty if it is time for the next try."""
        seconds = None if self._given_up else max(0, self._next_try - time.monotonic())
        jobs = []
        with suppress(Empty):
            jobs.append(self._jobs.get(timeout=seconds))
            while True:
                jobs.append(self._jobs.get_nowait())
        return jobs

    def _keep(self, writes: Iterable[Write]) -> None:
        for write in () if self._given_up else writes:
            row = object() if write.row is None else write.row
            self._backlog.pop(row, None)
            self._backlog[row] = write

    def _try(self, *, test_disk: bool) -> None:
        committed, failure = None, None
        try:
            if self._backlog:
                self._commit()
                self._backlog.clear()
                committed = self._tried[0]
            if test_disk:
                self._test_disk()
        except Exception as error:  # The screen waits for an answer, whatever the error.
            failure = BacklogFull() if len(self._backlog) > MAX_BACKLOG else error
            if self._backlog:
                self._disconnect()
            if schema.is_damage(failure) or isinstance(failure, BacklogFull | InUse):
                self._given_up = True
                self._backlog.clear()
        self._failing = failure is not None
        if test_disk or self._failing:
            self._schedule()
        self._report(committed, failure)

    def _schedule(self) -> None:
        self._next_try = time.monotonic() + (RETRY_SECONDS if self._failing else TEST_DISK_SECONDS)

    def _commit(self) -> None:
        db = self._db = self._db or self._connect()
        db.execute("BEGIN IMMEDIATE")
        if (stored := schema.commit_count(db)) is None:
            raise schema.Damaged("its count of commits cannot be read")
        # A COMMIT whose sync failed is still in the log, and reopening the save may bring it back.
        number, tried = self._tried
        for row in tried if number == stored else ():
            if self._backlog.get(row) is tried[row]:
                del self._backlog[row]
        for write in self._backlog.values():
            db.execute(write.sql, write.values)
        db.execute("UPDATE meta SET value = ? WHERE key = 'commits'", (str(stored + 1),))
        self._tried = stored + 1, dict(self._backlog)
        db.execute("COMMIT")

    def _disconnect(self) -> None:
        if self._db:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None
