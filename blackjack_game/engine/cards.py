"""Cards and what they add up to."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
VALUES = {rank: min(place, 10) for place, rank in enumerate(RANKS, 1)}
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def value(self) -> int:
        """1 for an ace, 10 for a ten or a court card."""
        return VALUES[self.rank]

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Reads "KS", "ks", "10H", "TH" or "K♠"."""
        code = text.strip().upper().translate(_SUIT_SIGNS)
        card = cls(rank="10" if code[:-1] == "T" else code[:-1], suit=code[-1:])
        if card.rank not in VALUES or card.suit not in SUITS:
            raise ValueError(
                f"{text[:20]!r} is not a card: write a rank (A, 2 to 10, J, Q, K) "
                "and a suit (S, H, D, C)"
            )
        return card

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank=rank, suit=suit) for suit in SUITS for rank in RANKS)
DECK_WITHOUT_TENS = tuple(card for card in DECK if card.rank != "10")


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """The total, and whether it is soft: whether an ace in it counts 11."""
    total, soft = 0, False
    for card in cards:
        total, soft = count_on(total, soft, card)
    return total, soft


def count_on(total: int, soft: bool, card: Card) -> tuple[int, bool]:
    """The count of a hand after one more card."""
    value = VALUES[card.rank]
    total += value
    if value == 1 and total <= 11:
        return total + 10, True
    return (total - 10, False) if soft and total > 21 else (total, soft)
