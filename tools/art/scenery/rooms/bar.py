"""A back-room bar under a brick vault: bottles on the left, a band on the right."""

import random

from blackjack_game.ui.backdrop.room import ACCENT
from tools.art.drawing import polar
from tools.art.scenery import figures
from tools.art.scenery.pen import box, line, ring, spokes
from tools.art.scenery.sheet import Sheet, arch, nearer, neon, poly, sag, solid

_INK, _AMBER, _WOOD, _BRASS = "#150a0e", "#f0a444", "#3d1c16", "#b98a3e"
_GLASS = ("#1c4a34", "#5a1a16", "#2b1410", "#7c4a14", "#1d3446")


def draw(sheet: Sheet) -> None:
    _bricks(sheet)
    _mirror(sheet)
    for x in (-372, -650, -928):
        _shelves(sheet, x)
    _stage(sheet)
    _door(sheet, 905)
    _counter(sheet)
    for x, y in ((1080, 300), (1176, 300), (1128, 220), (1250, 310)):
        sheet.put(x, y, 1, _barrel())
    sheet.put(724, 400, 1.05, figures.cafe_table(_INK, "#5c1620", _AMBER))
    sheet.lamp(724, 292, 46)
    sheet.put(846, 420, 1.25, figures.lady(_INK, _AMBER, "#17614c"), flip=True)
    for x, y, scale in ((-236, 62, 0.8), (236, 62, 0.8), (-512, 130, 1), (-790, 140, 1.1)):
        _pendant(sheet, x, y, scale)


def _bricks(sheet: Sheet) -> None:
    chance = random.Random(1)
    sheet.fill(sheet.band(-100, 290), sheet.fade(-60, 290, "#170b12", "#3a1719", "#54231c"))
    bricks = [
        box(x + row % 2 * 24, row * 20 - 100, 44, 16)
        for row in range(19)
        for x in range(-1300, 1300, 48)
        if chance.random() < 0.4
    ]
    sheet.fill(bricks[::2], "#a8502c", 0.16)
    sheet.fill(bricks[1::2], "#0c0408", 0.26)
    sheet.fill(sheet.band(282, 341), sheet.fade(282, 340, "#47231a", "#1e0f10"))
    boards = (f"M{x} 282L{nearer(x, 282, 1.52)[0]:.0f} 340" for x in range(-1300, 1300, 44))
    sheet.line(boards, _INK, 1.6, 0.6)
    sheet.line("M-1300-32H1300M-1300-14H330q14 0 14-14V-100", "#0d070b", 9)
    sheet.line("M-1300-35H1300", _BRASS, 1.5, 0.4)


def _mirror(sheet: Sheet) -> None:
    sheet.glow(0, 190, 420, "#e0782c", 0.5)
    sheet.fill(arch(0, -16, 452, 341), "#26100f")
    sheet.line(spokes(0, 210, 200, 226, range(-90, 91, 6)), "#6e3020", 15)
    sheet.fill(arch(0, 14, 392, 341), sheet.fade(14, 340, "#7d3f1c", "#bd742e", "#8a4a20"))
    rays = (
        poly(0, 250, *polar(0, 210, 195, a), *polar(0, 210, 195, a + 9)) for a in range(-85, 85, 18)
    )
    sheet.fill(rays, "#ffd27a", 0.1)
    sheet.line(arch(0, 14, 392, 345), _BRASS, 5)


def _shelves(sheet: Sheet, x: int) -> None:
    chance = random.Random(x)
    sheet.fill(arch(x, 34, 244, 290), "#1d0d0e")
    sheet.fill(arch(x, 46, 220, 290), sheet.fade(46, 250, "#3c1a12", "#a85c20", "#e8a040"))
    bottles: dict[str, list[str]] = {colour: [] for colour in _GLASS}
    labels = []
    for y, half in ((124, 76), (186, 94), (248, 94)):
        for at in range(x - half, x + half + 1, 21):
            tall, w = chance.choice((34, 42, 46, 50)), chance.choice((6, 7, 8.5))
            shoulder = y - tall * chance.choice((0.55, 0.66))
            side = ((w, y), (w, shoulder), (2.4, shoulder - 7), (2.4, y - tall))
            outline = [(at - dx, up) for dx, up in side] + [(at + dx, up) for dx, up in side[::-1]]
            bottles[chance.choice(_GLASS)].append(poly(*(n for point in outline for n in point)))
            labels.append(box(at - w + 2, y - 17, 2 * w - 4, chance.choice((7, 10))))
    for colour, shapes in bottles.items():
        sheet.fill(shapes, colour)
    sheet.fill(labels, "#f3d9a0", 0.6)
    sheet.fill((box(x - 112, y, 224, 6) for y in (124, 186, 248)), "#1d0d0e")
    sheet.line(arch(x, 46, 220, 290), _BRASS, 2, 0.7)


def _counter(sheet: Sheet) -> None:
    sheet.put(-600, 356, 1, figures.gentleman("#241012", _AMBER, "none", "M17-153L40-150L38-178"))
    sheet.fill(poly(-568, 156, -556, 152, -548, 184, -562, 188), "#d8d2c0")
    sheet.fill(poly(-1300, 292, -262, 252, -262, 316, -480, 341, -1300, 341), _WOOD)
    flutes = (f"M{x} {254 - (x + 262) * 0.04:.0f}V341" for x in range(-1290, -470, 26))
    sheet.line(flutes, _INK, 5, 0.5)
    sheet.fill(poly(-1300, 266, -276, 243, -250, 249, -250, 257, -1300, 304), "#8a4522")
    sheet.line("M-1300 296L-250 251", _AMBER, 3, 0.8)
    sheet.put(-440, 372, 1.05, figures.gentleman(_INK, _AMBER))
    sheet.put(-312, 362, 1, figures.lady(_INK, _AMBER, "#a3202c"), flip=True)
    sheet.put(-850, 440, 1.35, figures.gentleman(_INK, _AMBER))


def _stage(sheet: Sheet) -> None:
    sheet.fill(box(268, 20, 430, 270), sheet.fade(20, 290, "#2a0812", "#7a1424", "#8e1c26"))
    sheet.fill(
        (poly(x, 20, x + 5, 20, x + 13, 290, x - 3, 290) for x in range(276, 690, 27)),
        "#1c040c",
        0.42,
    )
    sheet.fill(ring(430, 196, 118), "#ffb060", 0.36)
    sheet.fill(ring(430, 196, 104), "#ffd28a", 0.24)
    swags = "".join("q-43 44-86 0" for _ in range(5))
    sheet.fill(f"M268 8H698V40{swags}Z", "#43091a")
    sheet.line(f"M698 40{swags}", _BRASS, 2.5, 0.7)
    sheet.fill(poly(262, 284, 704, 284, 760, 306, 276, 306), "#6a3820")
    sheet.fill(box(276, 306, 484, 22), _INK)
    sheet.put(348, 298, 0.86, figures.bassist(_INK, "#ffd28a", "#5e2410"))
    sheet.put(516, 298, 0.86, figures.trumpeter(_INK, "#ffd28a", "#ffd45e"), flip=True)
    drums = (
        line("M-44 0V-104M50 0V-84", _INK, 3),
        solid("M-70-102Q-44-114-18-106ZM28-86Q50-96 74-82Z", _BRASS),
        solid(ring(0, -38, 38) + box(-30, -96, 32, 22), _INK),
        solid(ring(0, -38, 31), "#b8935e"),
        solid("M0-58L15-38L0-18L-15-38Z", "#7a1424"),
    )
    sheet.put(620, 298, 0.86, *drums)
    sheet.bulbs(sag((300, 316), (640, 316), 0, 7), 4)


def _door(sheet: Sheet, x: int) -> None:
    sheet.fill(box(x - 62, 112, 124, 172), _INK)
    sheet.fill(box(x - 52, 122, 104, 162), "#23383a")
    sheet.fill((ring(x + side, y, 2) for side in (-44, 44) for y in range(132, 280, 18)), "#5c7470")
    sheet.fill(box(x - 26, 152, 52, 16), _AMBER)
    sheet.fill(ring(x - 9, 160, 4) + ring(x + 11, 160, 4) + box(x + 22, 208, 16, 6), _INK)
    sheet.glow(756, 172, 110, ACCENT, 0.35)
    sheet.put(
        756,
        172,
        1,
        neon("M-36-34H36L0 6ZM0 6V44M-20 44H20", ACCENT),
        neon("M-4-14L24-52", "#6dffb0", 3),
    )
    sheet.lamp(756, 162, 70)


def _barrel() -> str:
    staves = line("M-22-36V36M0-42V42M22-36V36", _INK, 2, 0.6)
    return (
        solid(ring(0, 0, 47), _INK)
        + solid(ring(0, 0, 41), "#5e321c")
        + staves
        + line(ring(0, 0, 44), _BRASS, 2, 0.6)
    )


def _pendant(sheet: Sheet, x: float, y: float, scale: float) -> None:
    beam = sheet.fade(y, y + 210, ("#ffd98a", 0.3), ("#ffd98a", 0))
    sheet.fill(poly(x - 32 * scale, y, x + 32 * scale, y, x + 110, y + 210, x - 110, y + 210), beam)
    shade = (
        line("M0-30V-260", _INK, 3),
        solid(ring(0, 0, 11), "#fff0c4"),
        solid("M-38 0C-36-20-16-26-8-28V-38H8V-28C16-26 36-20 38 0Z", "#146044"),
        solid("M-30-4C-27-16-16-22-8-24C-16-18-20-12-21-4Z", "#58c08c", 0.7),
        line("M-38 0H38", "#ffd98a", 3),
    )
    sheet.put(x, y, scale, *shade)
    sheet.lamp(x, y + 6, 64)
