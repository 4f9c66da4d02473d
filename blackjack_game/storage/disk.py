"""Opens, reads and writes the save file. Faults become notices, never exceptions."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from blackjack_game.storage import checksums, notices, opening, schema
from blackjack_game.storage.backups import Backups
from blackjack_game.storage.folder import Folder, InUse, commit_count, reader
from blackjack_game.storage.notices import Fault, Notice
from blackjack_game.storage.state import SaveState
from blackjack_game.storage.writer import PendingWrite, Write, Writer

T = TypeVar("T")
log = logging.getLogger(__name__)
_READ_ERRORS = (OSError, sqlite3.Error, schema.Damaged, schema.Newer)


class Disk:
    def __init__(self, path: Path, *, look_only: bool = False) -> None:
        self.folder = Folder(path)
        self.found = opening.Found(SaveState(), None)
        self.read_error: Exception | None = None
        """Why nothing could be loaded."""
        self.fault: Fault | None = None
        self._notices: deque[Notice] = deque(maxlen=8)
        self._lock: sqlite3.Connection | None = None
        self._writer: Writer | None = None
        self._damage_told = False
        self._backups = Backups(self.folder, self.found_damage)
        if look_only:
            self._load(check_history=False)
        else:
            self._open()

    @property
    def saving(self) -> bool:
        return self._writer is not None and self.fault is None

    def _open(self) -> None:
        failure: Exception | None = None
        try:
            self._lock = self.folder.lock()
            self.folder.test_writing()
        except (InUse, OSError, sqlite3.Error) as error:
            failure = error
        self._load(check_history=True)
        notice = self.found.notice
        if not (failure or self.read_error):
            try:
                if (aside := self._install_repair()) and notice:
                    sentences = *notice.sentences, notices.KEPT_ASIDE
                    notice = notice._replace(sentences=sentences, file=aside.name)
            except (OSError, sqlite3.Error) as error:
                failure = error
        if notice and not isinstance(failure, InUse):
            self.notify(notice)
        if self.read_error:
            newer = isinstance(self.read_error, schema.Newer)
            self._set_fault(Fault.NEWER if newer else Fault.UNREADABLE)
        elif failure:
            self._set_fault(Fault.of_writing(failure))
        if not (self.fault and self.fault.needs_restart):
            self._writer = Writer(self._connect, self._test_writing, self._report, failure)

    def _load(self, *, check_history: bool) -> None:
        try:
            self.found = opening.find(self.folder, check_history=check_history)
        except _READ_ERRORS as error:
            self.read_error = error

    def _install_repair(self) -> Path | None:
        aside = None
        if salvage := self.found.salvage:
            log.warning("Repairing the save, because %s", self.found.damage)
            aside = opening.install(self.folder, salvage)
            salvage.db.close()
        self.found = self.found._replace(source=self.folder.save, salvage=None)
        if not self._damage_told:
            self.folder.damage_mark.unlink(missing_ok=True)
        return aside

    def _test_writing(self) -> None:
        """On the writer's thread. It also finishes what a fault at launch left undone."""
        if self._lock is None:
            lock = self.folder.lock()
            if commit_count(self.folder.save) != self.found.commits:
                lock.close()
                raise InUse  # Another copy has saved since this one loaded.
            self._lock = lock
        self.folder.test_writing()
        if self.found.salvage or self.found.source != self.folder.save:
            self._install_repair()

    def _connect(self) -> sqlite3.Connection:
        if self._lock is None or self.found.salvage or self.found.source != self.folder.save:
            self._test_writing()
        return self.folder.writer()

    def write(
        self, writes: Iterable[Write], *, now: bool = False, test: bool = False
    ) -> PendingWrite:
        if self._writer:
            return self._writer.submit(writes, retry_now=now, test_disk=test)
        refused = PendingWrite()
        refused.set_result(False)
        return refused

    def read(self, query: Callable[[sqlite3.Connection], list[T]]) -> list[T]:
        """Never waits for the writer. Gives nothing if the file cannot be read."""
        if self.found.source:
            try:
                with closing(reader(self.found.source)) as db:
                    return query(db)
            except _READ_ERRORS as error:
                if schema.is_damage(error):
                    self.found_damage()
        return []

    def backed_up(self, owner: int, key: str) -> Iterator[tuple[datetime | None, str]]:
        """The text that each backup holds for a document, newest first."""
        sound = checksums.matches("documents")
        query = f"SELECT value FROM documents WHERE player = ? AND key = ? AND {sound}"
        for backup in self.folder.backups:
            rows = []
            with suppress(*_READ_ERRORS), closing(reader(backup)) as db:
                rows = db.execute(query, (owner, key)).fetchall()
            yield from ((opening.date_of(backup), text) for (text,) in rows)

    def notify(self, notice: Notice) -> None:
        self._notices.append(notice)

    def notices(self) -> list[str]:
        return [self._notices.popleft().text() for _each in range(len(self._notices))]

    def close(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            self._backups.stop()
            writer.close()
            self._backups.make_last()
        if self.found.salvage:
            self.found.salvage.db.close()
        if self._lock:
            self._lock.close()

    def _report(self, committed: int | None, error: Exception | None) -> None:
        fault = None if error is None else Fault.of_writing(error)
        if fault is Fault.BROKEN:
            self._mark_damage()
        self._set_fault(fault)
        if committed:
            self.folder.note_commits(committed)
            self._backups.outdated = True
        if not fault:
            self._backups.make_if_due()

    def _set_fault(self, fault: Fault | None) -> None:
        if fault is not self.fault:
            self.fault = fault
            self.notify(Notice((fault.value if fault else notices.SAVING_AGAIN,)))

    def found_damage(self) -> None:
        if not self._damage_told:
            self.notify(Notice((notices.DAMAGED,)))
            self._mark_damage()

    def _mark_damage(self) -> None:
        self._damage_told = True
        if self._lock:
            with suppress(OSError):
                self.folder.damage_mark.touch()
