"""How much better or worse than usual one shoe's counts were, for a player with a spread."""

from collections.abc import Sequence
from math import ceil, sqrt

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import full_counts
from blackjack_game.odds.counting import System
from blackjack_game.odds.exact.hands import Floats
from blackjack_game.odds.spot import shoe_of

_FIGURES, _MEASURES = 3, 4
"""A measure is the bet, times one of: 1, the true count, the count's square, and the bet."""
_SHOES_TO_FIT = 200
"""With fewer, a fit to the shoes' counts would add more noise than it takes away."""


class CountPaths:
    """The measures are added up over every card before the cut, and their means are exact."""

    def __init__(self, rules: Rules, system: System, spread: tuple[int, ...]) -> None:
        shoe, deck = shoe_of(rules), full_counts(1, rules.tens)
        cards, scale = sum(shoe), 1 + system.decimals
        self._cut = ceil(rules.penetration * cards - 1e-9)
        self._tags = np.array([0, *(round(tag * scale) for tag in system.tags)])
        self._zero = int(abs(self._tags[1:]) @ shoe)
        # By cards dealt, then running count: the number of sets of cards that give it.
        ways = np.zeros((self._cut + 1, 2 * self._zero + 1))
        ways[0, self._zero] = 1
        for tag in np.repeat(self._tags[1:], shoe).tolist():
            ways[1:] += np.roll(ways[:-1], tag, axis=1)

        left = system.total(shoe) - np.arange(-self._zero, self._zero + 1) / scale
        decks = (cards - np.arange(self._cut + 1)[:, None]) / sum(deck)
        true = system.total(deck) - left / decks
        steps = np.clip(true + 1e-9, 0, len(spread) - 1).astype(int)
        bets = np.array(spread)[steps]
        measures = np.stack([bets, bets * true, bets * true**2, bets**2], axis=-1)
        chances = ways / ways.sum(axis=1, keepdims=True)
        self._beyond_mean = measures - (chances[..., None] * measures).sum(axis=1, keepdims=True)

    def luck(self, values: Sequence[int]) -> Floats:
        """Each measure less its mean, for a shoe that dealt cards of these values."""
        running = self._tags[np.array(values[: self._cut], int)].cumsum()
        luck: Floats = self._beyond_mean[np.arange(1, self._cut + 1), self._zero + running].sum(0)
        return luck


class Fit:
    """Least squares over the shoes, for the figures of a shoe with no luck in its counts."""

    def __init__(self) -> None:
        self._rows: list[tuple[float, ...]] = []
        self._products = np.zeros((_FIGURES + 2 + _MEASURES,) * 2)

    def add(self, rounds: int, figures: tuple[float, float, float], luck: Floats) -> None:
        self._rows.append((*figures, rounds, 1, *luck.tolist()))

    def per_round(self) -> tuple[list[float], float | None]:
        """The mean of each figure, and the standard error of the first if there are two shoes."""
        rows, self._rows = np.array(self._rows), []
        self._products += rows.T @ rows
        sums, one = self._products, _FIGURES + 1
        shoes = sums.item(one, one)
        known = slice(one, None if shoes >= _SHOES_TO_FIT else one + 1)
        fit = np.linalg.lstsq(sums[known, known], sums[known, :one], rcond=None)[0]
        *figures, rounds = fit[0].tolist()
        means = [figure / rounds for figure in figures]
        # Rounds of one shoe are alike, so the error is that of each shoe's sum beyond the mean.
        beyond = np.array([1, 0, 0, -means[0]])
        unexplained = float(beyond @ (sums[:one, :one] - sums[:one, known] @ fit) @ beyond)
        free = shoes - len(fit)
        return means, sqrt(max(0, unexplained) / free / shoes) / rounds if free else None
