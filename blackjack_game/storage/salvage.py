"""Builds a sound save, in memory, from the undamaged rows of a save and its backups."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from blackjack_game.storage import checksums, codec, ledger, rounds, schema
from blackjack_game.storage.career import Career
from blackjack_game.storage.checksums import COLUMNS, STATE_TABLES
from blackjack_game.storage.folder import commit_count, reader
from blackjack_game.storage.state import SaveState
from blackjack_game.storage.writer import Write

_READ_ERRORS = (OSError, sqlite3.Error, schema.Damaged)


class Salvage:
    def __init__(self, copies: Sequence[Path], commits: int) -> None:
        """`copies` come newest first. The result counts as newer than `commits`."""
        self.db = schema.blank()
        self.base: Path | None = None
        """The newest copy that could be opened. Older ones only fill its gaps."""
        self.filler: Path | None = None
        """The oldest copy that filled a gap."""
        self.restored: set[str] = set()
        self.lost: set[str] = set()
        """Each part is a document's key, "players", "statistics", "sittings" or "history"."""
        self._listed: set[str] | None = None
        self._taken: dict[str, Path] = {}
        """Each state row, and the copy that it came from."""
        self._history_gaps = 0
        self._ledger_whole = True
        checksums.maintain(self.db)
        self.db.executescript("BEGIN; DELETE FROM meta;")
        for path in copies:
            if self._take_from(path):
                break
        self._rebuild_lost_players()
        self._drop_orphans()
        self._balance_ledgers()
        self._set_counters(commits + 1)
        self.db.execute("COMMIT")
        self.lost |= _parts((self._listed or set()) - self._taken.keys())
        if self._history_gaps > 0:
            self.lost.add("history")

    def _take_from(self, path: Path) -> bool:
        """True if the copy is sound, so that older ones have nothing to add."""
        try:
            source = reader(path)
        except (*_READ_ERRORS, schema.Newer):
            return False
        with closing(source):
            source.text_factory = lambda raw: raw.decode(errors="replace")
            if self.base is None:
                self.base = path
                with suppress(sqlite3.Error):
                    self._listed = checksums.listed_rows(source)
            # An older sitting could deal a round that has been paid since.
            same_age = commit_count(path) == commit_count(self.base) is not None
            for table in COLUMNS:
                if table != "sittings" or path == self.base or same_age:
                    self._take_table(source, path, table)
            try:
                schema.check(source)
                SaveState.read(source)
            except _READ_ERRORS:
                return False
            return True

    def _take_table(self, source: sqlite3.Connection, path: Path, table: str) -> None:
        rows = self._sound_rows(source, path, table)
        if table in STATE_TABLES:
            rows = (row for row in rows if self._accept(table, row, path))
        names, marks = ", ".join(COLUMNS[table]), ", ".join("?" * len(COLUMNS[table]))
        insert = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})"
        added = self.db.executemany(insert, rows).rowcount
        if added > 0 and path != self.base and table not in STATE_TABLES:
            self._history_gaps -= added
            self._note_restored({"history"}, path)

    def _sound_rows(
        self, source: sqlite3.Connection, path: Path, table: str
    ) -> Iterator[tuple[object, ...]]:
        damaged = 0
        query = f"SELECT {checksums.matches(table)}, {', '.join(COLUMNS[table])} FROM {table}"
        try:
            for row in source.execute(query):
                if row[0]:
                    yield row[1:]
                else:
                    damaged += 1
        except (sqlite3.Error, MemoryError):  # A damaged length can ask for any amount of memory.
            damaged += 1
        if damaged and path == self.base and table not in STATE_TABLES:
            self._history_gaps += damaged
            self._ledger_whole &= table != "ledger"

    def _accept(self, table: str, row: tuple[object, ...], path: Path) -> bool:
        """A row that the newest copy does not list was deleted on purpose."""
        name = checksums.row_name(table, row)
        if name in self._taken or (self._listed is not None and name not in self._listed):
            return False
        try:
            SaveState().read_row(table, row)
        except schema.Damaged:
            return False
        self._taken[name] = path
        if path != self.base:
            self._note_restored(_parts({name}), path)
        return True

    def _note_restored(self, parts: set[str], path: Path) -> None:
        if parts:
            self.restored |= parts
            self.filler = path

    def _rebuild_lost_players(self) -> None:
        """The history has the name and the ledger has the bankroll. The statistics are lost."""
        query = """
            SELECT player, sum(amount), (
                SELECT name FROM seats WHERE player = ledger.player ORDER BY round DESC
            ) FROM ledger WHERE player NOT IN (SELECT id FROM players) GROUP BY player
        """
        for number, cents, name in self.db.execute(query).fetchall():
            if name and f"players {number}" in (self._listed or ()):
                career = codec.dumps(Career.opening(cents)._asdict())
                row = number, name, cents, number, career
                self.db.execute("INSERT INTO players VALUES (?, ?, ?, ?, ?, NULL)", row)
                self._taken[f"players {number}"] = self.base or Path()
                self.lost.add("statistics")

    def _drop_orphans(self) -> None:
        """Rows of incomplete rounds, and what a backup brought back of deleted or pruned ones."""
        gone = "player NOT IN (SELECT id FROM players UNION SELECT 0)"
        for (player,) in self.db.execute(
            f"SELECT DISTINCT player FROM seats WHERE {gone}"
        ).fetchall():
            self._run(rounds.forget(player))
        carried = f"SELECT coalesce(max(round), 0) FROM ledger WHERE kind = '{ledger.CARRIED}'"
        for statement in (
            f"DELETE FROM documents WHERE {gone}",
            f"DELETE FROM ledger WHERE {gone} OR round < ({carried})",
            f"""DELETE FROM rounds WHERE id < ({carried}) OR table_id NOT IN (SELECT id FROM tables)
                OR (SELECT count(*) - 1 IS NOT max(seat) FROM seats WHERE round = rounds.id)""",
            "DELETE FROM seats WHERE round NOT IN (SELECT id FROM rounds)",
        ):
            self.db.execute(statement)

    def _balance_ledgers(self) -> None:
        """Where a bankroll and its ledger disagree, the one that was not damaged is right."""
        totals = dict(self.db.execute("SELECT player, sum(amount) FROM ledger GROUP BY player"))
        (last_round,) = self.db.execute("SELECT coalesce(max(round), 0) FROM ledger").fetchone()
        for number, bankroll in self.db.execute("SELECT id, bankroll FROM players").fetchall():
            if not (missing := bankroll - totals.get(number, 0)):
                continue
            if self._taken[f"players {number}"] != self.base and self._ledger_whole:
                update = "UPDATE players SET bankroll = ? WHERE id = ?"
                self.db.execute(update, (bankroll - missing, number))
            else:
                line = ledger.Line(number, ledger.REPAIR, last_round, missing, int(time.time()))
                self._run([line.write()])
                self.lost.add("history")

    def _set_counters(self, commits: int) -> None:
        """No id may be given out twice, even if its counter was lost or is from a backup."""
        used = {
            "commits": f"SELECT {commits}",
            "last_round": "SELECT max(id) FROM rounds UNION SELECT max(round) FROM ledger",
            "serial": "SELECT max(id, seen) FROM players UNION SELECT max(id, seen) FROM sittings",
        }
        for key, query in used.items():
            stored = f"SELECT CAST(value AS INTEGER) FROM meta WHERE key = '{key}'"
            value = max((n or 0 for (n,) in self.db.execute(f"{query} UNION {stored}")), default=0)
            self.db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?, NULL)", (key, str(value)))
        self.db.execute(checksums.UPDATE_ROW_LIST)

    def _run(self, writes: list[Write]) -> None:
        for write in writes:
            self.db.execute(write.sql, write.values)


def _parts(row_names: set[str]) -> set[str]:
    """The counters of `meta` are worked out again, so they are never reported."""
    words = (name.split(" ", 2) for name in row_names)
    return {rest[-1] if table == "documents" else table for table, *rest in words} - {"meta"}
