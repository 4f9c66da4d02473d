"""Draws what the Arcade Run sells and awards: charms, tricks, deck work and medals."""

from tools.art.charms import (
    bad_luck,
    badges,
    cards,
    dealer,
    doubles,
    growing,
    long_hands,
    money,
    tokens,
    totals,
    tricks,
)

FAMILIES = {
    tokens.TOTALS: totals.PICTURES,
    tokens.CARDS: cards.PICTURES,
    tokens.LONG_HANDS: long_hands.PICTURES,
    tokens.DOUBLES: doubles.PICTURES,
    tokens.DEALER: dealer.PICTURES,
    tokens.BAD_LUCK: bad_luck.PICTURES,
    tokens.GROWING: growing.PICTURES,
    tokens.MONEY: money.PICTURES,
}


def files() -> dict[str, str]:
    """Each sprite's text, by its path under `sprites/`."""
    sets = [
        *(("charms", token, pictures) for token, pictures in FAMILIES.items()),
        ("charms", tokens.LOCKED, {"locked": tricks.LOCKED}),
        ("tricks", tokens.TRICK, tricks.TRICKS),
        ("work", tokens.WORK, tricks.WORK),
    ]
    return {
        f"{folder}/{name}.svg": token.carrying(art)
        for folder, token, pictures in sets
        for name, art in pictures.items()
    } | {"badges/medal.svg": badges.medal(), "badges/medal-empty.svg": badges.empty_medal()}
