"""The run in progress, the score lists and the seeds already played, as documents of the save."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from blackjack_game.arcade import hands
from blackjack_game.arcade.run import Run
from blackjack_game.arcade.scores import Entry, Scores
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.storage.documents import Change, Document
from blackjack_game.storage.store import Store

RUN = "arcade.run"
MOST_SEEN = 3000


@dataclass(frozen=True)
class Attempt:
    run: Run
    ranked: bool
    """Only the first attempt at a seed is ranked."""
    teaches: bool = False
    version: Literal[1] = 1


@dataclass(frozen=True)
class StoredScores:
    all_time: tuple[Entry, ...]
    today: tuple[Entry, ...]
    """Of the last day on which a score was listed."""
    version: Literal[1] = 1


SCORES = Document("arcade.scores", StoredScores, StoredScores((), ()))
SEEN = Document[list[int]]("arcade.seen", list[int], [])
INITIALS = Document[str | None]("arcade.initials", str, None)


def run_document(key: str) -> Document[Attempt | None]:
    """Its check plays the hand's moves, and raises if they cannot be played."""
    return Document(key, Attempt, None, lambda attempt: attempt and hands.decisions_of(attempt.run))


class Saves:
    def __init__(self, store: Store, key: str = RUN) -> None:
        self._store, self._run = store, run_document(key)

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
        attempt = Attempt(Run(seed), seed not in seen, teaches)
        seen = [*(other for other in seen if other != seed), seed][-MOST_SEEN:]
        self._store.put_all(self._run.change(attempt), SEEN.change(seen))
        return attempt

    def keep(self, attempt: Attempt) -> PendingWrite:
        return self._store.put(self._run, attempt)

    def load(self) -> Attempt | None:
        return self._store.get(self._run)

    def abandon(self, *also: Change) -> None:
        self._store.put_all(self._run.change(None), *also)

    def finish(self, run: Run, initials: str, today: date) -> None:
        """Lists the score and removes the run in one write, so that it is listed exactly once."""
        entry = Entry(initials, run.score, run.floor + 1, run.cleared, run.grade, today.isoformat())
        lists = StoredScores(*self.scores(today).with_entry(entry))
        self.abandon(SCORES.change(lists), INITIALS.change(initials))

    def scores(self, today: date) -> Scores:
        stored = self._store.get(SCORES)
        return Scores(stored.all_time, tuple(e for e in stored.today if e.day == today.isoformat()))

    def clear_scores(self) -> None:
        self._store.put_all(SCORES.change(None), INITIALS.change(None))
