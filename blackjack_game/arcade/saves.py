"""The run in progress, the score lists and the seeds already played, as documents of the save."""

import logging
from collections.abc import Mapping
from dataclasses import fields
from datetime import date
from typing import Any, NamedTuple

from blackjack_game.arcade import hands
from blackjack_game.arcade.grading import Verdict
from blackjack_game.arcade.perks import Perk
from blackjack_game.arcade.run import Part, Play, Run
from blackjack_game.arcade.score import HandScore
from blackjack_game.arcade.scores import Entry, Scores
from blackjack_game.engine import IllegalMove, Move
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.storage.store import Store

VERSION = 1
RUN, _SCORES, _SEEN, _INITIALS = "arcade.run", "arcade.scores", "arcade.seen", "arcade.initials"
MOST_SEEN = 3000
_UNREADABLE = (AttributeError, LookupError, TypeError, ValueError, IllegalMove)
log = logging.getLogger(__name__)


class Attempt(NamedTuple):
    run: Run
    ranked: bool
    """Only the first attempt at a seed is ranked."""
    teaches: bool = False


class Saves:
    def __init__(self, store: Store, key: str = RUN) -> None:
        self._store, self._key = store, key

    @property
    def first_time(self) -> bool:
        return self._store.get(_SEEN) is None

    @property
    def initials(self) -> str | None:
        """The last that were entered."""
        initials: str | None = self._store.get(_INITIALS)
        return initials

    def has_seen(self, seed: int) -> bool:
        return seed in self._store.get(_SEEN, [])

    def begin(self, seed: int, *, teaches: bool) -> Attempt:
        """The seed counts as played from now on, so a run cannot be scouted and started again."""
        seen = self._store.get(_SEEN, [])
        attempt = Attempt(Run(seed), seed not in seen, teaches)
        seen = [*(other for other in seen if other != seed), seed][-MOST_SEEN:]
        self._store.put_all({self._key: to_json(attempt), _SEEN: seen})
        return attempt

    def keep(self, attempt: Attempt) -> PendingWrite:
        return self._store.put(self._key, to_json(attempt))

    def load(self) -> Attempt | None:
        if (data := self._store.get(self._key)) is None:
            return None
        try:
            return from_json(data)
        except _UNREADABLE as error:
            log.warning("The stored Arcade Run cannot be resumed: %r", error)
            return None

    def abandon(self, also: Mapping[str, object] | None = None) -> None:
        self._store.put_all({self._key: None, **(also or {})})

    def finish(self, run: Run, initials: str, today: date) -> None:
        """Lists the score and removes the run in one write, so that it is listed exactly once."""
        entry = Entry(initials, run.score, run.floor + 1, run.cleared, run.grade, today.isoformat())
        lists = self.scores(today).with_entry(entry)._asdict()
        stored = {name: [entry._asdict() for entry in entries] for name, entries in lists.items()}
        self.abandon({_SCORES: {"version": VERSION, **stored}, _INITIALS: initials})

    def scores(self, today: date) -> Scores:
        data = self._store.get(_SCORES, {})
        all_time, latest = (
            tuple(Entry(*(row[name] for name in Entry._fields)) for row in data.get(key, ()))
            for key in Scores._fields
        )
        return Scores(all_time, tuple(e for e in latest if e.day == today.isoformat()))

    def clear_scores(self) -> None:
        self._store.put_all({_SCORES: None, _INITIALS: None})


def to_json(attempt: Attempt) -> dict[str, Any]:
    run = {field.name: getattr(attempt.run, field.name) for field in fields(Run)}
    return {"version": VERSION, "ranked": attempt.ranked, "teaches": attempt.teaches, "run": run}


def from_json(data: dict[str, Any]) -> Attempt:
    if data["version"] != VERSION:
        raise ValueError(f"its format is version {data['version']}")
    kept = data["run"]
    typed = {
        "part": Part(kept["part"]),
        "perks": tuple(map(Perk, kept["perks"])),
        "met": tuple(kept["met"]),
        "plays": tuple(
            Play(Move(move), seconds, verdict and Verdict(Move(verdict[0]), verdict[1]))
            for move, seconds, verdict in kept["plays"]
        ),
        "last": kept["last"] and HandScore(*kept["last"]),
    }
    run = Run(**{**kept, **typed})
    hands.decisions_of(run)  # Raises if its moves cannot be played.
    return Attempt(run, data["ranked"], data["teaches"])
