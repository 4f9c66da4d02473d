"""A party match's prizes and tokens, and the ballroom of its lobby and podium."""

import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from tools.art.drawing import (
    BRASS,
    CYAN,
    GOLD,
    PINK,
    RED,
    document,
    line,
    mirrored,
    path,
    place,
    polar,
    star,
    through,
)
from tools.art.scenery.dealers.poster import INK, WHITE, dark, egg, flat, light, solid, whole
from tools.art.scenery.pen import DARK_BRASS, SPADE, blend, box, brush, dot, oval, spokes
from tools.art.scenery.sheet import Area, Sheet, arch, drawn, poly, sag

_GOLD, _SILVER, _WALL = "#ffc83c", "#ccd6e8", "#221a56"
_FESTIVE = (PINK, GOLD, CYAN, "#9a6cf0")


def files() -> dict[str, str]:
    tokens = (trophy, rosette, cover, chair, ready, crown)
    ballroom: dict[str, tuple[Area, Callable[[Sheet], None]]] = {
        "ballroom": ((0, 0, 160, 200), _wallpaper),
        "bunting": ((0, 0, 240, 56), _bunting),
        "dance-floor": ((0, 0, 480, 260), _dance_floor),
        "balloons-left": ((0, 0, 320, 700), partial(_balloons, flip=False)),
        "balloons-right": ((-320, 0, 320, 700), partial(_balloons, flip=True)),
    }
    return {
        **{f"party/{t.__name__}.svg": document(200, 200, place(100, 100, *t())) for t in tokens},
        **{f"menus/{name}.svg": drawn(area, draw) for name, (area, draw) in ballroom.items()},
    }


def trophy() -> list[str]:
    handle = "M48 -62C98 -78 94 -10 34 2"
    return [
        mirrored(0, line(handle, dark(_GOLD, 0.7), 14), line(handle, _GOLD, 10)),
        solid(whole("M0 14L12 14C6 40 14 52 34 58L34 66L0 66"), _GOLD),
        flat(egg(0, 30, 19, 7), light(_GOLD)),
        solid(whole("M0 -78L58 -78C58 -20 40 22 0 22"), _GOLD, lit=0.75),
        flat(whole("M0 -90L64 -90L62 -76L0 -76"), light(_GOLD)),
        brush("M-43 -68C-42 -40 -36 -18 -24 -2", WHITE, 8, 0.85),
        place(0, -34, path(SPADE, dark(_GOLD, 0.75)), scale=0.48),
        solid(whole("M0 64L46 64L46 84L54 84L54 95L0 95"), "#6a2c3c", lit=0.95),
        flat(whole("M0 71L26 71L26 86L0 86"), GOLD),
        path(star(56, -84, 16, 4, 4), "#fff"),
    ]


def rosette() -> list[str]:
    blue = "#2f7cf0"
    tail = flat("M2 10L36 0L60 84L38 76L26 96Z", blue) + line("M21 14L41 72", WHITE, 5)
    return [
        mirrored(0, tail),
        flat(star(0, -28, 68, 58, 18), blue),
        line(spokes(0, -28, 40, 57, range(10, 360, 20)), dark(blue, 0.45), 2.5),
        flat(star(0, -28, 49, 43, 18), WHITE),
        solid(egg(0, -28, 36), _GOLD),
        flat(star(0, -27, 26, 11, 5), WHITE),
    ]


def cover() -> list[str]:
    return [
        oval(0, 58, 98, 20, "#000", 0.3),
        flat(egg(0, 50, 95, 20), dark(_SILVER, 0.3)),
        flat(egg(0, 45, 95, 19), _SILVER),
        flat(whole("M0 -58L6 -58L12 -42L0 -42"), BRASS),
        solid(whole("M0 -46C50 -46 78 -8 78 40Q50 55 0 55"), _SILVER, shade="#8490b4", lit=0.72),
        line("M-77 33Q-48 47 0 47Q48 47 77 33", BRASS, 5),
        solid(egg(0, -64, 14), _GOLD),
        brush("M-62 18C-60 -8 -46 -26 -22 -34", "#fff", 10),
        line("M-13 -7C-13 -25 15 -25 15 -7C15 4 1 3 1 15", "#3c4474", 8) + dot(1, 30, 5, "#3c4474"),
    ]


def chair() -> list[str]:
    velvet = "#b82450"
    back = "M0 -92Q16 -94 22 -82Q40 -86 46 -68Q66 -64 62 -42L44 28L0 28"
    return [
        oval(0, 88, 70, 8, "#000", 0.3),
        mirrored(0, flat("M38 56L54 56L56 90L50 90Z", BRASS)),
        solid(whole(back), velvet, lit=0.9),
        mirrored(0, line("M22 -82L9 16M46 -68L26 16", dark(velvet, 0.5), 3)),
        line(whole(back), BRASS, 4),
        solid(whole("M0 14Q44 14 54 26L56 48L0 48"), light(velvet, 0.15), lit=1),
        mirrored(0, flat("M48 4C48 -10 74 -12 74 4L64 54L48 54Z", dark(velvet, 0.15))),
        flat(whole("M0 48L65 48L63 60L0 60"), BRASS),
    ]


def ready() -> list[str]:
    tick = "M-42 4L-13 33L43 -30"
    return [
        flat(egg(0, 0, 95), WHITE, 4),
        solid(egg(0, 0, 82), "#14a05c", lit=0.95),
        place(3, 6, line(tick, "#0a5038", 26)),
        line(tick, WHITE, 26),
    ]


def crown() -> list[str]:
    """Few and thick points with a dark edge, to read when small, tilted and over any hat."""
    band = whole("M0 34Q40 34 68 28L64 62Q36 70 0 70")
    points = whole("M0 -58L34 4L80 -34L66 44L0 50")
    tips = egg(0, -60, 15) + egg(-79, -36, 13) + egg(79, -36, 13)
    return [
        line(points + band + tips, INK, 13),
        solid(points, _GOLD, lit=0.9),
        flat(tips, WHITE),
        flat(band, "#f09a1c"),
        flat(whole("M0 -12L15 10L0 30"), RED),
        *(dot(x, y, 8, WHITE) for x, y in ((-42, 50), (0, 52), (42, 50))),
    ]


def _wallpaper(sheet: Sheet) -> None:
    sheet.fill(box(-2, -2, 164, 204), _WALL)
    fans = ((80, 100), (0, 200), (160, 200), (0, 0), (160, 0))
    sheet.line((arch(x, y - 96, 140, y) for x, y in fans), "#2c2368", 3)
    sheet.line((spokes(x, y, 16, 80, range(-45, 46, 15)) for x, y in fans), "#282060", 3)
    sheet.fill((star(x, y, 9, 3, 4) for x, y in fans), BRASS, 0.3)


def _bunting(sheet: Sheet) -> None:
    """Shallow, as titles are written just under it."""
    knots = sag((0, 2), (240, 2), 14, 6)
    for ((x0, y0), (x1, y1)), colour in zip(pairwise(knots), (*_FESTIVE, WHITE, RED), strict=True):
        sheet.fill(poly(x0 + 3, y0, x1 - 3, y1, (x0 + x1) / 2, (y0 + y1) / 2 + 34), colour)
    sheet.line("M0 2Q120 30 240 2", WHITE, 2.5)


def _dance_floor(sheet: Sheet) -> None:
    chance = random.Random(17)
    sheet.fill(box(-1, 12, 482, 250), sheet.fade(12, 170, "#2c1440", "#0c0820"))
    tiles = ((x, y) for y in range(36, 260, 40) for x in range(60, 480, 120))
    sheet.fill((poly(x - 60, y, x, y - 20, x + 60, y, x, y + 20) for x, y in tiles), "#fff", 0.04)
    sheet.fill(box(-1, 10, 482, 5), DARK_BRASS)
    for colour in _FESTIVE:
        spots = [(chance.uniform(10, 460), chance.uniform(24, 240)) for _ in range(6)]
        scraps = (
            poly(x, y, x + 9, y + chance.uniform(-4, 2), x + 12, y + 4, x + 3, y + 6)
            for x, y in spots
        )
        sheet.fill(scraps, colour, 0.3)


def _balloon(x: float, y: float, size: float, turn: float, colour: str) -> str:
    skin = whole("M0 -54C28 -54 44 -32 44 -8C44 22 18 48 0 52")
    return place(
        x,
        y,
        flat("M0 48L7 60L-7 60Z", dark(colour)),
        solid(skin, colour),
        brush("M-31 -10C-32 -26 -24 -38 -12 -42", "#fff", 7, 0.7),
        scale=size,
        turn=turn,
    )


def _streamer(x: float, y: float, curls: int, colour: str) -> str:
    coil = (polar(x, y + 10 + turn / 12, 11, turn) for turn in range(0, 360 * curls, 30))
    return line(through(coil, close=False), colour, 4.5)


def _balloons(sheet: Sheet, flip: bool) -> None:
    """They fill the corner, and keep to the edge below the title."""
    pink, gold, cyan, violet = _FESTIVE[::-1] if flip else _FESTIVE
    bunch = (
        (150, 78, 0.9, 24, violet),
        (40, 70, 1.05, -4, cyan),
        (98, 122, 1, 14, pink),
        (26, 180, 0.9, 2, gold),
    )
    strings = "".join(
        "M{:.0f} {:.0f}Q24 280 4 400".format(*polar(x, y, -58 * size, turn))
        for x, y, size, turn, _ in bunch
    )
    streamers = (
        _streamer(222, -4, 5, gold),
        _streamer(276, -4, 3, cyan),
        _streamer(14, 390, 8, blend(pink, _WALL, 0.3)),
    )
    parts = (*streamers, line(strings, WHITE, 1.5, opacity=0.4))
    sheet.put(0, 0, 1, *parts, *(_balloon(*balloon) for balloon in bunch), flip=flip)
