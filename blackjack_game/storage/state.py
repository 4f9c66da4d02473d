"""The save in memory, except its history. Each change queues the writes that store it."""

import json
import sqlite3
from typing import Any, NamedTuple

from blackjack_game.engine import IllegalMove, Phase
from blackjack_game.engine.view import bankroll_groups
from blackjack_game.sitting import names
from blackjack_game.sitting.log import Log, Player, people, without_rivals
from blackjack_game.sitting.sitting import Sitting, Step
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.storage import checksums, codec, ledger, rounds
from blackjack_game.storage.career import Account, Career
from blackjack_game.storage.rounds import PastRound
from blackjack_game.storage.schema import Damaged
from blackjack_game.storage.writer import Write

NOBODY = 0
"""The owner of the documents that belong to no player."""


class SavedSitting(NamedTuple):
    """The save keeps the latest sitting, and any other that has a round in play."""

    id: int
    seen: int
    log: Log
    open: bool

    def has_player(self, name: str) -> bool:
        return any(_is_called(player, name) for player in self.log.players)


def _is_called(player: Player, name: str) -> bool:
    """A rival is never a saved player, whatever its name."""
    return not player.rival and names.key(player.name) == names.key(name)


def is_open(log: Log) -> bool:
    return bool(log.entries) and Sitting(log).view.phase is not Phase.RESULT


class SaveState:
    def __init__(self) -> None:
        self.accounts: dict[int, Account] = {}
        self.sittings: dict[int, SavedSitting] = {}
        self.documents: dict[tuple[int, str], str] = {}
        self.last_round = 0
        self._serial = 0
        self._writes: list[Write] = []
        self._listed = self._row_keys()

    @classmethod
    def read(cls, db: sqlite3.Connection) -> "SaveState":
        state = cls()
        for table in checksums.STATE_TABLES:
            for row in db.execute(f"SELECT {', '.join(checksums.COLUMNS[table])} FROM {table}"):
                state.read_row(table, row)
        state._listed = state._row_keys()
        return state

    def read_row(self, table: str, row: tuple[Any, ...]) -> None:
        """Raises Damaged. Documents are read into their types later, by `Store.get`."""
        try:
            match table, row:
                case "meta", ("last_round", value):
                    self.last_round = int(value)
                case "meta", ("serial", value):
                    self._serial = int(value)
                case "players", (number, name, bankroll, seen, text):
                    career = codec.career_from_json(text)
                    self.accounts[number] = Account(number, name, int(bankroll), int(seen), career)
                case "sittings", (number, seen, text):
                    log = codec.log_from_json(json.loads(text))
                    self.sittings[number] = SavedSitting(number, int(seen), log, is_open(log))
                case "documents", (player, key, text):
                    self.documents[player, key] = text
        except (ValueError, LookupError, TypeError, AttributeError, IllegalMove) as error:
            raise Damaged(f"its contents cannot be read ({error})") from error

    def take_writes(self) -> list[Write]:
        """What has changed since the last call. It must be stored in one transaction."""
        if self._writes and (rows := self._row_keys()) != self._listed:
            self._listed = rows
            listed = (checksums.row_name(table, key) for table, key in rows)
            self._put("meta", ("rows",), ";".join(sorted(listed)))
        writes, self._writes = self._writes, []
        return writes

    def _row_keys(self) -> set[tuple[str, tuple[object, ...]]]:
        return {
            *(("players", (number,)) for number in self.accounts),
            *(("sittings", (number,)) for number in self.sittings),
            *(("documents", key) for key in self.documents),
        }

    def next_serial(self) -> int:
        self._serial += 1
        self._put("meta", ("serial",), str(self._serial))
        return self._serial

    def set_document(self, owner: int, key: str, text: str | None) -> None:
        if text is None:
            self.documents.pop((owner, key), None)
            sql = "DELETE FROM documents WHERE player = ? AND key = ?"
            self._writes.append(Write(sql, (owner, key), ("documents", owner, key)))
        else:
            self.documents[owner, key] = text
            self._put("documents", (owner, key), text)

    def find(self, name: str) -> Account | None:
        wanted = names.key(name)
        return next((a for a in self.accounts.values() if names.key(a.name) == wanted), None)

    def called(self, name: str) -> Account | None:
        """As `find`, for a name that someone has typed."""
        saved = (account.name for account in self.accounts.values())
        return self.find(name) or self.find(names.find(name, saved) or name)

    def ensure_account(self, player: Player, now: int) -> Account:
        """The player's account, created if there is none."""
        if account := self.find(player.name):
            return account
        number, cents = self.next_serial(), player.bankroll
        account = Account(number, names.tidy(player.name), cents, number, Career.opening(cents))
        self._set_account(account)
        self._add_ledger_line(account, ledger.OPENING, cents, now)
        return account

    def update_sitting(self, sitting_id: int, log: Log, now: int, *, in_play: bool) -> None:
        """Stores a sitting's log, and makes it the latest sitting."""
        accounts = [self.ensure_account(player, now) for player in people(log.players)]
        for other in list(self.sittings.values()):
            if other.id != sitting_id and not other.open:
                self._drop_sitting(other)
        seen = self.next_serial()
        self._set_sitting(SavedSitting(sitting_id, seen, log, in_play))
        latest = max((account.seen for account in self.accounts.values()), default=0)
        if any(account.seen < latest for account in accounts):
            for account in accounts:
                self._set_account(account._replace(seen=seen))

    def start_over(self, player: Player, now: int) -> None:
        if player.rival:
            return
        account = self.ensure_account(player, now)
        career = account.career._replace(start_overs=account.career.start_overs + 1)
        self._add_ledger_line(account, ledger.START_OVER, player.bankroll - account.bankroll, now)
        self._set_account(account._replace(bankroll=player.bankroll, career=career))

    def finish_round(self, step: Step, log: Log, now: int) -> PastRound:
        assert step.record
        self.last_round += 1
        self._put("meta", ("last_round",), str(self.last_round))
        seats = step.events[-1].view.seats
        players: list[int | None] = []
        lineup = Stakes(log.table).lineup(log.players, log.rounds)
        for group in bankroll_groups(seats):
            if lineup[group[0]].rival:
                players.append(None)
                continue
            own = [seats[place] for place in group]
            account = self.ensure_account(Player(own[0].name, own[0].bankroll), now)
            career, bankroll = account.career.after(*own), account.bankroll
            if not log.table.for_fun:
                net = sum(seat.net for seat in own)
                bankroll += net
                career = career.paid(net, bankroll)
                self._add_ledger_line(account, ledger.ROUND, net, now)
            self._set_account(account._replace(bankroll=bankroll, career=career))
            players += [account.id] * len(own)
        nets = tuple(seat.net for seat in seats)
        past = PastRound(self.last_round, now, log.table, step.record, nets, tuple(players))
        self._writes += past.writes()
        return past

    def prune(self, keep: int, now: int) -> None:
        """Drops old rounds in batches of 1% of `keep`, so that it seldom runs."""
        if self.last_round > keep and self.last_round % max(1, keep // 100) == 0:
            self._writes += ledger.prune(self.last_round - keep + 1, now)

    def rename(self, account: Account, name: str) -> None:
        old = names.key(account.name)
        self._set_account(account._replace(name=name))
        for saved in [saved for saved in self.sittings.values() if saved.has_player(old)]:
            players = tuple(
                p._replace(name=name) if _is_called(p, old) else p for p in saved.log.players
            )
            self._set_sitting(saved._replace(log=saved.log._replace(players=players)))

    def delete(self, account: Account) -> None:
        gone = names.key(account.name)
        for saved in [saved for saved in self.sittings.values() if saved.has_player(gone)]:
            if others := tuple(
                p for p in without_rivals(saved.log.players) if not _is_called(p, gone)
            ):
                log = saved.log._replace(players=others, entries=())
                self._set_sitting(saved._replace(log=log, open=False))
            else:
                self._drop_sitting(saved)
        for owner, key in [place for place in self.documents if place[0] == account.id]:
            self.set_document(owner, key, None)
        del self.accounts[account.id]
        self._writes += [
            Write("UPDATE seats SET name = ? WHERE player = ?", (account.name, account.id)),
            *rounds.forget(account.id),
            Write("DELETE FROM ledger WHERE player = ?", (account.id,)),
            Write("DELETE FROM players WHERE id = ?", (account.id,), ("players", account.id)),
        ]

    def _add_ledger_line(self, account: Account, kind: str, amount: int, now: int) -> None:
        self._writes.append(ledger.Line(account.id, kind, self.last_round, amount, now).write())

    def _set_account(self, account: Account) -> None:
        self.accounts[account.id] = account
        self._put("players", account[:1], *account[1:4], codec.dumps(account.career._asdict()))

    def _set_sitting(self, saved: SavedSitting) -> None:
        self._put("sittings", (saved.id,), saved.seen, codec.dumps(codec.log_to_json(saved.log)))
        self.sittings[saved.id] = saved

    def _drop_sitting(self, saved: SavedSitting) -> None:
        del self.sittings[saved.id]
        sql = "DELETE FROM sittings WHERE id = ?"
        self._writes.append(Write(sql, (saved.id,), ("sittings", saved.id)))

    def _put(self, table: str, key: tuple[object, ...], *values: object) -> None:
        marks = ", ".join("?" * (len(key) + len(values)))
        sql = f"INSERT OR REPLACE INTO {table} VALUES ({marks}, NULL)"
        self._writes.append(Write(sql, (*key, *values), (table, *key)))
