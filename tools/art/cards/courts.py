"""Jacks, queens and kings: a figure on a sunburst, repeated upside down below a gold sash."""

from tools.art.cards import headgear, heads, robes
from tools.art.cards.blank import CENTRE
from tools.art.cards.emblems import emblem
from tools.art.cards.geometry import lozenge, sunburst
from tools.art.cards.heads import Looks
from tools.art.cards.pen import flat_line, inked
from tools.art.cards.robes import MIDDLE, SASH
from tools.art.cards.suits import BRIGHT_GOLD, INK, OLD_GOLD, Suit
from tools.art.drawing import IVORY, Point, circle, flipped, path, place, through, two_way

_FAIR, _WARM = ("#fde3c8", "#ecbd9a"), ("#f2c79b", "#d9a274")
_BRONZE, _DEEP = ("#d9a06e", "#b87c4e"), ("#b87a50", "#965c38")
_WHITE, _GREY = ("#f4f2ee", "#9aa3b8"), ("#c5cad6", "#6f7893")
_BLACK, _BROWN = ("#1d1b2e", "#6a6f9e"), ("#5a3020", "#b0754a")
_COPPER, _BLONDE = ("#c2571f", "#f5a556"), ("#f5d47c", "#b8862f")

_LOOKS = {
    "KS": Looks(*_WARM, *_GREY), "QS": Looks(*_FAIR, *_BLACK), "JS": Looks(*_BRONZE, *_BLACK),
    "KH": Looks(*_FAIR, *_WHITE), "QH": Looks(*_WARM, *_BROWN), "JH": Looks(*_FAIR, *_BLONDE),
    "KD": Looks(*_BRONZE, *_BROWN), "QD": Looks(*_FAIR, *_BLONDE), "JD": Looks(*_DEEP, *_BLACK),
    "KC": Looks(*_DEEP, *_WHITE), "QC": Looks(*_BRONZE, *_BLACK), "JC": Looks(*_FAIR, *_COPPER),
}  # fmt: skip
_FACING_RIGHT = {"KS", "QH", "JS", "KC", "QD", "JC"}
_PARTS = {
    "K": (robes.king, heads.king, headgear.crown),
    "Q": (robes.queen, heads.queen, headgear.tiara),
    "J": (robes.jack, heads.jack, headgear.cap),
}

# The panel's outline leaves room for both corner indices. This is its upper half, clockwise.
_EDGE: list[Point] = [
    (11, 142),
    (21, 132),
    (62, 132),
    (71, 123),
    (71, 20),
    (80, 11),
    (228, 11),
    (239, 22),
]
_OUTLINE = _EDGE + [(250 - x, 350 - y) for x, y in _EDGE]
_BACKGROUND: list[Point] = [(80, 11), (71, 20), (71, 164), (239, 198), (239, 22), (228, 11)]


def _figure(rank: str, suit: Suit) -> list[str]:
    looks = _LOOKS[rank + suit.letter]
    robe, head, hat = _PARTS[rank]
    portrait = place(
        MIDDLE - (6 if rank == "J" else 1), 87, *head(suit, looks), *hat(suit), scale=1.08
    )
    if rank + suit.letter in _FACING_RIGHT:
        portrait = flipped(MIDDLE, portrait)
    return [
        path(sunburst(MIDDLE, 88, 24, _BACKGROUND), suit.ray),
        circle(MIDDLE, 86, 56, suit.halo, stroke=BRIGHT_GOLD, stroke_width=1.5),
        *robe(suit, looks),
        portrait,
        *(robes.jacks_collar(suit) if rank == "J" else []),
        place(213, 158, *emblem(rank, suit, looks)),
    ]


def _sash(suit: Suit) -> list[str]:
    (_, left), (_, right) = SASH
    band = through([(11, left - 7), (239, right - 7), (239, right + 7), (11, left + 7)])
    slope = (right - left) / 226
    studs = [lozenge(125 + x, 175 + x * slope, 4.5, 3) for x in range(-104, 105, 13)]
    return [
        inked(band),
        path("".join(studs), suit.fold),
        circle(*CENTRE, 13, BRIGHT_GOLD, stroke=INK, stroke_width=1.2),
        path(lozenge(*CENTRE, 8, 10), suit.jewel, stroke=INK, stroke_width=1),
        path("M125 166.5L118.5 175H125ZM125 183.5L131.5 175H125Z", IVORY, opacity=0.55),
    ]


def court(rank: str, suit: Suit) -> str:
    panel = path(through(_OUTLINE), suit.ground)
    figures = two_way(*CENTRE, *_figure(rank, suit))
    frame = two_way(*CENTRE, flat_line(through(_OUTLINE[5:15], close=False), OLD_GOLD, 2.5))
    return "\n".join([panel, figures, *_sash(suit), frame])
