"""Where every cent came from. A player's lines add up to the bankroll."""

import sqlite3
from typing import NamedTuple

from blackjack_game.storage import checksums, schema
from blackjack_game.storage.writer import Write

OPENING, ROUND, START_OVER = "opening", "round", "start_over"
CARRIED, REPAIR = "carried", "repair"
_INSERT = "INSERT INTO ledger (player, kind, round, amount, at, checksum) "
_SOUND = checksums.matches("ledger")


class Line(NamedTuple):
    player: int
    kind: str
    round: int
    """The round itself or, for other kinds, the latest round by then."""
    amount: int
    at: int

    def write(self) -> Write:
        return Write(_INSERT + "VALUES (?, ?, ?, ?, ?, NULL)", self)


def prune(first_kept: int, now: int) -> list[Write]:
    """Drops older rounds, and carries each player's balance forward in one line."""
    # The sum of a damaged line is damaged too, so it gets a checksum that cannot match.
    checksum = f"CASE WHEN min({_SOUND}) THEN NULL ELSE -1 END"
    carry = f"SELECT player, '{CARRIED}', ?, sum(amount), ?, {checksum} FROM ledger WHERE round < ?"
    return [
        Write(f"{_INSERT} {carry} GROUP BY player", (first_kept, now, first_kept)),
        Write("DELETE FROM ledger WHERE round < ?", (first_kept,)),
        Write("DELETE FROM seats WHERE round < ?", (first_kept,)),
        Write("DELETE FROM rounds WHERE id < ?", (first_kept,)),
        Write("DELETE FROM tables WHERE id NOT IN (SELECT table_id FROM rounds)"),
    ]


def lines(db: sqlite3.Connection) -> list[Line]:
    """Oldest first. Raises Damaged."""
    order = f"ORDER BY kind != '{CARRIED}', id"
    query = f"SELECT {_SOUND}, player, kind, round, amount, at FROM ledger {order}"
    rows = db.execute(query).fetchall()
    if not all(row[0] for row in rows):
        raise schema.Damaged("a line of its ledger is damaged; the game will repair it")
    return [Line(*row[1:]) for row in rows]
