"""The takings from one emptying of the cash box to the next."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store

KEEP = 100


@dataclass(frozen=True)
class Collection:
    at: int
    """Seconds since 1970."""
    totals: dict[str, int]
    """Of the books, at that moment."""


class Period(NamedTuple):
    since: int | None
    """None from the cabinet's first day."""
    until: int | None
    """None for the period that is still open."""
    amounts: Counter[str]


COLLECTIONS = Document[list[Collection]]("kiosk.collections", list[Collection], [])


def collect(store: Store, totals: Counter[str], now: float) -> None:
    """The books stay as they are, so a collection cannot lose a coin."""
    made = [*store.get(COLLECTIONS), Collection(int(now), dict(totals))]
    store.put(COLLECTIONS, made[-KEEP - 1 :])


def periods(store: Store, totals: Counter[str]) -> list[Period]:
    """Oldest first. The last is open."""
    made = [(each.at, Counter(each.totals)) for each in store.get(COLLECTIONS)]
    marks: list[tuple[int | None, Counter[str]]] = [(None, Counter()), *made, (None, totals)]
    found = [Period(since, until, new - old) for (since, old), (until, new) in pairwise(marks)]
    return found[-KEEP - 1 :]
