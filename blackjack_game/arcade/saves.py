"""The run in progress, the score lists and the seeds already played, as documents of the save."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, Protocol

from blackjack_game.arcade.edition1 import hands
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.scores import Entry, Scores
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.storage.documents import Change, Document
from blackjack_game.storage.store import Store

MOST_SEEN = 3000
MOST_DAYS = 60


@dataclass(frozen=True)
class Attempt:
    run: Run
    ranked: bool
    """Only the first attempt at a seed is ranked."""
    teaches: bool = False
    entry: Entry | None = None
    """Its row in the lists, from the moment that its score is decided."""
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


def run_document(key: str) -> Document[Attempt | None]:
    """Its check plays the hand's moves, and raises if they cannot be played."""
    return Document(key, Attempt, None, lambda attempt: attempt and hands.decisions_of(attempt.run))


RUN = run_document("arcade.run")
SCORES = Document("arcade.scores", StoredScores, StoredScores((), ()))
SEEN = Document[list[int]]("arcade.seen", list[int], [])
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
    def initials(self) -> str | None:
        """The last that were entered."""
        return self._store.get(INITIALS)

    def has_seen(self, seed: int) -> bool:
        return seed in self._store.get(SEEN)

    def begin(self, seed: int, *, teaches: bool) -> Attempt:
        """The seed counts as played from now on, so a run cannot be scouted and started again."""
        seen = self._store.get(SEEN)
        attempt = Attempt(Run(seed), self._store.saving and seed not in seen, teaches)
        seen = [*(other for other in seen if other != seed), seed][-MOST_SEEN:]
        self.keep(attempt, SEEN.change(seen))
        return attempt

    def keep(self, attempt: Attempt, *also: Change) -> PendingWrite:
        if self._keeper:
            return self._keeper.keep(attempt, attempt.run.share_played, *also)
        return self._store.put_all(RUN.change(attempt), *also)

    def load(self) -> Attempt | None:
        """The run that waits at home."""
        return self._store.get(RUN)

    def abandon(self, *also: Change) -> None:
        if self._keeper:
            self._keeper.end(*also)
        else:
            self._store.put_all(RUN.change(None), *also)

    def listing(self, entry: Entry) -> Change:
        """To be written with the run that notes `entry`, so that it is listed exactly once."""
        stored = self._store.get(SCORES)
        return SCORES.change(stored.with_lists(entry.day, stored.on(entry.day).with_entry(entry)))

    def add(self, entry: Entry) -> None:
        self._store.put_all(self.listing(entry))

    def sign(self, entry: Entry, initials: str) -> None:
        """Puts initials to a listed score, and takes its run out of the save."""
        stored = self._store.get(SCORES)
        lists = stored.on(entry.day).with_changed(entry, replace(entry, initials=initials))
        self.abandon(SCORES.change(stored.with_lists(entry.day, lists)), INITIALS.change(initials))

    def scores(self, day: date) -> Scores:
        return self._store.get(SCORES).on(day.isoformat())

    def boards(self) -> dict[str, tuple[Entry, ...]]:
        """Each list by its name: the best of all time, and then the days, latest first."""
        stored = self._store.get(SCORES)
        days = sorted(stored.days.items(), reverse=True)
        return {"all-time": stored.all_time} | {f"day-{day}": entries for day, entries in days}

    def clear_scores(self) -> None:
        self._store.put_all(SCORES.change(None), INITIALS.change(None))
