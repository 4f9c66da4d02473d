"""A quick estimate of what a spread of bets wins, and risks. docs/coach.md has the method."""

from itertools import islice
from math import exp, prod, sqrt
from statistics import NormalDist, pvariance
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts, full_counts
from blackjack_game.odds import next_round
from blackjack_game.odds.counting import System, bet_units
from blackjack_game.odds.simulation import nets
from blackjack_game.odds.spot import shoe_of

_DEPTHS, _ROUNDS = 24, 2000
_COUNTS = range(-30, 30)
_SOLVED = (-3, 1, 6)
"""The shoes that are solved are as rich as these Hi-Lo true counts."""


class Outlook(NamedTuple):
    """In units a round."""

    mean: float
    variance: float

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing this many units."""
        return exp(-2 * self.mean * bankroll / self.variance) if self.mean > 0 else 1.0


class ByCount(NamedTuple):
    """How a table treats a counter. With this, any spread is valued at once."""

    rows: tuple[tuple[int, float, float], ...]
    """A true count rounded down, its share of the rounds, and the player's edge there."""
    variance: float
    """Of a round, for a bet of one unit."""

    def outlook(self, spread: tuple[int, ...]) -> Outlook:
        bets = [(bet_units(spread, true), share, edge) for true, share, edge in self.rows]
        return Outlook(
            mean=sum(bet * share * edge for bet, share, edge in bets),
            variance=sum(bet * bet * share for bet, share, _ in bets) * self.variance,
        )


def by_count(rules: Rules, system: System) -> ByCount:
    """It takes as long as several house edges."""
    from blackjack_game.odds.exact.departures import typical_shoe

    variance = pvariance(islice(nets(rules, seed=0), _ROUNDS))
    swings = _swings(rules, system)
    fresh = 1 / _DEPTHS / 2 if swings else 1.0
    rows = [(0, fresh, _worth(rules, shoe_of(rules)))]
    if swings:
        shoes = [typical_shoe(rules, system, step) for step in _SOLVED]
        edges = {system.count(rules, shoe).true: _worth(rules, shoe) for shoe in shoes}
        for true in _COUNTS:
            share = sum(each.cdf(true + 1) - each.cdf(true) for each in swings) / len(swings)
            rows.append((true, share * (1 - fresh), _curve_through(edges, true + 0.5)))
    return ByCount(tuple(rows), variance)


def _curve_through(points: dict[float, float], at: float) -> float:
    """Lagrange's polynomial."""
    return sum(y * prod((at - n) / (x - n) for n in points if n != x) for x, y in points.items())


def _worth(rules: Rules, shoe: Counts) -> float:
    return next_round.edge(rules, shoe) + next_round.insurance_gain(rules, shoe)


def _swings(rules: Rules, system: System) -> list[NormalDist]:
    """The true count at each of several depths of the shoe."""
    cards = sum(shoe_of(rules))
    seen = (rules.penetration * cards * (step + 0.5) / _DEPTHS for step in range(_DEPTHS))
    return [NormalDist(0, _swing(rules, system, n, cards)) for n in seen if n]


def _swing(rules: Rules, system: System, seen: float, cards: int) -> float:
    """The true count's standard deviation, once `seen` of `cards` have gone."""
    deck = full_counts(1, rules.tens)
    tags = [tag for tag, copies in zip(system.tags, deck, strict=True) for _ in range(copies)]
    return len(tags) * sqrt(pvariance(tags) * seen / (cards - seen) / (cards - 1))
