"""A sitting written down: how the last round left it, and what has happened since."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.engine.view import Play
from blackjack_game.sitting.table import Table

SideBets = tuple[tuple[str, int], ...]
"""Each one's name and amount."""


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
    last_side_bets: SideBets = ()
    further: bool = False
    """A further hand of the player before it, under the same name and on the same bankroll."""
    sits_out: bool = False
    """For the coming round only."""

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses


Players = tuple[Player, ...]


def people(players: Players) -> Players:
    """Each person once: no rivals, and no further hands."""
    return tuple(player for player in without_rivals(players) if not player.further)


def without_rivals(players: Players) -> Players:
    return tuple(player for player in players if not player.rival)


def hands_of(players: Players, player: Player) -> Players:
    """All the seats on this seat's bankroll, the first one first."""
    start = [other.id for other in players].index(player.id)
    while players[start].further:
        start -= 1
    return (players[start], *takewhile(lambda other: other.further, players[start + 1 :]))


def in_all(hands: Players) -> Player:
    """The first of these seats, with the tallies of them all."""
    return hands[0]._replace(
        net=sum(hand.net for hand in hands),
        wins=sum(hand.wins for hand in hands),
        pushes=sum(hand.pushes for hand in hands),
        losses=sum(hand.losses for hand in hands),
    )


@dataclass(frozen=True)
class Join:
    name: str
    bankroll: int = FRESH_BANKROLL
    rival: str = ""


@dataclass(frozen=True)
class AddHand:
    """The player in this seat takes a free one too."""

    seat: int


@dataclass(frozen=True)
class SitOut:
    """This seat misses the coming round or, with `out` false, plays it after all."""

    seat: int
    out: bool = True


@dataclass(frozen=True)
class Leave:
    """A further hand is given up. A player's first seat leaves with all of them."""

    seat: int


@dataclass(frozen=True)
class StartOver:
    """A broke player takes a fresh bankroll."""

    seat: int


@dataclass(frozen=True)
class Deal:
    bets: tuple[int, ...] = ()
    """One for each of `Sitting.lineup`; none at a table played for fun."""
    side_bets: tuple[SideBets, ...] = ()
    """Likewise, or none at all."""


@dataclass(frozen=True)
class Clear:
    """Takes a finished round off the table, and opens the betting."""


Reseating = Join | AddHand | SitOut | Leave | StartOver
Entry = Reseating | Deal | Play | Clear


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
