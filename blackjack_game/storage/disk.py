"""Opens, reads and writes the save file. Faults become notices, never exceptions."""

import errno
import sqlite3
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from blackjack_game.i18n import N_, _, date_and_time
from blackjack_game.storage import opening, schema
from blackjack_game.storage.backups import Backups
from blackjack_game.storage.folder import Folder, InUse, reader
from blackjack_game.storage.state import SaveState
from blackjack_game.storage.writer import Receipt, Write, Writer

T = TypeVar("T")

IN_USE = N_("Another copy of the game is using the save, so this one is not saving.")
NEWER = N_(
    "The save is from a newer version of the game. It is left untouched, and this version is "
    "not saving."
)
FULL = N_("The disk is full, so the game is not saving.")
UNWRITABLE = N_("The data folder cannot be written to, so the game is not saving.")
UNREADABLE = N_("The save cannot be read, so it is left untouched and the game is not saving.")
BROKEN = N_("The save is damaged, so the game is not saving. Restart the game to repair it.")
DAMAGED = N_("The save is damaged. Restart the game to repair it.")
SAVING_AGAIN = N_("The game is saving again, and nothing was lost.")
RESTORED = N_("The save was damaged, so the backup of {date} was loaded.")
FOUND_BACKUP = N_("The save was missing, so the backup of {date} was loaded.")
FRESH = N_("The save was damaged and there is no backup, so the game starts afresh.")
KEPT_ASIDE = N_("The damaged file is kept as {file}.")

_Notice = tuple[tuple[str, ...], dict[str, str | datetime]]


class Disk:
    def __init__(self, path: Path, *, look_only: bool = False) -> None:
        self.folder = Folder(path)
        self.state = SaveState()
        self.fault: str | None = None
        """Why the game is not saving, untranslated."""
        self._source: Path | None = None
        self._notices: deque[_Notice] = deque(maxlen=8)
        self._lock: sqlite3.Connection | None = None
        self._writer: Writer | None = None
        self._damage_told = False
        self._backups = Backups(self.folder, self._found_damage)
        if look_only:
            with suppress(OSError, sqlite3.Error, schema.Newer):
                self.state, self._source, _damage = opening.find(self.folder)
            return
        self._open()
        if self.fault:
            self._notify(self.fault)
        else:
            self._source = self.folder.save
            self._writer = Writer(self.folder.writer, self._report)

    @property
    def saving(self) -> bool:
        return self._writer is not None and self.fault is None

    def _open(self) -> None:
        try:
            self._lock = self.folder.lock()
        except InUse:
            self.fault = IN_USE
        except (OSError, sqlite3.Error) as error:
            self.fault = _cause(error)
        try:
            found = opening.find(self.folder)
        except schema.Newer:
            self.fault = NEWER
        except (OSError, sqlite3.Error):
            self.fault = self.fault or UNREADABLE
        else:
            self.state, self._source = found.state, found.source
            if found.damage:
                self._repair(found)
            if not self.fault:
                with suppress(OSError):
                    self.folder.damage_mark.unlink(missing_ok=True)

    def _repair(self, found: opening.Found) -> None:
        told = [FRESH]
        details: dict[str, str | datetime] = {}
        try:
            if found.source:
                details["date"] = datetime.fromtimestamp(found.source.stat().st_mtime)
                told = [RESTORED if self.folder.save.exists() else FOUND_BACKUP]
            if not self.fault and (aside := opening.repair(self.folder, found)):
                told.append(KEPT_ASIDE)
                details["file"] = aside.name
        except (OSError, sqlite3.Error, schema.Damaged) as error:
            self.fault = _cause(error)
        self._notify(*told, **details)

    def write(self, writes: Iterable[Write], *, retry_now: bool = False) -> Receipt:
        if self._writer:
            return self._writer.submit(writes, retry_now=retry_now)
        return Receipt().complete(stored=False)

    def read(self, query: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        """Never waits for the writer. Gives nothing if the file cannot be read."""
        if self._source:
            try:
                with closing(reader(self._source)) as db:
                    return query(db)
            except (OSError, sqlite3.Error, schema.Damaged, schema.Newer) as error:
                if schema.is_damage(error):
                    self._found_damage()
        return []

    def notices(self) -> list[str]:
        return [_translated(*self._notices.popleft()) for _each in range(len(self._notices))]

    def close(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            self._backups.stop()
            writer.close()
            self._backups.make_last()
        if self._lock:
            self._lock.close()

    def _notify(self, *sentences: str, **details: str | datetime) -> None:
        self._notices.append((sentences, details))

    def _report(self, error: Exception | None) -> None:
        fault = None if error is None else _cause(error)
        if fault == BROKEN:
            self._mark_damage()
        if fault != self.fault:
            self.fault = fault
            self._notify(fault or SAVING_AGAIN)
        if error is None:
            self._backups.after_commit()

    def _found_damage(self) -> None:
        if not self._damage_told:
            self._notify(DAMAGED)
            self._mark_damage()

    def _mark_damage(self) -> None:
        self._damage_told = True
        if self._lock:
            with suppress(OSError):
                self.folder.damage_mark.touch()


def _translated(sentences: tuple[str, ...], details: dict[str, str | datetime]) -> str:
    """Translated late, because the language setting is itself in the save."""
    shown = {key: v if isinstance(v, str) else date_and_time(v) for key, v in details.items()}
    return " ".join(_(sentence).format(**shown) for sentence in sentences)


def _cause(error: Exception) -> str:
    if schema.is_damage(error):
        return BROKEN
    # SQLite reports a full disk as a failure to grow its shared-memory file, if that comes first.
    full = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE
    if getattr(error, "sqlite_errorcode", None) in full:
        return FULL
    return FULL if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) else UNWRITABLE
