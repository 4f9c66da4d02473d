"""Many rounds through the real engine, by one seat that never runs out of chips."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from typing import NamedTuple

from blackjack_game.engine import Move, Round, Rules, Seat, Shoe, View
from blackjack_game.engine.money import DOLLAR
from blackjack_game.odds.spot import AMPLE
from blackjack_game.odds.strategy import StrategyCache


class NetResults(NamedTuple):
    counts: Counter[float]
    """How many rounds had each net result, in bets."""

    @property
    def rounds(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return sum(net * count for net, count in sorted(self.counts.items())) / self.rounds

    @property
    def standard_error(self) -> float | None:
        """Of the mean. None if there is only one round."""
        mean, rounds = self.mean, self.rounds
        squares = sum((net - mean) ** 2 * count for net, count in sorted(self.counts.items()))
        return sqrt(squares / (rounds - 1) / rounds) if rounds > 1 else None


def nets(rules: Rules, seed: int, choose: Callable[[View], Move] | None = None) -> Iterator[float]:
    """Each round's net result in bets, without end. Insurance is declined.

    The moves are the best from a full shoe, unless `choose` gives others.
    """
    bet = rules.min_bet * DOLLAR
    shoe, seats = Shoe(rules, seed), (Seat(name="Simulation", bankroll=AMPLE * bet, bet=bet),)
    choose, insure, decline = choose or StrategyCache(rules).best_move, Move.INSURE, Move.DECLINE
    while True:
        game = Round(rules, shoe, seats, quiet=True)
        while (view := game.view).moves:
            game.play(decline if insure in view.moves else choose(view))
        yield view.seats[0].net / bet
