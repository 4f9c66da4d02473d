"""The computer rivals' faces, each at rest, glad and glum, in the style of the players'."""

from tools.art.drawing import GOLD, RED, document, line, mirrored, path, place, star, through
from tools.art.scenery.dealers import dress
from tools.art.scenery.dealers.players import shoulders
from tools.art.scenery.dealers.poster import INK, WHITE, dark, egg, flat, light, solid, whole
from tools.art.scenery.pen import brush, dot, oval

_CALM, _GLAD, _GLUM = "", "-glad", "-glum"
_MOUTH, _TONGUE, _TEAR = "#4a0f2a", "#ff6f8e", "#8fe4ff"


def files() -> dict[str, str]:
    return {
        f"faces/{draw.__name__}{mood}.svg": document(200, 200, place(100, 106, *draw(mood)))
        for draw in (rookie, regular, shark)
        for mood in (_CALM, _GLAD, _GLUM)
    }


def _eyes(apart: float, y: float, size: float) -> str:
    glints = (
        dot(side * apart - size * 0.3, y - size * 0.4, size * 0.36, WHITE) for side in (-1, 1)
    )
    return mirrored(0, oval(apart, y, size, size * 1.2, INK)) + "".join(glints)


def _laughing_eyes(apart: float, y: float) -> str:
    return mirrored(0, place(apart, y, line("M-11 4Q0 -13 11 4", INK, 6)))


def _drop(x: float, y: float, size: float = 1) -> str:
    drop = flat(whole("M0 -14C4 -6 9 0 9 5C9 11 4 14 0 14"), _TEAR) + dot(-3, 5, 2.4, WHITE)
    return place(x, y, drop, scale=size)


def _sparkle(x: float, y: float, size: float, colour: str = WHITE) -> str:
    return flat(star(x, y, size, size * 0.3, 4), colour)


def rookie(mood: str) -> list[str]:
    """A puppy under a hat that is too big. His ears and his hat rise and sink with him."""
    fur, patch, hat, muzzle = "#f2b862", "#9a5226", "#2f62d6", "#fff0d4"
    ear = solid("M-8 -6C10 -16 30 8 30 42C30 66 6 72 -2 54C-10 36 -16 10 -8 -6Z", patch)
    swing = {_CALM: -14, _GLAD: -84, _GLUM: 6}[mood]
    topper = (
        solid(whole("M0 -50Q26 -50 46 -45L38 0L0 0"), hat)
        + flat(whole("M0 -17L41 -19L38 0L0 0"), GOLD)
        + solid(whole("M0 -5Q46 -4 68 -13Q76 -2 62 5Q34 13 0 13"), dark(hat, 0.15), lit=1)
    )
    eyes = {
        _CALM: _eyes(22, 3, 9.5),
        _GLAD: _laughing_eyes(22, 0),
        _GLUM: _eyes(22, 8, 10) + mirrored(0, brush("M10 -13C18 -7 28 -3 38 -1", INK, 5)),
    }
    tongue = flat(whole("M0 44L10 44C14 62 8 68 0 68"), _TONGUE) + line("M0 47L0 58", RED, 2)
    lips = line("M0 30L0 37M-22 34C-18 47 -2 47 0 37C2 47 18 47 22 34", INK, 3.5)
    mouths = {
        _CALM: place(5, -2, tongue, turn=-8) + path(egg(0, 35, 22, 8), muzzle) + lips,
        _GLAD: flat(whole("M0 35Q12 40 27 29C26 54 12 61 0 61"), _MOUTH)
        + place(0, -6, tongue, scale=1.2),
        _GLUM: line("M0 30L0 40M-16 51Q0 32 16 51", INK, 4) + _drop(-38, 30),
    }
    x, y, tilt = {_CALM: (5, -41, 10), _GLAD: (-4, -50, -7), _GLUM: (-4, -26, -13)}[mood]
    return [
        shoulders(RED) + flat(egg(-30, 68, 7), GOLD),
        mirrored(0, place(44, -24, ear, turn=swing, scale=0.82 if mood == _GLAD else 1)),
        solid(whole("M0 -48C34 -48 52 -26 54 6C58 42 30 60 0 60"), fur),
        path(egg(24, 1, 19, 21), light(patch, 0.25)),
        path(whole("M0 -30C8 -20 4 8 14 16C38 24 38 58 0 59"), muzzle),
        eyes[mood],
        mouths[mood],
        path(whole("M0 16Q16 15 13 24Q7 33 0 33"), INK) + oval(-4, 20, 4, 2, WHITE, 0.8),
        place(x, y, topper, turn=tilt, scale=0.96),
    ]


def regular(mood: str) -> list[str]:
    """A walrus in a flat cap, whose moustache does his smiling."""
    hide, cap, whiskers = "#b0745c", "#2c8a5c", "#eadcc4"
    halves = {
        _CALM: "M0 10C20 0 52 8 68 42Q56 42 51 36Q46 47 36 39Q28 47 20 38Q8 42 0 30",
        _GLAD: "M0 8C20 -2 46 22 78 -8C80 14 68 26 58 27Q50 38 38 33Q28 40 20 33Q8 36 0 25",
        _GLUM: "M0 13C24 2 54 18 58 74Q48 66 45 57Q38 60 34 47Q24 50 19 40Q8 40 0 31",
    }
    eyes = {
        _CALM: _eyes(24, -10, 6.8),
        _GLAD: _laughing_eyes(25, -12),
        _GLUM: _eyes(24, -6, 6.8) + mirrored(0, line("M17 6Q26 9 34 3", dark(hide, 0.5), 2.5)),
    }
    brows = {
        _CALM: "M11 -24C20 -31 34 -30 44 -17",
        _GLAD: "M11 -28C20 -38 34 -37 44 -25",
        _GLUM: "M7 -28C16 -16 30 -12 46 -8",
    }
    flat_cap = (
        solid("M-56 0C-78 -20 -44 -42 2 -42C46 -42 78 -20 56 0Z", cap)
        + line("M0 -41Q-26 -30 -32 -8M0 -41Q26 -30 32 -8M0 -41L0 -10", dark(cap, 0.4), 2.4)
        + flat(egg(0, -42, 7, 4), cap)
        + flat(whole("M0 -14Q36 -14 58 2Q30 5 0 4"), dark(cap, 0.35))
    )
    laugh = flat(whole("M0 20L36 24C32 56 14 62 0 62"), _MOUTH) + oval(0, 54, 12, 6, _TONGUE)
    lips = {
        _CALM: line("M-9 48Q0 54 9 48", dark(hide, 0.8), 3.5),
        _GLAD: laugh,
        _GLUM: line("M-9 53Q0 43 9 53", dark(hide, 0.8), 3.5),
    }
    y, tilt = {_CALM: (-40, -5), _GLAD: (-48, 7), _GLUM: (-35, 0)}[mood]
    return [
        shoulders("#e0a030"),
        solid(whole("M0 -60C36 -60 54 -38 58 -8C80 30 58 68 0 68"), hide),
        dress.cheeks("#ff5a6a", 44, 2, 11, 0.6 if mood == _GLAD else 0.3),
        lips[mood],
        mirrored(0, solid("M14 28L33 28C35 52 31 72 21 86C16 68 14 48 14 28Z", WHITE)),
        eyes[mood],
        solid(whole(halves[mood]), whiskers, lit=0.95),
        mirrored(0, line("M14 20L20 29M27 19L35 30", dark(whiskers, 0.35), 2.4)),
        flat(whole("M0 0Q18 0 15 10Q8 19 0 19"), "#4a2434") + oval(-5, 5, 4.5, 2, WHITE, 0.6),
        place(0, y, flat_cap, turn=tilt),
        mirrored(0, brush(brows[mood], whiskers, 10)),
        _drop(66, -16, 1.1) * (mood == _GLUM),
    ]


def _jaws(corner: float, top: float, bottom: float, reach: float) -> str:
    """A mouth full of teeth. Its lips run from the corners through `top` and `bottom`."""

    def lip(middle: float, share: float) -> tuple[float, float]:
        return reach * share, middle + (corner - middle) * share**2

    def teeth(middle: float, other: float, count: int) -> str:
        shapes = ""
        for tooth in range(count):
            left, tip, right = (2 * (tooth + part) / count - 1 for part in (0, 0.5, 1))
            length = max(-13, min(13, (other - middle) * 0.62 * (1 - tip**2)))
            x, y = lip(middle, tip)
            points = lip(middle, left), (x, y + length), lip(middle, right)
            shapes += through(points)
        return path(shapes, WHITE)

    outline = (
        f"M{-reach} {corner}Q0 {2 * top - corner} {reach} {corner}"
        f"Q0 {2 * bottom - corner} {-reach} {corner}Z"
    )
    rows = teeth(top, bottom, 7) + teeth(bottom, top, 6)
    return path(outline, _MOUTH) + rows + line(outline, INK, 3)


def shark(mood: str) -> list[str]:
    """A shark in a dinner jacket. His fin wilts and his monocle drops when he loses."""
    skin, belly = "#5c8cc0", "#d4e4f0"
    upright = "M-22 -48C-16 -76 2 -96 28 -102C18 -84 20 -66 28 -46Z"
    wilted = "M-22 -48C-18 -88 34 -100 54 -62C40 -72 24 -70 26 -46Z"
    eyes = {
        _CALM: mirrored(
            0,
            flat("M18 -19L43 -26C50 -2 18 0 18 -19Z", WHITE),
            dot(29, -16, 6.5, INK),
            line("M16 -19L45 -27", INK, 5),
        ),
        _GLAD: _laughing_eyes(31, -21),
        _GLUM: mirrored(
            0,
            flat("M20 -27L44 -18C44 0 10 -2 20 -27Z", WHITE),
            dot(29, -15, 6, INK),
            line("M17 -29L46 -17", INK, 5),
        ),
    }
    jaws = {_CALM: (10, 22, 43, 50), _GLAD: (4, 13, 53, 54), _GLUM: (44, 21, 38, 38)}
    lens = dot(0, 0, 18, _TEAR, 0.25) + line(egg(0, 0, 18), GOLD, 4)
    worn = place(31, -20, lens) + line("M48 -14C72 6 72 40 50 62", GOLD, 2.4)
    dropped = line("M44 -10Q62 6 60 36", GOLD, 2.4) + place(60, 49, lens, scale=0.75)
    return [
        shoulders("#201c38") + flat(whole("M0 50L30 50L10 86L0 87"), WHITE),
        solid(wilted if mood == _GLUM else upright, dark(skin, 0.12)),
        solid(whole("M0 -62C34 -60 60 -30 67 10C71 44 40 62 0 62"), skin),
        path(whole("M0 -10C20 -8 40 4 65 4C72 44 38 61 0 61"), belly),
        mirrored(0, line("M7 -2L12 1", dark(skin, 0.6), 3)),
        eyes[mood],
        _jaws(*jaws[mood]),
        place(0, 202, dress.bow_tie(RED)),
        dropped + _drop(-56, -38) if mood == _GLUM else worn,
        _sparkle(-54, 4, 20, GOLD) * (mood == _GLAD),
    ]
