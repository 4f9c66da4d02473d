"""Pieces that several dealers wear. The origin is at the waist, on the table's edge."""

from tools.art.drawing import GOLD, mirrored, path, place
from tools.art.scenery.dealers.poster import WHITE, dark, egg, flat, solid, whole
from tools.art.scenery.pen import dot, oval


def neck(skin: str, width: float) -> str:
    column = whole(f"M0 -196L{width} -196L{width} -152L{width + 10} -140L0 -112")
    shadow = f"M{-width} -196L{width} -196L{width} -143Q0 -143 {-width} -158Z"
    return flat(column, skin) + path(shadow, dark(skin, 0.3))


def collar(width: float, colour: str = WHITE) -> str:
    return mirrored(0, flat(f"M0 -134L{width} -153L{width + 7} -141L{width - 1} -120Z", colour))


def bow_tie(colour: str, size: float = 1) -> str:
    wing = flat("M0 0L24 -13Q29 0 24 13Z", colour) + path("M0 0L17 -3L17 4Z", dark(colour, 0.4))
    return place(0, -132, mirrored(0, wing), flat(egg(0, 0, 5.5, 6.5), colour), scale=size)


def buttons(*heights: float, x: float = 0, colour: str = GOLD) -> str:
    return "".join(dot(x, y + 1, 4, dark(colour, 0.7)) + dot(x, y, 3.4, colour) for y in heights)


def ears(skin: str, x: float, size: float = 10) -> str:
    hollow = oval(x + size * 0.2, 8, size * 0.4, size * 0.7, dark(skin))
    return mirrored(0, flat(egg(x, 8, size, size * 1.35), skin), hollow)


def skull(half: str, skin: str) -> str:
    return solid(whole(half), skin, shade=dark(dark(skin, 0.14), 0.08), lit=0.85)


def cheeks(colour: str, x: float, y: float, radius: float = 10, strength: float = 0.4) -> str:
    return mirrored(0, dot(x, y, radius, colour, strength))
