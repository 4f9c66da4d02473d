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
from tools.art.charms.paths import disc, mapped, rays, scallops
from tools.art.charms.props import sparkle
from tools.art.charms.tokens import sprite

# The picture's middle is the medal's, so that a charm is simply centred on it.
_FRILL = scallops(72, 10, 20)
_WINDOW = disc(0, 0, 53)
_TAIL = "M14 50L52 30L86 80L62 78L54 96Z"


def medal() -> str:
    art = picture(
        pair(solid(_TAIL, RED, ("M27 40L37 34L76 96L66 102Z", CREAM))),
        solid(_FRILL, GOLD, (rays(20), "#f0ae30")),
        tube(disc(0, 0, 58), GOLD, 7),
        paint(_WINDOW, "#1b2452"),
        sparkle(-48, -48, 15),
    )
    return sprite(silhouette(art, INK, 1.4), drawn(art))


def empty_medal() -> str:
    shapes = [_TAIL, mapped(_TAIL, lambda z: -z.conjugate()), _FRILL, _WINDOW]
    return sprite(*(drawn(paint(d, "#151c42") + mark(d, "#4a5596", 3.4)) for d in shapes))
