"""What a charm can be. `charms.py` lists them, and `build.py` fires them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_game.engine import Card
from blackjack_game.odds.pays import Each, Finish


class Family(StrEnum):
    TOTALS = auto()
    CARDS = auto()
    LONG = auto()
    DOUBLES = auto()
    DEALER = auto()
    LUCK = auto()
    GROWING = auto()
    MONEY = auto()


class Growth(StrEnum):
    """What makes a charm stronger. A wrong move must never help any of these along."""

    BLACKJACK = auto()
    REMOVED_CARD = auto()
    FLAWLESS_HAND = auto()
    FLAWLESS_FLOOR = auto()
    COIN = auto()
    """Counts the coins held now, so it can also fall."""


class Grows(NamedTuple):
    by: Growth
    add: int = 0
    times: float = 0


@dataclass(frozen=True, eq=False)
class Charm:
    """It fires on a won hand, as many times as `when` counts."""

    key: str
    family: Family
    price: int
    when: Callable[[Finish], Each] = lambda hand: 1
    add: int = 0
    times: float = 1
    each: tuple[int, ...] = ()
    """In place of `when`: it fires once for each card with one of these values."""
    dealt: Callable[[Card, Card], int] | None = None
    """In place of `when`: it counts from the first two cards, and multiplies a push too."""
    saves: bool = False
    """A hand that `when` counts is paid as a win."""
    saves_busts: bool = False
    returns_chip: bool = False
    """Once, if `when` counts the hand, won or not, and a staked chip is left to return."""
    copies_next: bool = False
    grows: Grows | None = None
    rules: Mapping[str, object] = field(default_factory=dict)
    chips: int = 0
    """More on each floor."""
    discount: int = 0
    interest: int = 0
    """After each floor, it pays one coin for each so many held."""
    likes: tuple[int, ...] = ()
    """The values that the shop's deck work suggests for it, besides `each`."""
    since: int = 2
    """The first edition that has it."""

    def count(self, hand: Finish) -> Each:
        return hand.has(*self.each) if self.each else self.when(hand)

    def numbers(self, growth: int) -> tuple[int, float]:
        """What it adds and multiplies by, each time that it fires."""
        if not self.grows:
            return self.add, self.times
        return self.add + growth * self.grows.add, round(self.times + growth * self.grows.times, 2)


class Held(NamedTuple):
    key: str
    growth: int = 0
