"""The side bets: what each pays, and which line a deal wins. A bet pays its best line only."""

import re
from collections.abc import Mapping

from blackjack_game.engine import spelling
from blackjack_game.engine.cards import RANKS, Card, count

PERFECT_PAIRS, POKER, LUCKY_LADIES, BUSTER = "perfect-pairs", "21+3", "lucky-ladies", "buster"

PAYS: Mapping[str, Mapping[str, int]] = {
    PERFECT_PAIRS: {"perfect-pair": 25, "coloured-pair": 12, "mixed-pair": 6},
    POKER: {
        "suited-trips": 100,
        "straight-flush": 40,
        "trips": 30,
        "straight": 10,
        "flush": 5,
    },
    LUCKY_LADIES: {
        "queens-and-blackjack": 1000,
        "queens-of-hearts": 125,
        "matched-20": 19,
        "suited-20": 9,
        "any-20": 4,
    },
    BUSTER: {"bust-8": 250, "bust-7": 50, "bust-6": 12, "bust-5": 4, "bust-3-4": 2},
}
"""For each bet, its lines from the best down, and what each pays to 1."""

_SPELT = {spelling.letters(name): name for name in PAYS}
_QUEEN_OF_HEARTS = Card("Q", "H")
_STRAIGHTS = {frozenset((*RANKS, "A")[low : low + 3]) for low in range(len(RANKS) - 1)}


def named(text: str) -> str | None:
    """Reads "Perfect Pairs" or "21 + 3"."""
    return _SPELT.get(spelling.letters(text))


def read_names(value: object) -> tuple[str, ...] | None:
    """A list, or text with any marks between the names, or all, or none. In the order of `PAYS`."""
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        value = ",".join(value)
    if not isinstance(value, str | bool):
        return None
    text = spelling.letters(str(value))
    if (every := {"all": True, "none": False}.get(text, spelling.flag(text))) is not None:
        return tuple(PAYS) if every else ()
    parts = re.split(f"({'|'.join(_SPELT)})", text)
    if not set(parts[::2]) <= {"", "and"}:
        return None
    return tuple(name for letters, name in _SPELT.items() if letters in parts)


def pair_line(first: Card, second: Card) -> str | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return "perfect-pair"
    return "coloured-pair" if (first.suit in "HD") == (second.suit in "HD") else "mixed-pair"


def poker_line(first: Card, second: Card, up: Card) -> str | None:
    ranks, suited = {first.rank, second.rank, up.rank}, first.suit == second.suit == up.suit
    if len(ranks) == 1:
        return "suited-trips" if suited else "trips"
    if ranks in _STRAIGHTS:
        return "straight-flush" if suited else "straight"
    return "flush" if suited else None


def ladies_line(first: Card, second: Card, *, dealer_natural: bool) -> str | None:
    if count((first, second))[0] != 20:
        return None
    if first == second == _QUEEN_OF_HEARTS:
        return "queens-and-blackjack" if dealer_natural else "queens-of-hearts"
    return (
        "matched-20" if first == second else "suited-20" if first.suit == second.suit else "any-20"
    )


def buster_line(total: int, cards: int) -> str | None:
    """For the dealer's finished hand. A 22 that pushes the hands is a bust here too."""
    if total <= 21:
        return None
    return "bust-3-4" if cards <= 4 else f"bust-{min(cards, 8)}"
