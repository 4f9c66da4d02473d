"""Finds the best save in the folder, and replaces a damaged save with its backup."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from blackjack_game.storage import backups, schema
from blackjack_game.storage.folder import Folder, reader
from blackjack_game.storage.state import SaveState

CHECKED_UP_TO = 2 * 2**20
"""Every page of a save this small is checked on opening. A larger one is checked as it is backed
up, so that a long history does not slow the launch."""


class Found(NamedTuple):
    state: SaveState
    source: Path | None
    """The save, a backup, or None if there is nothing to load."""
    damage: str | None = None
    """What is wrong with the save itself."""


def find(folder: Folder) -> Found:
    """Changes nothing. Raises Newer, or the disk's own error if the save cannot be read at all."""
    try:
        return Found(_load(folder.save, thorough=folder.damage_mark.exists()), folder.save)
    except (FileNotFoundError, NotADirectoryError):
        damage = "it is missing" if any(path.exists() for path in folder.backups) else None
    except (sqlite3.Error, schema.Damaged) as error:
        if not schema.is_damage(error):
            raise
        damage = str(error)
    for backup in folder.backups:
        try:
            return Found(_load(backup, thorough=True), backup, damage)
        except (OSError, sqlite3.Error, schema.Damaged):
            continue
    return Found(SaveState(), None, damage)


def repair(folder: Folder, found: Found) -> Path | None:
    """Returns the damaged file's new name. If interrupted, it is safe to run again."""
    draft = folder.draft(folder.save)
    if found.source:
        backups.copy(found.source, draft)
    aside = folder.set_aside() if folder.save.exists() else None
    if found.source:
        folder.install(draft, folder.save)
    return aside


def _load(path: Path, *, thorough: bool) -> SaveState:
    with closing(reader(path)) as db:
        if thorough or path.stat().st_size <= CHECKED_UP_TO:
            schema.check(db, thorough=thorough)
        return SaveState.read(db)
