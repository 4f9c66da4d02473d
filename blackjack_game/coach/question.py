"""A decision that has been put to the calculator."""

from blackjack_game.engine import View
from blackjack_game.odds.coach import BY_HI_LO, Advice, Level, advise
from blackjack_game.odds.indices import Indices
from blackjack_game.odds.worker import Calculator, answer_of


class Question:
    def __init__(
        self,
        calculator: Calculator,
        view: View,
        level: Level = Level.BASIC,
        indices: Indices = BY_HI_LO,
    ) -> None:
        self.view, self.level, self.system = view, level, indices.system
        self._future = calculator.submit(advise, view, level, indices)

    @property
    def answered(self) -> bool:
        return self._future.done()

    @property
    def advice(self) -> Advice | None:
        return answer_of(self._future)

    def withdraw(self) -> None:
        self._future.cancel()
