"""What carries over from run to run at home: charms, decks, stakes, badges and the daily streak."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from blackjack_game.arcade.badges import BADGES, Career
from blackjack_game.arcade.climb.decks import STARTING_DECKS
from blackjack_game.arcade.climb.editions import EDITIONS, NEWEST, Setup
from blackjack_game.arcade.climb.state import Climb

_EDITION = EDITIONS[NEWEST]
FIRST_CHARMS = (
    *_EDITION.gifts,
    *("summit", "odd-sock", "sleeve", "tricycle", "slingshot", "sabre", "dove"),
)
CHARMS_A_RUN = 3
UNLOCK_ORDER = (
    *("cherries", "dynamite", "halo"),
    *("horseshoe", "limbo", "purse"),
    *("train", "accordion", "parachute"),
    *("cameo", "anchor", "piggy-bank"),
    *("rose", "cufflinks", "snowball"),
    *("scissors", "wishbone", "banana"),
    *("mirror", "feather", "acorn"),
    *("glove", "lifebelt", "flat-cap"),
    *("boomerang", "dumbbell", "starfish"),
    *("gold-tooth", "coupon", "chisel"),
    *("black-cat", "bulldog", "cake"),
    *("magnet", "razor", "octopus"),
    *("staircase", "yo-yo"),
)
"""A line a run, of charms that work together or pull a new way. The simplest come first."""
DECK_BADGES = {"sevens": "heights", "plain": "long-hand", "court": "baron", "red": "regular"}
"""The badge that unlocks each starting deck but the first."""


@dataclass(frozen=True)
class Gains:
    charms: tuple[str, ...] = ()
    badges: tuple[str, ...] = ()
    stakes: int = 0
    """The highest that is open, from 0."""

    @property
    def decks(self) -> tuple[str, ...]:
        return tuple(deck for deck, badge in DECK_BADGES.items() if badge in self.badges)

    def plus(self, more: "Gains") -> "Gains":
        charms, badges = self.charms + more.charms, self.badges + more.badges
        return Gains(charms, badges, max(self.stakes, more.stakes))


@dataclass(frozen=True)
class Progress:
    runs: int = 0
    """Won or lost. One that was abandoned does not count."""
    gains: Gains = Gains()
    decks_cleared: tuple[str, ...] = ()
    last_daily: date | None = None
    streak: int = 0
    """Daily runs on the days in a row that end with `last_daily`."""
    deck: str = _EDITION.decks[0]
    stakes: int = 0
    """With `deck`, what was last chosen."""
    version: Literal[1] = 1

    @property
    def locked(self) -> tuple[str, ...]:
        """In the order in which they will be unlocked."""
        have = {*FIRST_CHARMS, *self.gains.charms}
        return tuple(key for key in UNLOCK_ORDER if key not in have)

    @property
    def decks(self) -> tuple[str, ...]:
        return _EDITION.decks[0], *self.gains.decks

    def setup(self, seed: int) -> Setup:
        """For the next run on fresh cards."""
        return Setup(seed, self.deck, self.stakes, locked=self.locked, gentle=not self.runs)

    def streak_on(self, today: date) -> int:
        """It lasts until a whole day has been missed."""
        return self.streak if self.last_daily and (today - self.last_daily).days <= 1 else 0

    def with_daily(self, day: date) -> "Progress":
        gap = (day - self.last_daily).days if self.last_daily else None
        if gap is not None and -self.streak < gap <= 0:
            return self
        return replace(self, last_daily=day, streak=self.streak + 1 if gap == 1 else 1)

    def after(self, run: Climb, *, count: bool) -> tuple["Progress", Gains]:
        """With what `run` has earned by now, and what of that is new. `count` it only once."""
        won = (run.setup.deck,) * (run.cleared and run.setup.deck not in self.decks_cleared)
        runs, cleared = self.runs + count, self.decks_cleared + won
        career = Career(runs, self.streak, len(cleared))
        badges = tuple(
            key
            for key, badge in BADGES.items()
            if key not in self.gains.badges and badge.measure(run, career) >= badge.goal
        )
        with_decks = {STARTING_DECKS[deck].charm for deck in Gains(badges=badges).decks}
        charms = tuple(
            key
            for place, key in enumerate(self.locked)
            if place < CHARMS_A_RUN * count or key in with_decks
        )
        above = min(run.setup.stakes + 1, len(_EDITION.stakes) - 1) * run.cleared
        new = Gains(charms, badges, above if above > self.gains.stakes else 0)
        return replace(self, runs=runs, decks_cleared=cleared, gains=self.gains.plus(new)), new

    def check(self) -> None:
        """Raises if a stored one names what this game lacks."""
        known = self.deck in self.decks and set(self.gains.badges) <= BADGES.keys()
        if not (known and 0 <= self.stakes <= self.gains.stakes < len(_EDITION.stakes)):
            raise ValueError("an unknown deck, stakes or badge")
