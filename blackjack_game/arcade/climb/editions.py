"""The numbers of an edition, and what one run is set up with."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_game.arcade.climb.charms import CHARMS

SEED_BITS = 21
SLOTS, TRICK_SLOTS = 5, 2


class Stakes(NamedTuple):
    targets: float = 1
    """The last floor's target is multiplied by this, and earlier ones by less."""
    chips: int = 8
    markup: int = 0
    lives: int = 3


class Edition(NamedTuple):
    targets: tuple[int, ...]
    """The last is the boss's."""
    short_targets: tuple[int, ...]
    """For a kiosk."""
    climb: float
    """After the boss, each target is so many times the one before."""
    boss_chips: int
    """More than on other floors."""
    floor_coins: int
    stakes: tuple[Stakes, ...]
    charms: tuple[str, ...]
    gifts: tuple[str, ...]
    """One of these starts a run whose deck has no charm of its own."""
    decks: tuple[str, ...]
    dealers: tuple[str, ...]


NEWEST = 2
EDITIONS = {
    2: Edition(
        targets=(80, 220, 450, 900, 1_700, 3_000, 13_000),
        short_targets=(80, 220, 450, 900, 3_500),
        climb=1.6,
        boss_chips=4,
        floor_coins=3,
        stakes=(
            Stakes(),
            Stakes(targets=1.4),
            Stakes(targets=1.4, markup=1),
            Stakes(targets=1.4, markup=1, chips=7),
            Stakes(targets=2, markup=1, chips=7, lives=2),
        ),
        charms=tuple(key for key, charm in CHARMS.items() if charm.since <= 2),
        gifts=("crown", "top-hat", "vulture", "caterpillar", "scales", "umbrella", "mouse"),
        decks=("standard", "sevens", "plain", "court", "red"),
        dealers=("vera", "hazel", "duke", "nico", "lola", "mei", "otto", "cog"),
    )
}


@dataclass(frozen=True)
class Setup:
    seed: int
    deck: str = "standard"
    stakes: int = 0
    """From 0."""
    short: bool = False
    locked: tuple[str, ...] = ()
    """Charms that the shop leaves out. Daily, coded and kiosk runs lock none."""
    gentle: bool = False
    """A first run: one dealer on the first floor, and nothing but charms in the first shop."""
    edition: int = NEWEST

    @property
    def numbers(self) -> Edition:
        return EDITIONS[self.edition]

    @property
    def level(self) -> Stakes:
        return self.numbers.stakes[self.stakes]

    @property
    def floors(self) -> int:
        return len(self._targets)

    @property
    def _targets(self) -> tuple[int, ...]:
        return self.numbers.short_targets if self.short else self.numbers.targets

    def target(self, floor: int) -> int:
        last = self.floors - 1
        target = self._targets[min(floor, last)] * self.level.targets ** (min(floor, last) / last)
        return int(float(f"{target * self.numbers.climb ** max(0, floor - last):.2g}"))

    @property
    def packed(self) -> int:
        """What a challenge code holds: three bits each of stakes and deck, and the seed."""
        return (self.stakes << 3 | self.numbers.decks.index(self.deck)) << SEED_BITS | self.seed

    @classmethod
    def unpacked(cls, edition: int, packed: int) -> "Setup | None":
        """None if the edition has no such deck or stakes."""
        choices, seed = divmod(packed, 1 << SEED_BITS)
        (stakes, deck), numbers = divmod(choices, 8), EDITIONS[edition]
        if stakes >= len(numbers.stakes) or deck >= len(numbers.decks):
            return None
        return cls(seed, numbers.decks[deck], stakes, edition=edition)
