"""The aces: one large suit sign on a brass sunburst. The ace of spades has more ornament."""

import math

from tools.art.cards.blank import CENTRE
from tools.art.cards.geometry import dots, lozenge
from tools.art.cards.suits import BRIGHT_GOLD, OLD_GOLD, PALE_GOLD, Suit
from tools.art.drawing import (
    BRASS,
    IVORY,
    circle,
    line,
    mirrored,
    path,
    place,
    polar,
    through,
    two_way,
)


def _rays(inner: float, swell: float) -> str:
    """Rays that are longest up and down, where no index is in the way."""
    blades = []
    for angle in range(-90, 90, 6):
        reach = inner + 11 + swell * max(0, 1 - abs(angle) / 42) ** 1.4
        if angle % 12:
            reach = inner + (reach - inner) * 0.62
        blade = f"M0 {-reach:.1f}L2 {-inner - 4}L0 {-inner}L-2 {-inner - 4}Z"
        blades.append(place(0, 0, path(blade, BRASS), turn=angle))
    return two_way(0, 0, *blades)


def _leaf_fan(y: float, size: float) -> str:
    leaves = [
        place(0, 0, path("M0 0C-10-42-9-58 0-74C9-58 10-42 0 0Z", fill), turn=turn, scale=scale)
        for turn, scale, fill in (
            (92, 0.5, OLD_GOLD), (69, 0.72, BRIGHT_GOLD), (46, 0.74, OLD_GOLD),
            (23, 0.8, BRIGHT_GOLD)
        )
    ]  # fmt: skip
    middle = path("M0 0C-11-48-9-66 0-86C9-66 11-48 0 0Z", PALE_GOLD)
    return place(0, y, mirrored(0, *leaves), middle, scale=size)


def _spade(suit: Suit) -> list[str]:
    blades = []
    for angle in range(-90, 90, 5):
        sine, cosine = abs(math.sin(math.radians(angle))), math.cos(math.radians(angle))
        # The tips lie on a lozenge, which keeps them clear of the indices.
        reach = (sine**1.1 / 112**1.1 + cosine**1.1 / 168**1.1) ** (-1 / 1.1)
        reach *= 0.88 if angle % 10 else 1
        sides = [polar(0, 0, reach * 0.72, angle + side) for side in (-1.5, 1.5)]
        blades.append(through([(0, 0), sides[0], polar(0, 0, reach, angle), sides[1]]))
    curl = line("M11 27C22 44 50 42 60 26C68 10 52-2 45 8C41 16 50 21 53 15", BRIGHT_GOLD, 1.8)
    return [
        two_way(0, 0, path("".join(blades), BRASS)),
        suit.sign(0, -8, 176, stroke=IVORY, stroke_width=6, stroke_linejoin="round"),
        suit.sign(0, -8, 176, stroke=OLD_GOLD, stroke_width=1.2),
        place(0, -8, path(_SPADE_INLAY, stroke=BRIGHT_GOLD, stroke_width=1), scale=1.76),
        place(0, -3, mirrored(0, curl)),
        _leaf_fan(15, 0.88),
        circle(0, 15, 11, suit.ink, stroke=BRIGHT_GOLD, stroke_width=2),
        path(lozenge(0, 15, 5, 7.5), suit.jewel),
        path(lozenge(0, 65, 5, 10) + dots([(-12, 74), (12, 74)], 2), BRIGHT_GOLD),
    ]


_SPADE_INLAY = (
    "M0-43.5C12-27 41-12 41 11C41 22.5 33 29 24 29C14 29 8 24 5 17H-5"
    "C-8 24-14 29-24 29C-33 29-41 22.5-41 11C-41-12-12-27 0-43.5Z"
)
_INLAYS = {
    "H": "M0 40C-12 23-42.5 4-42.5-20C-42.5-33-34-41.5-24-41.5C-12-41.5-4-32 0-17"
    "C4-32 12-41.5 24-41.5C34-41.5 42.5-33 42.5-20C42.5 4 12 23 0 40Z",
    "D": "M0-45Q15-21 36.5 0Q15 21 0 45Q-15 21-36.5 0Q-15-21 0-45Z",
    "C": "M0 3C-4-8-17.5-16-17.5-28C-17.5-38-10-45.5 0-45.5C10-45.5 17.5-38 17.5-28C17.5-16 4-8 0 3"
    "C10 2 17-7.5 27-7.5C37-7.5 43.5 0 43.5 10C43.5 20 37 27.5 27 27.5C13 27.5 9 14 0 3"
    "C-9 14-13 27.5-27 27.5C-37 27.5-43.5 20-43.5 10C-43.5 0-37-7.5-27-7.5C-17-7.5-10 2 0 3Z",
}


def _other_ace(suit: Suit) -> list[str]:
    y = {"H": 7, "D": 0, "C": -4}[suit.letter]
    return [
        _rays(82, 44),
        circle(0, 0, 78, stroke=OLD_GOLD, stroke_width=1.5),
        path(dots([polar(0, 0, 72.5, angle) for angle in range(0, 360, 10)], 1.3), BRASS),
        suit.sign(0, y, 122),
        place(0, y, path(_INLAYS[suit.letter], stroke=PALE_GOLD, stroke_width=1.3), scale=1.22),
    ]


def ace(suit: Suit) -> str:
    return place(*CENTRE, *(_spade(suit) if suit.letter == "S" else _other_ace(suit)), scale=0.94)
