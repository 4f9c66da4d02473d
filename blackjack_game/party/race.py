"""The standings, and the bets that may be made. A stored match replays with these numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_game.engine.money import DOLLAR
from blackjack_game.sitting.log import Player

STACK = 1000 * DOLLAR
LAST_CHANCE = 100 * DOLLAR
"""No seat begins a round with less."""
FLAT_BET = 50 * DOLLAR
BETS = tuple(dollars * DOLLAR for dollars in (50, 100, 200, 400))
LAST_BETS = tuple(dollars * DOLLAR for dollars in (50, 200, 400, 800))


class Standing(NamedTuple):
    place: int
    """From 1. Equal stacks share a place."""
    player: Player


def standings(players: Sequence[Player], in_tie_break: Sequence[int] = ()) -> list[Standing]:
    """Those who play a tie-break stay above the rest, whatever it costs them."""

    def rank(player: Player) -> tuple[bool, int]:
        return player.id in in_tie_break, player.bankroll

    return [
        Standing(1 + sum(rank(other) > rank(player) for other in players), player)
        for player in sorted(players, key=rank, reverse=True)
    ]


def leaders(table: Sequence[Standing]) -> list[int]:
    """Their seat ids."""
    return [player.id for place, player in table if place == 1]


def bet_choices(bets: Sequence[int], stack: int) -> tuple[int, ...]:
    """Those that the stack cannot cover become one bet of all its whole dollars."""
    return tuple(sorted({min(bet, stack - stack % DOLLAR) for bet in bets}))


def is_open(players: Sequence[Player], bets: Sequence[int]) -> bool:
    """Second place passes the leader if it wins its largest bet and the leader loses any."""
    first, second = sorted((player.bankroll for player in players), reverse=True)[:2]
    return second + bet_choices(bets, second)[-1] > first - bets[0]
