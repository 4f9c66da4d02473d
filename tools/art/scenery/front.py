"""The casino from the street, for the title. x=0 is the middle of the building."""

import random
from functools import partial

from tools.art.drawing import BRASS, CYAN, PINK, star
from tools.art.scenery import figures
from tools.art.scenery.pen import DARK_BRASS, box, line, ring, spokes
from tools.art.scenery.rooms.penthouse import city, spire
from tools.art.scenery.sheet import Sheet, drawn, neon, poly, sag, solid

_INK, _WALL, _PIER, _LIGHT = "#0a0820", "#2a1238", "#431c4c", "#ffd98a"
_HALF = 730


def files() -> dict[str, str]:
    return {
        "title/left.svg": drawn((-1300, -900, 600, 900), partial(_neighbours, side=-1)),
        "title/right.svg": drawn((700, -900, 600, 900), partial(_neighbours, side=1)),
        "title/crown.svg": drawn((-780, -470, 1560, 470), _crown),
        "title/wall.svg": drawn((-_HALF, 0, 2 * _HALF, 40), _wall),
        "title/street.svg": drawn((-1920, 0, 3840, 240), _street),
        "title/road.svg": drawn((0, 0, 120, 120), _road),
        "title/car.svg": drawn((-280, -200, 600, 220), _car),
        "title/guests.svg": drawn((-130, -290, 260, 300), _guests),
    }


def _neighbours(sheet: Sheet, side: int) -> None:
    chance = random.Random(side)
    stars = (
        star(side * chance.randint(720, 1290), chance.randint(-890, -500), r, r / 3, 4)
        for r in (3, 4, 7) * 6
    )
    sheet.fill(stars, "#e4e0ff", 0.7)
    city(sheet, 0, 3.6)
    spire(sheet, side * 880, -620 if side < 0 else -680, 104, 0, PINK)
    if side > 0:
        sheet.fill("M760-716a40 40 0 1 0 48 51a34 34 0 0 1-48-51Z", "#f4e6c0")
    sheet.put(side * 790, 4, 1.15, figures.palm(_INK, 26, 250), flip=side < 0)
    sheet.put(side * 1080, 4, 1.3, figures.palm(_INK, -20, 220), flip=side < 0)


def _crown(sheet: Sheet) -> None:
    """The stepped top of the building, behind the sign. y=0 is just above the doors."""
    # A shape costs its whole width, gaps included, and launching waits for this picture.
    beam = sheet.fade(-470, -60, ("#c4d4ff", 0), ("#c4d4ff", 0.4))
    tiers = ((470, -300, "#1c0e30", ""), (560, -226, _WALL, CYAN), (650, -140, _PIER, PINK))
    for side in (-1, 1):
        sheet.fill(poly(side * 620, -140, side * 780, -470, side * 650, -470), beam)
        for half, top, colour, tube in tiers:
            left, width = min(side * half, 0), half
            sheet.fill(box(left, top, width, 86), colour)
            sheet.fill(box(left - 8, top - 6, width + 16, 8), DARK_BRASS)
            flutes = "".join(
                f"M{side * (half - n * 20)} {top + 10 + n * 12}V{top + 80}" for n in (1, 2, 3)
            )
            sheet.add(neon(flutes, tube, 3.5) if tube else line(flutes, DARK_BRASS, 3))
    sheet.fill(box(-_HALF - 24, -62, 2 * _HALF + 48, 50), "#170a24")
    sheet.fill(
        box(-_HALF - 34, -68, 2 * _HALF + 68, 8) + box(-_HALF - 24, -16, 2 * _HALF + 48, 5), BRASS
    )
    sheet.fill(box(-_HALF, -11, 2 * _HALF, 11), _INK)
    sheet.bulbs(sag((-_HALF, -38), (_HALF, -38), 0, 36), 7)


def _wall(sheet: Sheet) -> None:
    sheet.fill(box(-_HALF, -2, 2 * _HALF, 44), _WALL)
    sheet.fill((box(x, -2, 3, 44) for x in range(-660, 660, 22)), _PIER)
    sheet.fill((box(x, -2, 56, 44) for x in (-_HALF, _HALF - 56)), _PIER)
    sheet.fill(
        (box(side * x - 1.5, -2, 3, 44) for side in (-1, 1) for x in (688, 702, 716)), BRASS, 0.7
    )


def _road(sheet: Sheet) -> None:
    sheet.fill(box(-2, -2, 124, 124), "#0a0a20")


def _street(sheet: Sheet) -> None:
    pavement = sheet.fade(0, 240, "#3a2450", "#1a1436", "#0a0a20")
    carpet = sheet.fade(0, 240, "#a01c34", "#5c1028", "#0a0a20")
    braid = sheet.fade(0, 240, BRASS, "#0a0a20")
    sheet.fill(poly(-690, 0, 690, 0, 910, 240, -910, 240), carpet)
    for side in (-1, 1):
        sheet.fill(poly(side * 680, 0, side * 1920, 0, side * 1920, 240, side * 900, 240), pavement)
        sheet.line(f"M{side * 660} 0L{side * 872} 240", braid, 4)
    sheet.fill(box(-_HALF - 20, 0, 2 * _HALF + 40, 7), DARK_BRASS)


def _car(sheet: Sheet) -> None:
    paint, shade = "#1d8f96", "#0e4a5c"
    sheet.fill("M-260 4Q0-20 300 4Q0 22-260 4Z", "#000", 0.5)
    sheet.fill("M-190-108Q-170-176-100-178H-20Q6-176 30-116Z", _INK)
    sheet.fill("M-140-118Q-130-162-96-164H-76V-118ZM-66-118V-164H-24Q-8-160 8-118Z", "#e0b068")
    sheet.fill(ring(-40, -138, 11) + "M-58-146h36l-9-4l-2-10h-15l-2 10ZM-58-118q16-20 36 0Z", _INK)
    sheet.fill("M-250-44Q-236-104-180-114H196Q214-112 216-96V-36H-250Z", paint)
    sheet.line("M-196-100H208M60-84H170M60-74H170M60-64H170M-72-110V-44M28-110V-44", BRASS, 2.5)
    wings = "M-276-22Q-230-92-156-92Q-100-90-86-34H20Q90-40 120-78Q160-106 210-84Q246-64 246-24Z"
    sheet.fill(wings, shade)
    sheet.line("M-250-48Q-214-86-156-86M60-44Q100-54 124-74Q160-98 204-80", "#7ee0dc", 3, 0.8)
    for x in (-156, 172):
        sheet.fill(ring(x, -34, 42), _INK)
        sheet.fill(ring(x, -34, 31), "#e8dcc4")
        sheet.fill(ring(x, -34, 21), "#7a1424")
        sheet.line(spokes(x, -34, 0, 21, range(0, 360, 30)), BRASS, 1.5)
    sheet.fill("M206-116h12v60h-12ZM208-116l12-18l2 18ZM240-34h20v9h-20Z", BRASS)
    sheet.glow(238, -100, 70, _LIGHT, 0.8)
    sheet.fill("M216-100Q226-114 240-113V-87Q226-86 216-100Z", "#fff2c4")


def _guests(sheet: Sheet) -> None:
    sheet.fill("M-120 0Q0-14 120 0Q0 12-120 0Z", "#000", 0.45)
    arm = "M17-152L34-128L60-140M-19-151L-30-122L-14-104"
    cane = line("M60-140L74 0", BRASS, 2.5)
    sheet.put(-20, 0, 1.3, figures.gentleman(_INK, _LIGHT, "topper", arm), cane, flip=True)
    stole = solid("M-18-152Q0-136 18-154L20-144Q4-126-14-138L-22-84L-30-88Z", "#f4e6c0")
    sheet.put(
        52,
        0,
        1.28,
        figures.lady(_INK, _LIGHT, PINK, "M13-151L26-126L42-134M-11-151L-28-127L-10-113"),
        stole,
        flip=True,
    )
