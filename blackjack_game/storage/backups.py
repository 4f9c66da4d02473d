"""Automatic copies of the save, made in the background and checked before they are kept."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from blackjack_game.storage import checksums, schema
from blackjack_game.storage.folder import Folder, commit_count, reader

COPY_ON_QUIT_UP_TO = 8 * 2**20
"""Copying a larger save would make quitting slow."""
MIN_SECONDS_BETWEEN = 20
BYTES_PER_SECOND = 10_000
"""Limits the wear on an SD card: a 36 MB save is copied once an hour."""


class _Cancelled(Exception):
    pass


class Backups:
    def __init__(self, folder: Folder, on_damage: Callable[[], None]) -> None:
        self._folder = folder
        self._on_damage = on_damage
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()
        self._stopped = False
        self._cancelled = False
        self.outdated = False
        """Whether the save has changed since the last backup."""
        self._last = 0.0
        with suppress(OSError):
            self._last = folder.backups[0].stat().st_mtime

    def make_if_due(self) -> None:
        """On a thread of its own, so that no commit waits."""
        if not self.outdated:
            return
        gap = max(MIN_SECONDS_BETWEEN, self._size() / BYTES_PER_SECOND)
        # A clock that was set back must not stop the backups.
        due = abs(time.time() - self._last) >= gap
        with self._starting:
            if due and not self._stopped and not (self._thread and self._thread.is_alive()):
                self._last = time.time()
                self._thread = threading.Thread(target=self._make, name="backup", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        """Call before closing the writer: only the last connection merges SQLite's log."""
        with self._starting:
            self._stopped, self._cancelled = True, self._size() > COPY_ON_QUIT_UP_TO
        if self._thread:
            self._thread.join()

    def make_last(self) -> None:
        if self.outdated and not self._cancelled:
            self._make()

    def _size(self) -> int:
        try:
            return self._folder.save.stat().st_size
        except OSError:
            return 0

    def _make(self) -> None:
        folder, self.outdated = self._folder, False
        latest, earlier = folder.backups
        try:
            latest.parent.mkdir(exist_ok=True)
            draft = folder.draft(latest)
            if self._copy(draft) < (commit_count(latest) or 0):
                raise _Cancelled  # A backup never replaces a newer one.
            if latest.exists():
                latest.replace(earlier)
            folder.install(draft, latest)
        except (OSError, sqlite3.Error, schema.Damaged, schema.Newer, _Cancelled) as error:
            with suppress(OSError):
                folder.draft(latest)  # Deletes the partial copy.
            if schema.is_damage(error):
                self._on_damage()

    def _stop_if_cancelled(self, status: int, remaining: int, total: int) -> None:
        if self._cancelled:
            raise _Cancelled

    def _copy(self, draft: Path) -> int:
        """Returns the copy's commit count, or raises if it is not sound. It is a single file."""
        with closing(reader(self._folder.save)) as db, closing(sqlite3.connect(draft)) as target:
            target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
            for each in (db, target):
                each.execute("PRAGMA cache_size = -256")  # Else each fills 2 MB on a long save.
            db.backup(target, pages=256, progress=self._stop_if_cancelled)
            target.execute("PRAGMA journal_mode = DELETE")
            target.set_progress_handler(lambda: self._cancelled, 100_000)
            checksums.enable(target)
            schema.check(target)
            return schema.commit_count(target) or 0
