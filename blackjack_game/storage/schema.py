"""The save file's tables, and the steps that bring an older file up to date."""

import sqlite3
from contextlib import closing
from functools import cache

from blackjack_game.storage import checksums

APPLICATION_ID = 0x424A3231  # "BJ21"

# Step n takes a file from version n to n + 1. A released step is never edited: add another.
# New rules need a step too, so that older games see a newer save and not a damaged one. It may be
# just the comment "/* rules of version 2 */", with the rules' own version: see engine/rules.py.
MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE players (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, bankroll INTEGER NOT NULL,
        seen INTEGER NOT NULL, career TEXT NOT NULL
    );
    CREATE TABLE sittings (id INTEGER PRIMARY KEY, seen INTEGER NOT NULL, log TEXT NOT NULL);
    CREATE TABLE tables (id INTEGER PRIMARY KEY, spec TEXT NOT NULL UNIQUE);
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, played_at INTEGER NOT NULL, table_id INTEGER NOT NULL,
        cards TEXT NOT NULL, moves TEXT NOT NULL
    );
    CREATE TABLE seats (
        round INTEGER NOT NULL, seat INTEGER NOT NULL, player INTEGER, name TEXT NOT NULL,
        bankroll INTEGER NOT NULL, bet INTEGER NOT NULL, net INTEGER NOT NULL,
        PRIMARY KEY (round, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_player ON seats (player, round);
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY, player INTEGER NOT NULL, kind TEXT NOT NULL,
        round INTEGER NOT NULL, amount INTEGER NOT NULL, at INTEGER NOT NULL
    );
    CREATE TABLE documents (
        player INTEGER NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (player, key)
    );
    """,
    f"""
    INSERT INTO documents SELECT 0, key, value FROM meta WHERE key = 'settings';
    DELETE FROM meta WHERE key = 'settings';
    INSERT OR IGNORE INTO meta VALUES ('commits', '0'), ('last_round', '0'), ('serial', '0');
    {checksums.UPDATE_ROW_LIST};
    """
    + "".join(
        f"ALTER TABLE {table} ADD checksum INTEGER; "
        f"UPDATE {table} SET checksum = {checksums.of(table, later=False)};"
        for table in checksums.FIRST_COLUMNS
    ),
    "/* rules of version 2 */ ALTER TABLE seats ADD extras TEXT",
]


class Damaged(Exception):
    """The file is not a whole save."""


class Newer(Exception):
    """The file was written by a later version of the game."""


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_current(db: sqlite3.Connection) -> bool:
    """False for a save that needs migrating. Raises for one that cannot be used."""
    found = version(db)
    if found > len(MIGRATIONS):
        raise Newer(f"its format is version {found}, and this game reads up to {len(MIGRATIONS)}")
    if found < 1 or db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Damaged("it is not a save of this game")
    try:
        db.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except UnicodeDecodeError:  # SQLite's error message quotes the damaged bytes.
        raise Damaged("its list of tables cannot be read") from None
    return found == len(MIGRATIONS)


def migrate(db: sqlite3.Connection) -> None:
    """One transaction a step, so an interrupted upgrade leaves a whole file of some version."""
    checksums.enable(db)
    for step in range(version(db), len(MIGRATIONS)):
        db.executescript(f"BEGIN; {MIGRATIONS[step]}; PRAGMA user_version = {step + 1}; COMMIT;")


def blank() -> sqlite3.Connection:
    """A save with nothing in it, in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    migrate(db)
    return db


def commit_count(db: sqlite3.Connection) -> int | None:
    """Of two copies of a save, the newer has the higher count. None if its row is damaged."""
    query = "SELECT CAST(value AS INTEGER) FROM meta WHERE key = 'commits'"
    if version(db) > 1:
        query += f" AND {checksums.matches('meta')}"
    row = db.execute(query).fetchone()
    return row[0] if row else None if version(db) > 1 else 0


def check(db: sqlite3.Connection, *, history: bool = True) -> None:
    """Reads every page, index and checksum. Without `history`, a long save takes no longer."""
    try:
        _check_columns(db)
        for scope in (1,) if history else checksums.STATE_TABLES:
            if (verdict := db.execute(f"PRAGMA integrity_check({scope})").fetchone()[0]) != "ok":
                raise Damaged(" ".join(verdict.split()))
        if fault := checksums.first_fault(db, history=history):
            raise Damaged(fault)
    except (UnicodeDecodeError, MemoryError):  # From a damaged name or a damaged length.
        raise Damaged("its contents cannot be read") from None


def _check_columns(db: sqlite3.Connection) -> None:
    if not _sound_columns(len(MIGRATIONS)) <= _columns(db):
        raise Damaged("one of its tables is missing or altered")


@cache
def _sound_columns(_version: int) -> set[object]:
    with closing(blank()) as sound:
        return _columns(sound)


def _columns(db: sqlite3.Connection) -> set[object]:
    query = """
        SELECT own.name, c.name, c.type, c.pk
        FROM sqlite_master AS own, pragma_table_info(own.name) AS c WHERE own.type = 'table'
    """
    return set(db.execute(query))


def is_damage(error: BaseException) -> bool:
    """Whether the file's contents are at fault, and not the disk, a lock or a permission."""
    if isinstance(error, sqlite3.Error):
        # The plain SQLITE_ERROR is a missing table or column; no code at all is undecodable text.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        unreadable = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG
        return code in (*unreadable, sqlite3.SQLITE_ERROR)
    return isinstance(error, Damaged)
