"""Faults of a real cabinet, made on purpose for the tests, the gallery, the monkey and the soak."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

from blackjack_game.storage.folder import SAVE, Folder
from blackjack_game.storage.store import Store
from blackjack_game.storage.writer import Writer
from blackjack_game.ui.service import Service
from tools.driver import Driver


class Planted(Exception):
    pass


class ErrorPlanter(Service):
    due = False

    def update(self, dt: float) -> None:
        if self.due:
            self.due = False
            raise Planted("an error that was planted")


@contextmanager
def no_room() -> Iterator[None]:
    """Every save of this process fails as it would on a full disk."""
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with (
        mock.patch.object(Folder, "test_writing", side_effect=full),
        mock.patch.object(Writer, "_commit", side_effect=full),
    ):
        yield


@contextmanager
def full_disk(store: Store) -> Iterator[None]:
    """As `no_room`, and `store` notices its beginning and its end at once."""
    store.flush().wait()
    with no_room():
        store.check_disk().wait()
        yield
    store.check_disk().wait()


def kill(game: Driver) -> None:
    """Ends the game, and leaves its files as SIGKILL would: with nothing that closing writes."""
    folder = game.app.store.data_dir
    lying = folder.with_name(folder.name + "-killed")
    game.app.store.flush().wait()
    game.app.store.disk._backups.stop()  # Its thread must not move files during the copy.
    shutil.copytree(folder, lying, ignore=shutil.ignore_patterns("logs"))
    game.close()
    if (folder / "logs").exists():
        (folder / "logs").rename(lying / "logs")
    shutil.rmtree(folder)
    lying.rename(folder)


def damage_row(folder: Path, key: str) -> None:
    """Changes one character of a stored document, and not its checksum."""
    with closing(sqlite3.connect(folder / SAVE)) as db, db:
        changed = "substr(value, 1, 2) || '#' || substr(value, 4)"
        db.execute(f"UPDATE documents SET value = {changed} WHERE key = ?", (key,))
