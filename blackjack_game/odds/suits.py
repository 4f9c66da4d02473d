"""What suits add to a 6-7-8 or a 7-7-7, which is the only place where they matter to a move."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blackjack_game.engine import Card, Rules, bonuses
from blackjack_game.engine.cards import SUITS

_VALUES = {value for trio in bonuses.TRIOS for value in trio}
_THIRDS = {(*trio[:n], *trio[n + 1 :]): trio[n] for trio in bonuses.TRIOS for n in range(3)}
"""For each two cards that can make such a bonus, the value that completes it."""
_NO_BONUS = ((1.0, 0.0),)


class Suits(NamedTuple):
    """What is known of them. Any other card is as likely to be of one suit as the rest allow."""

    held: tuple[str, ...] = ()
    """For the hand's cards in order of value. An empty or missing one is unknown."""
    gone: tuple[tuple[int, str], ...] = ()
    """The value and the suit of other cards that are seen."""


UNKNOWN = Suits()


def known(rules: Rules, hand: Iterable[Card], others: Iterable[Card]) -> Suits:
    """Nothing where suits cannot matter, so that such spots are equal."""
    held = sorted([(card.value, card.suit) for card in hand]) if rules.bonus_21 else []
    values = tuple([value for value, _ in held])
    if not (values in bonuses.TRIOS or (len(values) == 2 and set(values) <= _VALUES)):
        return UNKNOWN
    gone = sorted(
        [(card.value, card.suit) for card in others if card.suit and card.value in _VALUES]
    )
    return Suits(tuple([suit for _, suit in held]), tuple(gone))


def third_card(rules: Rules, hand: tuple[int, ...]) -> int:
    """The value that would give these two cards a bonus that depends on suits, or 0."""
    return _THIRDS.get(hand, 0) if rules.bonus_21 else 0


def extras(rules: Rules, hand: tuple[int, ...], suits: Suits) -> Sequence[tuple[float, float]]:
    """Each way that the hand's suits may be: its chance, and what it pays beyond mixed suits.

    For two cards, that is the average over the suits of their `third_card`.
    """
    if not rules.bonus_21:
        return _NO_BONUS
    third = third_card(rules, hand)
    name = bonuses.TRIOS.get(tuple(sorted((*hand, third))) if third else hand)
    if not name:
        return _NO_BONUS
    held = [*suits.held, *[""] * (len(hand) - len(suits.held))]
    cases = []
    for suit in SUITS:
        gone = [*suits.gone, *(card for card in zip(hand, held, strict=True) if card[1])]
        chance = 1.0
        for value, its_suit in zip(hand, held, strict=True):
            chance *= its_suit == suit if its_suit else _share(rules, value, suit, gone)
            gone += [] if its_suit else [(value, suit)]
        pays = bonuses.PAYS[f"{name}-{'spades' if suit == 'S' else 'suited'}"]
        extra = pays - bonuses.PAYS[f"{name}-mixed"]
        cases.append((chance, extra * _share(rules, third, suit, gone) if third else extra))
    return [*cases, (1 - sum([chance for chance, _ in cases]), 0.0)]


def mean_extra(rules: Rules, hand: tuple[int, ...], suits: Suits) -> float:
    return sum([chance * extra for chance, extra in extras(rules, hand, suits)])


def _share(rules: Rules, value: int, suit: str, gone: list[tuple[int, str]]) -> float:
    """The chance that a card of this value, not among those gone, is of this suit."""
    left = [max(0, rules.decks - gone.count((value, each))) for each in SUITS]
    return left[SUITS.index(suit)] / max(1, sum(left))
