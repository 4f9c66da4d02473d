"""Fetches grades from the calculator, without ever waiting for it."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from blackjack_game.odds.worker import Calculator

Q = TypeVar("Q")
A = TypeVar("A")
_TRIES = 3
_DEADLINE = 20
log = logging.getLogger(__name__)


class Grader(Generic[Q, A]):
    """For one hand. Its decisions are numbered from 0, in the order in which they are asked."""

    def __init__(
        self, calculator: Calculator, grade: Callable[[Q], A], all_right: Callable[[Q], A]
    ) -> None:
        """`all_right` gives, without calculating, an answer by which every move is right."""
        self._grade, self._all_right = grade, all_right
        self.gave_up = False
        """The calculation itself kept failing, and an ungraded move was counted as right."""
        self._calculator = calculator
        self._asked: dict[int, tuple[Q, Future[A], int]] = {}

    def ask(self, decision: int, question: Q) -> None:
        """As soon as the engine asks, so that the answer is there before the player's."""
        self._asked[decision] = question, self._submit(question), 1

    def _submit(self, question: Q) -> Future[A]:
        # Slower frames are better than a run that waits for a worker or loses its rank.
        if self._calculator.failing:
            return self._calculator.submit_here(self._grade, question)
        return self._calculator.submit(self._grade, question, seconds=_DEADLINE)

    def answer(self, decision: int) -> A | None:
        question, future, tries = self._asked[decision]
        if not future.done():
            return None
        if not future.cancelled() and future.exception() is None:
            return future.result()
        if tries < _TRIES:
            self._asked[decision] = question, self._submit(question), tries + 1
            return None
        if not self.gave_up:
            log.error("A decision could not be graded, so this run is not ranked")
        self.gave_up = True
        return self._all_right(question)
