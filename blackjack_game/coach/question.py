"""A decision that has been put to the calculator."""

from blackjack_game.engine import View
from blackjack_game.odds.coach import Advice, Level, advise
from blackjack_game.odds.worker import Calculator


class Question:
    def __init__(self, calculator: Calculator, view: View, level: Level = Level.BASIC) -> None:
        self.view, self.level = view, level
        self._future = calculator.submit(advise, view, level)

    @property
    def answered(self) -> bool:
        return self._future.done()

    @property
    def advice(self) -> Advice | None:
        """None until it is answered, and for good if the calculator failed. It never waits."""
        future = self._future
        if not future.done() or future.cancelled() or future.exception():
            return None
        return future.result()

    def withdraw(self) -> None:
        self._future.cancel()
