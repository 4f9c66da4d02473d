"""The worth of split hands, with resplits and a bankroll that may run short."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.odds import suits
from blackjack_game.odds.exact.hands import SIZES, Flags
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.solver import solve
from blackjack_game.odds.exact.tree import Start, Tree
from blackjack_game.odds.exact.worth import suited_gain, worth
from blackjack_game.odds.spot import total_of
from blackjack_game.odds.suits import Suits
from blackjack_game.odds.terms import (
    OWN_BET,
    Stake,
    Terms,
    doubles_free,
    doubles_on,
    may_double,
    may_hit,
    split_stake,
    terms_for,
)

_LARGE_SHOE = 200
"""With this many cards or more, a second resplit is rare, and each pair card taken out changes a
hand's worth by nearly the same amount. So the first change is extrapolated, which saves time."""
_ONE_MORE_CARD = SIZES <= 2

Seconds = list[tuple[int, float, Sequence[float]]]
"""Each value that a split hand may take, its chance, and the `Worth` of the hand with it."""


class Pair(NamedTuple):
    """A pair that is split, and what each of its hands is worth once it has its second card."""

    scene: Scene
    value: int
    seconds: Mapping[Terms, list[Seconds]]
    """For none, one and more of the pair's cards out of the shoe."""


class Half(NamedTuple):
    """One split hand before its second card. It is played out, and never split again."""

    worth: float
    paired: float
    """The part of `worth` that comes from drawing another of the pair."""
    pairs: float
    """The chance of drawing another of the pair."""
    doubles: float
    """The chance that the player pays to double it."""


class Waiting(NamedTuple):
    """Split hands that have yet to take their second card."""

    hands: int
    resplits: int
    spare: int
    stake: Stake
    """Of the first. The others have a `split_stake`."""


def resplits_of(rules: Rules, pair: int, hands: int = 2) -> int:
    """How many more splits are allowed to a seat that has this many hands."""
    return max(0, rules.max_split_hands - hands) if pair != 1 or rules.resplit_aces else 0


def waiting_worth(pair: Pair, rest: Waiting, seen: Suits = suits.UNKNOWN) -> float:
    """The total worth of the hands in `rest`, if each is played without seeing the others."""
    other = split_stake(pair.scene.rules, pair.value)
    price = int(other.own)
    halves = cache(lambda stake, has_chips: _halves(pair, stake, seen, has_chips=has_chips))

    @cache
    def played(hands: int, resplits: int, spare: int, stake: Stake, taken: int) -> float:
        """`hands` one-card hands that resplit while they may, with `taken` pair cards out."""
        if not hands:
            return 0.0
        half: Half = halves(stake, spare > 0)[taken]
        rest = played(hands - 1, resplits, spare, other, taken)
        worth = half.worth + rest
        if 0 < spare < hands + 2 * resplits:
            worth += half.doubles * (played(hands - 1, resplits, spare - 1, other, taken) - rest)
        if resplits and half.pairs and spare >= price:
            # Where the second card pairs again, swap what was counted above for a resplit.
            again = played(hands + 1, resplits - 1, spare - price, stake, taken + 1)
            worth += half.pairs * (again - played(hands - 1, resplits, spare, other, taken + 1))
            worth -= half.paired
        return worth

    return max([played(rest.hands, n, rest.spare, rest.stake, 0) for n in range(rest.resplits + 1)])


@lru_cache(maxsize=128)
def split_pair(scene: Scene, pair: int) -> Pair:
    """`scene` is without both of the pair's cards."""
    scenes = with_more_out(scene, pair)
    if not scenes[-1].may_run_out((pair,)):
        return split_pairs({pair: scene})[0]
    seconds: dict[Terms, list[Seconds]] = {
        terms: [
            [
                (value, chance, worth(after, tuple(sorted((pair, value))), terms))
                for value, chance, after in left.next_cards()
            ]
            for left in scenes
        ]
        for terms in _terms_of(scene.rules, pair)
    }
    return Pair(scene, pair, seconds)


def split_pairs(scenes: Mapping[int, Scene], wanted: Flags | None = None) -> list[Pair]:
    """Several pairs against one dealer, in one tree. `wanted` is by pair, then as in `Start`."""
    rules, dealer, *_ = next(iter(scenes.values()))

    def rows_of(pair: int) -> Flags | None:
        if not may_hit(rules, pair):
            return _ONE_MORE_CARD
        return None if wanted is None else wanted[pair - 1]

    starts = [
        Start((pair,), left.shoe, rows_of(pair))
        for pair, scene in scenes.items()
        for left in with_more_out(scene, pair)
    ]
    tree = Tree(rules, dealer, starts)
    chances, nodes = tree.draw[:, tree.roots].T.tolist(), tree.after[:, tree.roots].T
    solved = cache(lambda terms: solve(tree, terms).take(nodes, axis=0, mode="clip").tolist())

    def seconds(terms: Terms, start: int) -> Seconds:
        cards = zip(range(1, 11), chances[start], solved(terms)[start], strict=True)
        return [card for card in cards if card[1]]

    pairs = []
    for pair, scene in scenes.items():
        own = [place for place, start in enumerate(starts) if start.hand == (pair,)]
        by_terms = {terms: [seconds(terms, n) for n in own] for terms in _terms_of(rules, pair)}
        pairs.append(Pair(scene, pair, by_terms))
    return pairs


def _terms_of(rules: Rules, pair: int) -> set[Terms]:
    stakes = OWN_BET, split_stake(rules, pair)
    return {
        terms_for(rules, stake, pair, has_chips=has) for stake in stakes for has in (True, False)
    }


def _most_out(scene: Scene, pair: int) -> int:
    left = min(scene.shoe[pair - 1], sum(scene.shoe) - 1)  # Not whole in a count's typical shoe.
    return max(0, min(2 * resplits_of(scene.rules, pair), int(left)))


def with_more_out(scene: Scene, pair: int) -> list[Scene]:
    """The table with none, one and more of the pair's cards out, as far as they are solved."""
    most, size = _most_out(scene, pair), sum(scene.shoe)
    if size >= _LARGE_SHOE and scene.shoe[pair - 1] < size / 10:
        most = min(most, 1)
    return [scene.without(*[pair] * taken) for taken in range(most + 1)]


def _halves(pair: Pair, stake: Stake, seen: Suits, *, has_chips: bool) -> list[Half]:
    """For none, one, two and more of the pair's cards out of the shoe."""
    terms = terms_for(pair.scene.rules, stake, pair.value, has_chips=has_chips)
    halves = [
        _half(pair, terms, taken, seen, has_chips) for taken in range(len(pair.seconds[terms]))
    ]
    for _ in range(len(halves), _most_out(pair.scene, pair.value) + 1):
        halves.append(Half(*[2 * b - a for a, b in zip(*halves[-2:], strict=True)]))
    return [*halves[:-1], halves[-1]._replace(paired=0, pairs=0)]


def _half(pair: Pair, terms: Terms, taken: int, seen: Suits, has_chips: bool) -> Half:
    rules = pair.scene.rules
    hits, prices = may_hit(rules, pair.value), _double_prices(rules, pair.value)
    worth = paired = pairs = doubles = 0.0
    for value, drawn, (stand, hit, double, spends) in pair.seconds[terms][taken]:
        price = prices.get(value)
        gains = _suited(pair, terms.stake, taken, value, seen) if rules.bonus_21 else ((1, 0),)
        for share, gain in gains:
            best, spent = (hit + gain, spends) if hits and hit + gain > stand else (stand, 0.0)
            if price is not None and price <= has_chips and double > best:
                best, spent = double, price
            worth += drawn * share * best
            doubles += drawn * share * spent
            if value == pair.value:
                paired, pairs = paired + drawn * share * best, drawn
    return Half(worth=worth, paired=paired, pairs=pairs, doubles=doubles)


@lru_cache(maxsize=40)
def _double_prices(rules: Rules, pair: int) -> dict[int, int]:
    """For each second card with which a split hand may double, what that costs in bets."""
    totals = {value: total_of((pair, value)) for value in range(1, 11) if may_double(rules, pair)}
    allowed = {value: total for value, total in totals.items() if doubles_on(rules, *total)}
    return {value: int(not doubles_free(rules, *total)) for value, total in allowed.items()}


def _suited(
    pair: Pair, stake: Stake, taken: int, second: int, seen: Suits
) -> list[tuple[float, float]]:
    """Each way that a hand's suits may be, from either of the pair, and what it adds to a hit."""
    rules, hand = pair.scene.rules, tuple(sorted((pair.value, second)))
    if not suits.third_card(rules, hand):
        return [(1.0, 0.0)]
    gain = suited_gain(pair.scene.without(second, *[pair.value] * taken), hand, stake)
    firsts = seen.held or ("", "")
    cases = []
    for first, other in (firsts, firsts[::-1]):
        held = (first, "") if pair.value <= second else ("", first)
        known = Suits(held, (*seen.gone, (pair.value, other)))
        cases += [(chance / 2, extra * gain) for chance, extra in suits.extras(rules, hand, known)]
    return cases
