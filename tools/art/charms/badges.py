"""The medal that a charm's picture is drawn on, and the place where one is still missing."""

from tools.art.charms.enamel import (
    CREAM,
    GOLD,
    INK,
    RED,
    drawn,
    mark,
    paint,
    pair,
    picture,
    silhouette,
    solid,
    tube,
)
from tools.art.charms.paths import disc, mapped, rays, scallops, towards
from tools.art.charms.tokens import sprite

# The picture's middle is the medal's, so that a charm is simply centred on it.
_FRILL = scallops(76, 9, 20)
_WINDOW = disc(0, 0, 50)
_STUDS = [towards(angle, 65) for angle in range(0, 360, 18)]
_TAIL = "M4 50L58 24L90 76L63 73L54 93Z"


def medal() -> str:
    art = picture(
        pair(solid(_TAIL, RED, ("M26 40L37 34L78 96L67 102Z", CREAM))),
        solid(_FRILL, GOLD, (rays(20), "#f0ae30")),
        solid(disc(0, 0, 71), RED),
        paint("".join(disc(z.real, z.imag, 2.4) for z in _STUDS), CREAM),
        tube(disc(0, 0, 54), GOLD, 6),
        paint(_WINDOW, "#1b2452"),
    )
    return sprite(silhouette(art, INK, 1.4), drawn(art))


def empty_medal() -> str:
    shapes = [_TAIL, mapped(_TAIL, lambda z: -z.conjugate()), _FRILL, _WINDOW]
    return sprite(*(drawn(paint(d, "#151c42") + mark(d, "#4a5596", 3.4)) for d in shapes))
