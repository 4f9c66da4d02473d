"""The run in play, the score lists, the seeds played and the unlocks, as documents of the save."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any, Generic, Literal, Protocol

from blackjack_game.arcade import RUN_KEYS
from blackjack_game.arcade.climb import hands as climb_hands
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.edition1 import hands
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.progress import Gains, Progress
from blackjack_game.arcade.runs import R, code_of
from blackjack_game.arcade.scores import PLACES, Entry, Scores, merged, without
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.storage.documents import Change, Document
from blackjack_game.storage.store import Store

MOST_SEEN = 3000
MOST_DAYS = 60


class Board(StrEnum):
    """Each has a list of all time, and one for each day."""

    RUNS = "runs"
    DAILY = "daily"
    KIOSK = "kiosk"
    EDITION_1 = "edition-1"


@dataclass(frozen=True)
class Attempt(Generic[R]):
    run: R
    ranked: bool
    """Only the first attempt at a seed is ranked."""
    teaches: bool = False
    entry: Entry | None = None
    """Its row in the lists, from the moment that its score is decided."""
    board: Board = Board.EDITION_1
    day: str | None = None
    """Of a daily run, whose score belongs to that day whenever it ends."""
    gains: Gains = field(default_factory=Gains)
    """What it has added to the progress so far."""
    counted: bool = False
    """It is one of the progress's runs."""
    version: Literal[1] = 1


@dataclass(frozen=True)
class StoredScores:
    all_time: tuple[Entry, ...]
    today: tuple[Entry, ...]
    """Of the last day on which a score was listed."""
    other_days: dict[str, tuple[Entry, ...]] = field(default_factory=dict)
    """In the order in which they were last played, so that a wrong date pushes out no right one."""
    version: Literal[1] = 1

    @property
    def days(self) -> dict[str, tuple[Entry, ...]]:
        return self.other_days | ({self.today[0].day: self.today} if self.today else {})

    def on(self, day: str) -> Scores:
        return Scores(self.all_time, self.days.get(day, ()))

    def with_lists(self, day: str, lists: Scores) -> "StoredScores":
        others = [item for item in self.days.items() if item[0] != day]
        return StoredScores(*lists, dict(others[1 - MOST_DAYS :]))

    def without(self, entry: Entry) -> "StoredScores":
        """The best score that only a day's list held takes the free place."""
        today = without(self.today, entry)
        others = {
            day: left for day, old in self.other_days.items() if (left := without(old, entry))
        }
        best = merged(without(self.all_time, entry), today, *others.values())
        return StoredScores(best[:PLACES], today, others)


def run_document(key: str) -> Document[Attempt[Run] | None]:
    """Its check plays the hand's moves, and raises if they cannot be played."""
    return Document(key, Attempt[Run], None, lambda kept: kept and hands.decisions_of(kept.run))


def _check_climb(kept: Attempt[Climb] | None) -> None:
    if kept:
        climb_hands.check(kept.run)


RUN = run_document(RUN_KEYS[0])
CLIMB: Document[Attempt[Climb] | None] = Document(RUN_KEYS[1], Attempt[Climb], None, _check_climb)
SCORES = {
    board: Document(
        "arcade.scores" if board is Board.EDITION_1 else f"arcade.scores.{board}",
        StoredScores,
        StoredScores((), ()),
    )
    for board in Board
}
SEEN = Document[list[int]]("arcade.seen", list[int], [])
PROGRESS = Document("arcade.progress", Progress, Progress(), Progress.check)
INITIALS = Document[str | None]("arcade.initials", str, None)


class Keeper(Protocol):
    """Stores a run that a kiosk has sold. See `scenes.features.Sale`."""

    def keep(self, state: object, played: float, *also: Change) -> PendingWrite: ...
    def end(self, *also: Change) -> None: ...


class Saves:
    def __init__(self, store: Store, keeper: Keeper | None = None) -> None:
        self._store, self._keeper = store, keeper

    @property
    def first_time(self) -> bool:
        return not self._store.get(SEEN)

    @property
    def progress(self) -> Progress:
        return self._store.get(PROGRESS)

    def choose(self, *, deck: str | None = None, stakes: int | None = None) -> None:
        """For the runs on fresh cards from now on."""
        old = self.progress
        new = replace(old, deck=deck or old.deck, stakes=old.stakes if stakes is None else stakes)
        self._store.put(PROGRESS, new)

    def credited(self, attempt: Attempt[R]) -> tuple[Attempt[R], list[Change]]:
        """With what it has earned by now. Written together, nothing is lost or earned twice."""
        run = attempt.run
        if self._keeper or not isinstance(run, Climb):
            return attempt, []
        before = progress = self.progress
        if attempt.day and run.last:
            progress = progress.with_daily(date.fromisoformat(attempt.day))
        done = attempt.counted or run.cleared or bool(run.ending)
        progress, new = progress.after(run, count=done and not attempt.counted)
        if progress == before:
            return attempt, []
        attempt = replace(attempt, gains=attempt.gains.plus(new), counted=done)
        return attempt, [PROGRESS.change(progress)]

    @property
    def initials(self) -> str | None:
        """The last that were entered."""
        return self._store.get(INITIALS)

    def has_seen(self, code: Code) -> bool:
        return code.cards in self._store.get(SEEN)

    def begin(self, attempt: Attempt[R]) -> Attempt[R]:
        """Its cards count as played from now on, so a run cannot be scouted and started again."""
        cards: int = code_of(attempt.run).cards
        seen: list[int] = self._store.get(SEEN)
        attempt = replace(attempt, ranked=self._store.saving and cards not in seen)
        seen = [*(other for other in seen if other != cards), cards][-MOST_SEEN:]
        older = [] if self._keeper else [RUN.change(None), CLIMB.change(None)]
        self.keep(attempt, *older, SEEN.change(seen))
        return attempt

    def keep(self, attempt: Attempt[Any], *also: Change) -> PendingWrite:
        if self._keeper:
            return self._keeper.keep(attempt, attempt.run.share_played, *also)
        document = RUN if isinstance(attempt.run, Run) else CLIMB
        return self._store.put_all(*also, document.change(attempt))

    def load(self) -> Attempt[Any] | None:
        """The run that waits at home."""
        return self._store.get(CLIMB) or self._store.get(RUN)

    def abandon(self, *also: Change) -> None:
        if self._keeper:
            self._keeper.end(*also)
        else:
            self._store.put_all(RUN.change(None), CLIMB.change(None), *also)

    def listing(self, board: Board, entry: Entry) -> Change:
        """To be written with the run that notes `entry`, so that it is listed exactly once."""
        stored = self._store.get(SCORES[board])
        lists = stored.on(entry.day).with_entry(entry)
        return SCORES[board].change(stored.with_lists(entry.day, lists))

    def add(self, board: Board, entry: Entry) -> None:
        self._store.put_all(self.listing(board, entry))

    def sign(self, board: Board, entry: Entry, initials: str) -> None:
        """Puts initials to a listed score, and takes its run out of the save."""
        stored = self._store.get(SCORES[board])
        lists = stored.on(entry.day).with_changed(entry, replace(entry, initials=initials))
        signed = SCORES[board].change(stored.with_lists(entry.day, lists))
        self.abandon(signed, INITIALS.change(initials))

    def scores(self, board: Board, day: date) -> Scores:
        return self._store.get(SCORES[board]).on(day.isoformat())

    def boards(self) -> dict[str, tuple[Entry, ...]]:
        """Each list by its name: a board's best of all time, and then its days, latest first.

        Edition 1's come first, under the names that release 1 gave them.
        """
        lists: dict[str, tuple[Entry, ...]] = {"all-time": ()}
        for board in sorted(Board, key=lambda board: board is not Board.EDITION_1):
            stored = self._store.get(SCORES[board])
            prefix = "" if board is Board.EDITION_1 else f"{board}/"
            named = {"all-time": stored.all_time}
            named |= {f"day-{day}": stored.days[day] for day in sorted(stored.days)[::-1]}
            lists |= {prefix + name: entries for name, entries in named.items() if entries}
        return lists

    def remove(self, board: Board, entry: Entry) -> None:
        left = SCORES[board].change(self._store.get(SCORES[board]).without(entry))
        self._store.put_all(left, *[INITIALS.change(None)] * (self.initials == entry.initials))

    def clear_scores(self) -> None:
        cleared = (document.change(None) for document in SCORES.values())
        self._store.put_all(*cleared, INITIALS.change(None))
