"""The files of the data folder, and how to open them."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

from blackjack_game.storage import checksums, schema

SAVE = "blackjack.sqlite3"
ROOM_NEEDED = 64 * 2**10
"""With less free space than a few commits need, the disk counts as full."""
_SIDE_FILES = ("-wal", "-shm", "-journal")
_UNLOCKED = "win32-none" if os.name == "nt" else "unix-none"
_SIDE_FILE_ERRORS = (
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
)


class InUse(Exception):
    """Another copy of the game holds the folder."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.save = self.path / SAVE
        self.backups = [self.path / "backups" / f"{age}.sqlite3" for age in ("latest", "earlier")]
        self.damage_mark = self.path / "damage-found"
        """Left when damage turns up during play, so that the next launch checks every page."""
        self._commits_note = self.path / "commits"

    def lock(self) -> sqlite3.Connection:
        """Held until closed, or until the process ends. SQLite's lock works on every system."""
        self.path.mkdir(parents=True, exist_ok=True)
        lock = self.path / "lock"
        _require_writable(self.path, self.save, lock)
        if lock.exists() and lock.stat().st_size:
            lock.write_bytes(b"")  # SQLite refuses a lock file that has junk in it.
        db = _connect(lock, "mode=rwc", timeout=0)
        try:
            db.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE;")
        except sqlite3.Error as error:
            db.close()
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise InUse from None
            raise
        return db

    def test_writing(self) -> None:
        """Raises OSError if the disk is full or read-only. The test file is never synced."""
        _require_writable(self.save)
        test = self.path / "write-test"
        try:
            test.write_bytes(bytes(ROOM_NEEDED))
        finally:
            test.unlink(missing_ok=True)

    def note_commits(self, count: int) -> None:
        """SQLite silently drops the damaged end of its log. This note shows that it has."""
        with suppress(OSError):
            self._commits_note.touch()
            with self._commits_note.open("r+b") as file:  # Truncating it would force a sync.
                file.write(b"%20d %20d\n" % (count, count))

    def noted_commits(self) -> int:
        """The save holds at least this many. The count is written twice, to show damage."""
        try:
            count, again = map(int, self._commits_note.read_bytes().split())
        except (OSError, ValueError):
            return 0
        return count if count == again else 0

    def writer(self) -> sqlite3.Connection:
        """Commits on this connection survive a power cut, and never hold up a reader."""
        if not self.save.exists():
            self._create()
        db = _connect(self.save, "mode=rw")
        try:
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                "PRAGMA journal_size_limit = 4194304; PRAGMA cache_size = -256;"
            )
            schema.migrate(db)
            checksums.maintain(db)
        except sqlite3.Error:
            db.close()
            raise
        return db

    def _create(self) -> None:
        """Built under another name, so that a kill cannot leave half a save."""
        draft = self.draft(self.save)
        with closing(_connect(draft, "mode=rwc")) as db:
            db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;")
            schema.migrate(db)
            db.execute("PRAGMA journal_mode = WAL")
        self.install(draft, self.save)

    def draft(self, target: Path) -> Path:
        draft = target.with_suffix(".draft")
        for suffix in ("", *_SIDE_FILES):
            Path(f"{draft}{suffix}").unlink(missing_ok=True)
        return draft

    def install(self, draft: Path, target: Path) -> None:
        # SQLite would apply the old file's write-ahead log to the new file.
        for suffix in _SIDE_FILES:
            Path(f"{target}{suffix}").unlink(missing_ok=True)
        replace_durably(draft, target)

    def set_aside(self) -> Path:
        """Renames the damaged save. Nothing that was set aside before is overwritten."""
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path / f"damaged-{stamp}-{number}.sqlite3" for number in count(1))
        aside = next(name for name in names if not name.exists())
        self.save.rename(aside)
        for suffix in _SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{self.save}{suffix}").rename(f"{aside}{suffix}")
        return aside


def _require_writable(*paths: Path) -> None:
    for path in paths:
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(f"{path} is read-only")


def replace_durably(draft: Path, target: Path) -> None:
    """After a power cut, `target` is either what it was or the whole of `draft`."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def commit_count(path: Path) -> int | None:
    """None if the file cannot say."""
    try:
        with closing(reader(path, upgrade=False)) as db:
            return schema.commit_count(db)
    except (OSError, sqlite3.Error, schema.Damaged, schema.Newer):
        return None


def reader(path: Path, *, upgrade: bool = True) -> sqlite3.Connection:
    """One unchanging view of a save, in today's format. The file itself is left as it is."""
    if not path.stat().st_size:
        raise schema.Damaged("it is empty")
    if Path(f"{path}-wal").exists():
        modes = ["mode=ro", f"mode=ro&vfs={_UNLOCKED}"]
    elif os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
        # Only a connection that may write clears SQLite's side files away when it closes.
        modes = ["mode=rw", "immutable=1"]
    else:
        modes = ["immutable=1"]
    # The first mode needs a shared-memory file, which a full or read-only disk may refuse. The
    # second takes no lock, so it must not open a busy file: it could delete a writer's log.
    for mode in modes[:-1]:
        try:
            return _snapshot(path, mode, upgrade)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _SIDE_FILE_ERRORS:
                raise
    return _snapshot(path, modes[-1], upgrade)


def _snapshot(path: Path, mode: str, upgrade: bool) -> sqlite3.Connection:
    db = _connect(path, mode)
    try:
        if _UNLOCKED in mode:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the log's index in memory.
        db.executescript("PRAGMA query_only = ON; BEGIN;")
        checksums.enable(db)
        if schema.is_current(db) or not upgrade:
            return db
        upgraded = sqlite3.connect("", isolation_level=None)
        db.backup(upgraded)
        schema.migrate(upgraded)
    except BaseException:
        db.close()
        raise
    db.close()
    return upgraded


def _connect(path: Path, mode: str, timeout: float = 5) -> sqlite3.Connection:
    # Not Path.as_uri: it loads OpenSSL from Python 3.14 on, and SQLite refuses a share's host.
    address = quote(os.fsencode(path.as_posix()), safe="/:")
    address = "file://" + (address if address.startswith("/") else f"/{address}")
    return sqlite3.connect(
        f"{address}?{mode}",
        timeout=timeout,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
