"""The title's doors: a brass portal, and a poster of what lies behind it."""

import random
from collections.abc import Callable
from functools import partial

from tools.art.drawing import BRASS, CYAN, GOLD, IVORY, NAVY, PINK, RED, place, polar, star
from tools.art.scenery import figures, pen
from tools.art.scenery.pen import DARK_BRASS, SPADE, box, line, ring, spokes
from tools.art.scenery.props import HEART, card, chip_stack
from tools.art.scenery.sheet import Sheet, arch, drawn, poly, solid

_AREA = (-150, 0, 300, 330)
_INK = "#140a26"


def files() -> dict[str, str]:
    posters = {"arcade": _tower, "party": _toast, "tables": _table, "school": _school}
    return {f"title/{name}.svg": drawn(_AREA, partial(_door, art)) for name, art in posters.items()}


def _door(poster: Callable[[Sheet], None], sheet: Sheet) -> None:
    poster(sheet)
    opening = arch(0, 16, 268, 340)
    sheet.add(pen.fill(box(-152, -2, 304, 344) + opening, "#170a24"))
    fans = (spokes(x, 0, 12, 52, range(a, a + 61, 15)) for x, a in ((-150, 105), (150, 195)))
    sheet.line(fans, DARK_BRASS, 2.5)
    sheet.line(opening, BRASS, 7)
    sheet.line(box(-148.5, 1.5, 297, 340), DARK_BRASS, 3)
    sheet.fill(poly(-16, 0, 16, 0, 10, 30, -10, 30), GOLD)


def _rays(sheet: Sheet, y: float, top: str, foot: str) -> None:
    sheet.fill(sheet.band(0, 330), sheet.fade(0, 330, top, foot))
    rays = (poly(0, y, *polar(0, y, 330, a), *polar(0, y, 330, a + 10)) for a in range(-5, 355, 20))
    sheet.fill(rays, "#fff", 0.13)


def _tower(sheet: Sheet) -> None:
    """Five floors, with the crown at the top."""
    _rays(sheet, 84, "#ff3d8b", "#5a1480")
    sheet.fill("M-150 330V226h24v-24h26v50h22v78ZM150 330V206h-22v-20h-24v60h-26v84Z", "#3a0f5c")
    for floor in range(5):
        half, y = 90 - floor * 15, 290 - floor * 42
        sheet.fill(box(-half, y, 2 * half, 44), _INK)
        sheet.fill(box(-half - 5, y - 2, 2 * half + 10, 5), BRASS)
        windows = (arch(x, y + 11, 13, y + 35) for x in range(-half + 15, half - 14, 30))
        sheet.fill(windows, (CYAN, "#7df0b0", GOLD, "#ff9a3c", "#ff8fbc")[floor])
    sheet.glow(0, 84, 84, "#fff2c4", 0.8)
    crown = poly(-36, 114, -48, 62, -21, 84, 0, 48, 21, 84, 48, 62, 36, 114)
    sheet.add(
        line(crown, _INK, 7),
        solid(crown + ring(-48, 60, 6) + ring(48, 60, 6) + ring(0, 46, 6), GOLD),
    )
    sheet.fill(poly(0, 86, 8, 97, 0, 108, -8, 97), RED)
    sheet.fill(
        (
            star(x, y, r, r / 3.4, 4)
            for x, y, r in ((-88, 130, 18), (92, 146, 14), (76, 104, 8), (-104, 176, 9))
        ),
        IVORY,
    )


def _toast(sheet: Sheet) -> None:
    _rays(sheet, 150, "#ffb03a", "#e0482c")
    chance = random.Random(9)
    for colour in (IVORY, CYAN, "#8a3fc4"):
        spots = [
            (chance.randint(-130, 130), chance.randint(30, 190), chance.randint(0, 90))
            for _ in range(9)
        ]
        sheet.fill((star(x, y, 6, 3.6, 2, turn) for x, y, turn in spots), colour)
    for x, y, colour in ((-84, 98, CYAN), (-48, 66, PINK), (82, 92, "#8a3fc4"), (48, 62, IVORY)):
        sheet.line(f"M{x} {y + 20}q8 30 0 70", _INK, 1.2, 0.6)
        sheet.add(pen.oval(x, y, 20, 24, colour), pen.oval(x - 7, y - 9, 4, 7, "#fff", 0.6))
    cheer = "M13-151L28-168L26-198M-11-151L-24-170L-20-196"
    sheet.put(-106, 452, 1.42, figures.lady("#5a1424", GOLD, "#8a3fc4", cheer))
    sheet.put(
        112, 462, 1.46, figures.gentleman("#5a1424", GOLD, arms="M17-152L34-170L30-200"), flip=True
    )
    coupe = solid("M-11-20H11Q10-9 1-8V0H5V2H-5V0H-1V-8Q-10-9-11-20Z", IVORY)
    sheet.put(
        -62,
        500,
        1.72,
        figures.gentleman(_INK, IVORY, "none", "M17-152L32-160L30-186"),
        place(29, -191, coupe, turn=12, scale=0.8),
    )
    sheet.put(
        62,
        492,
        1.72,
        figures.lady(_INK, IVORY, "#0fa0a8", "M13-151L28-160L27-184M-11-151L-28-127L-10-113"),
        place(27, -187, coupe, turn=12, scale=0.8),
        flip=True,
    )
    sheet.fill(star(0, 124, 22, 5, 4), "#fff")


def _table(sheet: Sheet) -> None:
    _rays(sheet, 170, "#12b0a0", "#064450")
    sheet.fill("M-150 262Q0 222 150 262V330H-150Z", "#05665c")
    sheet.line("M-150 262Q0 222 150 262", BRASS, 4)
    sheet.add(place(36, 168, card(HEART, RED, "K"), scale=1.2, turn=14))
    sheet.add(place(-34, 160, card(SPADE, NAVY, "A"), scale=1.2, turn=-12))
    for x, y, count, colour in (
        (-92, 306, 6, RED),
        (94, 308, 8, "#2f62d6"),
        (-30, 318, 3, "#1a1c2c"),
        (36, 320, 4, "#e3a52f"),
    ):
        sheet.put(x, y, 0.9, chip_stack(count, colour))


def _school(sheet: Sheet) -> None:
    _rays(sheet, 150, "#4a7cf0", "#22287c")
    owl(sheet)


def owl(sheet: Sheet) -> None:
    brown, buff = "#7a4426", "#f0cf96"
    sheet.fill("M-64 130Q-92 220-50 292H50Q92 220 64 130Z", brown)
    sheet.fill("M0 176Q-54 190-40 288H40Q54 190 0 176Z", buff)
    sheet.line(
        (
            f"M{x - 7} {y}l7 8l7-8"
            for y, xs in ((228, (-20, 0, 20)), (246, (-10, 10)), (264, (-20, 0, 20)))
            for x in xs
        ),
        brown,
        3,
    )
    sheet.fill("M-66 176Q-96 230-58 284Q-40 230-66 176Z", "#502a18")
    sheet.add(place(94, 190, card(SPADE, NAVY, "A"), scale=0.52, turn=16))
    sheet.fill("M62 184Q60 230 104 212Q96 262 52 262Z", "#502a18")
    sheet.fill("M-84 92L-50 106H50L84 92L72 130Q82 196 0 200Q-82 196-72 130Z", brown)
    sheet.fill(ring(-32, 148, 35) + ring(32, 148, 35), buff)
    sheet.fill(ring(-31, 148, 23) + ring(31, 148, 23), IVORY)
    sheet.fill(ring(-27, 150, 12) + ring(35, 150, 12), _INK)
    sheet.fill(ring(-23, 145, 4) + ring(39, 145, 4), "#fff")
    sheet.line(ring(-31, 148, 25) + ring(31, 148, 25) + "M-6 144H6", _INK, 4)
    sheet.fill(poly(0, 158, 10, 168, 0, 188, -10, 168), "#ff9a3c")
    sheet.fill(poly(0, 205, -24, 194, -24, 218) + poly(0, 205, 24, 218, 24, 194), RED)
    sheet.fill("M-48 84H48V112Q0 100-48 112Z" + poly(0, 50, 92, 74, 0, 96, -92, 80), _INK)
    sheet.add(line("M0 72L-70 84V112", GOLD, 3), solid(poly(-70, 106, -63, 130, -77, 130), GOLD))
    for y, half, colour in ((288, 86, RED), (309, 102, "#0f8050")):
        sheet.fill(box(-half, y, 2 * half, 21), colour)
        sheet.fill(box(-half + 12, y + 5, 2 * half - 12, 11), IVORY)
    sheet.fill((ring(x + dx, 288, 5) for x in (-24, 24) for dx in (-8, 0, 8)), "#ff9a3c")
