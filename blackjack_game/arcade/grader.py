"""Fetches grades from the calculator, without ever waiting for it."""

import logging
from concurrent.futures import Future

from blackjack_game.arcade.edition1.grading import Shortfalls, shortfalls
from blackjack_game.engine import View
from blackjack_game.odds.worker import Calculator

_TRIES = 3
_DEADLINE = 20
log = logging.getLogger(__name__)


class Grader:
    """For one hand. Its decisions are numbered from 0, in the order in which they are asked."""

    def __init__(self, calculator: Calculator) -> None:
        self.gave_up = False
        """The calculation itself kept failing, and an ungraded move was counted as right."""
        self._calculator = calculator
        self._asked: list[tuple[View, Future[Shortfalls], int]] = []

    def ask(self, view: View) -> None:
        """As soon as the engine asks, so that the answer is there before the player's."""
        self._asked.append((view, self._submit(view), 1))

    def _submit(self, view: View) -> Future[Shortfalls]:
        # Slower frames are better than a run that waits for a worker or loses its rank.
        if self._calculator.failing:
            return self._calculator.submit_here(shortfalls, view)
        return self._calculator.submit(shortfalls, view, seconds=_DEADLINE)

    def answer(self, decision: int) -> Shortfalls | None:
        view, future, tries = self._asked[decision]
        if not future.done():
            return None
        if not future.cancelled() and future.exception() is None:
            return future.result()
        if tries < _TRIES:
            self._asked[decision] = view, self._submit(view), tries + 1
            return None
        if not self.gave_up:
            log.error("A decision could not be graded, so this run is not ranked")
        self.gave_up = True
        return Shortfalls(view.moves[0], dict.fromkeys(view.moves, 0))
