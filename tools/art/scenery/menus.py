"""The furniture of the menus. `blackjack_game.ui.page_styles` says where each piece goes."""

import random
from collections.abc import Callable
from functools import partial

from tools.art.drawing import BRASS, CYAN, GOLD, NAVY, PINK, RED, place, polar, star
from tools.art.scenery.pen import DARK_BRASS, SPADE, box, line, ring, spokes
from tools.art.scenery.props import HEART, card, chip, chip_stack
from tools.art.scenery.sheet import Area, Sheet, arch, drawn, poly, solid

_CHALK, _LIGHT, _BLUE, _GREEN = "#e4efe6", "#ffd98a", "#2f62d6", "#0f8050"


def files() -> dict[str, str]:
    pieces: dict[str, tuple[Area, Callable[[Sheet], None]]] = {
        "curtain": ((0, 0, 120, 120), _curtain),
        "valance": ((0, 0, 160, 44), _valance),
        "drape-left": ((0, 0, 220, 960), partial(_drape, flip=False)),
        "drape-right": ((-220, 0, 220, 960), partial(_drape, flip=True)),
        "footlights": ((0, 0, 160, 300), _footlights),
        "cushion": ((0, 0, 120, 260), _cushion),
        "spilled-cards": ((0, 0, 380, 250), _spilled_cards),
        "spilled-chips": ((-380, 0, 380, 250), _spilled_chips),
        "slate": ((0, 0, 480, 360), _slate),
        "beam": ((0, 0, 240, 30), partial(_plank, turn=0)),
        "post": ((-30, 0, 30, 240), partial(_plank, turn=90)),
        "ledge": ((0, 0, 240, 250), partial(_counter, top="#b87c44", front="#4a2a18")),
        "sums": ((0, 0, 380, 150), _sums),
        "doodles": ((-380, 0, 380, 150), _doodles),
        "chalks": ((0, -70, 300, 320), _chalks),
        "bars": ((0, 0, 60, 120), _bars),
        "grille": ((0, 0, 120, 150), _grille),
        "marble": ((0, 0, 240, 250), partial(_counter, top="#5c8c80", front="#1c1418")),
        "desk-lamp": ((0, -190, 300, 440), _desk_lamp),
        "takings": ((-300, -150, 300, 400), _takings),
        "damask": ((0, 0, 120, 160), _damask),
        "awning": ((0, 0, 160, 150), _awning),
        "counter-top": ((0, 0, 240, 48), _counter_top),
        "till": ((-130, -256, 260, 264), _till),
        "jars": ((-130, -256, 260, 264), _jars),
        "panelling": ((0, 0, 240, 240), _panelling),
        "veneer": ((0, 0, 240, 240), _veneer),
        "inlay": ((0, 0, 120, 250), partial(_counter, top=DARK_BRASS, front="#1a0e0c")),
        "dials": ((0, 0, 400, 150), _dials),
        "switches": ((-400, 0, 400, 150), _switches),
    }
    return {f"menus/{name}.svg": drawn(area, draw) for name, (area, draw) in pieces.items()}


# The stage, under the marquee.


def _curtain(sheet: Sheet) -> None:
    sheet.fill(box(-2, -2, 124, 124), "#3c1040")
    for colour, folds in (
        ("#2c0b34", ((0, 26), (68, 18))),
        ("#220828", ((6, 10), (74, 6))),
        ("#4c164c", ((40, 12), (98, 10))),
    ):
        sheet.fill((box(x, -2, w, 124) for x, w in folds), colour)


def _valance(sheet: Sheet) -> None:
    """Shallow and without brass, as titles are written just under it."""
    sheet.fill("M-1 0H161V12Q80 66-1 12Z", "#000", 0.3)
    sheet.fill("M-1 0H161V6Q80 54-1 6Z", "#7c1230")
    sheet.line("M10 0Q80 34 150 0", "#4c0a22", 4)


def _drape(sheet: Sheet, flip: bool) -> None:
    folds = "".join(
        f"M{x} 0Q{x - 6} 400 {x * 0.2:g} 600Q{x * 0.45:g} 760 {x * 0.45:g} 960"
        for x in (36, 84, 132, 176)
    )
    parts = (
        solid("M0 0H220Q210 420 56 604Q112 760 112 960H0Z", "#000", 0.3),
        solid("M0 0H208Q198 410 44 600Q98 760 98 960H0Z", "#7c1230"),
        line(folds, "#4c0a22", 11),
        line("M208 0Q198 410 44 600Q98 760 98 960", DARK_BRASS, 3),
        line("M0 612L50 596V650", BRASS, 8),
        solid(poly(50, 640, 62, 692, 38, 692), BRASS),
    )
    sheet.put(0, 0, 1, *parts, flip=flip)


def _footlights(sheet: Sheet) -> None:
    sheet.fill(box(-1, 52, 162, 250), sheet.fade(52, 190, "#24102c", "#0a0618"))
    sheet.fill(box(-1, 52, 162, 4), "#4c2a28")
    sheet.glow(80, 124, 56, _LIGHT, 0.3)
    sheet.add(solid(ring(80, 124, 11), DARK_BRASS), solid(ring(80, 124, 7), _LIGHT))


# Cards laid on felt.


def _cushion(sheet: Sheet) -> None:
    sheet.fill(box(-1, 0, 122, 14), sheet.fade(0, 14, ("#000", 0), ("#000", 0.5)))
    sheet.fill(box(-1, 14, 122, 248), sheet.fade(14, 150, "#5c1a34", "#3c1024", "#1c0814"))
    sheet.fill(box(-1, 12, 122, 5), BRASS)
    sheet.line("M60 18V260", "#14040c", 3, 0.6)
    sheet.line((f"M{x} 25h8" for x in range(3, 120, 15)), BRASS, 1.2, 0.5)


def _spilled_cards(sheet: Sheet) -> None:
    sheet.add(place(70, 60, card(HEART, RED, "K"), turn=-28, scale=1.15))
    sheet.add(place(152, 44, card(SPADE, NAVY, "A"), turn=-6, scale=1.15))
    sheet.add(place(266, 76, chip(_BLUE)), place(20, 196, chip(RED)))


def _spilled_chips(sheet: Sheet) -> None:
    spots = (
        (-250, 40, _GREEN),
        (-160, 92, RED),
        (-128, 62, RED),
        (-40, 36, "#1a1c2c"),
        (-52, 112, "#8a3fc4"),
        (-14, 190, _BLUE),
    )
    sheet.add(*(place(x, y, chip(colour), turn=x) for x, y, colour in spots))


# The school's chalkboard.


def _slate(sheet: Sheet) -> None:
    chance = random.Random(11)
    sheet.fill(box(-2, -2, 484, 364), "#1f3d36")
    for _ in range(5):
        x, y = chance.randint(50, 220), chance.randint(90, 290)
        sheet.add(line(f"M{x} {y}q90-70 200-30", _CHALK, chance.randint(30, 70), 0.018))


def _plank(sheet: Sheet, turn: int) -> None:
    grain = line("M0 8Q60 4 120 9T240 8M0 18Q70 22 130 17T240 18", "#6a3c1c", 1.5)
    sheet.add(
        place(
            0,
            0,
            solid(box(-1, 0, 242, 30), "#3a2010"),
            solid(box(-1, 3, 242, 23), "#9a6232"),
            grain,
            turn=turn,
        )
    )


def _counter(sheet: Sheet, top: str, front: str) -> None:
    sheet.fill(box(-1, 0, 242, 252), sheet.fade(0, 140, front, "#0c0808"))
    sheet.fill(box(-1, 0, 242, 12), top)
    sheet.fill(box(-1, 0, 242, 2), "#fff", 0.35)
    sheet.fill(box(-1, 12, 242, 6), "#000", 0.5)


def _sums(sheet: Sheet) -> None:
    ace, plus, ten = (
        "M0 50L18 0L36 50M7 32H29",
        "M56 26H82M69 13V39",
        "M104 0V50M134 0L105 30M114 22L136 50",
    )
    total = "M158 19H184M158 33H184M206 12Q222-10 234 10Q236 24 206 50H238M254 10L266 0V50"
    sheet.add(
        place(
            70,
            70,
            line(ace + plus + ten, _CHALK, 4, 0.7),
            line(total, GOLD, 4, 0.8),
            line("M198 62Q240 56 280 60", GOLD, 3, 0.6),
            turn=-4,
        )
    )


def _doodles(sheet: Sheet) -> None:
    outline = line("M-30-42H30V42H-30Z", _CHALK, 3.5, 0.7)
    sheet.add(
        place(-250, 92, outline, place(0, 0, line(SPADE, _CHALK, 9, 0.7), scale=0.38), turn=-12)
    )
    sheet.add(
        place(-178, 90, outline, place(0, 0, line(HEART, "#ff9aa8", 9, 0.8), scale=0.38), turn=9)
    )
    sheet.add(line(star(-92, 84, 30, 12, 5, 12), GOLD, 3.5, 0.8))


def _chalks(sheet: Sheet) -> None:
    sheet.fill(box(136, -26, 92, 16), "#c8904c")
    sheet.fill(box(136, -10, 92, 10), "#3a3a44")
    sheet.fill(box(240, -9, 44, 9), _CHALK)
    apple = "M76-46C56-62 40-40 46-20C50-4 64 4 76-1C88 4 102-4 106-20C112-40 96-62 76-46Z"
    sheet.add(
        solid(apple, RED),
        line("M76-46L79-60", "#4a2a18", 4),
        solid("M80-54Q90-70 104-62Q94-50 80-54Z", "#38b060"),
    )
    sheet.add(line("M56-36Q52-28 55-20", "#fff", 3, 0.5))


# The cashier's cage.


def _bars(sheet: Sheet) -> None:
    sheet.fill(box(-2, -2, 64, 124), "#0e2428")
    sheet.fill(box(25, -2, 10, 124), "#4c4026")
    sheet.fill(box(27, -2, 3, 124), "#6a5830")


def _grille(sheet: Sheet) -> None:
    sheet.fill(box(-1, 0, 122, 140), "#091a1e")
    sheet.line(
        arch(60, 40, 120, 140)
        + arch(60, 70, 60, 140)
        + spokes(60, 100, 30, 60, range(-75, 76, 25)),
        DARK_BRASS,
        4,
    )
    sheet.fill(star(0, 42, 16, 6, 4) + star(120, 42, 16, 6, 4) + star(60, 112, 14, 6, 4), BRASS)
    sheet.fill(box(-1, 0, 122, 20), "#2a1a14")
    sheet.fill(box(-1, 20, 122, 5) + box(-1, 136, 122, 7), BRASS)
    sheet.fill(box(-1, 143, 122, 7), "#000", 0.4)


def _desk_lamp(sheet: Sheet) -> None:
    sheet.glow(96, -80, 96, _LIGHT, 0.5)
    sheet.add(line("M96-6V-104", BRASS, 7), solid("M58 0Q60-16 96-16Q132-16 134 0Z", BRASS))
    sheet.fill("M26-92Q28-134 60-134H132Q164-134 166-92Z", "#14905c")
    sheet.add(
        line("M26-92H166", _LIGHT, 5),
        line("M48-116Q52-125 66-125H110", "#8cf0b8", 4, 0.7),
        line("M140-90V-58", BRASS, 2),
    )
    sheet.fill("M190 0V-6H196Q198-34 222-36V-44H228V-36Q252-34 254-6H260V0Z", BRASS)


def _takings(sheet: Sheet) -> None:
    for x, count, colour in (
        (-44, 13, "#1a1c2c"),
        (-114, 8, RED),
        (-184, 5, _GREEN),
        (-254, 2, _BLUE),
    ):
        sheet.put(x, -2, 1, chip_stack(count, colour))


# The shop.


def _damask(sheet: Sheet) -> None:
    sheet.fill(box(-2, -2, 124, 164), "#0b4a4c")
    fans = ((60, 80), (0, 160), (120, 160), (0, 0), (120, 0))
    sheet.line((arch(x, y - 72, 104, y) for x, y in fans), "#146260", 3)
    sheet.line((spokes(x, y, 14, 58, range(-48, 49, 16)) for x, y in fans), "#115a59", 3)
    sheet.fill((poly(x, y - 9, x + 6, y, x, y + 9, x - 6, y) for x, y in fans), BRASS, 0.55)


def _awning(sheet: Sheet) -> None:
    def stripe(x: float, drop: float = 0) -> str:
        return f"M{x} -2H{x + 80.5}V{84 + drop}a40 36 0 0 1 -80.5 0Z"

    sheet.fill(stripe(0, 16) + stripe(80, 16), "#000", 0.35)
    sheet.fill(stripe(0), "#b81c3c")
    sheet.fill(stripe(80), "#f0e2c0")
    sheet.fill(box(-2, -2, 164, 76), sheet.fade(0, 74, ("#14040c", 0.65), ("#14040c", 0.05)))
    sheet.line("M0 84a40 36 0 0 0 80 0a40 36 0 0 0 80 0", BRASS, 4)
    sheet.line("M-2 74H162", DARK_BRASS, 4)


def _counter_top(sheet: Sheet) -> None:
    sheet.fill(box(-2, 24, 244, 24), sheet.fade(24, 48, ("#000", 0.6), ("#000", 0)))
    sheet.fill(box(-2, 0, 244, 24), sheet.fade(0, 24, "#b8ab98", "#f4ead6"))
    sheet.line(("M20 2l34 9l40 3l26 8", "M150 1l18 10l44 9"), "#8c8070", 1.5, 0.6)
    sheet.fill(box(-2, 22, 244, 8), BRASS)
    sheet.fill(box(-2, 28, 244, 3), DARK_BRASS)


def _till(sheet: Sheet) -> None:
    sheet.fill(box(-122, -4, 244, 10), "#000", 0.3)
    sheet.fill(arch(0, -252, 150, -150), BRASS)
    sheet.fill(arch(0, -243, 132, -160), "#1a0e0c")
    sheet.fill((box(x, -212, 30, 44) for x in (-49, -15, 19)), "#f4ead6")
    for x in (-34, 0, 34):
        sheet.add(place(x, -190, solid(HEART if x else SPADE, RED if x else NAVY), scale=0.24))
    sheet.fill(poly(-84, -158, 84, -158, 108, -52, -108, -52), BRASS)
    sheet.fill(poly(-84, -158, 84, -158, 87, -146, -87, -146), "#f4dc9a")
    sheet.fill(poly(-74, -138, 74, -138, 92, -60, -92, -60), DARK_BRASS)
    keys = [(n * (26 + 2.5 * row), -124 + 24 * row) for row in range(3) for n in range(-2, 3)]
    sheet.fill((ring(x, y + 3, 10) for x, y in keys), "#1a0e0c")
    sheet.fill((ring(x, y, 9) for x, y in keys[:-1]), "#f4ead6")
    sheet.fill(ring(*keys[-1], 9), RED)
    sheet.line("M96-104H120V-146", BRASS, 7)
    sheet.fill(ring(120, -152, 10), RED)
    sheet.fill(box(-114, -52, 228, 52), "#5c2c1a")
    sheet.line(box(-102, -42, 204, 32), BRASS, 3)
    sheet.fill(ring(0, -26, 8), GOLD)


def _jars(sheet: Sheet) -> None:
    chance = random.Random(4)
    for x, width, height, colours in (
        (-58, 116, 220, (RED, GOLD, "#f4ead6")),
        (68, 104, 150, (_BLUE, CYAN, PINK)),
    ):
        glass = arch(x, -height, width, -14)
        sheet.fill(glass, "#bfe8e4", 0.16)
        for row in range(height // 36):
            for column in (-1, 0, 1):
                at = x + column * width * 0.28 + chance.uniform(-4, 4), -32 - row * 24
                sheet.fill(ring(*at, 17), "#1a0e0c")
                sheet.fill(ring(*at, 15), chance.choice(colours))
                sheet.fill(star(*at, 9, 3, 4), "#fff", 0.8)
        sheet.line(glass, "#d8f4f0", 3, 0.7)
        sheet.line(f"M{x - width / 2 + 13} -40V{width / 2 - height}", "#fff", 6, 0.35)
        sheet.fill(ring(x, -height - 11, 11) + box(x - width / 2 - 6, -16, width + 12, 16), BRASS)


def _panelling(sheet: Sheet) -> None:
    sheet.fill(box(-2, -2, 244, 244), "#2c1410")
    sheet.fill((box(x, -2, 22, 244) for x in range(4, 240, 30)), "#3c1e16")
    sheet.fill((box(x, -2, 4, 244) for x in range(6, 240, 30)), "#4c2a1e")


# The switchboard.


def _veneer(sheet: Sheet) -> None:
    chance = random.Random(12)
    sheet.fill(box(-2, -2, 244, 244), "#40221a")
    for colour in ("#341a14", "#4c2a1e"):
        rows = [chance.randrange(240) for _ in range(9)]
        sheet.line(
            (
                f"M-10 {y + up - 10}L120 {y + up + 120}L250 {y + up - 10}"
                for y in rows
                for up in (-480, -240, 0, 240)
            ),
            colour,
            5,
        )
    sheet.fill(box(119, -2, 2, 244) + box(-1, -2, 2, 244) + box(239, -2, 2, 244), "#24100c")


def _dials(sheet: Sheet) -> None:
    for x, angle in ((110, -32), (240, 38)):
        sheet.fill(ring(x, 86, 54), BRASS)
        sheet.fill(ring(x, 86, 47), "#ead8a8")
        sheet.line(spokes(x, 92, 32, 42, range(-60, 31, 15)), NAVY, 2.5)
        sheet.line(spokes(x, 92, 32, 42, (45, 60)), RED, 4)
        sheet.fill(poly(x - 4, 98, *polar(x, 98, 46, angle), x + 4, 98) + ring(x, 98, 7), NAVY)


def _switches(sheet: Sheet) -> None:
    sheet.fill(box(-320, 36, 264, 100), DARK_BRASS)
    sheet.fill(box(-316, 40, 256, 92), "#1a0e0c")
    for x, colour, lever in (
        (-280, PINK, 86),
        (-218, GOLD, 86),
        (-156, "#4a3a3a", 122),
        (-94, CYAN, 86),
    ):
        sheet.bulbs([(x, 60)], 7, colour)
        sheet.add(solid(ring(x, 104, 13), DARK_BRASS), line(f"M{x} 104V{lever}", "#f4e6c0", 8))
