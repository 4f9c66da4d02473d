"""Adds every finished round to its players' receipts, exactly once.

It follows the history by round number. A player's tallies are stored in one document with the
number of the last round in them, so a round that a crash interrupts is added at the next launch,
and one that is already there is passed over.
"""

import logging
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import msgspec

from blackjack_game.coach import trouble, weak_spots
from blackjack_game.coach.index_keeper import IndexKeeper
from blackjack_game.coach.receipt_sums import Added, Note, Tallies, add_round
from blackjack_game.coach.tally import Mistake, Tally
from blackjack_game.engine.shoe import Counts
from blackjack_game.engine.view import Play
from blackjack_game.odds.coach import Level
from blackjack_game.odds.counting import HI_LO, System, system_named
from blackjack_game.odds.indices import Indices
from blackjack_game.odds.worker import Calculator
from blackjack_game.sitting.log import Deal, Player, Players, hands_of, people
from blackjack_game.sitting.sitting import Step
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Progress:
    through: int
    """The last round dealt with."""
    notes: dict[int, Note]
    """For each later round."""


@dataclass(frozen=True)
class Book:
    """One player's receipts."""

    career: Tally = field(default_factory=Tally)
    visit: Tally = field(default_factory=Tally)
    through: int = 0
    """The last round in them."""
    visit_after: int = 0
    """The last round before the visit."""

    def due(self, number: int) -> Tallies:
        """The tallies that this round belongs in. One added late may be from an earlier visit."""
        visit = {"visit": self.visit} if number > self.visit_after else {}
        return {"career": self.career, **visit}

    def check(self) -> None:
        """Raises if the round of a mistake cannot be shown."""
        for mistake in (*self.career.mistakes, *self.visit.mistakes):
            _check_mistake(msgspec.json.encode(mistake))


@lru_cache(maxsize=32)  # A book is read several times a round, and its mistakes seldom change.
def _check_mistake(text: bytes) -> None:
    mistake = msgspec.json.decode(text, type=Mistake)
    _parsed = mistake.table, mistake.move


LEDGER = Document[Progress | None]("coach.ledger", Progress, None)
RECEIPT = Document("coach.receipt", Book, Book(), Book.check)
_MOST_NOTES = 200
_RETRY_SECONDS = 30.0
_TRIES = 3


class _Job(NamedTuple):
    round: int
    accounts: tuple[int | None, ...]
    future: Future[dict[int, Added]]


def _rounds_of(player: Player, seated: Players) -> int:
    return max(hand.rounds for hand in hands_of(seated, player))


class RoundRecorder:
    def __init__(self, store: Store, calculator: Calculator, keeper: IndexKeeper) -> None:
        self._store, self._calculator, self._keeper = store, calculator, keeper
        ledger = store.get(LEDGER)
        self._opened = ledger is not None
        self._through = min(ledger.through, store.last_round_id) if ledger else 0
        self._notes = ledger.notes if ledger else {}
        self._unseen: list[Counts] = []
        self._shoe: Counts = ()
        self._bets: set[tuple[tuple[str, int], ...]] = set()
        """The different ways in which the people at this table have bet."""
        self._job: _Job | None = None
        self._failures, self._rest = 0, 0.0

    @property
    def behind(self) -> bool:
        return self._opened and self._through < self._store.last_round_id

    def career(self, name: str) -> Tally:
        return self._book(name).career

    def visit(self, player: Player, seated: Players = ()) -> Tally:
        """Since this player sat down. `seated` has any further hands of theirs."""
        played = _rounds_of(player, seated or (player,))
        return self._book(player.name).visit if played else Tally()

    def troubles(self, name: str) -> trouble.Troubles:
        """A player from release 1 begins with the mistakes that the receipt kept."""
        kept = self._store.get(trouble.TROUBLES, player=name)
        if kept is not None:
            return kept
        old = self.career(name).mistakes
        return trouble.added({}, [(trouble.cell_of(each.view()), each) for each in old])

    def open_table(self) -> None:
        """Before a sitting's first step."""
        self._unseen, self._shoe, self._bets = [], (), set()
        if not self._opened:
            self._opened, self._through = True, self._store.last_round_id
            self._save()

    def note(self, step: Step, level: Level, system: System = HI_LO) -> None:
        """Each step of a sitting whose rounds go into the history."""
        if isinstance(step.entry, Deal):
            self._unseen, self._shoe = [], step.before.unseen
            self._note_bets(step)
            self._begin_visits(step)
        elif isinstance(step.entry, Play):
            self._unseen.append(step.before.unseen)
        if step.record and self.behind and len(self._notes) < _MOST_NOTES:
            # To someone who bets the same each round without counting, the shoe is luck.
            shoe = self._shoe if level is not Level.BASIC or len(self._bets) > 1 else ()
            note = Note(level, tuple(self._unseen), system.key, shoe)
            self._notes[self._store.last_round_id] = note
            self._save()

    def update(self, dt: float) -> None:
        """Each frame. It never waits."""
        self._rest -= dt
        if not self._job and self.behind and self._rest <= 0:
            self._start(self._through + 1)
        if self._job and self._job.future.done():
            job, self._job = self._job, None
            self._finish(job)

    def _note_bets(self, step: Step) -> None:
        names, seats = {player.name for player in people(step.players)}, step.events[-1].view.seats
        if len(self._bets) < 2:
            self._bets.add(tuple((s.name, s.hands[0].first_bet) for s in seats if s.name in names))

    def _begin_visits(self, step: Step) -> None:
        # A deal may finish its own round, which is then already in the players' counts.
        dealt = {seat.name for seat in step.before.seats}
        over = int(step.record is not None)
        for player in people(step.players):
            first = _rounds_of(player, step.players) == over
            if player.name in dealt and first and self._store.account(player.name):
                before = self._store.last_round_id - over
                book = replace(self._book(player.name), visit=Tally(), visit_after=before)
                self._store.put(RECEIPT, book, player=player.name)

    def _start(self, number: int) -> None:
        past = self._store.round(number)
        books: dict[int, Tallies] = {}
        for seat, name in self._names(past.players if past else ()).items():
            book = self._book(name)
            if book.through < number:
                books[seat] = book.due(number)
        if past and books:
            note = self._notes.get(number, Note())
            system, wanted = system_named(note.system), note.level is Level.INDICES
            indices = self._keeper.ready(past.record.rules, system) if wanted else None
            asked = past.table, past.record, note, indices or Indices(system), books
            future = self._calculator.submit(add_round, *asked)
            self._job = _Job(number, past.players, future)
        else:
            self._advance_past(number)

    def _finish(self, job: _Job) -> None:
        if job.future.cancelled() or job.future.exception():
            self._failures += 1
            if self._failures < _TRIES:
                self._rest = _RETRY_SECONDS
            else:
                log.error("Round %d could not be graded, and is in no receipt", job.round)
                self._advance_past(job.round)
            return
        names = self._names(job.accounts)
        for seat, (tallies, missed, mistakes) in job.future.result().items():
            if name := names.get(seat):
                book = self._book(name)
                visit = tallies["visit"] if "visit" in book.due(job.round) else book.visit
                book = replace(book, career=tallies["career"], visit=visit, through=job.round)
                changes = [RECEIPT.change(book)]
                if mistakes:
                    troubles = trouble.added(self.troubles(name), mistakes)
                    changes.append(trouble.TROUBLES.change(troubles))
                if missed:
                    spots = weak_spots.recall(self._store, name)
                    for spot in missed:
                        spots.missed(spot)
                    changes.append(weak_spots.SPOTS.change(spots.as_json()))
                self._store.put_all(*changes, player=name)
        self._advance_past(job.round)

    def _advance_past(self, number: int) -> None:
        self._through, self._failures = number, 0
        self._notes.pop(number, None)
        self._save()

    def _save(self) -> None:
        self._store.put(LEDGER, Progress(self._through, self._notes))

    def _names(self, accounts: tuple[int | None, ...]) -> dict[int, str]:
        """By seat, as they are called now. A deleted player has none, nor has a further hand."""
        known = {account.id: account.name for account in self._store.accounts()}
        return {accounts.index(who): known[who] for who in accounts if who and who in known}

    def _book(self, name: str) -> Book:
        return self._store.get(RECEIPT, player=name)
