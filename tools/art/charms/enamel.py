"""Pictures as pieces of enamel: each is outlined in ink and lit from the upper left.

A picture is drawn around the origin, back to front, within about 80 units of it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby

from tools.art.charms.paths import area, cross, edges, mapped, outlines, overlap, polygon, towards
from tools.art.drawing import group, line, path

INK = "#10152e"
WHITE = "#ffffff"
CREAM = "#fff6df"
GOLD = "#ffd04d"
AMBER = "#f29a24"
RED = "#ee3348"
WINE = "#a3153a"
BLUSH = "#ffa9bd"
PINK = "#ff5c9c"
GREEN = "#3cc463"
LIME = "#b5ea4c"
TEAL = "#1fc0b8"
SKY = "#9be2ff"
BLUE = "#3f74e8"
VIOLET = "#8e5be8"
STEEL = "#ccd8ee"
SLATE = "#7d8bb8"
COAL = "#363c68"
TAN = "#eab676"
WOOD = "#b06a36"
SKIN = "#ffc9a0"

_OUTLINE = 2.8
_LIGHT = towards(-37.3)


@dataclass(frozen=True)
class Part:
    draw: Callable[["Part"], str]
    d: str
    colour: str
    width: float = 0
    patches: tuple[tuple[str, str], ...] = ()


Art = list[Part]


def solid(d: str, colour: str, *patches: tuple[str, str]) -> Art:
    """An outlined, shaded shape. A patch is convex windows, and the colour seen through them."""
    return [Part(_solid, d, colour, patches=patches)]


def tube(d: str, colour: str, width: float) -> Art:
    """An outlined, shaded line."""
    return [Part(_tube, d, colour, width)]


def paint(d: str, colour: str = INK) -> Art:
    """A flat shape with no outline."""
    return [Part(_paint, d, colour)]


def mark(d: str, colour: str = INK, width: float = _OUTLINE) -> Art:
    """A flat line."""
    return [Part(_mark, d, colour, width)]


def picture(*arts: Art) -> Art:
    return [part for art in arts for part in art]


def at(x: float, y: float, *arts: Art, turn: float = 0, scale: float = 1) -> Art:
    """Moves art drawn around the origin. Its light and its outline stay as they were."""
    spin = towards(turn + 90, scale)
    return _moved(picture(*arts), lambda z: z * spin + complex(x, y), scale)


def flip(*arts: Art) -> Art:
    """The art reflected in x=0."""
    return _moved(picture(*arts), lambda z: -z.conjugate(), 1)


def pair(*arts: Art) -> Art:
    return picture(*arts, flip(*arts))


def drawn(art: Art) -> str:
    return "\n".join(part.draw(part) for part in art)


def silhouette(art: Art, colour: str, spread: float) -> str:
    """A border of one colour, which shows `spread` beyond the art that is drawn over it."""
    widths: dict[float, str] = {}
    for part in art:
        if part.draw in (_solid, _tube):
            width = part.width + _OUTLINE * (2 if part.width else 1) + 2 * spread
            widths[width] = widths.get(width, "") + part.d
    return "\n".join(line(d, colour, width) for width, d in widths.items())


def _moved(art: Art, move: Callable[[complex], complex], scale: float) -> Art:
    return [
        replace(
            part,
            d=mapped(part.d, move),
            width=part.width * scale,
            patches=tuple((mapped(d, move), colour) for d, colour in part.patches),
        )
        for part in art
    ]


def _shadow_tint(colour: str) -> str:
    """Warm colours darken towards red, and the rest towards blue, so that none turns muddy."""
    red, _, blue = bytes.fromhex(colour[1:])
    return "#8c0f32" if red > blue + 40 else "#14217a" if red + blue > 170 else "#000010"


def _thickness(points: list[complex], start: complex, heading: complex) -> float:
    """How far the shape reaches from a point on its edge."""
    distances = [
        cross(a - start, b - a) / cross(heading, b - a)
        for a, b in edges(points)
        if cross(heading, a - start) * cross(heading, b - start) < -1e-6
    ]
    return min((distance for distance in distances if distance > 0.05), default=0)


def _crescents(d: str, light: complex, depth: float, share: float) -> str:
    """Bands inside the edges that face away from `light`, up to `share` of the shape thick."""
    bands = []
    for points in outlines(d):
        if abs(area(points)) < 130:
            continue
        sides = edges(points if area(points) > 0 else points[::-1])
        for away, run in groupby(sides, lambda side: cross(side[1] - side[0], light) > 0.01):
            if away:
                starts, ends = zip(*run, strict=True)
                rim = [*starts, ends[-1]]
                inner = [z + light * min(depth, share * _thickness(points, z, light)) for z in rim]
                bands.append(polygon(rim + inner[::-1]))
    return "".join(bands)


def _solid(part: Part) -> str:
    shade, shine = _crescents(part.d, _LIGHT, 11, 0.3), _crescents(part.d, -_LIGHT, 5, 0.2)
    return group(
        path(part.d, part.colour),
        *(path(overlap(part.d, windows), colour) for windows, colour in part.patches),
        shade and path(shade, _shadow_tint(part.colour), opacity=0.26),
        shine and path(shine, WHITE, opacity=0.42),
        line(part.d, INK, _OUTLINE),
    )


def _tube(part: Part) -> str:
    def towards_light(share: float) -> str:
        return mapped(part.d, lambda z: z + _LIGHT * part.width * share)

    layers = [line(part.d, INK, part.width + 2 * _OUTLINE), _mark(part)]
    if part.width > 5:
        layers += [
            line(part.d, _shadow_tint(part.colour), part.width, opacity=0.26),
            line(towards_light(0.15), part.colour, part.width * 0.7),
            line(towards_light(0.24), WHITE, part.width * 0.2, opacity=0.5),
        ]
    return group(*layers)


def _paint(part: Part) -> str:
    return path(part.d, part.colour)


def _mark(part: Part) -> str:
    return line(part.d, part.colour, part.width)
