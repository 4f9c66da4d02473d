"""The two top-ten lists."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from blackjack_game.arcade.initials import UNKNOWN
from blackjack_game.arcade.runs import AnyRun

PLACES = 10


@dataclass(frozen=True)
class Entry:
    initials: str
    score: int
    floor: int
    """The highest that was reached, from 1."""
    cleared: bool
    grade: str
    day: str
    """As 2030-01-31, by the machine's own calendar."""

    @classmethod
    def of(cls, run: AnyRun, day: date, initials: str = UNKNOWN) -> "Entry":
        return cls(initials, run.score, run.floor + 1, run.cleared, run.grade, day.isoformat())


class Scores(NamedTuple):
    all_time: tuple[Entry, ...] = ()
    today: tuple[Entry, ...] = ()

    def places(self, entry: Entry | None) -> tuple[int | None, int | None]:
        """Where `entry` stands in each list, from 0."""
        return _place_of(self.all_time, entry), _place_of(self.today, entry)

    def rival(self, score: int, own: Entry | None = None) -> Entry | None:
        """The lowest entry, of either list, that `score` does not beat."""
        ahead = (e for entries in self for e in entries if e.score >= score and e != own)
        return min(ahead, key=lambda entry: entry.score, default=None)

    def with_entry(self, entry: Entry) -> "Scores":
        return Scores(_added(self.all_time, entry), _added(self.today, entry))

    def with_changed(self, old: Entry, new: Entry) -> "Scores":
        return Scores(_changed(self.all_time, old, new), _changed(self.today, old, new))


def merged(*lists: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """Best first. A score that is in several lists comes once."""
    entries = Counter[Entry]()
    for each in lists:
        entries |= Counter(each)
    return tuple(sorted(entries.elements(), key=lambda entry: -entry.score))


def without(entries: tuple[Entry, ...], entry: Entry) -> tuple[Entry, ...]:
    own = _place_of(entries, entry)
    return tuple(each for place, each in enumerate(entries) if place != own)


def _place_of(entries: tuple[Entry, ...], entry: Entry | None) -> int | None:
    return max((place for place, each in enumerate(entries) if each == entry), default=None)


def _added(entries: tuple[Entry, ...], entry: Entry) -> tuple[Entry, ...]:
    """Of equal scores the earlier leads."""
    place = sum(each.score >= entry.score for each in entries)
    return (*entries[:place], entry, *entries[place:])[:PLACES] if entry.score > 0 else entries


def _changed(entries: tuple[Entry, ...], old: Entry, new: Entry) -> tuple[Entry, ...]:
    own = _place_of(entries, old)
    return tuple(new if place == own else each for place, each in enumerate(entries))
