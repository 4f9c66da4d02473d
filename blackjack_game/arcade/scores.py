"""The two top-ten lists."""

from dataclasses import dataclass
from typing import NamedTuple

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


class Scores(NamedTuple):
    all_time: tuple[Entry, ...] = ()
    today: tuple[Entry, ...] = ()

    def places(self, score: int) -> tuple[int | None, int | None]:
        """Where `score` would stand in each list, from 0. Of equal scores the earlier leads."""
        return _place(self.all_time, score), _place(self.today, score)

    def rival(self, score: int) -> Entry | None:
        """The lowest entry, of either list, that `score` does not beat."""
        ahead = (entry for entries in self for entry in entries if entry.score >= score)
        return min(ahead, key=lambda entry: entry.score, default=None)

    def with_entry(self, entry: Entry) -> "Scores":
        return Scores(_added(self.all_time, entry), _added(self.today, entry))


def _place(entries: tuple[Entry, ...], score: int) -> int | None:
    place = sum(entry.score >= score for entry in entries)
    return place if place < PLACES and score > 0 else None


def _added(entries: tuple[Entry, ...], entry: Entry) -> tuple[Entry, ...]:
    place = _place(entries, entry.score)
    return entries if place is None else (*entries[:place], entry, *entries[place:])[:PLACES]
