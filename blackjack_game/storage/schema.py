"""The save file's tables, and the steps that bring an older file up to date."""

import sqlite3
from contextlib import closing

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
    for step in range(version(db), len(MIGRATIONS)):
        db.executescript(f"BEGIN; {MIGRATIONS[step]}; PRAGMA user_version = {step + 1}; COMMIT;")


def blank() -> sqlite3.Connection:
    """A save with nothing in it, in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    migrate(db)
    return db


def check(db: sqlite3.Connection, *, thorough: bool = True) -> None:
    """Reads every page. A thorough check also compares each index with its table."""
    verdict = db.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)").fetchone()[0]
    if verdict != "ok":
        raise Damaged(" ".join(verdict.split()))
    columns = """
        SELECT own.name, c.name, c.type, c.pk
        FROM sqlite_master AS own, pragma_table_info(own.name) AS c WHERE own.type = 'table'
    """
    with closing(blank()) as sound:
        if not set(sound.execute(columns)) <= set(db.execute(columns)):
            raise Damaged("one of its tables is missing or altered")


def is_damage(error: BaseException) -> bool:
    """Whether the file's contents are at fault, and not the disk, a lock or a permission."""
    if isinstance(error, sqlite3.Error):
        # The plain SQLITE_ERROR is a missing table or column; no code at all is undecodable text.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, Damaged)
