"""A penthouse at night: a wall of glass, the moon, and the tops of the other towers."""

import random

from blackjack_game.ui.backdrop.room import ACCENT
from tools.art.drawing import star, through
from tools.art.scenery import figures
from tools.art.scenery.pen import box, line, ring
from tools.art.scenery.sheet import Sheet, arch, poly, solid

_INK, _GILT, _LIGHT, _MOON = "#07061a", "#b8924c", "#ffd98a", "#b9b4dc"
_FLOOR = 296


def draw(sheet: Sheet) -> None:
    _sky(sheet)
    sheet.put(400, 92, 0.9, _airship())
    city(sheet, _FLOOR, 1)
    for x, top, width in ((-330, 70, 76), (-700, 120, 84), (610, 128, 66), (1050, 90, 80)):
        spire(sheet, x, top, width, _FLOOR, ACCENT)
    _glass_wall(sheet)
    sheet.put(470, 350, 1, _piano())
    sheet.put(322, 356, 0.95, figures.lady(_INK, _MOON, ACCENT))
    sheet.put(-500, 362, 1, figures.gentleman(_INK, _MOON, "none"))
    sheet.put(800, 346, 1, _panther(), flip=True)
    sheet.put(-790, 352, 1, _sofa())
    for x in (-610, 690, -1010, 1130):
        sheet.fill(
            poly(x - 26, 170, x - 70, 40, x + 70, 40, x + 26, 170),
            sheet.fade(40, 170, (_LIGHT, 0), (_LIGHT, 0.4)),
        )
        sheet.put(
            x,
            170,
            1,
            solid("M-28 0H28L18 10H-18ZM-14 13H14L3 26V176H-3V26Z", _GILT),
            line("M-26 0H26", "#fff2c4", 3),
        )
        sheet.lamp(x, 162, 60)


def _sky(sheet: Sheet) -> None:
    chance = random.Random(7)
    sheet.fill(sheet.band(-100, _FLOOR), sheet.fade(-40, _FLOOR, "#0a0a2c", "#1e1a5a", "#43307c"))
    sheet.fill(sheet.band(120, _FLOOR), sheet.fade(120, _FLOOR, (ACCENT, 0), (ACCENT, 0.55)))
    stars = (
        star(chance.randint(-1300, 1300), chance.randint(-60, 150), r, r / 3, 4)
        for r in (2, 3, 5) * 26
    )
    sheet.fill(stars, "#e4e0ff", 0.7)
    sheet.glow(0, 176, 330, "#8c84e0", 0.6)
    sheet.fill(ring(0, 176, 164), sheet.fade(10, 300, _MOON, "#8478b8"))
    sheet.fill(
        ring(-104, 110, 24) + ring(112, 150, 30) + ring(84, 78, 13) + ring(-122, 186, 14),
        "#5c5498",
        0.22,
    )
    beams = (
        poly(-450, 296, -640, -100, -540, -100)
        + poly(-560, 296, -330, -100, -250, -100)
        + poly(760, 296, 500, -100, 600, -100)
        + poly(860, 296, 980, -100, 1080, -100)
    )
    sheet.fill(beams, sheet.fade(-100, 296, ("#c4d4ff", 0.03), ("#c4d4ff", 0.26)))


def city(sheet: Sheet, foot: float, zoom: float) -> None:
    """Two ranks of stepped towers, low in the middle."""
    chance = random.Random(8)
    for colour, tallest, lit in (("#2c2468", 150, 0.3), ("#151240", 104, 0.85)):
        walls, windows, x = [], [], sheet.left
        while x < sheet.left + sheet.width:
            w = chance.randint(40, 70)
            top = round(
                foot - zoom * tallest * chance.uniform(0.5, 1) * min(1, 0.35 + abs(x) / 600)
            )
            walls += [
                box(x, top, w, foot - top),
                box(x + 8, top - 10, w - 16, 10),
                box(x + 16, top - 18, w - 32, 8),
            ]
            windows += [
                box(x + dx, y, 4, 6)
                for dx in range(7, w - 8, 10)
                for y in range(top + 8, round(foot) - 6, 13)
                if chance.random() < 0.3
            ]
            x += w + chance.randint(0, 14)
        sheet.fill(walls, colour)
        sheet.fill(windows, _LIGHT, lit)


def spire(sheet: Sheet, x: float, top: float, width: float, foot: float, beacon: str) -> None:
    """A tower whose crown is tiers of lit arches."""
    tiers = [(top + width * (0.3 + 0.24 * n), width * (0.25 + 0.25 * n)) for n in range(4)]
    sheet.fill(poly(x, top - 30, x + 4, top + width * 0.4, x - 4, top + width * 0.4), _MOON)
    for y, w in tiers:
        sheet.fill(arch(x, y, w, foot), "#100e34")
        sheet.line(f"M{x - w / 2:g} {y + w / 2:g}a{w / 2:g} {w / 2:g} 0 0 1 {w:g} 0", _LIGHT, 3)
    ribs = (
        box(x + width * share - 2, y, 4, 11)
        for share in (-0.3, -0.1, 0.1, 0.3)
        for y in range(round(top + width * 1.45), round(foot) - 11, 16)
    )
    sheet.fill(ribs, _LIGHT, 0.7)
    sheet.bulbs([(x, top - 30)], 4, beacon)
    sheet.lamp(x, top + width * 0.8, width * 0.8)


def _airship() -> str:
    return "\n".join(
        [
            solid("M70-6L108-30H120L112 0L120 30H108L70 6Z" + box(-44, 24, 52, 13), "#3c3678"),
            solid("M-112 0C-112-36 30-42 116 0C30 42-112 36-112 0Z", "#7a74b0"),
            solid("M-112 0C-80 14 40 14 116 0C30 42-112 36-112 0Z", "#4c4688"),
            line("M-110-4C-70-20 40-18 112 0", _MOON, 1.5, 0.7),
            solid("".join(box(x, 30, 6, 4) for x in range(-39, 4, 10)), _LIGHT),
        ]
    )


def _glass_wall(sheet: Sheet) -> None:
    bars = [
        through(
            [(side * x, _FLOOR), (side * x, 70), (side * (x - 50), 0), (side * (x - 50), -100)],
            close=False,
        )
        for side in (-1, 1)
        for x in (240, 560, 880, 1200)
    ]
    sheet.line(bars, _INK, 16)
    sheet.line(bars, _GILT, 2.5)
    sheet.fill(sheet.band(-100, -6), _INK)
    sheet.line(
        "M-1300-6H1300M-1300-30" + "l26-26l26 26" * 50 + "M-1300-46" + "l26-26l26 26" * 50,
        _GILT,
        2.5,
        0.6,
    )
    sheet.fill(sheet.band(_FLOOR, 341), sheet.fade(_FLOOR, 340, "#4a3c84", "#161238"))
    sheet.line((f"M{x} {_FLOOR}L{x * 1.36:g} 341" for x in range(-1200, 1201, 80)), _GILT, 1.2, 0.4)
    sheet.fill(sheet.band(_FLOOR - 4, _FLOOR + 3), _INK)
    sheet.bulbs(((x, _FLOOR) for x in range(-1240, 1241, 80) if abs(x) > 220), 2.5)


def _piano() -> str:
    lid = "M-66-92L92-176Q116-182 122-166L-52-90Z"
    return "\n".join(
        [
            solid("M-66-92L116-170Q136-130 124-92Z", _INK, 0.35),
            solid(lid, _INK),
            line("M-66-92L92-176Q116-182 122-166M70-92L84-150", _GILT, 2.5),
            solid("M-76-92H128Q140-76 128-58H-104V-72H-76Z", _INK),
            solid("M-92-58h16l-5 58h-6ZM96-58h16l-5 58h-6ZM-14-58h12l-3 50h-6Z", _INK),
            line("M-76-91H128M-100-60H128", _GILT, 2),
            solid(box(-103, -77, 27, 5), "#e4e0ff"),
        ]
    )


def _panther() -> str:
    cat = (
        "M-34-62C-46-92-26-118 2-132C6-142 6-150 10-158L8-172L20-164C32-164 38-158 40-152L48-146"
        "C48-138 40-134 32-134C34-120 34-108 28-96L28-68L38-62H14L12-90C8-82 6-74 4-68L10-62Z"
    )
    tail = line("M-32-66C-62-64-64-92-52-104", _GILT, 6)
    plinth = solid(box(-44, -62, 92, 62), _INK) + line(
        "M-46-60H50M-28-48V0M2-48V0M32-48V0", _GILT, 2
    )
    return (
        tail
        + solid(cat, _GILT)
        + solid("M-34-62C-46-92-26-118 2-132C-8-112-6-100-14-92C0-86 0-72-6-62Z", _INK, 0.3)
        + line("M30-153l5 2M9-136L31-128", _INK, 3)
        + plinth
    )


def _sofa() -> str:
    shells = "".join(arch(x, -96 + abs(x) * 0.3, 44, 0) for x in range(-100, 101, 40))
    return (
        solid(shells, "#3a1650")
        + line(shells, _INK, 2.5)
        + solid(box(-132, -36, 264, 36), "#51206a")
        + line("M-132-36H132", _GILT, 2)
    )
