"""The game that was last sold, as it is stored, and what becomes of it after a restart."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from blackjack_game.storage.documents import Document

RESUME_WITHIN = 5 * 60
MOST_RESTARTS = 5
"""With no move between them. It ends a loop of crashes that no error handler sees."""


class Fate(Enum):
    RESUME = auto()
    OFFER = auto()
    """Nobody knows how long ago it was. It resumes, and it lapses if nobody plays on."""
    LAPSE = auto()
    """It is dropped, with a refund if less than half was played."""
    BROKEN = auto()
    """It is dropped, with a refund unless it was finished."""


@dataclass(frozen=True)
class PaidGame:
    """A free game is one too, with a price of 0."""

    kind: str
    seats: int
    price: int
    language: str
    state: Any = None
    """The game's own, as JSON values."""
    played: float = 0
    """The share of the game, from 0 to 1."""
    seen_at: float = 0
    """When the cabinet was last known to be running it, by `RealTime.now`."""
    errors: int = 0
    restarts: int = 0
    """Since the last move."""
    resuming: bool = False
    """True from a restart until the game has drawn its first frame."""

    def fate(self, now: float) -> Fate:
        if self.resuming:
            return Fate.BROKEN
        if now - self.seen_at > RESUME_WITHIN or self.restarts >= MOST_RESTARTS:
            return Fate.LAPSE
        return Fate.RESUME if now >= self.seen_at else Fate.OFFER

    def is_refunded(self, fate: Fate) -> bool:
        return self.played < (1 if fate is Fate.BROKEN else 0.5)


GAME = Document[PaidGame | None]("kiosk.game", PaidGame, None)
