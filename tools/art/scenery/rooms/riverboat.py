"""The after deck of a paddle steamer at dusk, with another boat passing."""

import random

from blackjack_game.ui.backdrop.room import ACCENT
from tools.art.drawing import place, polar, through
from tools.art.scenery import figures
from tools.art.scenery.pen import box, line, ring, spokes
from tools.art.scenery.sheet import Sheet, poly, sag, solid

_INK, _PAINT, _SHADOW, _LIGHT = "#0d1420", "#b9a58c", "#4b4654", "#ffcf86"
_POSTS = (-1290, -940, -590, -240, 240, 590, 940, 1290)
_WATER = 208


def draw(sheet: Sheet) -> None:
    _river(sheet)
    sheet.put(-420, 236, 0.92, _steamer())
    for x, scale in ((-760, 1), (-900, 1.25), (-1120, 1.1), (860, 0.9), (1080, 1.2)):
        sheet.put(x, 232, scale, _cypress(x))
    _wheel(sheet, 470, 268)
    _balustrade(sheet)
    _canopy(sheet)
    sheet.put(-770, 386, 1.12, figures.gentleman(_INK, _LIGHT, "topper"))
    sheet.put(-664, 380, 1.08, figures.lady(_INK, _LIGHT, "#1b6a72"), flip=True)
    parasol = solid("M-52 0Q0-52 52 0Q39-7 26 0Q13-7 0 0Q-13-7-26 0Q-39-7-52 0Z", "#d8b9a0")
    arms = "M13-151L24-128L8-140M-11-151L-20-124L4-132"
    shaded = place(-22, -192, line("M0-30V66", _INK, 2), parasol, turn=-30)
    sheet.put(800, 392, 1.12, shaded, figures.lady(_INK, _LIGHT, "#a3283c", arms), flip=True)


def _river(sheet: Sheet) -> None:
    chance = random.Random(2)
    sky = sheet.fade(-20, _WATER, "#10283e", "#1f5560", "#7c8a6c", "#e09a52")
    sheet.fill(sheet.band(-100, _WATER), sky)
    sheet.glow(0, _WATER, 380, "#ffd27a", 0.55)
    clouds = ((-520, 96, 300), (-330, 120, 190), (300, 84, 260), (640, 128, 330), (-1000, 130, 280))
    sheet.fill(
        (f"M{x} {y}q{w * 0.4:g}-20 {w} 0q{-w * 0.5:g} 8 {-w} 0Z" for x, y, w in clouds),
        "#f0a868",
        0.45,
    )
    for colour, gap, rise in (("#55675c", 120, 14), ("#24434a", 290, 26)):
        trees = (
            ring(
                side * x, _WATER, round(min(rise + 14, (x - gap) / 9 + 5) * chance.uniform(0.6, 1))
            )
            for side in (-1, 1)
            for x in range(gap, 1320, 20)
        )
        sheet.fill(trees, colour)
    sheet.fill(sheet.band(_WATER, 341), sheet.fade(_WATER, 320, "#b98250", "#2c5a60", "#123240"))
    ripples = (
        box(round(chance.gauss(0, 520)), y, chance.randint(30, 110), 2)
        for y in range(_WATER + 5, 300, 5)
        for _ in range(6)
    )
    sheet.fill(ripples, _LIGHT, 0.3)


def _steamer() -> str:
    decks = ((-128, -36, 246), (-110, -62, 206), (-70, -84, 120))
    windows = "".join(box(x + dx, y + 7, 7, 12) for x, y, w in decks for dx in range(8, w - 8, 14))
    crowns = "".join(
        poly(
            x - 6, -150, x - 11, -166, x - 4, -159, x, -168, x + 4, -159, x + 11, -166, x + 6, -150
        )
        for x in (54, 80)
    )
    smoke = "".join(ring(66 - n * 24, -176 - n**0.6 * 9, 9 + n * 2.4) for n in range(8))
    return "\n".join(
        [
            solid(smoke, "#0f2636", 0.55),
            solid(
                "".join(box(x + 8, 4 + n * 7, w - 30 * n, 3) for n, (x, _, w) in enumerate(decks)),
                _LIGHT,
                0.6,
            ),
            solid(box(48, -152, 12, 100) + box(74, -152, 12, 100) + crowns, _INK),
            solid(
                "".join(box(x, y, w, 26) for x, y, w in decks) + box(-4, -102, 34, 20), "#d2bfa0"
            ),
            solid(
                "".join(box(x - 6, y - 2, w + 12, 4) for x, y, w in decks) + box(-9, -105, 44, 4),
                "#7c1c26",
            ),
            solid(windows + box(2, -97, 22, 9), "#8a4a1c"),
            solid("M-140-12H150L134 2H-134Z", _INK),
            solid(ring(-142, -22, 27), "#8c1e26"),
            line(spokes(-142, -22, 4, 27, range(0, 360, 30)), _INK, 2),
        ]
    )


def _cypress(seed: int) -> str:
    chance = random.Random(seed)
    boughs = ((-30, -104, 50), (26, -124, 56), (-8, -148, 42), (44, -88, 32))
    crown = "".join(
        f"M{x - w} {y}q{w * 0.3:g}-26 {w} -22q{w * 0.7:g}-2 {w} 22Z" for x, y, w in boughs
    )
    moss = "".join(
        poly(at - 4, y - 2, at + 4, y - 2, at, y + chance.randint(10, 42))
        for x, y, w in boughs
        for at in range(x - w + 6, x + w, 9)
    )
    return solid(crown + moss + "M-20 0Q-4-14-4-150H4Q4-14 22 0Z", "#112a34")


def _wheel(sheet: Sheet, x: int, y: int) -> None:
    angles = range(6, 366, 20)
    sheet.line(ring(x + 34, y - 4, 150) + spokes(x + 34, y - 4, 20, 172, angles), "#4a1220", 7)
    blades = (
        through(
            [
                polar(x, y, 150, a),
                polar(x, y, 182, a),
                polar(x + 36, y - 4, 180, a + 2),
                polar(x + 36, y - 4, 148, a + 2),
            ]
        )
        for a in angles
    )
    sheet.fill(blades, "#7e1c26")
    sheet.line(spokes(x, y, 20, 182, angles), "#bf3030", 8)
    sheet.line(ring(x, y, 150) + ring(x, y, 92), "#d6423a", 9)
    sheet.fill(ring(x, y, 30), "#d9b25f")
    chance = random.Random(4)
    spray = (
        ring(
            *polar(x + 20, y, chance.uniform(186, 226), chance.uniform(48, 96)),
            chance.randint(2, 6),
        )
        for _ in range(40)
    )
    sheet.fill(spray, "#d6ecea", 0.35)
    sheet.bulbs((polar(x, y, 150, a) for a in range(-74, 87, 20)), 3.5)


def _balustrade(sheet: Sheet) -> None:
    turned = "h6v8q7 12 0 22v22h-6v-22q-7-10 0-22Z"
    sheet.fill((f"M{x} 290{turned}" for x in range(-1296, 1300, 22)), "#8c8078")
    sheet.fill(sheet.band(282, 293), "#4a2016")
    sheet.fill(sheet.band(282, 285), "#c07c44")


def _canopy(sheet: Sheet) -> None:
    sheet.fill(sheet.band(-100, 14), "#141a2a")
    sheet.line((f"M{x} 12L{x * 1.7:.0f}-100" for x in range(-1300, 1300, 60)), "#262c40", 5)
    brackets, holes = [], []
    for x in _POSTS:
        brackets.append(
            f"M{x - 96} 12H{x + 96}V24Q{x + 14} 28 {x + 8} 112H{x - 8}Q{x - 14} 28 {x - 96} 24Z"
        )
        holes += [
            ring(x + side * dx, y, r)
            for side in (-1, 1)
            for dx, y, r in ((22, 34, 10), (46, 25, 6), (14, 58, 4), (64, 21, 3))
        ]
    sheet.fill([*brackets, *(ring(x, 14, 10) for x in range(-1300, 1300, 20))], _SHADOW)
    sheet.fill(holes, "#16303f")
    sheet.fill(
        (
            box(x - 8, 12, 16, 330) + box(x - 13, 108, 26, 9) + box(x - 14, 262, 28, 80)
            for x in _POSTS
        ),
        sheet.fade(20, 190, _SHADOW, _PAINT),
    )
    sheet.fill((box(x + 2, 117, 6, 145) + box(x + 5, 262, 9, 80) for x in _POSTS), _INK, 0.35)
    for start, end in (
        (-940, -590),
        (-590, -240),
        (240, 590),
        (590, 940),
        (-1290, -940),
        (940, 1290),
    ):
        string = sag((start, 112), (end, 112), 24, 6)
        sheet.line(through(string, close=False), _INK, 1.5)
        sheet.bulbs(((x, y + 8) for x, y in string[1:-1:2]), 7, ACCENT)
        sheet.bulbs(((x, y + 8) for x, y in string[2:-1:2]), 7, "#ffb070")
    for x in (-240, 940):
        sheet.line(ring(x, 226, 25), "#d8c8ac", 13)
        sheet.line(spokes(x, 226, 18, 32, range(45, 360, 90)), "#b32a2e", 14)
