"""Court figures' clothes. Each is given as its right half, mirrored, and cut at the sash."""

from tools.art.cards.geometry import cut, dots, flatten, lozenge
from tools.art.cards.heads import Looks
from tools.art.cards.pen import flat_line, inked
from tools.art.cards.suits import BRIGHT_GOLD, INK, OLD_GOLD, PALE_GOLD, Suit
from tools.art.drawing import BRASS, IVORY, Point, path, polar, through

MIDDLE = 139
SASH = ((12.0, 152.0), (238.0, 198.0))


def _mirrored(points: list[Point]) -> list[list[Point]]:
    return [[(MIDDLE + side * x, y) for x, y in points] for side in (1, -1)]


def _halves(d: str) -> str:
    halves = (cut([*half, half[0]], *SASH) for half in _mirrored(flatten(d)))
    return "".join(through(half) for half in halves if half)


def _joined(d: str) -> str:
    right, left = _mirrored(flatten(d))
    return through(cut([*right, *left[::-1], right[0]], *SASH))


def _seams(*lines: str) -> str:
    halves = (cut(half, *SASH) for d in lines for half in _mirrored(flatten(d)))
    return "".join(through(half, close=False) for half in halves if half)


def _spots(*points: Point) -> list[Point]:
    return [spot for half in _mirrored(list(points)) for spot in half if cut([spot], *SASH)]


def _sleeves(suit: Suit) -> str:
    """Each suit has its own gold embroidery."""
    if suit.letter == "S":
        pleats = [f"M{34 + i * 8} {138 + i}Q{42 + i * 10} 160 {38 + i * 12} 210" for i in range(4)]
        return flat_line(_seams(*pleats), BRIGHT_GOLD, 1.6)
    if suit.letter == "H":
        hoops = [f"M30 {y + 8}Q54 {y + 12} {x} {y}" for x, y in ((67, 143), (74, 156), (78, 169))]
        return flat_line(_seams(*hoops), BRIGHT_GOLD, 2)
    spots = _spots((46, 146), (60, 146), (39, 159), (53, 159), (67, 159), (46, 172), (60, 172))
    if suit.letter == "D":
        return path("".join(lozenge(x, y, 3.8, 6) for x, y in spots), BRIGHT_GOLD)
    return path(dots(spots, 2.8), BRIGHT_GOLD)


def _cloak(suit: Suit, shoulder: str = "M0 122L18 122C32 130 52 128 63 137") -> list[str]:
    return [
        inked(_joined(shoulder + "C76 148 81 175 83 215L0 215"), suit.robe),
        path(_halves("M63 138C75 149 80 175 82 215L70 215C72 180 70 155 63 138"), suit.fold),
        _sleeves(suit),
    ]


def king(suit: Suit, _looks: Looks) -> list[str]:
    tails = _spots((37, 124), (50, 130), (37, 139), (28, 154), (24, 171))
    return [
        *_cloak(suit),
        path(_joined("M0 125L26 125L18 215L0 215"), suit.fold),
        flat_line(_seams(*[f"M0 {y + 10}L24 {y}" for y in (138, 147, 156, 165)]), BRIGHT_GOLD, 3),
        inked(_halves("M20 114C40 114 58 122 67 137C48 142 38 160 33 215L16 215Q20 150 20 114")),
        inked(
            _halves("M20 114C38 114 55 121 63 134C44 139 34 160 29 215L16 215Q20 150 20 114"), IVORY
        ),
        path("".join(lozenge(x, y, 1.7, 4.2) for x, y in tails), INK),
    ]


def queen(suit: Suit, looks: Looks) -> list[str]:
    ribs = [f"M16 138L{x} {y}" for x, y in ((44, 96), (56, 108), (62, 122))]
    collar = "M10 140L30 90Q42 86 45 95Q58 96 57 107Q68 112 63 122Q68 132 58 138"
    pearls = [polar(0, 131, 17, angle) for angle in range(99, 180, 18)]
    return [
        # Fair hair would not show against a gold collar.
        inked(_halves(collar), suit.fold if suit.letter == "D" else PALE_GOLD),
        flat_line(_seams(*ribs), BRASS),
        *_cloak(suit, "M0 134L30 130C44 130 56 131 63 137"),
        inked(_joined("M0 120L11 120Q13 129 35 130L26 170L0 175"), looks.skin),
        inked(_joined("M0 164Q14 150 30 155L24 215L0 215"), suit.fold),
        inked(_halves("M32 129L41 130Q32 165 29 215L21 215Q24 165 32 129")),
        path(
            dots(_spots(*pearls), 2.5),
            "#ffffff",
            stroke=OLD_GOLD,
            stroke_width=0.7,
        ),
    ]


def jack(suit: Suit, _looks: Looks) -> list[str]:
    frogs = [(24 - i * 2.0, 146 + i * 10.0) for i in range(4)]
    return [
        *_cloak(suit, "M0 126L18 126C32 130 52 128 63 137"),
        inked(_joined("M0 126L20 126L35 134L23 215L0 215"), IVORY),
        flat_line(_seams(*[f"M-1 {y + 3}L{x} {y}" for x, y in frogs]), suit.ink, 3.5),
        inked(dots(_spots(*frogs), 2.8)),
        inked(_halves("M46 134L68 137L71 149L50 143"), OLD_GOLD),
        inked(_halves("M26 124Q54 122 68 134L68 139Q48 137 25 131")),
    ]


def jacks_collar(suit: Suit) -> list[str]:
    """Worn over the neck, so it is drawn after the head."""
    return [
        inked(_joined("M0 126Q10 125 16 119L21 130Q12 138 0 139"), suit.fold),
        flat_line(_seams("M0 129Q10 128 17 122"), BRIGHT_GOLD, 2.4),
    ]
