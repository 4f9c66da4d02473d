"""Which row and which column of a chart a hand belongs in."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_game.engine import Move, Rules, bonuses
from blackjack_game.odds.spot import Spot, Values, total_of

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""1 is the ace."""


class Kind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    FREE_HARD = "free hard"
    FREE_SOFT = "free soft"
    """These two are for split hands that play on the house's chip."""
    DOUBLED = "doubled"
    """A hand that may be rescued."""

    @classmethod
    def of(cls, *, soft: bool, free: bool = False) -> "Kind":
        return (cls.HARD, cls.SOFT, cls.FREE_HARD, cls.FREE_SOFT)[soft + 2 * free]


class Key(NamedTuple):
    kind: Kind
    total: int
    """For a pair, the value of one card."""
    cards: int = 0
    """How many the hand has, up to `counted_cards`."""


class Against(NamedTuple):
    """A column: the total of the dealer's face-up cards."""

    total: int
    soft: bool = False


UP_COLUMNS = tuple(Against(*total_of((up,))) for up in UP_CARDS)


def columns(rules: Rules) -> tuple[Against, ...]:
    if not rules.dealer_exposed:
        return UP_COLUMNS
    soft = (against(rules, (1, second)) for second in range(1, 10))
    return *map(Against, range(4, 21)), *(heading for heading in soft if heading.soft)


def against(rules: Rules, dealer: Values) -> Against:
    """A soft total on which the dealer stands shares the hard one's column."""
    total, soft = total_of(dealer)
    draws = total < rules.dealer_stands_on + rules.dealer_hits_soft17
    return Against(total, soft and draws)


def counted_cards(rules: Rules) -> int:
    """Up to how many cards a hand's length can change its move. 0 where it never does."""
    return max(bonuses.BY_LENGTH) - 1 if rules.bonus_21 else rules.charlie


def has_free_rows(rules: Rules) -> bool:
    return rules.free_splits and rules.max_split_hands > 1


def key_of(spot: Spot) -> Key:
    rules, hand = spot.rules, spot.hand
    total, soft = total_of(hand)
    if spot.added:
        return Key(Kind.DOUBLED, total)
    may_split = Move.DECLINE in spot.moves and rules.max_split_hands > 1 and hand[0] == hand[1]
    if may_split or Move.SPLIT in spot.moves:
        return Key(Kind.PAIR, hand[0])
    kind = Kind.of(soft=soft, free=bool(spot.stake.free))
    return Key(kind, total, min(len(hand), counted_cards(rules)))
