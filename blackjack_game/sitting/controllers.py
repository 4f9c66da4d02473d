"""Who decides for a seat: a person, a bot or a recording."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from blackjack_game.engine import Move, View
from blackjack_game.engine.view import Play
from blackjack_game.odds.worker import answer_of
from blackjack_game.sitting.log import SideBets


@dataclass
class Person:
    stake: int | None = None
    """A bet that is placed without asking, in cents."""


@dataclass
class Bot:
    stake: int
    choose: Callable[[View], Future[Move]]
    _choice: Future[Move] | None = None

    def move(self, view: View) -> Move | None:
        """None until it has chosen, and for good if choosing failed. It never waits."""
        self._choice = self._choice or self.choose(view)
        if move := answer_of(self._choice):
            self._choice = None
        return move


@dataclass
class Recording:
    stake: int
    moves: deque[Play]
    """Those of the round that are still to be made. All seats of a record share them."""
    side_bets: SideBets = ()

    def move(self, view: View) -> Play:
        return self.moves.popleft()


Controller = Person | Bot | Recording
