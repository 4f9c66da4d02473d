"""Deals for Same Cards: an opening that is worth deciding, and then an honest shuffle."""

from typing import NamedTuple

from blackjack_game.engine import Card, Rules
from blackjack_game.engine.cards import count
from blackjack_game.engine.chance import Chance
from blackjack_game.engine.shoe import deck_of

_ACE = 1


class Opening(NamedTuple):
    """Two cards against an up card, as values."""

    first: int
    second: int
    up: int


def _hard(totals: range, ups: tuple[int, ...]) -> list[Opening]:
    pairs = [(a, b) for a in range(2, 11) for b in range(2, 11) if a != b and a + b in totals]
    return [Opening(a, b, up) for a, b in pairs for up in ups]


_WEAK, _STRONG = (3, 4, 5, 6), (9, 10, _ACE)
_STIFF = _hard(range(14, 17), _WEAK)
_CLOSE_CALLS = [
    *_hard(range(12, 14), (2, 3, 4)),
    *_hard(range(15, 17), _STRONG),
    *(Opening(_ACE, 7, up) for up in _STRONG),
]
_DOUBLES = [
    *_hard(range(10, 12), _WEAK),
    *(Opening(_ACE, other, up) for other in (5, 6, 7) for up in (5, 6)),
]
_PAIRS = [Opening(n, n, up) for n in (_ACE, 7, 8) for up in (*_WEAK, 7)] + [Opening(9, 9, 6)]


def _kinds(rules: Rules) -> list[list[Opening]]:
    """A match goes through these in a shuffled order, so that its hands vary."""
    doubles = [_DOUBLES] * 2 if rules.double_on != "none" else []
    pairs = [_PAIRS] * 2 if rules.max_split_hands > 1 else []
    return [_STIFF, _STIFF, _STIFF, _CLOSE_CALLS, *doubles, *pairs]


def deal(rules: Rules, seed: int, number: int) -> list[Card]:
    """The whole shoe for round `number`. Nothing is chosen by how the hand turns out."""
    kinds = _kinds(rules)
    cycle, place = divmod(number, len(kinds))
    chance = Chance("same cards", seed, number)
    opening = chance.take(list(Chance("openings", seed, cycle).shuffled(kinds)[place]))
    cards = list(deck_of(rules) * rules.decks)
    top = []
    for value in opening.first, opening.up, opening.second:
        top.append(chance.take([card for card in cards if card.value == value]))
        cards.remove(top[-1])
    rest = chance.shuffled(cards)
    # A dealer's blackjack would end the round before anyone had decided anything.
    while rules.dealer_peeks and rules.early_surrender == "none" and _is_natural(top[1], rest[0]):
        rest = chance.shuffled(rest)
    return top + rest


def _is_natural(up: Card, hole: Card) -> bool:
    return count((up, hole))[0] == 21
