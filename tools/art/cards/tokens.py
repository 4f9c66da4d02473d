"""The window icon and the small pictures used for effects and scores."""

from collections.abc import Callable

from tools.art.cards.geometry import box, dots, lozenge, spokes, sunburst
from tools.art.cards.letters import lettering
from tools.art.cards.pen import flat_line
from tools.art.cards.suits import BRIGHT_GOLD, HEARTS, INK, OLD_GOLD, PALE_GOLD, SPADES
from tools.art.drawing import (
    CYAN,
    GOLD,
    IVORY,
    NAVY,
    RED,
    circle,
    document,
    line,
    linear,
    path,
    place,
    polar,
    radial,
    rect,
    star,
    through,
)

_BRONZE = "#7a4f10"
_GILT = linear("gilt", (30, 5), (70, 95), (0, "#fff3bf"), (0.45, GOLD), (1, "#d9931f"))


def icon() -> str:
    blank = rect(-62, -87, 124, 174, IVORY, rx=14, stroke=NAVY, stroke_width=5)
    return document(
        256,
        256,
        rect(5, 5, 246, 246, "#08595c", rx=50),
        path(sunburst(128, 128, 16, box(8, 8, 248, 248, 28)), "#0c7a70"),
        rect(6, 6, 244, 244, rx=50, stroke=BRIGHT_GOLD, stroke_width=11),
        place(
            96, 126, blank, lettering("J", -36, -50, 46, 40, RED), HEARTS.sign(-30, 6, 44), turn=-15
        ),
        place(
            154, 132, blank, lettering("A", -31, -56, 38, 40, INK), SPADES.sign(2, 18, 106), turn=10
        ),
    )


def _spark() -> list[str]:
    return [path("M50 0Q54 46 100 50Q54 54 50 100Q46 54 0 50Q46 46 50 0Z", "#ffffff")]


def _star() -> list[str]:
    facets = [
        through([(50, 54), polar(50, 54, 47, a), polar(50, 54, 22, a + 36)])
        for a in range(0, 360, 72)
    ]
    return [
        _GILT,
        path(
            star(50, 54, 48, 22.5, 5),
            "url(#gilt)",
            stroke=_BRONZE,
            stroke_width=3,
            stroke_linejoin="round",
        ),
        path("".join(facets), "#c27a10", opacity=0.45),
    ]


def _heart() -> list[str]:
    return [
        linear("blush", (0, -46), (0, 49), (0, "#ff5d7d"), (1, "#c01236")),
        HEARTS.sign(
            50, 49, 94, "url(#blush)", stroke=PALE_GOLD, stroke_width=5, stroke_linejoin="round"
        ),
        line("M17 32Q17 18 29 17", "#ffffff", 5, opacity=0.75),
    ]


def _heart_empty() -> list[str]:
    return [
        HEARTS.sign(
            50,
            49,
            94,
            NAVY,
            fill_opacity=0.55,
            stroke="#8b93b8",
            stroke_width=5,
            stroke_linejoin="round",
        )
    ]


def _coin() -> list[str]:
    return [
        _GILT,
        circle(50, 50, 47, "url(#gilt)", stroke=_BRONZE, stroke_width=3),
        flat_line(spokes(50, 50, 39, 45, range(0, 360, 10)), OLD_GOLD, 1.6),
        circle(50, 50, 35, "#eeb63c", stroke=_BRONZE, stroke_width=1.5),
        SPADES.sign(51.5, 50.5, 48, "#fff3bf"),
        SPADES.sign(50, 49, 48, _BRONZE),
    ]


def _shield() -> list[str]:
    return [
        _GILT,
        path(
            "M50 3Q68 15 90 15C92 58 80 82 50 97C20 82 8 58 10 15Q32 15 50 3Z",
            "url(#gilt)",
            stroke=_BRONZE,
            stroke_width=2.5,
        ),
        path("M50 12Q65 21 82 22C83 56 73 76 50 88C27 76 17 56 18 22Q35 21 50 12Z", CYAN),
        path("M50 12Q65 21 82 22C83 56 73 76 50 88Z", "#1795b5"),
        path(star(50, 48, 25, 8, 4), IVORY, stroke=NAVY, stroke_width=1.5),
    ]


def _crown() -> list[str]:
    return [
        _GILT,
        path(
            "M17 72L8 30L32 50L50 18L68 50L92 30L83 72Z",
            "url(#gilt)",
            stroke=_BRONZE,
            stroke_width=2.5,
            stroke_linejoin="round",
        ),
        path(dots([(9, 28), (50, 16), (91, 28)], 6.5), IVORY, stroke=_BRONZE, stroke_width=2),
        rect(15, 72, 70, 14, GOLD, rx=3, stroke=_BRONZE, stroke_width=2.5),
        path(lozenge(50, 54, 8, 12) + dots([(30, 79), (50, 79), (70, 79)], 3.4), RED),
    ]


def _bulb_on() -> list[str]:
    glow = (0.3, "#ffcf5a", 0.8), (0.5, "#ffb53c", 0.36), (0.75, "#ff9a2a", 0.1), (1, "#ff9a2a", 0)
    return [
        radial("glow", (50, 50), 50, (0, "#ffcf5a", 0.8), *glow),
        radial("glass", (50, 50), 18, (0, "#ffffff"), (0.55, "#fffbe0"), (1, GOLD)),
        circle(50, 50, 50, "url(#glow)"),
        circle(50, 50, 18, "url(#glass)"),
    ]


def _bulb_off() -> list[str]:
    return [
        radial("glass", (46, 45), 24, (0, "#9a7a48"), (1, "#3d2c1c")),
        circle(50, 50, 17.25, "url(#glass)", stroke=OLD_GOLD, stroke_width=1.5),
        line("M39 47Q40 40 47 39", "#ffffff", 2.5, opacity=0.5),
    ]


_EFFECTS: dict[str, Callable[[], list[str]]] = {
    "spark": _spark,
    "star": _star,
    "heart": _heart,
    "heart-empty": _heart_empty,
    "coin": _coin,
    "shield": _shield,
    "crown": _crown,
    "bulb-on": _bulb_on,
    "bulb-off": _bulb_off,
}


def effects() -> dict[str, str]:
    return {name: document(100, 100, *draw()) for name, draw in _EFFECTS.items()}
