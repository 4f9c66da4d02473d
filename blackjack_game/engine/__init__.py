"""The rules of blackjack, with no screen, clock, file or global randomness.

The names in `__all__` are public and stay stable: see docs/api.md.
"""

from blackjack_game.engine.cards import Card
from blackjack_game.engine.events import Event
from blackjack_game.engine.legality import IllegalMove
from blackjack_game.engine.record import RecordError, replay
from blackjack_game.engine.round import Round
from blackjack_game.engine.rules import TABLES, Rules, RulesError
from blackjack_game.engine.shoe import Shoe
from blackjack_game.engine.view import Move, Phase, Seat, View

__all__ = [
    "TABLES", "Card", "Event", "IllegalMove", "Move", "Phase", "RecordError", "Round", "Rules",
    "RulesError", "Seat", "Shoe", "View", "replay",
]  # fmt: skip
