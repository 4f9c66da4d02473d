"""A card's face: the blank card, its indices (rank and suit in a corner) and its pips."""

from tools.art.cards.aces import ace
from tools.art.cards.blank import CENTRE, card
from tools.art.cards.courts import court
from tools.art.cards.geometry import lozenge
from tools.art.cards.letters import lettering
from tools.art.cards.suits import Suit
from tools.art.drawing import BRASS, Point, path, place, two_way

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-30.5, 30.5)]


# Each rank's pip height, and its pips measured from the middle of the card.
_PIPS: dict[str, tuple[float, list[Point]]] = {
    "2": (80, [(0, -88), (0, 88)]),
    "3": (72, [(0, -104), (0, 0), (0, 104)]),
    "4": (49, _pairs(-108, 108)),
    "5": (49, [*_pairs(-108, 108), (0, 0)]),
    "6": (49, _pairs(-108, 0, 108)),
    "7": (47, [*_pairs(-116, 0, 116), (0, -58)]),
    "8": (47, [*_pairs(-116, 0, 116), (0, -58), (0, 58)]),
    "9": (43, [*_pairs(-130, -47, 47, 130), (0, 0)]),
    "10": (43, [*_pairs(-130, -43, 43, 130), (0, -86.5), (0, 86.5)]),
}


def _index(rank: str, suit: Suit) -> str:
    return lettering(rank, 35, 45, 62, 52, suit.ink) + suit.sign(35, 103, 40)


def _corner() -> str:
    """Brass inlay for a corner that has no index."""
    rules = path("M196 12H224L238 26V170M206 18H221.5L232 28.5V120", stroke=BRASS, stroke_width=1.5)
    return rules + path(lozenge(238, 178, 3.5, 8) + lozenge(232, 125, 2.4, 5.5), BRASS)


def _pips(rank: str, suit: Suit) -> list[str]:
    size, spots = _PIPS[rank]
    return [
        place(CENTRE[0] + x, CENTRE[1] + y, suit.sign(0, 0, size), turn=180 if y > 0 else 0)
        for x, y in spots
    ]


def face(rank: str, suit: Suit) -> str:
    if rank in ("J", "Q", "K"):
        picture = [court(rank, suit)]
    else:
        middle = [ace(suit)] if rank == "A" else _pips(rank, suit)
        picture = [two_way(*CENTRE, _corner()), *middle]
    return card(*picture, two_way(*CENTRE, _index(rank, suit)))
