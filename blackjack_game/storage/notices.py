"""What the player is told about the save."""

import errno
import sqlite3
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from blackjack_game.i18n import N_, _, date_and_time
from blackjack_game.storage import schema
from blackjack_game.storage.folder import InUse
from blackjack_game.storage.writer import BacklogFull

DAMAGED = N_("The save is damaged. Restart the game to repair it.")
SAVING_AGAIN = N_("The game is saving again, and nothing was lost.")
RESTORED = N_("The save was damaged, so the backup of {date} was loaded.")
FOUND_BACKUP = N_("The save was missing, so the backup of {date} was loaded.")
NEWER_BACKUP = N_("The save was older than its backup, so the backup of {date} was loaded.")
FRESH = N_("The save was damaged and there is no backup, so the game starts afresh.")
REPAIRED = N_("Part of the save was damaged. The rest has been kept.")
PARTS_RESTORED = N_("Restored from the backup of {date}: {restored}.")
PARTS_LOST = N_("Not restored: {lost}.")
LAST_CHANGES_LOST = N_("The last changes before the game stopped could not be recovered.")
KEPT_ASIDE = N_("The damaged file is kept as {file}.")

# By table, by a document's key, or by the first word of that key.
_PARTS = {
    "players": N_("a player"),
    "statistics": N_("a player's statistics"),
    "sittings": N_("the last table played"),
    "history": N_("part of the history"),
    "settings": N_("the settings"),
    "input": N_("the controls"),
    "coach": N_("the coach's notes"),
    "arcade": N_("Arcade Run progress"),
    "arcade.scores": N_("the high scores"),
    "kiosk": N_("kiosk data"),
    "kiosk.till": N_("the credits"),
    "kiosk.books": N_("the books"),
    "kiosk.collections": N_("the collections"),
    "kiosk.settings": N_("the kiosk's settings"),
}


class Fault(Enum):
    """Why the game is not saving."""

    FULL = N_("The disk is full, so the game is not saving.")
    UNWRITABLE = N_("The data folder cannot be written to, so the game is not saving.")
    IN_USE = N_("Another copy of the game is using the save, so this one is not saving.")
    NEWER = N_(
        "The save is from a newer version of the game. It is left untouched, and this version is "
        "not saving."
    )
    UNREADABLE = N_("The save cannot be read, so it is left untouched and the game is not saving.")
    BROKEN = N_("The save is damaged, so the game is not saving. Restart the game to repair it.")
    GAVE_UP = N_("Too much play could not be saved. Restart the game to save again.")

    @property
    def needs_restart(self) -> bool:
        """The other faults clear by themselves, and what was waiting is then written."""
        return self not in (Fault.FULL, Fault.UNWRITABLE)

    @classmethod
    def of_writing(cls, error: Exception) -> "Fault":
        if isinstance(error, InUse):
            return cls.IN_USE
        if isinstance(error, BacklogFull):
            return cls.GAVE_UP
        if schema.is_damage(error):
            return cls.BROKEN
        # A full disk may first show as a failure to grow SQLite's shared-memory file.
        full = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE
        if getattr(error, "sqlite_errorcode", None) in full:
            return cls.FULL
        no_room = errno.ENOSPC, errno.EDQUOT, errno.EFBIG
        return cls.FULL if getattr(error, "errno", None) in no_room else cls.UNWRITABLE


def is_about_saving(text: str) -> bool:
    """True for a notice that only says that saving has stopped, or that it works again."""
    return text in map(_, (SAVING_AGAIN, *(fault.value for fault in Fault)))


class Notice(NamedTuple):
    """Translated only when it is shown, because the language setting is itself in the save."""

    sentences: tuple[str, ...]
    date: datetime | None = None
    restored: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    file: str = ""

    def text(self) -> str:
        details = {
            "date": date_and_time(self.date) if self.date else "",
            "restored": _listed(self.restored),
            "lost": _listed(self.lost),
            "file": self.file,
        }
        return " ".join(_(sentence).format(**details) for sentence in self.sentences)


def _listed(parts: frozenset[str]) -> str:
    named = (_PARTS.get(part) or _PARTS.get(part.partition(".")[0], part) for part in parts)
    return ", ".join(sorted(set(map(_, named))))
