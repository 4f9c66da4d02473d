"""Finished rounds: how they are written, and read back."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from blackjack_game.engine import Card
from blackjack_game.engine.record import Record
from blackjack_game.engine.view import read_play
from blackjack_game.sitting.table import Table
from blackjack_game.storage import checksums, codec
from blackjack_game.storage.career import Account
from blackjack_game.storage.writer import Write

_SOUND = " AND ".join(map(checksums.matches, ("rounds", "tables", "seats")))
_SELECT = f"""
    SELECT rounds.id, played_at, spec, cards, moves, player, name, bankroll, bet, extras, net,
    {_SOUND}
    FROM rounds LEFT JOIN tables ON tables.id = table_id LEFT JOIN seats ON round = rounds.id
"""


class PastRound(NamedTuple):
    id: int
    played_at: int
    """Seconds since 1970, UTC."""
    table: Table
    record: Record
    nets: tuple[int, ...]
    """For each seat of the record. At a table played for fun, only the sign means anything."""
    players: tuple[int | None, ...]
    """Each seat's account; None for a rival, and once that player is deleted."""

    def named(self, accounts: Mapping[int, Account]) -> "PastRound":
        """Under the names that the players have today."""
        seats = tuple(
            seat._replace(name=accounts[who].name) if who and who in accounts else seat
            for seat, who in zip(self.record.seats, self.players, strict=True)
        )
        return self._replace(record=self.record._replace(seats=seats))

    def writes(self) -> list[Write]:
        spec, record = _spec(self.table), self.record
        cards, moves = " ".join(map(str, record.cards)), " ".join(record.moves)
        seats = enumerate(zip(self.players, record.seats, self.nets, strict=True))
        table_id = "(SELECT id FROM tables WHERE spec = ?)"
        add_seat = "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?)"
        return [
            Write("INSERT OR IGNORE INTO tables (spec) VALUES (?)", (spec,)),
            Write(
                f"INSERT INTO rounds VALUES (?, ?, {table_id}, ?, ?, NULL)",
                (self.id, self.played_at, spec, cards, moves),
            ),
            *(
                Write(
                    add_seat,
                    (self.id, n, who, s.name, s.bankroll, s.bet, net, codec.seat_extras(s)),
                )
                for n, (who, s, net) in seats
            ),
        ]


class DamagedRound(NamedTuple):
    """A round that cannot be read, in a save that is otherwise sound."""

    id: int


def every(db: sqlite3.Connection, player: int | None = None) -> Iterator[PastRound | DamagedRound]:
    """Oldest first."""
    if player is None:
        return _read(db, "ORDER BY rounds.id, seat")
    theirs = "SELECT round FROM seats WHERE player = ?"
    return _read(db, f"WHERE rounds.id IN ({theirs}) ORDER BY rounds.id, seat", player)


def page(
    db: sqlite3.Connection, player: int | None, ids: range, limit: int, *, oldest: bool = False
) -> list[PastRound | DamagedRound]:
    """The newest or `oldest` rounds among `ids`, listed newest first.

    It seeks through an index, so the length of the history does not matter.
    """
    if player is None:
        among, values = "SELECT id FROM rounds WHERE id >= ? AND id < ?", []
    else:
        among = "SELECT round FROM seats WHERE player = ? AND round >= ? AND round < ?"
        values = [player]
    chosen = f"{among} ORDER BY 1 {'ASC' if oldest else 'DESC'} LIMIT ?"
    where = f"WHERE rounds.id IN ({chosen}) ORDER BY rounds.id DESC, seat"
    return list(_read(db, where, *values, ids.start, ids.stop, limit))


def forget(player: int) -> list[Write]:
    """A round that was shared stays in the history for as long as any of its players does."""
    alone = """
        SELECT round FROM seats AS own WHERE player = ? AND NOT EXISTS
        (SELECT 1 FROM seats WHERE round = own.round AND player != own.player)
    """
    return [
        Write(f"DELETE FROM rounds WHERE id IN ({alone})", (player,)),
        Write(f"DELETE FROM seats WHERE round IN ({alone})", (player,)),
        Write("UPDATE seats SET player = NULL WHERE player = ?", (player,)),
    ]


def _read(db: sqlite3.Connection, clauses: str, *values: int) -> Iterator[PastRound | DamagedRound]:
    db.text_factory = lambda raw: raw.decode(errors="replace")
    for head, group in groupby(db.execute(f"{_SELECT} {clauses}", values), lambda row: row[:5]):
        number, played_at, spec, cards, moves = head
        players, *placed, nets, sound = zip(*(row[5:] for row in group), strict=True)
        if not all(sound):
            yield DamagedRound(number)
            continue
        try:
            table = _table(spec)
            seats = tuple(map(codec.seat_from_row, *placed))
            dealt, made = tuple(map(_card, cards.split())), tuple(map(read_play, moves.split()))
        except (ValueError, LookupError, TypeError, AttributeError):
            yield DamagedRound(number)
            continue
        record = Record(table=table.name, rules=table.rules, seats=seats, cards=dealt, moves=made)
        yield PastRound(number, played_at, table, record, nets, players)


_card = lru_cache(maxsize=64)(Card.parse)


@lru_cache(maxsize=32)
def _table(spec: str) -> Table:
    return codec.table_from_json(json.loads(spec))


@lru_cache(maxsize=8)
def _spec(table: Table) -> str:
    return codec.dumps(codec.table_to_json(table))
