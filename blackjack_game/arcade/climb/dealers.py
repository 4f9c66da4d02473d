"""Who may deal a floor: each dealer's twist, and the reward for beating it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack_game.arcade.climb.charm import Charm, Family
from blackjack_game.odds.pays import DEALER_BUST


@dataclass(frozen=True, eq=False)
class Twist:
    rules: Mapping[str, object] = field(default_factory=dict)
    tax: Charm | None = None
    """It fires after the player's charms."""
    silences: int | None = None
    """The place of the charm that sleeps: 0 for the first, -1 for the last."""


TWISTS = {
    "": Twist(),
    "soft-17": Twist({"dealer_hits_soft17": True}),
    "stands-16": Twist({"dealer_stands_on": 16}),
    "wins-ties": Twist({"ties": "dealer"}),
    "no-extras": Twist({"double_on": "none", "max_split_hands": 1}),
    "short-tax": Twist(tax=Charm("tax", Family.LONG, 0, lambda h: h.cards == 2, times=0.5)),
    "even-tax": Twist(tax=Charm("tax", Family.TOTALS, 0, lambda h: 1 - h.total % 2, times=0.5)),
    "bust-tax": Twist(
        tax=Charm("tax", Family.DEALER, 0, lambda h: h.dealer == DEALER_BUST, times=0.5)
    ),
    "ten-tax": Twist(tax=Charm("tax", Family.CARDS, 0, lambda h: h.has(10) > 0, times=0.5)),
    "one-chip-tax": Twist(
        tax=Charm("tax", Family.DOUBLES, 0, lambda h: 1 - (h.doubled | h.split), times=0.25)
    ),
    "first-sleeps": Twist(silences=0),
    "last-sleeps": Twist(silences=-1),
}


class Reward(NamedTuple):
    coins: int = 0
    tricks: int = 0
    chips: int = 0
    """More on every later floor."""


class Dealer(NamedTuple):
    key: str
    felt: str
    twists: tuple[str, ...]
    """Each holds for an equal share of the target."""
    reward: Reward = Reward()
    from_floor: int = 0


# His first twist is what stops a player who only copies the dealer.
BOSS = Dealer("baron", "boss", ("one-chip-tax", "ten-tax", "last-sleeps"), Reward(coins=5))
RIVALS = (
    Dealer("vera", "vegas", ("soft-17",), Reward(coins=1)),
    Dealer("hazel", "game-21", ("stands-16",), Reward(tricks=1)),
    Dealer("duke", "downtown", ("wins-ties",), Reward(coins=2)),
    Dealer("nico", "ember", ("no-extras",), Reward(coins=1, tricks=1)),
    Dealer("lola", "riviera", ("bust-tax",), Reward(coins=3)),
    Dealer("mei", "first-to-21", ("even-tax",), Reward(coins=4), from_floor=1),
    Dealer("otto", "five-card", ("short-tax",), Reward(chips=1), from_floor=1),
    Dealer("cog", "violet", ("first-sleeps",), Reward(coins=4, tricks=1), from_floor=2),
)
DEALERS = {dealer.key: dealer for dealer in (*RIVALS, BOSS)}
