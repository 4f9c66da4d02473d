"""A sitting written down: how the last round left it, and what has happened since."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_game.engine import Move
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.sitting.table import Table


class Player(NamedTuple):
    """Someone seated. Money is in cents; all but the bankroll counts this sitting only."""

    name: str
    bankroll: int = FRESH_BANKROLL
    last_bet: int = 0
    net: int = 0
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    id: int = 0
    """The seat, from 1. The sitting gives it; the name is only a label, and may repeat."""
    rival: str = ""
    """A key of `RIVALS`, or nothing for a person."""

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses


@dataclass(frozen=True)
class Join:
    name: str
    bankroll: int = FRESH_BANKROLL


@dataclass(frozen=True)
class Leave:
    seat: int


@dataclass(frozen=True)
class StartOver:
    """A broke player takes a fresh bankroll."""

    seat: int


@dataclass(frozen=True)
class Deal:
    bets: tuple[int, ...] = ()
    """One for each of `Sitting.lineup`; none at a table played for fun."""


@dataclass(frozen=True)
class Clear:
    """Takes a finished round off the table, and opens the betting."""


Entry = Join | Leave | StartOver | Deal | Move | Clear


class Log(NamedTuple):
    """Playing `entries` from this starting point gives the sitting back.

    Each cleared table becomes the new starting point, so a log never grows past one round
    and resuming takes no longer after a thousand rounds than after one.
    """

    table: Table
    seed: int
    players: tuple[Player, ...] = ()
    rounds: int = 0
    shoe: tuple[int, int] = (0, 0)
    entries: tuple[Entry, ...] = ()
