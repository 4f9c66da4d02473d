"""Everything that the game remembers. Reads come from memory and writes are only queued."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from blackjack_game.i18n import _
from blackjack_game.sitting import names as naming
from blackjack_game.sitting.log import Log, Player, StartOver, people
from blackjack_game.sitting.sitting import Journal, Step
from blackjack_game.storage import notices, rounds
from blackjack_game.storage.career import Account
from blackjack_game.storage.disk import Disk
from blackjack_game.storage.documents import BadDocument, Change, Document
from blackjack_game.storage.notices import Fault, Notice
from blackjack_game.storage.rounds import PastRound
from blackjack_game.storage.settings import SETTINGS, Settings
from blackjack_game.storage.state import NOBODY, SavedSitting, is_open
from blackjack_game.storage.writer import PendingWrite

T = TypeVar("T")
logger = logging.getLogger(__name__)

KEEP_ROUNDS = 250_000
RECENT_ROUNDS = 500


class StillPlaying(ValueError):
    """The message is for the player."""


class Store:
    """Never raises for a fault of the disk: see `saving` and `notices`. For one thread's use."""

    def __init__(
        self,
        data_dir: Path,
        *,
        look_only: bool = False,
        keep_rounds: int = KEEP_ROUNDS,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`look_only` reads the save and leaves the folder free for a game that does save."""
        self.data_dir = data_dir
        self.tables_dir = data_dir / "tables"
        self.keep_rounds = keep_rounds
        self._clock = clock
        self._open(look_only=look_only)

    def reopen(self) -> None:
        """Does what a restart would, after a fault that needs one. What was not saved is lost."""
        self.close()
        self._open()

    def _open(self, *, look_only: bool = False) -> None:
        self.disk = Disk(self.data_dir, look_only=look_only)
        self._state = self.disk.found.state
        # The history shows these whether or not they have reached the disk.
        self._recent: deque[PastRound] = deque(maxlen=min(RECENT_ROUNDS, self.keep_rounds))
        self._stored_before = self._state.last_round + 1
        notice = self.disk.found.notice
        self._repaired = {*notice.restored, *notice.lost} if notice else set()
        self.settings = self.get(SETTINGS)
        if self.fault is Fault.IN_USE:
            # The other copy is playing these rounds. Resuming one would show its next cards.
            for saved in self._sittings():
                log = saved.log._replace(entries=())
                self._state.sittings[saved.id] = saved._replace(log=log, open=False)

    def close(self) -> None:
        """Waits until all that was queued is stored."""
        self.disk.close()

    def flush(self) -> PendingWrite:
        """Completes once all that was queued is stored, or has failed after one more try."""
        return self.disk.write((), now=True)

    def check_disk(self) -> PendingWrite:
        """Completes once `fault` is up to date. The disk is also tested every few seconds."""
        return self.disk.write((), test=True)

    @property
    def fault(self) -> Fault | None:
        return self.disk.fault

    @property
    def saving(self) -> bool:
        return self.disk.saving

    @property
    def why_not_saving(self) -> str | None:
        return _(self.fault.value) if self.fault else None

    def notices(self) -> list[str]:
        """What the player has not yet been told."""
        return self.disk.notices()

    def save_settings(self, settings: Settings) -> PendingWrite:
        self.settings = settings
        return self.put(SETTINGS, settings)

    def accounts(self) -> list[Account]:
        """Most recently played first."""
        return sorted(self._state.accounts.values(), key=lambda each: (-each.seen, each.id))

    def account(self, name: str) -> Account | None:
        return self._state.called(name)

    def players(self) -> list[Player]:
        return [Player(account.name, account.bankroll) for account in self.accounts()]

    def player(self, name: str) -> Player:
        """In any letter case. A name that is not known gives a fresh player, not yet saved."""
        account = self.account(name)
        return Player(account.name, account.bankroll) if account else Player(naming.tidy(name))

    def players_called(self, names: Sequence[str]) -> tuple[Player, ...]:
        """As `player`, but two names that differ never give the same saved player."""
        exact = [self._state.find(name) for name in names]
        players: list[Player] = []
        for name, own in zip(names, exact, strict=True):
            player = self.player(name)
            taken = player in players or self.account(name) in exact
            players.append(Player(naming.tidy(name)) if taken and not own else player)
        return tuple(players)

    def checked_name(self, name: str, seated: Iterable[str]) -> str:
        """For one more at a table, as it is saved. Raises BadName."""
        account = self.account(name)
        return naming.checked(account.name if account else name, seated, by_key=bool(account))

    def add_player(self, name: str) -> PendingWrite:
        """Raises BadName."""
        name = naming.checked(name, [account.name for account in self.accounts()])
        self._state.ensure_account(Player(name), self._now())
        return self._commit()

    def rename(self, name: str, new_name: str) -> PendingWrite:
        """Raises BadName. Not for a player who is seated at a running sitting."""
        if account := self.account(name):
            taken = [other.name for other in self.accounts() if other.id != account.id]
            self._state.rename(account, naming.checked(new_name, taken))
        return self._commit()

    def delete(self, name: str) -> PendingWrite:
        """Raises StillPlaying if that would wipe out other players' bets."""
        if account := self.account(name):
            if reason := self.why_not_delete(name):
                raise StillPlaying(reason)
            self._state.delete(account)
        return self._commit()

    def why_not_delete(self, name: str) -> str | None:
        log = self.open_log([name])
        reason = _("{name} is in an unfinished round with other players. Finish it first.")
        return reason.format(name=name) if log and len(people(log.players)) > 1 else None

    def last_log(self) -> Log | None:
        """The latest sitting, finished or not."""
        return next((saved.log for saved in self._sittings()), None)

    def open_log(self, names: Iterable[str] = ()) -> Log | None:
        """The latest unfinished round or, given names, the latest at which any of them sits."""
        wanted = list(names)
        sittings = (saved for saved in self._sittings() if saved.open)
        return next((s.log for s in sittings if not wanted or any(map(s.has_player, wanted))), None)

    def journal(self, log: Log) -> Journal:
        """For a new sitting, or for one that `open_log` gave."""
        resumed = next((saved.id for saved in self._sittings() if saved.log == log), None)
        sitting_id = resumed or self._state.next_serial()
        self._state.update_sitting(sitting_id, log, self._now(), in_play=is_open(log))
        self._commit()
        return _Journal(partial(self._write, sitting_id))

    def _write(self, sitting_id: int, step: Step, log: Log) -> PendingWrite:
        state, now = self._state, self._now()
        state.update_sitting(sitting_id, log, now, in_play=bool(log.entries) and not step.record)
        if isinstance(step.entry, StartOver):
            state.start_over(next(p for p in step.players if p.id == step.entry.seat), now)
        if step.record:
            self._recent.append(state.finish_round(step, log, now))
            state.prune(self.keep_rounds, now)
        return self._commit()

    @property
    def last_round_id(self) -> int:
        """Of the round that finished last; 0 before the first. No id is used twice."""
        return self._state.last_round

    def history(
        self,
        name: str | None = None,
        *,
        before: int | None = None,
        after: int | None = None,
        limit: int = 20,
    ) -> list[PastRound]:
        """Everyone's rounds or one player's, newest first: the latest, or those next to an id."""
        accounts = self._state.accounts
        account = None if name is None else self.account(name)
        if name is not None and not account:
            return []
        player = account.id if account else None
        wanted = {player} if account else accounts.keys()
        oldest = after is not None
        ids = range((after or 0) + 1, self.last_round_id + 1 if before is None else before)
        found = [r for r in reversed(self._recent) if r.id in ids and wanted & set(r.players)]
        if oldest or len(found) < limit:
            stop = min(ids.stop, self._recent[0].id) if self._recent else ids.stop
            if self.fault is Fault.IN_USE:
                stop = min(stop, self._stored_before)  # The other copy wrote later ids.
            ids = range(ids.start, stop)
            stored = self.disk.read(lambda db: rounds.page(db, player, ids, limit, oldest=oldest))
            sound = [past for past in stored if isinstance(past, PastRound)]
            if len(sound) < len(stored):
                self.disk.found_damage()
            found += [past for past in sound if wanted & set(past.players)]
        return [past.named(accounts) for past in (found[-limit:] if oldest else found[:limit])]

    def round(self, number: int) -> PastRound | None:
        """None if it has been pruned or deleted."""
        return next((r for r in self.history(before=number + 1, limit=1) if r.id == number), None)

    def has(self, key: str) -> bool:
        """Whether the game has a document of its own under `key`. It is not read."""
        return (NOBODY, key) in self._state.documents

    def get(self, document: Document[T], *, player: str | None = None) -> T:
        """A fresh copy of the game's own document, or of a player's."""
        account = None if player is None else self.account(player)
        if player is not None and not account:
            return document.read(None)
        owner = account.id if account else NOBODY
        try:
            return document.read(self._state.documents.get((owner, document.key)))
        except BadDocument as error:
            logger.warning("A stored document cannot be read: %s", error)
            return self._repair(document, owner)

    def put(
        self, document: Document[T], value: T | None, *, player: str | None = None
    ) -> PendingWrite:
        """None removes the document. A player's documents follow a rename or a deletion."""
        return self.put_all(document.change(value), player=player)

    def put_all(self, *changes: Change, player: str | None = None) -> PendingWrite:
        """Stores all of them or none."""
        owner = NOBODY
        if player is not None:
            owner = self._state.ensure_account(Player(player), self._now()).id
        for key, text in changes:
            self._state.set_document(owner, key, text)
        return self._commit()

    def was_repaired(self, document: Document[T]) -> bool:
        """Whether it has been restored from a backup, or lost, since the launch."""
        return document.key in self._repaired

    def _repair(self, document: Document[T], owner: int) -> T:
        """Sets the bad text aside under another key, and takes the newest backup that reads."""
        key, parts = document.key, frozenset({document.key})
        text, notice = None, Notice((notices.REPAIRED, notices.PARTS_LOST), lost=parts)
        for date, older in self.disk.backed_up(owner, key):
            with suppress(BadDocument):
                document.read(older)
                text = older
                notice = Notice((notices.REPAIRED, notices.PARTS_RESTORED), date, parts)
                break
        self._state.set_document(owner, f"damaged.{key}", self._state.documents[owner, key])
        self._state.set_document(owner, key, text)
        self._commit()
        self._repaired.add(key)
        self.disk.notify(notice)
        return document.read(text)

    def _sittings(self) -> list[SavedSitting]:
        return sorted(self._state.sittings.values(), key=lambda saved: -saved.seen)

    def _now(self) -> int:
        return int(self._clock())

    def _commit(self) -> PendingWrite:
        return self.disk.write(self._state.take_writes())


class _Journal(NamedTuple):
    write: Callable[[Step, Log], PendingWrite]
