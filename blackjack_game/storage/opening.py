"""Loads the newest sound save that the folder can give, and installs it if it had to be rebuilt."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from blackjack_game.storage import notices, schema
from blackjack_game.storage.folder import Folder, commit_count, reader
from blackjack_game.storage.notices import Notice
from blackjack_game.storage.salvage import Salvage
from blackjack_game.storage.state import SaveState

CHECKED_UP_TO = 256 * 2**10
"""The history of a save this small is checked on opening. A longer one is checked as it is read
or backed up, so that it does not slow the launch."""


class Found(NamedTuple):
    state: SaveState
    source: Path | None
    """The file that holds the history: the save, a backup, or None."""
    commits: int | None = None
    """The count in the save itself, if it can be read."""
    damage: str | None = None
    """What is wrong with the save itself, for the log."""
    salvage: Salvage | None = None
    notice: Notice | None = None


def find(folder: Folder, *, check_history: bool = True) -> Found:
    """Changes nothing. Raises Newer, or the disk's own error if the save cannot be read at all."""
    # The save is read last: a running game only ever makes it newer than these.
    counts = {path: commit_count(path) or 0 for path in folder.backups}
    expected = max(folder.noted_commits(), *counts.values())
    commits = None
    try:
        with closing(reader(folder.save)) as db:
            commits = schema.commit_count(db)
            small = folder.save.stat().st_size <= CHECKED_UP_TO
            schema.check(db, history=check_history and (small or folder.damage_mark.exists()))
            state = SaveState.read(db)
        if commits is not None and commits >= expected:
            return Found(state, folder.save, commits)
        damage = f"it ends at commit {commits} of {expected}"
    except (FileNotFoundError, NotADirectoryError):
        if not any(path.exists() for path in folder.backups):
            return Found(SaveState(), None)
        damage = "it is missing"
    except (sqlite3.Error, schema.Damaged) as error:
        if not schema.is_damage(error):
            raise
        damage = str(error)
    counts = {folder.save: expected if commits is None else commits, **counts}
    salvage = Salvage(sorted(counts, key=lambda path: -counts[path]), max(expected, commits or 0))
    notice = _notice(folder, salvage, commits)
    if salvage.base and counts[salvage.base] < expected:
        notice = notice._replace(sentences=(*notice.sentences, notices.LAST_CHANGES_LOST))
    return Found(SaveState.read(salvage.db), salvage.base, commits, damage, salvage, notice)


def install(folder: Folder, salvage: Salvage) -> Path | None:
    """Returns the damaged file's new name. If interrupted, it is safe to run again."""
    draft = folder.draft(folder.save)
    with closing(sqlite3.connect(draft)) as target:
        salvage.db.backup(target)
    aside = folder.set_aside() if folder.save.exists() else None
    folder.install(draft, folder.save)
    return aside


def date_of(backup: Path) -> datetime | None:
    try:
        return datetime.fromtimestamp(backup.stat().st_mtime)
    except OSError:
        return None


def _notice(folder: Folder, salvage: Salvage, commits: int | None) -> Notice:
    if salvage.base is None:
        sentences = [notices.FRESH]
    elif salvage.base == folder.save:
        sentences = [notices.REPAIRED, *[notices.PARTS_RESTORED] * bool(salvage.restored)]
    elif not folder.save.exists():
        sentences = [notices.FOUND_BACKUP]
    else:
        sentences = [notices.RESTORED if commits is None else notices.NEWER_BACKUP]
    if salvage.lost:
        sentences.append(notices.PARTS_LOST)
    backup = salvage.filler or salvage.base
    date = date_of(backup) if backup else None
    return Notice(tuple(sentences), date, frozenset(salvage.restored), frozenset(salvage.lost))
