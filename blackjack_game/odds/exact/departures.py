"""Finds one column's indices, by solving the typical shoes of several counts."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import inf, sqrt
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import Counts, full_counts
from blackjack_game.odds.chart_keys import Against, Key, Kind, against, counted_cards
from blackjack_game.odds.counting import HI_LO, System
from blackjack_game.odds.exact import charting, moves
from blackjack_game.odds.exact.hands import COUNTS, HARD, SIZES, SOFT, TOTALS, Floats, row_of
from blackjack_game.odds.exact.openings import dealer_hands, openings
from blackjack_game.odds.exact.payoff import finishes
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.worth import every_hand
from blackjack_game.odds.ladder import LADDER, STEPS, USUAL_SPREAD, Index
from blackjack_game.odds.spot import (
    Spot,
    Values,
    natural_chance,
    shoe_of,
    surrenders_first,
    total_of,
    without,
)
from blackjack_game.odds.terms import OWN_BET, doubles_on, terms_for

_FARTHEST = 10
"""In Hi-Lo true counts. An index beyond this is too rare to list."""
_RARE = 1e-6
_FINE = np.linspace(STEPS[0], STEPS[-1], 241)

Question = tuple[Key | None, Move]
"""A row of the chart, or None for insurance, and a step of the ladder."""


class Sample(NamedTuple):
    """One question on one shoe, averaged over the hands that ask it."""

    chance: float
    """That a round asks it."""
    gain: float
    """Of answering yes, in bets."""
    true: float
    """The true count, with the hand and the dealer's cards seen."""
    otherwise: Move
    """The best move after a no, for the commonest hand."""
    cards: Values
    shown: Values


@lru_cache(maxsize=24)
def column_indices(rules: Rules, system: System, heading: Against) -> tuple[Index, ...]:
    curves: dict[Question, dict[int, Sample]] = defaultdict(dict)
    for step in STEPS:
        # From one deck, the richest and poorest shoes lack the cards for some questions.
        for asked, answer in sample(rules, system, heading, step).items():
            curves[asked][step] = answer
    cells, found = charting.column(rules, heading), []
    for (key, question), curve in curves.items():
        if 0 in curve:
            cell = cells[key] if key else ()
            charted = next((move for move in cell if move in _from(question)), None)
            found.append(_index(rules, system, heading, (key, question), charted, curve))
    return tuple(index for index in found if index and index.worth)


def typical_shoe(rules: Rules, system: System, step: int) -> Counts:
    """The mean of the shoes as rich as this Hi-Lo count, at full size. It has fractions."""
    true = step * _scale(rules, system)
    shoe, tags = np.array(shoe_of(rules)), _centred_tags(rules, system)
    tilted = shoe * (1 - true * tags / _squares(rules, system))
    return cast(Counts, tuple(tilted.tolist()))


@lru_cache(maxsize=len(STEPS))
def sample(rules: Rules, system: System, heading: Against, step: int) -> dict[Question, Sample]:
    shoe = typical_shoe(rules, system, step)
    parts: dict[Question, list[Sample]] = defaultdict(list)
    for dealer, chance in dealer_hands(rules, shoe):
        if against(rules, dealer) == heading:
            for question, part in _questions(rules, system, dealer, shoe):
                parts[question].append(part._replace(chance=part.chance * chance))
    return {question: _mean(some) for question, some in parts.items()}


def _questions(
    rules: Rules, system: System, dealer: Values, shoe: Counts
) -> Iterator[tuple[Question, Sample]]:
    scene, dealt = Scene(rules, dealer, without(shoe, dealer)), np.zeros(len(HARD) + 1)
    for hand, chance, past, after_peek, _ in openings(rules, dealer, shoe):
        left = without(scene.shoe, hand)
        true = system.count(rules, left).true
        if rules.insurance and dealer == (1,):
            gain = (3 * natural_chance(rules, dealer, left) - 1) / 2
            yield (None, Move.INSURE), Sample(chance, gain, true, Move.DECLINE, hand, dealer)
        ev = {move: past * value for move, value in after_peek.items()}
        if Move.HIT not in ev:
            continue
        if ev.get(Move.SPLIT) == -inf:
            spot = Spot(rules, hand, dealer[0], left, (Move.SPLIT,), exposed=sum(dealer[1:]))
            ev[Move.SPLIT] = past * moves.values(spot)[Move.SPLIT]
        if surrenders_first(rules, dealer[0]):
            ev[Move.SURRENDER] = moves.SURRENDERED + 1 - past
        key = Key(Kind.PAIR, hand[0]) if Move.SPLIT in ev else _key(rules, *total_of(hand), 2)
        for question in (Move.SURRENDER, Move.SPLIT):
            if question in ev:
                gain = ev.pop(question) - max(ev.values())
                yield (key, question), Sample(chance, gain, true, moves.best_of(ev), hand, dealer)
                chance *= _RARE if gain > 0 else 1
        dealt[row_of(hand)] += chance
    yield from _later_questions(scene, system, dealt)


def _later_questions(
    scene: Scene, system: System, dealt: Floats
) -> Iterator[tuple[Question, Sample]]:
    """Doubling and standing, over hands of any length."""
    rules, worths = scene.rules, every_hand(scene, terms_for(scene.rules, OWN_BET))
    left = np.array(scene.shoe)[:, None] - COUNTS
    rows = np.flatnonzero((SIZES >= 2) & ~finishes(rules).ended & (left.min(axis=0) >= 0))
    deck = sum(full_counts(1, rules.tens))
    trues = -deck * (_centred_tags(rules, system) @ left[:, rows]) / left[:, rows].sum(axis=0)
    chances, (stand, hit, double, _) = charting.reach(scene, worths, dealt)[rows], worths[rows].T
    kinds = (np.minimum(SIZES, counted_cards(rules)) * 22 + TOTALS) * 2 + SOFT
    may_double = (SIZES[rows] == 2) | (rules.double_cards == "any")

    def mean(places: NDArray[np.intp], gains: Floats, otherwise: Move | None) -> Sample:
        weights = chances[places] + 1e-30
        first, whole = places[weights.argmax()], weights.sum()
        gain, true = weights @ gains / whole, weights @ trues[places] / whole
        plain = Move.STAND if stand[first] > hit[first] else Move.HIT
        cards = tuple(np.repeat(np.arange(1, 11), COUNTS[:, rows[first]]).tolist())
        figures = float(whole), float(gain), float(true)
        return Sample(*figures, otherwise or plain, cards, scene.dealer)

    for kind in np.unique(kinds[rows]).tolist():
        places = np.flatnonzero(kinds[rows] == kind)
        total, soft = kind // 2 % 22, bool(kind % 2)
        key, some = _key(rules, total, soft, kind // 44), places[may_double[places]]
        if len(some) and doubles_on(rules, total, soft):
            gains = double[some] - np.maximum(stand[some], hit[some])
            yield (key, Move.DOUBLE), mean(some, gains, None)
            chances[some[gains > 0]] *= _RARE
        yield (key, Move.STAND), mean(places, stand[places] - hit[places], Move.HIT)


def _mean(parts: list[Sample]) -> Sample:
    whole = sum(part.chance for part in parts)
    return max(parts, key=lambda part: part.chance)._replace(
        chance=whole,
        gain=sum(part.chance * part.gain for part in parts) / whole,
        true=sum(part.chance * part.true for part in parts) / whole,
    )


def _index(
    rules: Rules,
    system: System,
    heading: Against,
    asked: Question,
    charted: Move | None,
    curve: dict[int, Sample],
) -> Index | None:
    """Where the gain passes through zero, nearest to a full shoe."""
    figures = np.array([each[:3] for each in curve.values()]).T
    chances, gains, counts = (np.interp(_FINE, list(curve), row) for row in figures)
    turns = np.flatnonzero((gains[:-1] > 0) != (gains[1:] > 0))
    if not len(turns) or abs(_FINE[turn := turns[abs(_FINE[turns]).argmin()]]) > _FARTHEST:
        return None
    share = gains[turn] / (gains[turn] - gains[turn + 1])
    count = round(float(counts[turn] + share * (counts[turn + 1] - counts[turn])), 1) + 0.0
    near = curve[min(curve, key=lambda step: abs(step - _FINE.item(turn)))]
    (key, question), rises = asked, bool(gains[turn + 1] > gains[turn])
    departs = charted is not question
    move, usual = (question, near.otherwise) if departs else (near.otherwise, question)
    above = rises == departs
    played = (counts >= count) == above
    worth = 100 * (_weights(rules, system) * chances * (gains if departs else -gains))[played].sum()
    worth = round(max(0.0, float(worth)), 6)
    return Index(key, heading, move, usual, above, count, worth, near.cards, near.shown)


@lru_cache(maxsize=4)
def _weights(rules: Rules, system: System) -> Floats:
    """For each of `_FINE`: its share of the rounds, times the usual spread's bet there.

    At any depth of the shoe the true count is about normal, and its variance is known.
    """
    cards, deck = sum(shoe_of(rules)), sum(full_counts(1, rules.tens))
    seen = np.linspace(4, max(8, rules.penetration * cards), 24)[:, None]
    squares = _squares(rules, system) / _scale(rules, system) ** 2
    variances = squares * deck * seen / (cards - seen) / (cards - 1)
    shares = np.exp(-(_FINE**2) / (2 * variances))
    shares = (shares / shares.sum(axis=1, keepdims=True)).mean(axis=0)
    steps = np.clip(_FINE, 0, len(USUAL_SPREAD) - 1).astype(int) * bool(rules.penetration)
    weights: Floats = shares * np.array(USUAL_SPREAD)[steps]
    return weights


def _from(question: Move) -> tuple[Move, ...]:
    """The moves that are still open when the ladder gets to this question."""
    return *LADDER[LADDER.index(question) :], Move.HIT


def _key(rules: Rules, total: int, soft: bool, cards: int) -> Key:
    return Key(Kind.of(soft=soft), total, min(cards, counted_cards(rules)))


def _centred_tags(rules: Rules, system: System) -> Floats:
    deck = full_counts(1, rules.tens)
    return np.array([tag - system.total(deck) / sum(deck) for tag in system.tags])


@lru_cache(maxsize=8)
def _squares(rules: Rules, system: System) -> float:
    """Of the tags of one deck."""
    return float(_centred_tags(rules, system) ** 2 @ full_counts(1, rules.tens))


def _scale(rules: Rules, system: System) -> float:
    """How far the system's count swings, beside Hi-Lo's."""
    return sqrt(_squares(rules, system) / _squares(rules, HI_LO))
