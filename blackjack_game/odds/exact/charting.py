"""One column of a chart: the best move for each total, over the hands that make it."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from blackjack_game.engine import Move, Rules
from blackjack_game.odds.chart_keys import Against, Key, Kind, against, counted_cards, has_free_rows
from blackjack_game.odds.exact.dealer import LOWEST
from blackjack_game.odds.exact.hands import (
    COUNTS,
    HARD,
    NEXT,
    SIZES,
    SOFT,
    STARTS,
    TOTALS,
    Floats,
    row_of,
)
from blackjack_game.odds.exact.moves import EQUAL, SURRENDERED, best_of
from blackjack_game.odds.exact.openings import dealer_hands, openings
from blackjack_game.odds.exact.payoff import LOST, Finished, finishes
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.worth import off_the_top
from blackjack_game.odds.spot import Values, shoe_of, surrenders_first, total_of, without
from blackjack_game.odds.terms import OWN_BET, doubles_on, may_double, split_stake, terms_for

Column = dict[Key, tuple[Move, ...]]
Sums = dict[Key, dict[Move, float]]
"""Each move's worth, added up over the hands of a row by their chances."""

_RARE = 1e-6
"""The weight of hands that good play never reaches. They decide a cell only if no others do."""
_PLAIN = (Move.HIT, Move.STAND)
_ANY_FREE_PAIR = 2


@lru_cache(maxsize=48)
def column(rules: Rules, heading: Against) -> Column:
    first: Sums = defaultdict(lambda: defaultdict(float))
    every: Sums = defaultdict(lambda: defaultdict(float))
    for dealer, chance in dealer_hands(rules):
        if against(rules, dealer) == heading:
            scene = Scene(rules, dealer, without(shoe_of(rules), dealer))
            dealt = _add_openings(first, scene, chance)
            _add_every_hand(every, scene, dealt, free=False)
            if has_free_rows(rules):
                _add_free_openings(first, scene, dealt)
                _add_every_hand(every, scene, dealt, free=True)
            if rules.rescue:
                _add_doubled_hands(first, scene, chance)
    cells = {key: _in_order(ev) for key, ev in first.items() if key not in every}
    for key, ev in every.items():
        # As in published charts, the two-card hands decide the first move. Longer hands count
        # only toward the move that replaces a double or a surrender, or in rows of their own.
        order = _in_order(first.get(key) or (ev if key.cards > 2 else _only_plain(ev)))
        plain = order if len(order) == 1 else (*order[:-1], *_in_order(_only_plain(ev)))
        cells[key] = plain if any(ev.values()) else _for_impossible(key)
    return cells


def _add_openings(sums: Sums, scene: Scene, weight: float) -> Floats:
    """Returns, by row, the chance of starting to play from that hand."""
    rules, dealt = scene.rules, np.zeros(len(HARD) + 1)
    for hand, chance, past, after_peek, _ in openings(rules, scene.dealer):
        ev = {move: past * value for move, value in after_peek.items()}
        if ev and surrenders_first(rules, scene.dealer[0]):
            ev[Move.SURRENDER] = SURRENDERED + 1 - past
        chance *= weight
        if Move.SPLIT in ev:
            _add(sums[Key(Kind.PAIR, hand[0])], ev, chance)
            del ev[Move.SPLIT]
            chance *= _RARE
        if Move.HIT in ev:
            dealt[row_of(hand)] += chance
            _add(sums[_key(rules, hand, free=False)], ev, chance)
    return dealt


def _add_free_openings(sums: Sums, scene: Scene, dealt: Floats) -> None:
    rules, worths = scene.rules, _worths(scene, free=True)
    for row in np.flatnonzero((dealt[:-1] > 0) & ~finishes(rules).ended).tolist():
        hand = tuple(np.repeat(np.arange(1, 11), COUNTS[:, row]).tolist())
        ev = dict(zip((Move.STAND, Move.HIT, Move.DOUBLE), worths[row].tolist(), strict=False))
        doubles = may_double(rules, _ANY_FREE_PAIR) and doubles_on(rules, *total_of(hand))
        _add(sums[_key(rules, hand, free=True)], ev if doubles else _only_plain(ev), dealt[row])


def reach(scene: Scene, worths: Floats, dealt: Floats) -> Floats:
    """By row: the chance of holding that hand, by good hits from those that are `dealt`."""
    left = np.maximum(np.array(scene.shoe)[:, None] - COUNTS, 0)
    goes_on = np.where(worths[:, 1] - worths[:, 0] > EQUAL, 1, _RARE) * left / left.sum(axis=0)
    chances = dealt.copy()
    for hard in range(21):
        level = slice(STARTS[hard], STARTS[hard + 1])
        chances += np.bincount(
            NEXT[:, level].ravel(), (chances[level] * goes_on[:, level]).ravel(), len(chances)
        )
    return chances


def _add_every_hand(sums: Sums, scene: Scene, dealt: Floats, *, free: bool) -> None:
    rules, worths = scene.rules, _worths(scene, free=free)
    reached = reach(scene, worths, dealt)
    rows = np.flatnonzero((SIZES >= 2) & ~finishes(rules).ended)
    cards = np.minimum(SIZES, counted_cards(rules))
    _, firsts, groups = np.unique(
        ((cards * 22 + TOTALS) * 2 + SOFT)[rows], return_index=True, return_inverse=True
    )
    later = rules.double_cards == "any" and may_double(rules, _ANY_FREE_PAIR * free)
    moves = (Move.STAND, Move.HIT, Move.DOUBLE)[: 2 + later]
    totals = [
        np.bincount(groups, reached[rows] * worths[rows, n]).tolist() for n in range(len(moves))
    ]
    for row, *values in zip(rows[firsts].tolist(), *totals, strict=True):
        total, soft = TOTALS.item(row), SOFT.item(row)
        ev = dict(zip(moves, values, strict=True))
        key = Key(Kind.of(soft=soft, free=free), total, cards.item(row))
        _add(sums[key], ev if doubles_on(rules, total, soft) else _only_plain(ev), 1)


def _add_doubled_hands(sums: Sums, scene: Scene, weight: float) -> None:
    rescue = scene.standing(Finished(LOST, OWN_BET))
    for total in range(6, 21):
        stand = scene.standing(Finished(max(total, LOWEST), OWN_BET.doubled(free=False)))
        _add(sums[Key(Kind.DOUBLED, total)], {Move.STAND: stand, Move.RESCUE: rescue}, weight)


def _worths(scene: Scene, *, free: bool) -> Floats:
    rules, pair = scene.rules, _ANY_FREE_PAIR * free
    stake = split_stake(rules, pair) if free else OWN_BET
    return off_the_top(rules, scene.dealer, terms_for(rules, stake, pair))


def _key(rules: Rules, hand: Values, *, free: bool) -> Key:
    total, soft = total_of(hand)
    return Key(Kind.of(soft=soft, free=free), total, min(len(hand), counted_cards(rules)))


def _add(sums: dict[Move, float], ev: dict[Move, float], weight: float) -> None:
    for move, value in ev.items():
        sums[move] += weight * value


def _only_plain(ev: dict[Move, float]) -> dict[Move, float]:
    return {move: ev[move] for move in _PLAIN}


def _for_impossible(key: Key) -> tuple[Move, ...]:
    """A cell needs a move even if its hand is impossible: five aces from one deck, say."""
    return (Move.HIT if key.kind in (Kind.SOFT, Kind.FREE_SOFT) or key.total < 17 else Move.STAND,)


def _in_order(ev: dict[Move, float]) -> tuple[Move, ...]:
    """The moves from the best down, as far as one that the row always allows."""
    scale = max(abs(value) for value in _only_finite(ev)) or 1.0
    best = best_of({move: value / scale for move, value in ev.items()})
    if best in (*_PLAIN, Move.SPLIT, Move.RESCUE):
        return (best,)
    return best, *_in_order({move: value for move, value in ev.items() if move != best})


def _only_finite(ev: dict[Move, float]) -> list[float]:
    return [value for value in ev.values() if value > -np.inf]
