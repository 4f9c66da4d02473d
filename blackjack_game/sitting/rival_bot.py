"""The controller of a computer rival's seat."""

from functools import partial

from blackjack_game.engine import Move, View
from blackjack_game.odds.worker import Calculator
from blackjack_game.sitting.controllers import Bot
from blackjack_game.sitting.rivals import RIVALS, copy_dealer, rival_move

PAUSE, LONGEST_WAIT = 0.25, 1.5
"""Seconds before a move, and before one that is made without the calculator's answer."""


class RivalBot(Bot):
    """It never keeps people waiting, even when the calculator is busy or has failed."""

    def __init__(self, rival: str, stake: int, calculator: Calculator) -> None:
        super().__init__(stake, partial(calculator.submit, rival_move, rival))
        self._rival = rival
        self._asked: View | None = None

    def move_after(self, waited: float, view: View) -> Move | None:
        """`waited` is the seconds for which its decision has been on the screen."""
        if RIVALS[self._rival] is copy_dealer:
            return copy_dealer(view) if waited >= PAUSE else None
        if self._choice is None or view != self._asked:
            self._asked, self._choice = view, self.choose(view)
        choice = self._choice
        if waited < (PAUSE if choice.done() else LONGEST_WAIT):
            return None
        choice.cancel()
        return self.move(view) or _rule_of_thumb(view)


def _rule_of_thumb(view: View) -> Move:
    """As the dealer, except that it risks no bust against a weak card."""
    may_bust = view.hand is not None and view.hand.total > 11 and not view.hand.soft
    if may_bust and view.dealer.total < 7 and Move.STAND in view.moves:
        return Move.STAND
    return copy_dealer(view)
