"""Every row ends in a checksum of its other columns, and `meta` lists the rows that must exist.

The checksums are worked out in SQL, so a row whose text is too damaged to decode is still checked.
"""

import sqlite3
import zlib

FIRST_COLUMNS = {
    "meta": ("key", "value"),
    "players": ("id", "name", "bankroll", "seen", "career"),
    "sittings": ("id", "seen", "log"),
    "documents": ("player", "key", "value"),
    "tables": ("id", "spec"),
    "rounds": ("id", "played_at", "table_id", "cards", "moves"),
    "seats": ("round", "seat", "player", "name", "bankroll", "bet", "net"),
    "ledger": ("id", "player", "kind", "round", "amount", "at"),
}
"""Those that the tables had when checksums came in."""
COLUMNS = FIRST_COLUMNS | {"seats": (*FIRST_COLUMNS["seats"], "extras")}
KEY_LENGTHS = dict.fromkeys(COLUMNS, 1) | {"documents": 2, "seats": 2}
"""How many of a table's first columns make its primary key."""
STATE_TABLES = ("meta", "players", "sittings", "documents")
"""What the game holds in memory. The other tables are the history."""
COUNTERS = ("commits", "last_round", "serial")

UPDATE_ROW_LIST = """
    INSERT OR REPLACE INTO meta (key, value) SELECT 'rows', coalesce(group_concat(name, ';'), '')
    FROM (
        SELECT 'players ' || id AS name FROM players
        UNION ALL SELECT 'sittings ' || id FROM sittings
        UNION ALL SELECT 'documents ' || player || ' ' || key FROM documents
    )
"""


def of(table: str, row: str | None = None, *, later: bool = True) -> str:
    """SQL for the checksum that a row should have. `row` is the row's name in the statement.

    A `later` column counts only where it is not NULL, so adding one changes no old row's checksum.
    """
    first, row = FIRST_COLUMNS[table], row or table
    values = " || ',' || ".join(f"quote({row}.{column})" for column in first)
    for column in COLUMNS[table][len(first) :] if later else ():
        values += f" || coalesce(',' || {row}.{column}, '')"
    return f"crc32(CAST({values} AS BLOB))"


def matches(table: str, row: str | None = None) -> str:
    """SQL that is true for an undamaged row."""
    return f"{row or table}.checksum IS {of(table, row)}"


def enable(db: sqlite3.Connection) -> None:
    db.create_function("crc32", 1, zlib.crc32, deterministic=True)


def maintain(db: sqlite3.Connection) -> None:
    """Rows written on this connection get their checksums. A damaged row stays marked as such."""
    enable(db)
    db.execute("PRAGMA temp_store = MEMORY")
    for table, columns in COLUMNS.items():
        this_row = " AND ".join(f"{key} = new.{key}" for key in columns[: KEY_LENGTHS[table]])
        update = f"BEGIN UPDATE {table} SET checksum = {of(table, 'new')} WHERE {this_row}; END"
        db.executescript(f"""
            CREATE TEMP TRIGGER {table}_inserted AFTER INSERT ON main.{table}
            WHEN new.checksum IS NULL {update};
            CREATE TEMP TRIGGER {table}_updated AFTER UPDATE OF {", ".join(columns)} ON main.{table}
            WHEN {matches(table, "old")} {update};
        """)


def row_name(table: str, row: tuple[object, ...]) -> str:
    """As in the list of rows: "players 3" or "documents 0 kiosk.till"."""
    return " ".join(map(str, (table, *row[: KEY_LENGTHS[table]])))


def listed_rows(db: sqlite3.Connection) -> set[str] | None:
    """The rows that the state tables must hold. None if the list itself is damaged."""
    found = db.execute(
        f"SELECT value FROM meta WHERE key = 'rows' AND {matches('meta')}"
    ).fetchone()
    if found is None:
        return None
    return {*filter(None, found[0].split(";")), *(f"meta {key}" for key in (*COUNTERS, "rows"))}


def first_fault(db: sqlite3.Connection, *, history: bool) -> str | None:
    for table in COLUMNS if history else STATE_TABLES:
        if db.execute(f"SELECT 1 FROM {table} WHERE NOT {matches(table)}").fetchone():
            return f"a row of {table} does not match its checksum"
    rows = [row_name(t, row) for t in STATE_TABLES for row in db.execute(f"SELECT * FROM {t}")]
    return None if sorted(rows) == sorted(listed_rows(db) or "?") else "a row is missing or extra"
