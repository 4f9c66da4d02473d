"""The dealing shoe, the discard tray and the chip rack."""

from tools.art.cards.chips import CHIPS
from tools.art.cards.geometry import box, lozenge, spokes, sunburst
from tools.art.cards.pen import flat_line
from tools.art.cards.suits import BRIGHT_GOLD, OLD_GOLD, PALE_GOLD
from tools.art.drawing import (
    BRASS,
    IVORY,
    Point,
    circle,
    document,
    group,
    linear,
    mirrored,
    path,
    rect,
    star,
    through,
)

_BRASS_STOPS = (0, PALE_GOLD), (0.3, BRASS), (0.55, "#9c7028"), (0.8, BRIGHT_GOLD), (1, OLD_GOLD)


def _to_2d(across: float, along: float, up: float) -> Point:
    """From 3D to the picture. The shoe's opening is at `along` 0, and the table at `up` 0."""
    return 10 + across * 0.9 + along * 0.66, 236 + across * 0.4 - along * 0.6 - up * 0.8


def _facet(*corners: tuple[float, float, float]) -> str:
    return through(_to_2d(*corner) for corner in corners)


def _plane(origin: Point, right: Point, down: Point, *art: str) -> str:
    """Lays art drawn in a 100 by 100 square on a flat part of the shoe."""
    axes = [(end[i] - origin[i]) / 100 for end in (right, down) for i in (0, 1)]
    return group(*art, transform=f"matrix({' '.join(f'{n:.3f}' for n in (*axes, *origin))})")


def _wall(across: float) -> list[tuple[float, float, float]]:
    profile = [(22, 0), (22, 12), (78, 84), (250, 84), (262, 66), (262, 0)]
    return [(across, along, up) for along, up in profile]


def _rail(left: float, right: float) -> str:
    outline = _facet(*_wall(left)[1:4], *_wall(right)[3:0:-1])
    return path(outline, "url(#brass)", stroke="#5c3f12", stroke_width=0.8)


def _card_stack() -> list[str]:
    edges = [
        through([_to_2d(8, along, 78), _to_2d(116, along, 78)], close=False)
        for along in range(82, 222, 4)
    ]
    return [
        path(_facet((8, 76, 78), (116, 76, 78), (116, 222, 78), (8, 222, 78)), IVORY),
        flat_line("".join(edges), "#b5a988", 0.9),
        path(
            _facet((8, 76, 78), (17, 76, 78), (17, 222, 78), (8, 222, 78)), "#000000", opacity=0.2
        ),
        flat_line(through([_to_2d(8, 184, 79), _to_2d(116, 184, 79)], close=False), "#d0213f", 3),
        path(_facet((8, 214, 82), (116, 214, 82), (116, 250, 82), (8, 250, 82)), "#20264a"),
        flat_line(_facet((16, 221, 82), (108, 221, 82), (108, 243, 82), (16, 243, 82)), BRASS, 1.2),
        path(_facet((42, 232, 82), (62, 239, 82), (82, 232, 82), (62, 225, 82)), BRIGHT_GOLD),
    ]


def _opening() -> str:
    """The first card, behind a plate that is cut away for the dealer's finger."""
    return _plane(
        _to_2d(8, 78, 84), _to_2d(116, 78, 84), _to_2d(8, 14, 3),
        rect(1, 4, 98, 100, IVORY, rx=5),
        rect(7, 8, 86, 90, "#7d0f2e", rx=2),
        path(sunburst(50, 58, 24, box(11, 12, 89, 93)), "#a8183c"),
        rect(11, 12, 78, 81, stroke=BRIGHT_GOLD, stroke_width=1.2),
        path(lozenge(50, 60, 19, 24), "#560a22", stroke=BRIGHT_GOLD, stroke_width=1.5),
        path(star(50, 60, 11, 5, 8), BRIGHT_GOLD),
        path("M0 4H100V78H82C82 22 18 22 18 78H0Z", "#000000", opacity=0.3),
        path("M0 0H100V72H82C82 14 18 14 18 72H0Z", "#171c3d"),
        flat_line("M100 72H82C82 14 18 14 18 72H0", BRIGHT_GOLD, 3),
        flat_line(spokes(50, 60, 39, 52, range(-50, 51, 10)), BRASS, 1.3),
        rect(0, -2, 100, 5, BRIGHT_GOLD),
    )  # fmt: skip


def _side() -> str:
    fan = [
        flat_line("M-34 72L14 10H166V72Z", BRASS, 1.2),
        flat_line(spokes(84, 72, 20, 52, range(-75, 76, 15)), BRIGHT_GOLD, 2),
        path("M69 72a15 15 0 0 1 30 0Z", BRIGHT_GOLD),
        flat_line("M27 72a57 57 0 0 1 114 0", BRASS, 1.2),
    ]
    return _plane(_to_2d(124, 70, 84), _to_2d(124, 170, 84), _to_2d(124, 70, -16), *fan)


def shoe() -> str:
    base = [(-4, 0), (128, 0), (128, 266), (-4, 266)]
    return document(
        300,
        300,
        linear("brass", (20, 230), (280, 40), *_BRASS_STOPS),
        linear(
            "lacquer", (170, 140), (240, 220), (0, "#323a70"), (0.45, "#12162f"), (1, "#070914")
        ),
        path(
            _facet((-4, 0, 0), (-4, 0, -7), (128, 0, -7), (128, 266, -7), (128, 266, 0)), "#7a561c"
        ),
        path(_facet(*[(x, y, 0) for x, y in base]), "url(#brass)"),
        path(_facet((2, 5, 0), (122, 5, 0), (122, 60, 0), (2, 60, 0)), "#12162f"),
        path(_facet(*_wall(0)), "#12162f"),
        path(_facet(*_wall(8)), "#0a0d1f"),
        *_card_stack(),
        _opening(),
        _rail(0, 8),
        path(_facet((0, 244, 84), (124, 244, 84), (124, 250, 84), (0, 250, 84)), "url(#brass)"),
        path(_facet((116, 22, 0), (124, 22, 0), (124, 22, 12), (116, 22, 12)), OLD_GOLD),
        path(_facet((0, 22, 0), (8, 22, 0), (8, 22, 12), (0, 22, 12)), OLD_GOLD),
        path(_facet(*_wall(124)), "url(#lacquer)", stroke=OLD_GOLD, stroke_width=1),
        _side(),
        _rail(116, 124),
    )


def tray() -> str:
    """An upright holder, seen from the front. `ui/table/tray.py` draws the cards in it."""
    post = [
        path("M7 27L19 12V196L7 212Z", "#bfe6ff", opacity=0.22),
        path(through(box(5, 25, 13, 212, 2)), "url(#brass)", stroke="#5c3f12", stroke_width=0.8),
        circle(9, 23, 5.5, BRIGHT_GOLD),
    ]
    return document(
        120,
        230,
        linear("brass", (0, 0), (120, 230), *_BRASS_STOPS),
        path(through(box(0, 214, 120, 230, 8)), "#000000", opacity=0.35),
        path("M19 12H44L60 2L76 12H101V200H19Z", "#0a1022", opacity=0.88),
        flat_line("M19 200V12H44L60 2L76 12H101V200", BRASS, 2),
        path("M19 196H101L113 211H7Z", "#04060f"),
        mirrored(60, *post),
        path("M5 210H115V217H118V226H2V217H5Z", "url(#brass)", stroke="#5c3f12", stroke_width=0.8),
        path(lozenge(60, 218, 12, 5), "#5c3f12"),
    )


def rack() -> str:
    """Rolls of chips that lie in their grooves."""
    rolls = []
    for place, value in enumerate((1, 5, 5, 25, 100, 500, 25, 5)):
        chip, x, top = CHIPS[value], 9 + place * 24, 7 + place * 5 % 3 * 3.5
        edges = "".join(f"M{x} {y}h22" for y in range(39, round(top), -4))
        spots = "".join(f"M{x + 3 + y % 3 * 5} {y}h6" for y in range(41, round(top), -4))
        rolls += [
            rect(x, top, 22, 43 - top, chip.clay, rx=3),
            path(edges, stroke="#000000", stroke_width=0.8, opacity=0.45),
            path(spots, stroke=chip.spot, stroke_width=2.6),
            rect(x + 16, top, 6, 43 - top, "#000000", opacity=0.25),
        ]
    return document(
        208,
        48,
        linear("brass", (0, 0), (208, 48), *_BRASS_STOPS),
        rect(2, 2, 204, 44, "#0a1022", rx=7),
        *rolls,
        rect(2, 2, 204, 44, rx=7, stroke="url(#brass)", stroke_width=4),
    )
