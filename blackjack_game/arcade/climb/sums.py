"""A hand's score as the steps in which it is counted out."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from blackjack_game.arcade.climb.build import Effect, Firing, Tally
from blackjack_game.arcade.climb.state import HandScore
from blackjack_game.engine.view import Hand


class Source(Enum):
    BASE = auto()
    FIRING = auto()
    DOUBLE = auto()


class Term(NamedTuple):
    """One step, and the sum of its hand after it."""

    hand: int
    source: Source
    points: float
    times: float
    firing: Firing | None = None
    serial: int | None = None
    """Of the card that caused it."""


def terms(score: HandScore, hands: tuple[Hand, ...]) -> Iterator[Term]:
    for place, (tally, hand) in enumerate(zip(score.tallies, hands, strict=True)):
        yield from _terms(place, tally, hand)


def _terms(place: int, tally: Tally, hand: Hand) -> Iterator[Term]:
    points, times = float(tally.base), 1.0
    saves = [firing for firing in tally.firings if firing.effect is Effect.SAVE]
    yield from (Term(place, Source.FIRING, 0, 1, save) for save in saves)
    if tally.base:
        yield Term(place, Source.BASE, points, times)
    for firing in tally.firings[len(saves) :]:
        cards = zip(hand.serials, hand.cards, strict=True)
        serials: list[int | None] = [n for n, card in cards if card.value in firing.each]
        no_cards: list[int | None] = [None] * firing.count
        for serial in serials or no_cards:
            points += firing.amount * (firing.effect is Effect.ADD)
            times *= firing.amount if firing.effect is Effect.TIMES else 1
            yield Term(place, Source.FIRING, points, times, firing, serial)
    if tally.base and tally.bets > 1:
        yield Term(place, Source.DOUBLE, points, times * tally.bets)
