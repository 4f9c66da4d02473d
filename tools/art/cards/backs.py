"""Four card backs, each the same either way up."""

from tools.art.cards.blank import CENTRE, card
from tools.art.cards.geometry import box, dots, inside, lozenge, spokes, sunburst
from tools.art.cards.pen import flat_line
from tools.art.cards.suits import BRIGHT_GOLD, OLD_GOLD, PALE_GOLD
from tools.art.drawing import (
    BRASS,
    circle,
    mirrored,
    path,
    place,
    polar,
    rect,
    star,
    through,
    two_way,
)

# Designs are drawn around the origin, within this field.
_FIELD = box(-101, -151, 101, 151, 12)


def _back(ground: str, *design: str) -> str:
    frame = [
        flat_line(through(_FIELD), BRIGHT_GOLD, 2.2),
        rect(-107.5, -157.5, 215, 315, rx=5, stroke=BRASS, stroke_width=1),
    ]
    return card(place(*CENTRE, rect(-114, -164, 228, 328, ground, rx=9), *design, *frame))


def _plate(d: str, fill: str, width: float = 2) -> str:
    return path(d, fill, stroke=BRIGHT_GOLD, stroke_width=width)


def _compass(radius: float) -> str:
    """An eight-pointed star, lit on one side of each point."""
    reaches = [(a, radius * (0.62 if a % 90 else 1)) for a in range(0, 360, 45)]
    facets = [
        through([(0, 0), polar(0, 0, reach, a), polar(0, 0, radius * 0.3, a + side)])
        for side in (-22.5, 22.5)
        for a, reach in reaches
    ]
    return path("".join(facets[:8]), PALE_GOLD) + path("".join(facets[8:]), OLD_GOLD)


def ruby() -> str:
    """A sunburst behind a cut jewel."""
    deep = "#560a22"
    fan = [
        _plate("M101-95A56 56 0 0 1 45-151H89L101-139Z", deep, 1.5),
        flat_line(spokes(101, -151, 24, 49, range(189, 270, 12)), BRASS, 1.5),
        path("M101-131A20 20 0 0 1 81-151H89L101-139Z", BRIGHT_GOLD),
    ]
    return _back(
        "#7d0f2e",
        path(sunburst(0, 0, 36, _FIELD), "#a8183c"),
        path(sunburst(0, 0, 36, _FIELD, 0.09), BRASS),
        two_way(0, 0, mirrored(0, *fan)),
        _plate(lozenge(0, 0, 80, 120), deep, 2.5),
        flat_line(lozenge(0, 0, 71, 106.5), BRASS, 1),
        two_way(0, 0, flat_line("M-20-62L0-92L20-62M-13-59L0-78L13-59", BRIGHT_GOLD, 2.2)),
        path(star(0, 0, 56, 43, 24), BRIGHT_GOLD),
        circle(0, 0, 40, deep),
        path(star(0, 0, 34, 34, 4, 22.5), "#d0213f", stroke=PALE_GOLD, stroke_width=1.2),
        path(star(0, 0, 31, 23.5, 8), "#f0506a"),
        path(star(0, 0, 19, 19, 4, 22.5), "#b01434", stroke=PALE_GOLD, stroke_width=1),
        path(star(0, 0, 13, 3, 4), "#ffffff"),
    )


def midnight() -> str:
    """Scalloped fans around a compass star."""
    half = box(-101, -151, 101, 0)
    scales = []
    for row in range(7):
        y = -151 + row * 25.25
        centres = [-101 + 50.5 * i + row % 2 * 25.25 for i in range(5 - row % 2)]
        for radius, fill in ((25.25, "#1d2c73"), (17.5, "#121a4d"), (9.5, "#3a54b8")):
            arcs = [[polar(x, y, radius, a) for a in range(-90, 91, 10)] for x in centres]
            d = "".join(
                inside([*arc, (x, y + radius)], half) for x, arc in zip(centres, arcs, strict=True)
            )
            scales.append(_plate(d, fill, 1.2) if radius > 25 else path(d, fill))
    corners = path("M-101.8-151.8H-89L-101.8-139Z", "#0d1338")
    return _back(
        "#0d1338",
        two_way(0, 0, *scales, mirrored(0, corners)),
        _plate("M-101-9H101V9H-101Z", "#0d1338", 1.5),
        path("".join(lozenge(x, 0, 5, 4) for x in (-90, -76, 76, 90)), BRIGHT_GOLD),
        circle(0, 0, 64, "#0d1338", stroke=BRIGHT_GOLD, stroke_width=3),
        path(dots([polar(0, 0, 57, a) for a in range(0, 360, 10)], 1.6), PALE_GOLD),
        circle(0, 0, 50, "#1d2c73", stroke=BRASS, stroke_width=1),
        _compass(50),
    )


def emerald() -> str:
    """Two peacock fans."""
    deep = "#04362f"
    feather = [
        _plate("M0 0L-15-100Q-14-122 0-136Q14-122 15-100Z", "#0e8468", 1.6),
        flat_line("M0-30V-92", BRASS, 1),
        path("M0-123Q15-104 0-90Q-15-104 0-123Z", BRIGHT_GOLD),
        circle(0, -104, 4, deep),
    ]
    spread = ((75, 0.68), (60, 0.76), (45, 0.9), (30, 1.02), (15, 1.04))
    side = [place(0, 0, *feather, turn=turn, scale=scale) for turn, scale in spread]
    steps = flat_line("M58-151V-141H78V-128H91V-108H101", BRASS, 1.5)
    return _back(
        deep,
        two_way(0, 0, mirrored(0, steps, *side), place(0, 0, *feather, scale=1.07)),
        _plate(lozenge(0, 0, 99, 15), deep, 1.5),
        circle(0, 0, 42, deep, stroke=BRIGHT_GOLD, stroke_width=3),
        flat_line(spokes(0, 0, 20, 37, range(0, 360, 10)), BRASS, 1),
        _plate(through(box(-19, -27, 19, 27, 9)), "#0e8468"),
        flat_line("M-10-27L10 27M10-27L-10 27M-19-18L19 18M19-18L-19 18", PALE_GOLD, 0.8),
        _plate(through(box(-11, -18, 11, 18, 5)), "#3fd6a4", 1),
    )


def onyx() -> str:
    """Skyscrapers and nested chevrons."""
    black = "#0d0e13"
    # At a drop of 151, pygame 2.6 rounds the slope down, and the two halves miss by a pixel.
    chevrons = "".join(
        inside([(0, -y), (101, -y + 150.9)], box(0, -151, 101, 0), close=False)
        for y in range(112, 290, 14)
    )
    towers = [
        _plate(f"M{-w} 0V{-h + w * 0.7:.1f}L0 {-h}L{w} {-h + w * 0.7:.1f}V0", fill, 1.5)
        for w, h, fill in (
            (46, 112, "#1c1e28"),
            (33, 122, black),
            (20, 132, "#4a3a1a"),
            (8, 143, BRASS),
        )
    ]
    return _back(
        black,
        two_way(0, 0, mirrored(0, flat_line(chevrons, OLD_GOLD, 1.6)), *towers),
        _plate(lozenge(0, 0, 86, 86), black, 3),
        flat_line(lozenge(0, 0, 76, 76), BRASS, 1),
        path(sunburst(0, 0, 32, [(0, -69), (-69, 0), (0, 69), (69, 0)], 0.45), BRASS),
        _plate(lozenge(0, 0, 34, 34), black, 2.5),
        _compass(26),
    )


BACKS = {"ruby": ruby, "midnight": midnight, "emerald": emerald, "onyx": onyx}
