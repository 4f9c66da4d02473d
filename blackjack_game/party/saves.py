"""A match as it is stored, on a desktop or by a kiosk's sale."""

from dataclasses import dataclass, replace
from typing import Any

from blackjack_game.engine import Move
from blackjack_game.party import MATCH_KEY
from blackjack_game.party.match import Match
from blackjack_game.party.match_round import MatchRound
from blackjack_game.party.setup import Entrant, Setup
from blackjack_game.sitting.log import Deal, Entry
from blackjack_game.storage import codec
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store

EVENING = 8 * 3600
"""Seconds after a match for which the tally goes on."""


@dataclass(frozen=True)
class StoredRound:
    bets: tuple[int, ...] = ()
    """None yet, while they are being chosen."""
    moves: tuple[Move, ...] = ()

    @property
    def entries(self) -> list[Entry]:
        return [Deal(self.bets), *self.moves] if self.bets else []


@dataclass(frozen=True)
class StoredMatch:
    entrants: tuple[Entrant, ...]
    table: dict[str, Any]
    seed: int
    length: int
    same_cards: bool
    timer: bool
    rounds: tuple[StoredRound, ...]

    @classmethod
    def of(cls, match: Match) -> "StoredMatch":
        setup = match.setup
        return cls(
            entrants=setup.entrants,
            table=codec.table_to_json(setup.table),
            seed=setup.seed,
            length=setup.rounds,
            same_cards=setup.same_cards,
            timer=setup.timer,
            rounds=tuple(_stored(each) for each in match.rounds),
        )

    def resumed(self) -> Match:
        table = codec.table_from_json(self.table)
        setup = Setup(self.entrants, table, self.seed, self.length, self.same_cards, self.timer)
        return Match(setup, (each.entries for each in self.rounds))


def _stored(played: MatchRound) -> StoredRound:
    return StoredRound(played.placed, tuple(e for e in played.entries if isinstance(e, Move)))


@dataclass(frozen=True)
class Evening:
    """The matches won since the evening began."""

    ended_at: float = 0
    wins: tuple[tuple[str, int], ...] = ()
    """By name."""


MATCH = Document[StoredMatch | None](
    MATCH_KEY, StoredMatch, None, lambda stored: stored and stored.resumed()
)
TALLY = Document("party.evening", Evening, Evening())


def tally(store: Store, now: float) -> dict[str, int]:
    evening = store.get(TALLY)
    return dict(evening.wins) if 0 <= now - evening.ended_at < EVENING else {}


def with_result(match: Match) -> tuple[Entrant, ...]:
    """The entrants, with this match in their tally."""
    return tuple(
        replace(entrant, wins=entrant.wins + (seat in match.winners))
        for seat, entrant in enumerate(match.setup.entrants, 1)
    )
