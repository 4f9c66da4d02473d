"""Players that measure the balance of a run."""

from collections.abc import Callable, Mapping

from blackjack_game.arcade.grading import usual_move
from blackjack_game.engine import Move, View
from blackjack_game.engine.chance import Chance
from blackjack_game.sitting.rivals import copy_dealer

Bot = Callable[[View, Move, Chance], Move]
"""It is given the view, the best move, and a source of chance."""


def _perfect(view: View, best: Move, chance: Chance) -> Move:
    return best


def _casual(view: View, best: Move, chance: Chance) -> Move:
    return best if chance.below(5) else chance.take([m for m in view.moves if m is not best])


def _chart(view: View, best: Move, chance: Chance) -> Move:
    return usual_move(view)


def _dealer(view: View, best: Move, chance: Chance) -> Move:
    return copy_dealer(view)


def _random(view: View, best: Move, chance: Chance) -> Move:
    return chance.take(list(view.moves))


BOTS: Mapping[str, Bot] = {
    "perfect": _perfect,
    "chart": _chart,
    "casual": _casual,
    "dealer": _dealer,
    "random": _random,
}
