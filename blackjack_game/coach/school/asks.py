"""What every drill is made of: something on the felt, a question, and a verdict on the answer."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import NamedTuple

from blackjack_game.coach.practice_hands import Cell
from blackjack_game.coach.remarks import Remark
from blackjack_game.coach.spot import Spot
from blackjack_game.coach.weak_spots import WeakSpots
from blackjack_game.engine import Card, Move, View
from blackjack_game.i18n import _, number
from blackjack_game.odds.counting import System
from blackjack_game.odds.indices import Indices
from blackjack_game.odds.worker import Calculator
from blackjack_game.sitting.table import Table

Answer = float | Move
MOST_CHOICES = 9


@dataclass(frozen=True)
class Setup:
    """What a drill's questions are made from."""

    table: Table
    system: System
    spread: tuple[int, ...]
    calculator: Calculator
    chance: Random = field(default_factory=Random)
    weak: WeakSpots = field(default_factory=WeakSpots)
    indices: Indices | None = None
    cells: Sequence[Cell] = ()


class Tray(NamedTuple):
    cards: int
    decks: int
    """Of the whole shoe, which would fill it."""
    marked: bool = False
    """Each deck's height is shown."""


class Sight(NamedTuple):
    """What lies on the felt."""

    hands: tuple[tuple[Card, ...], ...] = ()
    dealer: tuple[Card | None, ...] = ()
    totals: bool = False
    signs: tuple[tuple[str, str], ...] = ()
    """Each one's name and figure."""
    tray: Tray | None = None
    tagged: tuple[tuple[Card, float], ...] = ()
    """Small cards, each over what it adds to the count."""


class Flash(NamedTuple):
    """One of the sights that pass before a question."""

    sight: Sight
    cards: float = 1
    """It stays for as long as this many cards take at the chosen speed."""
    sweeps: bool = True
    """Otherwise it adds to the cards that are there."""


class Verdict(NamedTuple):
    right: bool
    line: str
    """For the status line, after a miss."""
    why: Remark | str
    """The coach's odds, or only a sentence."""

    @property
    def sentence(self) -> str:
        return self.why if isinstance(self.why, str) else self.why.sentence


@dataclass
class Ask:
    prompt: str
    sight: Sight
    _: KW_ONLY
    flashes: Sequence[Flash] = ()
    proof: Sight | None = None
    """Takes the place of `sight` after a miss."""

    @property
    def ready(self) -> bool:
        """False while the calculator is working on the answer."""
        return True

    def verdict(self, answer: Answer) -> Verdict | None:
        """None if it could not be worked out."""
        raise NotImplementedError


@dataclass
class Pick(Ask):
    """Its answer is one of a few numbers or words."""

    choices: Mapping[float, str]
    right: Collection[float]
    why: str

    def verdict(self, answer: Answer) -> Verdict:
        assert not isinstance(answer, Move)
        names = [name for value, name in self.choices.items() if value in self.right]
        best = names[0] if len(names) == 1 else _("{one} or {other}")
        line = _("You chose {answer}; the answer is {best}.").format(
            answer=self.choices[answer], best=best.format(one=names[0], other=names[-1])
        )
        return Verdict(answer in self.right, line, self.why)


@dataclass
class Decision(Ask):
    """Its answer is a move."""

    spot: Spot
    view: View


def figure(value: float, *, signed: bool = True) -> str:
    """With as many decimals as halves or quarters need."""
    return number(value, 2 if value * 2 % 1 else 1 if value % 1 else 0, signed=signed)


def named(values: Iterable[float], name: Callable[[float], str] = figure) -> dict[float, str]:
    return {value: name(value) for value in values}


def around(right: Collection[float], values: Sequence[float], chance: Random) -> Sequence[float]:
    """A few neighbours from `values`, among which the right ones may have any place."""
    low, high = values.index(min(right)), values.index(max(right))
    last = max(0, min(low, len(values) - MOST_CHOICES))
    start = chance.randint(min(max(0, high - MOST_CHOICES + 1), last), last)
    return values[start : start + MOST_CHOICES]


def counts_around(right: Collection[float], chance: Random, step: float = 1) -> dict[float, str]:
    steps = range(-MOST_CHOICES, MOST_CHOICES + 1)
    return named(around(right, [min(right) + step * each for each in steps], chance))
