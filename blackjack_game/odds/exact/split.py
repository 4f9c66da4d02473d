"""The worth of split hands, with resplits and a bankroll that may run short."""

from functools import cache, lru_cache
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.engine.legality import DOUBLE_TOTALS
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact.hands import row_of
from blackjack_game.odds.exact.solver import Worth, solve
from blackjack_game.odds.exact.worth import may_run_out, next_cards
from blackjack_game.odds.spot import Values, total_of, without

_LARGE_SHOE = 200
"""With this many cards or more, a second resplit is rare, and each pair card taken out changes a
hand's worth by nearly the same amount. So the first change is extrapolated, which saves time."""


class Half(NamedTuple):
    """One split hand before its second card. It is played out, and never split again."""

    worth: float
    undoubled: float
    """Its worth where there are no chips to double with."""
    paired: float
    """The part of `worth` that comes from drawing another of the pair."""
    pairs: float
    """The chance of drawing another of the pair."""
    doubles: float
    """The chance that it doubles."""


class Waiting(NamedTuple):
    """Split hands that have yet to take their second card."""

    hands: int
    resplits: int
    spare: int


def waiting_worth(
    rules: Rules, dealer: Values, pair: int, shoe: Counts, discards: Counts, rest: Waiting
) -> float:
    """The total worth of the hands in `rest`, if each is played without seeing the others."""
    if not rest.hands:
        return 0.0
    halves = _halves(rules, dealer, pair, shoe, discards)

    @cache
    def played(hands: int, resplits: int, spare: int, taken: int) -> float:
        """`hands` one-card hands that resplit while they may, with `taken` pair cards out."""
        if not hands:
            return 0.0
        half = halves[taken]
        if not spare:
            return hands * half.undoubled
        rest = played(hands - 1, resplits, spare, taken)
        worth = half.worth + rest
        worth += half.doubles * (played(hands - 1, resplits, spare - 1, taken) - rest)
        if resplits and half.pairs:
            # Where the second card pairs again, swap what was counted above for a resplit.
            again = played(hands + 1, resplits - 1, spare - 1, taken + 1)
            worth += half.pairs * (again - played(hands - 1, resplits, spare, taken + 1))
            worth -= half.paired
        return worth

    return max(played(rest.hands, n, rest.spare, 0) for n in range(rest.resplits + 1))


@lru_cache(maxsize=256)
def _halves(rules: Rules, dealer: Values, pair: int, shoe: Counts, discards: Counts) -> list[Half]:
    """For none, one, two and more of the pair's cards out of the shoe."""
    resplits = max(0, rules.max_split_hands - 2) if pair != 1 or rules.resplit_aces else 0
    most = min(2 * resplits, shoe[pair - 1], sum(shoe) - 1)
    if most > 1 and sum(shoe) >= _LARGE_SHOE and shoe[pair - 1] < sum(shoe) / 10:
        halves = _solved(rules, dealer, pair, shoe, discards, 1)
        while len(halves) <= most:
            halves.append(Half(*[2 * b - a for a, b in zip(*halves[-2:], strict=True)]))
    else:
        halves = _solved(rules, dealer, pair, shoe, discards, most)
    return [*halves[:-1], halves[-1]._replace(paired=0, pairs=0)]


def _solved(
    rules: Rules, dealer: Values, pair: int, shoe: Counts, discards: Counts, most: int
) -> list[Half]:
    shoes = [without(shoe, (pair,) * taken) for taken in range(most + 1)]
    if may_run_out(dealer, (pair,), shoes[-1]):
        seconds = [next_cards(rules, dealer, (pair,), left, discards) for left in shoes]
    else:
        solved = solve(rules, dealer, (pair,), shoe, taken=most, draws=1 if pair == 1 else 21)
        seconds = [
            [
                (value, chance, solved.worth(row_of((value,)), taken))
                for value, chance in enumerate(solved.draw[:, 0, taken].tolist(), 1)
                if chance
            ]
            for taken in range(most + 1)
        ]
    return [_half(rules, pair, cards) for cards in seconds]


def _half(rules: Rules, pair: int, seconds: list[tuple[int, float, Worth]]) -> Half:
    worth = undoubled = paired = pairs = doubles = 0.0
    for value, chance, (stand, hit, double) in seconds:
        best = plain = stand if pair == 1 else max(stand, hit)
        if double > plain and may_double(rules, pair, value):
            best = double
            doubles += chance
        worth += chance * best
        undoubled += chance * plain
        if value == pair:
            paired, pairs = chance * best, chance
    return Half(worth=worth, undoubled=undoubled, paired=paired, pairs=pairs, doubles=doubles)


def may_double(rules: Rules, pair: int, second: int) -> bool:
    if pair == 1 or not rules.double_after_split:
        return False
    total, soft = total_of((pair, second))
    return rules.double_on == "any" or (
        not soft and total in DOUBLE_TOTALS.get(rules.double_on, ())
    )
