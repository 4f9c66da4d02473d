"""One run, as a value. `floors.py`, `hands.py` and `shop.py` hold the steps that give the next."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_game.arcade.climb.build import Build, Tally
from blackjack_game.arcade.climb.charm import Growth, Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import DEALERS, Dealer
from blackjack_game.arcade.climb.decks import Deck, Work
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.grading import grade
from blackjack_game.engine import Card, Move

LIFE_BONUS = 0.25
"""For each life left on beating the boss, this share of his target."""


class Part(StrEnum):
    CHOICE = auto()
    """Of the floor's dealer."""
    HAND = auto()
    SCORED = auto()
    VERDICT = auto()
    """The floor's target has been met or missed."""
    SHOP = auto()
    OVER = auto()


class Trick(StrEnum):
    SPYGLASS = auto()
    KEYHOLE = auto()
    SWAP = auto()
    WHISPER = auto()
    MATCH = auto()
    SPARE_CHIPS = "spare-chips"


class Used(NamedTuple):
    trick: Trick
    at: int
    """How many moves had been made."""
    dealt: int
    """How many cards had been dealt."""
    last: int
    """The serial of the hand's last card."""


class Verdict(NamedTuple):
    cards: tuple[Card, ...]
    up: int
    best: Move
    usual: Move
    """The move of the usual chart."""
    cost: int
    """Against the best move, in parts of a chip's worth."""
    right: bool
    off_chart: bool
    """The usual move is a mistake here."""
    obvious: bool
    cause: str = ""
    """What makes the usual move worse: a charm's key, "twist", "trick" or "deck"."""
    lesson: bool = False
    """A first mistake of its cause, which does not count."""


class Play(NamedTuple):
    move: Move
    verdict: Verdict | None = None
    """None until the calculator has answered."""
    asked: bool = True
    """False for an obvious stand that played itself."""

    @property
    def mistake(self) -> bool:
        return bool(self.verdict and not (self.verdict.right or self.verdict.lesson))

    @property
    def inspired(self) -> bool:
        """Right, and better than the usual move."""
        verdict = self.verdict
        return bool(verdict and verdict.right and verdict.cause and self.move is not verdict.usual)


class Dealt(NamedTuple):
    """All that is needed to show a hand again."""

    floor: int
    dealer: str
    twist: str
    charms: tuple[Held, ...]
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]


class HandScore(NamedTuple):
    tallies: tuple[Tally, ...]
    """Two after a split."""
    combo: float
    points: int
    cards: tuple[Card, ...]
    hand: Dealt


class Standing(NamedTuple):
    """Before a hand."""

    floor_points: int
    chips: int
    lives: int
    coins: int


class Slip(NamedTuple):
    play: Play
    score: HandScore
    standing: Standing
    tricks: tuple[Trick, ...]
    """Those used in its hand."""
    shown: tuple[Card | None, Card | None]
    """The face-down card and the next card, where a trick had shown them."""

    @property
    def hand(self) -> Dealt:
        return self.score.hand

    @property
    def verdict(self) -> Verdict:
        assert self.play.verdict
        return self.play.verdict


class Ware(NamedTuple):
    """One of `charm`, `work` and `trick`."""

    charm: str | None = None
    work: Work | None = None
    trick: Trick | None = None
    sold: bool = False


class Takings(NamedTuple):
    """What a cleared floor paid."""

    floor: int = 0
    chips: int = 0
    dealer: int = 0
    interest: int = 0
    tricks: tuple[Trick, ...] = ()

    @property
    def coins(self) -> int:
        return self.floor + self.chips + self.dealer + self.interest


@dataclass(frozen=True)
class Climb:
    setup: Setup
    deck: Deck
    charms: tuple[Held, ...]
    lives: int
    part: Part = Part.CHOICE
    floor: int = 0
    dealers: tuple[str, ...] = ()
    """Who was chosen on each floor so far."""
    tries: int = 0
    """Failed ones, on this floor."""
    hand: int = 0
    chips: int = 0
    """Before the hand in play took any."""
    extra_chips: int = 0
    coins: int = 0
    tricks: tuple[Trick, ...] = ()
    used: tuple[Used, ...] = ()
    """In this hand."""
    plays: tuple[Play, ...] = ()
    last: HandScore | None = None
    combo: int = 10
    """In tenths. A hand's mistakes reach it when the hand is scored: see `live_combo`."""
    floor_points: int = 0
    floor_flawless: bool = True
    banked: int = 0
    """The points of the floors below, and the bonus for lives."""
    takings: Takings | None = None
    """None unless this floor has been cleared."""
    wares: tuple[Ware, ...] = ()
    restocks: int = 0
    cleared: bool = False
    """The boss has been beaten."""
    lessons: tuple[str, ...] = ()
    slips: tuple[Slip, ...] = ()
    best: HandScore | None = None
    hands_played: int = 0
    hands_asked: int = 0
    """Those in which the player made a decision."""
    decisions: int = 0
    right: int = 0
    inspired: int = 0

    @property
    def dealer(self) -> Dealer:
        return DEALERS[self.dealers[-1]]

    @property
    def target(self) -> int:
        return self.setup.target(self.floor)

    @property
    def phase(self) -> int:
        """Which of the dealer's twists holds. It changes only between hands."""
        points = self.floor_points - (self.last.points if self.last else 0)
        phases = len(self.dealer.twists)
        return min(phases - 1, points * phases // self.target)

    @property
    def twist(self) -> str:
        return self.dealer.twists[self.phase] if self.part in (Part.HAND, Part.SCORED) else ""

    @property
    def build(self) -> Build:
        """With the coins counted into the charms that grow by them."""
        charms = (
            held._replace(growth=self.coins) if grows_by(held, Growth.COIN) else held
            for held in self.charms
        )
        return Build(tuple(charms), self.twist)

    @property
    def floor_chips(self) -> int:
        extra = self.extra_chips + sum(CHARMS[held.key].chips for held in self.charms)
        return self.setup.level.chips + extra + self.setup.numbers.boss_chips * self.at_boss

    @property
    def at_boss(self) -> bool:
        return (self.floor + 1) % self.setup.floors == 0

    @property
    def graded(self) -> bool:
        return all(play.verdict for play in self.plays)

    @property
    def decided(self) -> bool:
        """The player has made a decision in this hand."""
        return any(play.asked for play in self.plays)

    @property
    def live_combo(self) -> int:
        """A mistake halves what the combo has gained."""
        slipped = self.part is Part.HAND and any(play.mistake for play in self.plays)
        return 10 + (self.combo - 10) // 2 if slipped else self.combo

    @property
    def score(self) -> int:
        return self.banked + self.floor_points

    @property
    def grade(self) -> str:
        return grade(self.right, self.decisions)

    @property
    def ending(self) -> "Climb | None":
        """The run, once nothing that is left can change its score."""
        lost = self.part is Part.VERDICT and not self.lives
        won = self.part is Part.VERDICT and self.cleared and self.setup.short
        return self if lost or won or self.part is Part.OVER else None

    @property
    def share_played(self) -> float:
        """Of its floors, or of its lives if that is more."""
        floors = (self.floor + min(1, self.floor_points / self.target)) / self.setup.floors
        return 1 if self.ending else max(floors, 1 - self.lives / self.setup.level.lives)


def grows_by(held: Held, growth: Growth) -> bool:
    grows = CHARMS[held.key].grows
    return bool(grows and grows.by is growth)


def grown(charms: tuple[Held, ...], growth: Growth, steps: int) -> tuple[Held, ...]:
    return tuple(
        held._replace(growth=held.growth + steps) if grows_by(held, growth) else held
        for held in charms
    )
