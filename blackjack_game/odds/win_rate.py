"""What a counter wins with a spread of bets, and the risk. docs/counting.md has the method."""

from collections.abc import Iterator
from math import exp, sqrt
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.odds.counted_rounds import counted_shoes
from blackjack_game.odds.counting import bet_units
from blackjack_game.odds.indices import Indices

_ROUNDS_A_REPORT = 1000


class WinRate(NamedTuple):
    """In units a round."""

    rounds: int
    mean: float
    standard_error: float | None
    """None after only one shoe."""
    sd: float
    """Of the results as they fell."""
    mean_bet: float

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing this many units, playing on without end."""
        return exp(-2 * self.mean * bankroll / self.sd**2) if self.mean > 0 and self.sd else 1.0


def win_rates(
    rules: Rules, indices: Indices, spread: tuple[int, ...], seed: int, most_rounds: int
) -> Iterator[WinRate]:
    """Ever better estimates. The last is at the end of the shoe that reaches `most_rounds`."""
    from blackjack_game.odds.exact.count_paths import CountPaths, Fit

    paths, fit = CountPaths(rules, indices.system, spread), Fit()
    rounds = reported = 0
    for played, values in counted_shoes(rules, indices, seed):
        earned = squares = staked = 0.0
        for true, net, luck in played:
            bet = bet_units(spread, true)
            earned += bet * (net - luck)
            squares += (bet * net) ** 2
            staked += bet
        fit.add(len(played), (earned, squares, staked), paths.luck(values))
        rounds += len(played)
        if rounds >= min(most_rounds, reported + _ROUNDS_A_REPORT):
            (mean, square, mean_bet), error = fit.per_round()
            yield WinRate(rounds, mean, error, sqrt(max(0, square - mean**2)), mean_bet)
            reported = rounds
        if rounds >= most_rounds:
            return
