"""A neon hall that opens on the desert at sundown, between two ranks of slot machines."""

import random

from blackjack_game.ui.backdrop.room import ACCENT
from tools.art.drawing import flipped, polar, star
from tools.art.scenery import figures
from tools.art.scenery.pen import SPADE, box, line, ring
from tools.art.scenery.sheet import Sheet, nearer, neon, poly, sag, solid

_INK, _CYAN, _GOLD, _GREEN = "#12081f", "#3de0e8", "#ffc850", "#5cf0a0"
_GROUND = 262
_SAGUARO = (
    "M-9 0V-52H-22Q-36-52-36-66V-92a7 7 0 0 1 14 0V-68H-9V-124a9 9 0 0 1 18 0V-84H21V-106"
    "a7 7 0 0 1 14 0V-82Q35-68 21-68H9V0Z"
)


def draw(sheet: Sheet) -> None:
    _sundown(sheet)
    _hall(sheet)
    _signs(sheet)
    for side in (-1, 1):
        for rank, times in enumerate((1, 1.17, 1.38, 1.63, 1.93, 2.3, 2.72)):
            x, y = nearer(side * 452, 292, times)
            colour = ("#c2206a", "#14808c", "#b8641c")[(rank + side) % 3]
            sheet.put(x, y, 0.62 * times, _slot_machine(colour, rank, side))
            sheet.lamp(x, y - 100 * times, 24 * times)
    sheet.put(-350, 352, 0.86, figures.gentleman(_INK, "#ff9a6a", "stetson"), flip=True)
    cheer = "M13-151L30-168L34-196M-11-151L-28-168L-30-196"
    sheet.put(372, 350, 0.8, figures.lady(_INK, "#ff9a6a", "#20b0b8", cheer))


def _sundown(sheet: Sheet) -> None:
    chance = random.Random(3)
    sky = sheet.fade(-40, _GROUND, "#1a1048", "#4a1a6c", "#a82a6c", "#e8683c")
    sheet.fill(box(-640, -100, 1280, 100 + _GROUND), sky)
    stars = (
        star(chance.randint(-560, 560), chance.randint(-40, 90), r, r / 3, 4)
        for r in (3, 4, 6) * 12
    )
    sheet.fill(stars, "#ffe6c8", 0.7)
    sheet.fill(ring(0, 204, 186), sheet.fade(20, _GROUND, "#e8b050", "#e07a44", "#cc3a62"))
    sheet.fill((box(-200, 158 + n * 20, 400, 2 + n * 1.8) for n in range(5)), sky)
    sheet.glow(0, 200, 340, "#ff8a4a", 0.3)
    far = (
        "M-640 262V214L-560 208L-540 176H-452L-436 212L-330 232L-180 252L150 256L260 230"
        "L330 222L344 190H420L440 220L640 232V262Z"
    )
    sheet.fill(far, "#8a2860")
    buttes = (
        "M-420 264L-366 222L-358 142L-346 136H-296L-288 150L-284 196L-274 198"
        "L-272 150H-262L-256 220L-190 264Z"
        "M330 264L392 226L400 160H414L418 190L428 188L432 128L446 122H520L532 216L600 264Z"
    )
    sheet.fill(buttes, "#4a164e")
    sheet.fill(
        "M-296 136L-288 150L-284 196L-274 198L-256 220L-190 264H-262L-300 214Z"
        "M432 128L446 122L444 214L392 264H330L392 226L428 206Z",
        "#b8405a",
        0.6,
    )
    sheet.fill(box(-640, _GROUND, 1280, 30), "#34113f")
    for x, scale in ((276, 1.1), (224, 0.4), (-236, 0.42)):
        sheet.put(x, 280, scale, solid(_SAGUARO, "#1c0a2c"))


def _hall(sheet: Sheet) -> None:
    steps = (
        (560, 284),
        (560, 96),
        (500, 96),
        (500, 48),
        (420, 48),
        (420, 10),
        (300, 10),
        (300, -24),
    )
    edge = [(-x, y) for x, y in steps] + list(steps[::-1])
    opening = "M" + "L".join(f"{x} {y}" for x, y in edge)
    sheet.fill(f"{opening}H1300V-100H-1300V284Z", sheet.fade(-40, 284, "#100826", "#2a1050"))
    zigzags = (
        f"M{side * 590} {y}" + f"l{side * 24} -16l{side * 24} 16" * 15
        for side in (-1, 1)
        for y in (40, 62)
    )
    sheet.line(zigzags, "#3c1c6c", 5)
    sheet.add(neon(opening, ACCENT, 4.5))
    sheet.bulbs(
        [
            *sag((-280, -48), (280, -48), 0, 10),
            *(
                (side * x, y)
                for side in (-1, 1)
                for x, y in ((330, -14), (386, -14), (446, 24), (526, 72), (446, -14), (526, 24))
            ),
        ],
        5,
    )
    sheet.fill(sheet.band(284, 341), sheet.fade(284, 340, "#5a1a56", "#1c0a30"))
    sheet.line((f"M{x} 284L{x * 1.5:g} 341" for x in range(-900, 901, 60)), ACCENT, 1.5, 0.3)
    sheet.line((f"M-1300 {y}H1300" for y in (285, 297, 313, 334)), ACCENT, 1.5, 0.3)


def _signs(sheet: Sheet) -> None:
    for x, colour in ((-650, _GREEN), (650, _GOLD), (-1090, _GOLD), (1090, _CYAN)):
        sheet.glow(x, 130, 130, colour, 0.22)
        sheet.lamp(x, 130, 70)
    sheet.put(-640, 208, 0.74, neon(_SAGUARO, _GREEN, 5))
    horseshoe = "M-34-36H-16C-34 6-16 24 0 24S34 6 16-36H34C56 16 28 42 0 42S-56 16-34-36Z"
    sheet.put(650, 146, 0.9, neon(horseshoe, _GOLD))
    sheet.put(1090, 100, 0.9, neon(SPADE, _CYAN))
    sheet.put(-1090, 100, 1, neon(star(0, 0, 52, 21, 5), _GOLD))
    sheet.put(-790, 140, 1, neon(star(0, 0, 30, 7, 4), _CYAN, 3))
    sheet.put(786, 138, 1, neon(star(0, 0, 26, 6, 4), ACCENT, 3))


def _slot_machine(colour: str, luck: int, side: int) -> str:
    """The flank that faces the aisle shows."""
    flank = solid("M0-172H14Q54-170 54-130V-6L42 0H0Z", _INK)
    reels = "".join(box(x, -116, 18, 28) for x in (-30, -9, 12))
    sevens = "".join(f"M{x + 4}-109h10l-6 15" for x in (-30, -9, 12)[luck % 2 :])
    rays = "".join(
        poly(0, -130, *polar(0, -130, 33, a), *polar(0, -130, 33, a + 16))
        for a in range(-83, 80, 30)
    )
    return "\n".join(
        [
            flipped(0, flank) if side > 0 else flank,
            solid("M-42 0V-130a42 42 0 0 1 84 0V0Z", colour),
            solid(
                "M-36-80V-130a36 36 0 0 1 72 0V-80Z"
                + box(-42, -46, 84, 46)
                + box(-22, -64, 44, 10),
                _INK,
                0.85,
            ),
            solid(rays + box(-46, -76, 92, 6), _GOLD, 0.9),
            solid(reels, "#e6d6c0"),
            line(sevens, "#c2203a", 3.4, sharp=True),
            solid(ring(-21, -102, 6), "#14808c") if luck % 2 else "",
            line("M48-84H58L62-126", "#a898b8", 3),
            solid(ring(62, -130, 6), "#ff4a5a"),
        ]
    )
