"""The 21s that pay more than 1 to 1 where `bonus_21` is on. A doubled hand earns none."""

from collections.abc import Mapping, Sequence

from blackjack_game.engine.cards import Card

PAYS: Mapping[str, float] = {
    "five-cards": 1.5,
    "six-cards": 2.0,
    "seven-cards": 3.0,
    "678-mixed": 1.5,
    "678-suited": 2.0,
    "678-spades": 3.0,
    "777-mixed": 1.5,
    "777-suited": 2.0,
    "777-spades": 3.0,
}
BY_LENGTH = {5: "five-cards", 6: "six-cards", 7: "seven-cards"}
"""The longest also stands for any more cards."""
TRIOS: Mapping[tuple[int, ...], str] = {(6, 7, 8): "678", (7, 7, 7): "777"}


def bonus_of(cards: Sequence[Card]) -> str | None:
    """The key in `PAYS` that a hand of 21 earns, if any."""
    trio = TRIOS.get(tuple(sorted(card.value for card in cards)))
    if trio is None:
        return BY_LENGTH.get(min(len(cards), max(BY_LENGTH)))
    suits = {card.suit for card in cards}
    return f"{trio}-{'mixed' if len(suits) > 1 else 'spades' if suits == {'S'} else 'suited'}"
