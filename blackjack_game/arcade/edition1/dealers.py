"""Who deals on each floor, and the twist that each gives the rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.engine.chance import Chance

FLOORS = 5
HOUSE_RULES = Rules(late_surrender=False)


class Dealer(NamedTuple):
    key: str
    felt: str
    twist: Mapping[str, object]


_GENTLE = (
    Dealer("vera", "vegas", {"dealer_hits_soft17": True}),
    Dealer("otto", "five-card", {"charlie": 5, "dealer_charlie": True}),
    Dealer("mei", "first-to-21", {"on_21": "win"}),
    Dealer("nico", "ember", {"blackjack_pays": 1.2, "double_on": "10-11"}),
)
_SHARP = (
    Dealer("lola", "riviera", {"dealer_peeks": False}),
    Dealer("duke", "downtown", {"ties": "dealer"}),
    Dealer("hazel", "game-21", {"dealer_stands_on": 16}),
    Dealer("cog", "violet", {"decks": 1, "max_split_hands": 1}),
)
BOSS = Dealer("baron", "boss", {"ties": "dealer", "dealer_hits_soft17": True, "blackjack_pays": 1})
DEALERS = (*_GENTLE, *_SHARP, BOSS)


@lru_cache(maxsize=16)
def line_up(seed: int) -> tuple[Dealer, ...]:
    """From the first floor to the last."""
    chance = Chance("arcade-dealers", seed)
    return (*chance.shuffled(_GENTLE)[:2], *chance.shuffled(_SHARP)[:2], BOSS)
