"""The players' faces, in the dealers' style, with bolder features so that they read when small."""

from tools.art.drawing import GOLD, PINK, RED, document, line, mirrored, path, place, polar, star
from tools.art.scenery.dealers import dress
from tools.art.scenery.dealers.poster import INK, WHITE, dark, egg, flat, light, solid, whole
from tools.art.scenery.pen import brush, dot, oval

_OVAL = "M0 -56C32 -56 48 -38 48 -4C48 30 26 54 0 54"
_SQUARE = "M0 -56C32 -56 48 -38 48 -4L47 24C44 48 22 56 0 56"
_NAVY = "#232c5c"


def files() -> dict[str, str]:
    people = (flapper, sailor, singer, professor, aviator, cowhand, painter, detective)
    return {
        f"faces/{draw.__name__}.svg": document(200, 200, place(100, 106, *draw()))
        for draw in (*people, cat, fox, owl, frog)
    }


def shoulders(colour: str) -> str:
    """Cut to the disc that lies behind."""
    return flat(whole("M0 46L22 48Q48 52 60 65Q34 87 0 87"), colour)


def _eyes(*, lashes: bool = False, apart: float = 20, y: float = 2) -> str:
    wing = path(f"M{apart} {y - 8}L{apart + 15} {y - 9}L{apart + 5} {y + 1}Z", INK) * lashes
    glints = (dot(side * apart - 2, y - 3, 2.5, WHITE) for side in (-1, 1))
    return mirrored(0, oval(apart, y, 6.8, 8.6, INK), wing) + "".join(glints)


def _person(skin: str, brow: str, *, lips: str = "", skull: str = _OVAL) -> str:
    grin = path(
        "M-16 29Q0 33 16 29C12 46 -12 46 -16 29Z",
        WHITE,
        stroke=dark(skin, 0.8),
        stroke_width=3,
        stroke_linejoin="round",
    )
    smile = path(whole("M0 30Q6 26 16 29C11 40 6 43 0 43"), lips) + brush(
        "M-13 31C-5 37 5 37 13 31", WHITE, 4
    )
    return (
        dress.ears(skin, 47, 8)
        + dress.skull(skull, skin)
        + dress.cheeks("#ff5a6a", 31, 21, 9, 0.3)
        + _eyes(lashes=bool(lips))
        + mirrored(0, brush("M10 -15C16 -20 25 -20 32 -14", brow, 5))
        + line("M-4 19Q1 23 6 18", dark(skin, 0.5), 3)
        + (smile if lips else grin)
    )


def flapper() -> list[str]:
    hair, hat = "#f6c443", "#7a34b8"
    return [
        shoulders(hat),
        mirrored(0, flat(egg(48, 8, 18, 20), hair), flat(egg(44, 32, 15), hair)),
        _person("#fcd6b8", dark(hair, 0.5), lips=RED),
        solid("M-56 -22C-60 -64 -32 -84 2 -84C40 -84 60 -58 58 -14Z", hat),
        flat("M-56 -42Q0 -54 58 -32L58 -14L-56 -22Z", WHITE),
        flat("M-70 -10C-56 -42 36 -44 72 0C40 -24 -30 -32 -70 -10Z", dark(hat)),
        flat(star(42, -40, 19, 13, 8), PINK) + dot(42, -40, 6, GOLD),
    ]


def sailor() -> list[str]:
    beard = "#d8581e"
    return [
        shoulders(WHITE) + line("M-52 66L52 66M-32 78L32 78", _NAVY, 5),
        _person("#f4b890", beard, skull=_SQUARE),
        solid(whole("M0 47C16 47 24 36 24 26Q42 24 44 -8L52 -12C60 40 34 72 0 72"), beard),
        solid(egg(0, -60, 42, 22), WHITE),
        solid(whole("M0 -56Q36 -56 62 -64L50 -28Q26 -34 0 -33"), WHITE),
        line("M-51 -39Q0 -47 51 -39", "#2f62d6", 6),
    ]


def singer() -> list[str]:
    hair = "#2c1630"
    curls = "".join(path(egg(*polar(0, -14, 54, turn), 24), hair) for turn in range(-120, 121, 30))
    petals = "".join(flat(egg(*polar(44, -46, 14, turn), 11), WHITE) for turn in range(0, 360, 72))
    return [
        curls,
        shoulders(GOLD),
        _person("#9a5c38", hair, lips="#7c1c3c"),
        path(whole("M0 -62L46 -56L52 -12C40 -34 22 -40 0 -40"), hair),
        mirrored(0, line(egg(50, 34, 10, 12), GOLD, 4.5)),
        petals + dot(44, -46, 7, GOLD),
    ]


def professor() -> list[str]:
    turban, beard = "#ef8a1c", "#e6e4f0"
    return [
        shoulders("#2c7a5c"),
        _person("#c4875a", beard),
        solid(whole("M0 46Q14 46 20 36L0 32L0 24Q14 20 28 28Q44 24 48 6C58 46 28 76 0 80"), beard),
        mirrored(0, line(egg(21, 2, 15.5), INK, 3.5)) + line("M-6 0L6 0", INK, 3.5),
        solid(whole("M0 -90C30 -84 62 -60 60 -28L51 -2C44 -22 22 -30 0 -42"), turban),
        line(
            "M0 -42Q26 -56 42 -70M-52 -22Q-14 -54 22 -82M-54 -42"
            "Q-28 -66 2 -84M16 -46Q40 -36 54 -22",
            dark(turban, 0.4),
            3,
        ),
    ]


def aviator() -> list[str]:
    leather = "#8a4a26"
    helmet = whole("M0 -76C40 -76 60 -50 60 -10L58 38Q48 50 41 36C48 0 44 -28 0 -30")
    return [
        shoulders(leather) + flat("M-36 48Q0 60 36 48L42 64Q0 82 -42 64Z", WHITE),
        _person("#f0c498", INK, lips="#d8405c"),
        solid(helmet, leather),
        line("M-56 -38Q0 -56 56 -38", dark(leather, 0.6), 9),
        mirrored(0, flat(egg(22, -48, 21, 17), GOLD), flat(egg(22, -48, 15, 11.5), "#a8f0ff")),
    ]


def cowhand() -> list[str]:
    hat = "#c88a44"
    return [
        shoulders("#3a6ab8") + flat(whole("M0 50L34 46L30 62L0 84"), RED),
        _person("#d89a68", INK, skull=_SQUARE),
        mirrored(0, path("M0 24C14 18 30 24 30 46C22 36 12 34 0 32Z", "#3a2018")),
        solid(whole("M0 -78C14 -92 36 -88 40 -70L46 -34L0 -34"), hat),
        flat(whole("M0 -50L44 -54L46 -38L0 -34"), dark(hat, 0.7)),
        solid(whole("M0 -40C40 -40 66 -42 82 -62C96 -30 50 -22 0 -24"), hat, lit=1),
    ]


def painter() -> list[str]:
    hair = "#dcdcf0"
    return [
        shoulders(_NAVY),
        solid(whole("M0 -60C50 -60 66 -20 64 44L0 48"), hair),
        _person("#f8d8b0", dark(hair, 0.5), lips="#d02c5c"),
        path("M-52 -4C-50 -50 30 -70 52 -8C40 -24 24 -32 14 -42C0 -28 -30 -30 -52 -4Z", hair),
        mirrored(0, line("M6 -6L42 -12C42 24 8 24 6 -6Z", "#0c8a80", 4)),
        line("M-12 -76L-16 -88", dark(RED), 6),
        solid("M-52 -30C-92 -44 -56 -82 -4 -80C44 -78 66 -52 46 -42C10 -52 -26 -46 -52 -30Z", RED),
    ]


def detective() -> list[str]:
    hair, hat, coat = "#241428", "#5a6a8c", "#e0bc80"
    braid = "".join(flat(egg(50, y, 11), hair) for y in (0, 16, 32, 46))
    return [
        shoulders(coat),
        mirrored(0, braid, flat("M0 80L30 42L50 52L32 76Z", light(coat))),
        _person("#b4703f", hair, lips="#86243c"),
        solid(whole("M0 -76C14 -88 36 -86 40 -72L48 -34L0 -34"), hat),
        flat(whole("M0 -52L44 -56L48 -38L0 -34"), INK),
        solid("M-78 -24C-50 -46 40 -48 78 -40C60 -20 -30 -22 -78 -24Z", hat, lit=1),
    ]


def cat() -> list[str]:
    fur = "#3a3458"
    eye = path("M10 6C12 -14 36 -16 42 -6C40 10 22 14 10 6Z", "#c8f050") + oval(26, -2, 4, 10, INK)
    return [
        shoulders(WHITE) + place(0, 199, dress.bow_tie(RED)),
        mirrored(0, flat("M14 -46L58 -78L60 -14Z", fur), path("M30 -44L52 -62L53 -28Z", "#ff9ab8")),
        solid(whole("M0 -52C40 -52 62 -26 64 4L74 16L60 24C50 46 26 54 0 54"), fur),
        path(whole("M0 -6C8 16 30 18 30 34C28 48 12 53 0 53"), WHITE),
        mirrored(
            0,
            eye,
            line("M0 28C2 40 14 40 18 32", INK, 3),
            line("M34 26L70 30M34 34L62 46", WHITE, 2.4),
        ),
        path(whole("M0 18L9 19L0 29"), PINK),
    ]


def fox() -> list[str]:
    fur = "#f0701e"
    return [
        shoulders("#1e7a54"),
        mirrored(
            0,
            flat("M12 -44L54 -86C68 -60 66 -34 56 -12Z", fur),
            path("M30 -42L52 -66L53 -28Z", INK),
        ),
        solid(whole("M0 -52C36 -52 56 -30 60 -6L78 18C50 40 22 44 0 66"), fur),
        mirrored(0, path("M76 18C50 40 22 44 0 65L0 48C10 20 34 6 76 18Z", WHITE)),
        _eyes(apart=24, y=-2),
        mirrored(0, brush("M12 -16C20 -22 30 -24 40 -20", dark(fur, 0.6), 5)),
        path(whole("M0 42Q14 42 10 50Q4 58 0 58"), INK),
    ]


def owl() -> list[str]:
    feathers = "#8a5c3c"
    return [
        shoulders(dark(feathers)),
        solid(whole("M0 -54C24 -56 44 -62 64 -76C60 -56 62 -44 66 -20C76 36 40 66 0 66"), feathers),
        mirrored(0, path(egg(28, -2, 32, 34), "#f8e8c8")),
        mirrored(0, flat(egg(27, -2, 19), GOLD), dot(26, -2, 11, INK)),
        dot(-30, -6, 3.6, WHITE) + dot(22, -6, 3.6, WHITE),
        mirrored(0, path("M0 -14C12 -40 40 -44 62 -54C52 -30 20 -32 0 -6Z", dark(feathers, 0.5))),
        flat(whole("M0 6L11 16L0 40"), "#f0901e"),
        line("M-28 46L-20 53L-12 46M12 46L20 53L28 46", light(feathers, 0.5), 3.5),
    ]


def frog() -> list[str]:
    skin = "#62c43c"
    return [
        shoulders(_NAVY) + place(0, 198, dress.bow_tie(PINK)),
        flat(whole("M0 -86L8 -68L22 -80L16 -34L0 -34"), GOLD),
        mirrored(0, flat(egg(38, -34, 26), skin)),
        solid(whole("M0 -36C44 -36 74 -14 74 14C74 42 36 54 0 54"), skin),
        mirrored(0, dot(38, -35, 18, WHITE), dot(8, -4, 2.6, dark(skin, 0.7))),
        _eyes(apart=36, y=-34),
        dress.cheeks("#ff7a8a", 54, 8, 9, 0.6),
        path("M-48 14Q0 30 48 14C34 50 -34 50 -48 14Z", "#4a0f2a") + oval(0, 35, 16, 5, "#ee6a7c"),
    ]
