"""Card-counting systems, and their counts. All of it is quick enough for the frame loop."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from blackjack_game.engine import Rules, View
from blackjack_game.engine.shoe import Counts, full_counts

MOST_STEPS, MOST_UNITS = 20, 1000


class Count(NamedTuple):
    running: float
    """A whole number, except in a system with halves."""
    true: float
    """The running count for each deck left. Zero is a shoe with the mix of a full one."""


@dataclass(frozen=True, slots=True)
class System:
    key: str
    name: str
    """The same in every language."""
    tags: tuple[float, ...]
    """What each value adds to the count when it is seen: aces first, tens last."""

    @property
    def decimals(self) -> int:
        """How many a running count needs."""
        return int(any(tag % 1 for tag in self.tags))

    def running(self, values: Iterable[int]) -> float:
        """The count of these cards' values, where an ace is 1."""
        return sum(self.tags[value - 1] for value in values)

    def total(self, cards: Counts) -> float:
        return sum([tag * number for tag, number in zip(self.tags, cards, strict=True)])

    def drift(self, rules: Rules) -> float:
        """The count of one whole deck: zero, unless the 10s are taken out."""
        return self.total(full_counts(1, rules.tens))

    def count(self, rules: Rules, unseen: Counts) -> Count:
        deck = full_counts(1, rules.tens)
        left, decks_left = self.total(unseen), sum(unseen) / sum(deck)
        # A deck without its 10s does not add up to zero. That drift says nothing about the
        # cards that are left, so the true count leaves it out.
        drift = self.total(deck)
        return Count(drift * rules.decks - left, drift - left / decks_left if decks_left else 0.0)

    def count_in(self, view: View) -> Count:
        return self.count(view.rules, view.unseen)


HI_LO = System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS: Mapping[str, System] = {
    system.key: system
    for system in (
        HI_LO,
        System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}


def system_named(key: str) -> System:
    """For a stored setting, which may come from a later release."""
    return SYSTEMS.get(key, HI_LO)


def decks_left(rules: Rules, unseen: Counts) -> float:
    """In the table's own decks, of 52 cards or 48."""
    return sum(unseen) / sum(full_counts(1, rules.tens))


def parse_spread(text: str) -> tuple[int, ...]:
    """From "1,2,4" or "1-2-4". Raises ValueError."""
    steps = re.split(r"\s*[,;/–-]\s*|\s+", text.strip().rstrip(","))
    if len(steps) > MOST_STEPS:
        raise ValueError(f"a spread has at most {MOST_STEPS} bets")
    if not all(re.fullmatch("[0-9]{1,4}", step) and int(step) <= MOST_UNITS for step in steps):
        raise ValueError(f"write whole units from 0 to {MOST_UNITS:,}, such as 1,2,4,8,12")
    if not any(spread := tuple(map(int, steps))):
        raise ValueError("a spread needs a bet above 0")
    return spread


def bet_units(spread: tuple[int, ...], true: float) -> int:
    """A spread has the bets for true counts of 0 or less, 1, 2 and so on, rounded down."""
    return spread[min(max(0, int(true + 1e-9)), len(spread) - 1)]
