"""A seaside salon at the blue hour: an arcade of tall arches, and the bay beyond."""

import random
from itertools import pairwise

from blackjack_game.ui.backdrop.room import ACCENT
from tools.art.drawing import through
from tools.art.scenery import figures
from tools.art.scenery.pen import box, line
from tools.art.scenery.sheet import Sheet, arch, nearer, poly, sag, solid

_INK, _GILT, _LIGHT, _CORAL = "#0a1430", "#c9a45c", "#ffe0a8", "#c8504c"
_SEA, _FLOOR = 196, 288
_ARCHES = ((0, 0, 420), *((side * x, 34, 250) for x in (390, 700, 1010) for side in (-1, 1)))


def draw(sheet: Sheet) -> None:
    _bay(sheet)
    _village(sheet)
    _lighthouse(sheet, 446)
    for x, y, scale in ((322, 236, 0.8), (690, 226, 0.55), (-690, 240, 0.7), (1010, 236, 0.8)):
        sheet.put(x, y, scale, _yacht())
    sheet.put(790, 290, 0.8, figures.palm("#0e2a48", -40, 190))
    sheet.put(-800, 290, 0.8, figures.palm("#0e2a48", 50, 200))
    _arcade(sheet)
    for x in (-545, 545, -1165, 1165):
        _chandelier(sheet, x, 128)
    for x in (-237, 237, -855, 855):
        sheet.glow(x, 150, 70, _LIGHT, 0.5)
        shell = solid("M0 18L-20-10Q-14-22-7-18Q0-28 7-18Q14-22 20-10Z", _LIGHT)
        sheet.put(x, 150, 1, shell, line("M0 18L-7-18M0 18L7-18M0 16V30", _GILT, 2))
        sheet.lamp(x, 146, 52)
    sheet.put(596, 352, 0.86, figures.dancers(_INK, _LIGHT, _CORAL))
    sheet.put(-560, 368, 0.9, figures.cafe_table(_INK, "#9fb0c8", _LIGHT))
    sheet.put(-640, 380, 1, figures.lady(_INK, _LIGHT, "#d8b060"))
    for x, scale in ((-900, 1.15), (890, 1.1)):
        sheet.put(x, 372, scale, figures.potted_palm("#0a3038", "#16305c", _GILT))


def _bay(sheet: Sheet) -> None:
    chance = random.Random(5)
    sheet.fill(
        sheet.band(-10, _SEA), sheet.fade(0, _SEA, "#1c4690", "#3f7cb8", "#8fa6c4", "#eab0a0")
    )
    clouds = ((-470, 104, 130), (300, 110, 150), (620, 140, 120), (-760, 130, 140))
    puffs = (
        f"M{x} {y}a14 14 0 0 1 24-12a22 22 0 0 1 42-2a16 16 0 0 1 26 8L{x + w} {y}Z"
        for x, y, w in clouds
    )
    sheet.fill(puffs, "#f4c4b8", 0.55)
    sheet.fill(sheet.band(_SEA, _FLOOR), sheet.fade(_SEA, _FLOOR, "#3a94b4", "#146094", "#0e4478"))
    waves = (
        box(chance.randint(-1150, 1150), y, chance.randint(16, 60), 2)
        for y in range(_SEA + 4, 260, 5)
        for _ in range(12)
    )
    sheet.fill(waves, "#f4d0c4", 0.4)


def _village(sheet: Sheet) -> None:
    chance = random.Random(6)
    sheet.fill("M-1140 200V120L-900 150L-640 166L-520 110Q-440 106-390 152T-250 200Z", "#3a5c94")
    sheet.fill("M-560 222V140Q-470 140-420 178T-290 212L-276 222Z", "#1c3c68")
    houses = [
        (x + chance.randint(-3, 3), y)
        for y, end in ((146, -480), (164, -440), (182, -400), (201, -330))
        for x in range(-524, end, 25)
    ]
    for start, colour in enumerate(("#e0b088", "#d08478", "#d8ccb4")):
        sheet.fill((box(x, y, 21, 18) for x, y in houses[start::3]), colour)
    sheet.fill(
        [
            *(poly(x - 2, y, x + 10, y - 7, x + 23, y) for x, y in houses),
            poly(-472, 124, -464, 106, -456, 124),
        ],
        "#9c3c3c",
    )
    sheet.fill(box(-470, 124, 12, 34), "#d8ccb4")
    sheet.fill((box(x + dx, y + 5, 4, 7) for x, y in houses for dx in (4, 13)), "#3c3450")
    sheet.fill(
        (box(x, 226 + n % 3 * 7, 18, 2) for n, x in enumerate(range(-520, -310, 15))), _LIGHT, 0.6
    )


def _lighthouse(sheet: Sheet, x: int) -> None:
    sheet.fill(poly(x, 122, x - 190, 92, x - 190, 140), "#fff2c4", 0.3)
    sheet.fill(f"M{x - 56} 222l22-16l24-6h34l50 8v14Z", "#14284c")
    sheet.fill(poly(x - 8, 130, x + 8, 130, x + 14, 204, x - 14, 204), "#e4dccc")
    stripes = poly(x - 9, 144, x + 9, 144, x + 10, 158, x - 10, 158) + poly(
        x - 12, 174, x + 12, 174, x + 13, 188, x - 13, 188
    )
    sheet.fill(stripes + poly(x - 10, 115, x, 104, x + 10, 115) + box(x - 12, 128, 24, 4), _CORAL)
    sheet.bulbs([(x, 122)], 6.5, "#fff2c4")


def _yacht() -> str:
    sails = solid("M0-10V-92Q30-50 40-10ZM-4-10V-78Q-16-40-34-10Z", "#efe2d0")
    return (
        sails
        + solid("M-38-6H46L34 4H-28Z", _INK)
        + solid(box(-20, 8, 50, 2) + box(-8, 14, 28, 2), "#efe2d0", 0.5)
    )


def _arcade(sheet: Sheet) -> None:
    posts = "".join(f"M{x} 262h5q6 16 0 26h-5q-6-10 0-26Z" for x in range(-1140, 1140, 17))
    sheet.fill(posts + box(-1140, 256, 2280, 7), "#7c92b8")
    openings = "".join(arch(x, top, w, _FLOOR) for x, top, w in _ARCHES)
    wall = sheet.fade(-40, _FLOOR, "#0c1638", "#1e3264", "#3c4c7c")
    sheet.add(
        f'<path d="{sheet.band(-100, _FLOOR + 1)}{openings}" fill="{wall}" fill-rule="evenodd"/>'
    )
    sheet.line(openings, _GILT, 4)
    sheet.line((arch(x, top - 12, w + 24, _FLOOR) for x, top, w in _ARCHES), _GILT, 1.5, 0.5)
    sheet.line("M-1300-46" + "h20v-20h20v20" * 65 + "M-1300-34H1300", _GILT, 2.5, 0.45)
    for x, top, w in _ARCHES[1:]:
        r = w / 2 - 2
        drape = f"M0 {top + 2}A{r} {r} 0 0 1 {r} {top + w / 2}V{_FLOOR}h-22"
        drape += f"Q{r - 20} 240 {r - 8} 206Q{r - 30} {top + 50} 0 {top + 2}Z"
        tied = solid(drape, "#8c3446") + line(f"M{r - 12} 206h13", _GILT, 5)
        sheet.put(x, 0, 1, tied)
        sheet.put(x, 0, 1, tied, flip=True)
    sheet.fill(sheet.band(_FLOOR, 341), "#16264e")
    rows = (1, 1.09, 1.2, 1.33, 1.48)
    tiles = (
        through(
            [
                nearer(x, _FLOOR, far),
                nearer(x + 56, _FLOOR, far),
                nearer(x + 56, _FLOOR, near),
                nearer(x, _FLOOR, near),
            ]
        )
        for row, (far, near) in enumerate(pairwise(rows))
        for x in range(-1372 + row % 2 * 56, 1300, 112)
    )
    sheet.fill(tiles, sheet.fade(_FLOOR, 340, "#62799f", "#2c4070"))


def _chandelier(sheet: Sheet, x: int, y: int) -> None:
    sheet.glow(x, y, 120, _LIGHT, 0.4)
    sheet.line(
        f"M{x}-100V{y - 50}"
        + "".join(
            f"M{x} {y - 56}Q{x + dx * 0.2:g} {y - 16} {x + dx} {y - 4}" for dx in (-58, -28, 28, 58)
        ),
        _GILT,
        2,
    )
    tiers = ((58, 0), (40, 17), (20, 34))
    drops = (
        poly(at, y + dy, at + 4, y + dy + 9, at, y + dy + 21, at - 4, y + dy + 9)
        for half, dy in tiers
        for at in range(x - half, x + half + 1, 10)
    )
    sheet.fill(drops, _LIGHT, 0.9)
    sheet.fill((box(x - half - 4, y + dy - 3, 2 * half + 8, 4) for half, dy in tiers), _GILT)
    sheet.bulbs(sag((x - 56, y - 12), (x + 56, y - 12), 0, 3), 4, ACCENT)
    sheet.lamp(x, y + 14, 76)
