"""Vera, Mei, Hazel and Lola."""

from tools.art.drawing import CYAN, GOLD, PINK, RED, line, mirrored, path, place, polar, star
from tools.art.scenery.dealers import dress
from tools.art.scenery.dealers.arms import Sleeve, arms
from tools.art.scenery.dealers.features import Face, Parts, features
from tools.art.scenery.dealers.poster import INK, WHITE, dark, egg, flat, light, solid, whole
from tools.art.scenery.pen import brush, dot


def _small_nose(skin: str) -> str:
    return path("M2 -2Q3 12 8 20Q4 25 -4 23Q3 20 2 -2Z", dark(skin, 0.3))


def vera() -> Parts:
    skin, hair, vest = "#fbcfa8", "#a82a1e", "#c4173c"
    face = Face(skin, "#17a890", "#6a1a14", "#c98a86", RED, (13.5, 12), 22, 3, 0.7, True, 3.2)
    deep, shine = dark(hair, 0.42), "#f07a3a"
    mane = (
        "M-22 -78C-54 -80 -68 -54 -66 -30C-80 -14 -76 6 -68 16C-82 36 -72 62 -46 64L40 74"
        "C70 96 112 78 102 48C98 36 90 32 90 22C104 2 96 -20 82 -30C88 -76 30 -108 -22 -78Z"
    )
    wave = (
        "M-22 -62C-26 -92 30 -100 58 -74C72 -60 68 -44 76 -32C92 -12 72 6 76 24C80 42 96 48 88 66"
        "C82 84 52 88 42 70C34 56 52 44 48 26C45 12 52 -4 44 -22C36 -40 18 -34 4 -44"
        "C-6 -50 -12 -58 -22 -62Z"
    )
    side = (
        "M-22 -62C-28 -44 -44 -44 -46 -24C-47 -12 -50 -4 -54 2"
        "C-68 -12 -56 -28 -60 -44C-60 -68 -36 -82 -22 -62Z"
    )
    return {
        "back": solid(mane, dark(hair, 0.16), shade=deep)
        + path(egg(0, 40, 48, 28), dark(hair, 0.66))
        + brush("M-66 22C-74 36 -68 52 -54 56", hair, 6),
        "body": dress.neck(skin, 13)
        + path(whole("M0 -134L16 -148C30 -141 46 -140 58 -137L50 -90L30 0L0 0"), WHITE)
        + solid(
            whole("M0 -64L28 -143L50 -138C46 -118 58 -104 56 -86C52 -60 38 -42 40 -24L47 0L0 0"),
            vest,
        )
        + mirrored(0, flat("M0 -64L28 -143L38 -141L40 -108L31 -106L33 -96Z", "#231a45"))
        + dress.buttons(-52, -34, -16, x=-10)
        + dress.buttons(-52, -34, -16, x=10)
        + dress.buttons(-106, -90, colour="#4a3c6c")
        + dress.collar(15)
        + dress.bow_tie("#231a45", 0.85),
        "head": dress.skull("M0 -66C32 -66 50 -44 50 -8C50 22 32 48 10 59Q5 61 0 61", skin)
        + dress.cheeks("#ff6a6a", 30, 23, 10, 0.32),
        "nose": _small_nose(skin) + dot(-22, 33, 1.7, INK),
        "front": solid(side, hair)
        + solid(wave, hair, lit=0.95)
        + brush("M-12 -70C10 -86 40 -80 52 -58", shine, 7)
        + brush("M-8 -60C10 -48 34 -56 48 -36C58 -22 58 -8 56 6", deep, 3.5)
        + brush("M62 -42C74 -26 74 -14 66 4", shine, 5)
        + brush("M62 20C60 40 80 50 72 66C68 74 58 74 54 66", deep, 3.5)
        + brush("M-30 -64C-44 -62 -50 -50 -52 -34", shine, 4)
        + line("M-51 14L-51 26", GOLD, 2)
        + flat("M-51 22L-44 36L-51 50L-58 36Z", GOLD),
        **features(face),
        **arms(
            Sleeve(
                WHITE, skin, (17, 14, 10), upper_trim=_garter(17, "#231a45"), slim=0.9, cuff=vest
            )
        ),
    }


def _garter(width: float, colour: str) -> str:
    return flat(whole(f"M0 44L{width + 1} 41L{width + 0.5} 51L0 54"), colour)


def mei() -> Parts:
    skin, hair, coat = "#f8d9b0", "#24245a", "#f2b632"
    face = Face(
        skin, "#7a4424", INK, "#ef9a8c", "#d8123a", (14, 10), 23, 3, 0.75, True, 2.8, 35, 12
    )
    bob = whole(
        "M0 -84C46 -84 70 -54 72 -10C73 16 76 36 84 54C62 56 42 48 30 32C44 28 48 8 47 -34"
        "Q24 -39 0 -36"
    )
    dome = (
        "M-83 53C-76 36 -73 16 -72 -10C-70 -54 -46 -84 0 -84C46 -84 70 -54 72 -10C73 16 76 36 83 53"
    )
    fan = "".join(
        place(0, 0, flat("M0 0L-8 -38Q0 -46 8 -38Z", (RED, GOLD)[rib % 2]), turn=rib * 22 - 44)
        for rib in range(5)
    )
    return {
        "back": place(46, -54, fan, turn=40, scale=1.25)
        + line(dome, "#6f9cf0", 5)
        + path(whole("M0 -40L60 -40L70 48L0 44"), "#100e2c"),
        "body": dress.neck(skin, 12)
        + solid(
            whole("M0 -140L18 -146Q50 -138 82 -147C80 -128 62 -116 54 -92L38 -34L50 0L0 0"), coat
        )
        + flat(whole("M0 -140L20 -144L26 -120L0 -44"), "#231a45")
        + mirrored(0, flat("M0 -44L22 -146L48 -122L36 -112L44 -102Z", light(coat, 0.45)))
        + flat(whole("M0 -146L15 -156L17 -140L0 -132"), RED)
        + flat("M0 -128L8 -116L0 -100L-8 -116Z", CYAN)
        + flat(whole("M0 -40L40 -40L41 -22L0 -22"), RED)
        + flat(star(0, -31, 13, 8, 4), GOLD),
        "head": dress.skull("M0 -62C32 -62 50 -44 50 -6C50 22 28 46 7 58Q3 60 0 60", skin)
        + dress.cheeks("#ff6a7a", 28, 21, 9, 0.3),
        "nose": _small_nose(skin),
        "front": solid(bob, hair, shade="#15143a")
        + path(
            "M-54 -44C-40 -72 20 -76 44 -56L36 -50L30 -57L22 -52L14 -60L4 -53"
            "L-6 -61L-16 -52L-26 -57L-34 -47L-42 -51Z",
            "#5a78d8",
        )
        + brush("M-62 -16C-62 6 -64 26 -70 44", "#3c4c9c", 4),
        **features(face),
        **arms(Sleeve(coat, skin, (16, 13, 11), cuff="#231a45", slim=0.88)),
    }


def hazel() -> Parts:
    skin, hair, shawl, gown = "#f6c6a8", "#e4e0f6", "#f08cb4", "#6a44b8"
    face = Face(
        skin, "#4a8ae0", "#a89cc8", "", "#c8486c", (12, 13), 24, -1, 0.95, False, 3.6, 38, 13
    )
    needle = line("M-58 0L58 0", GOLD, 3.5) + flat(egg(60, 0, 5.5), RED)
    lace = "".join(
        flat(egg(84 - step * 13.5, -100 + step * 9.6 - (step - 3) ** 2 * 0.7 + 6, 8.5), WHITE)
        for step in range(7)
    )
    pearls = "".join(
        flat(egg(*polar(0, -152, 30, 180 + step * 17), 4.8), WHITE) for step in range(-4, 5)
    )
    lens = dot(25, 0, 21, "#ffffff", 0.14) + line(egg(25, 0, 21), "#b0184c", 3.6)
    return {
        "back": place(0, -92, needle, turn=-17)
        + place(0, -92, needle, turn=197)
        + solid(egg(0, -88, 33, 28), hair)
        + brush("M-20 -94C-10 -110 14 -108 20 -92", dark(hair), 3)
        + brush("M-10 -86C-4 -98 8 -96 10 -86", dark(hair), 3)
        + mirrored(0, flat(egg(56, 6, 19, 21), dark(hair, 0.15))),
        "body": dress.neck(skin, 17)
        + solid(whole("M0 -124L24 -146L60 -130C76 -90 72 -40 66 0L0 0"), gown)
        + dress.buttons(-26, -10, colour=WHITE)
        + mirrored(0, lace)
        + solid(whole("M0 -100Q20 -118 24 -150C60 -148 84 -140 88 -104C66 -76 34 -58 0 -46"), shawl)
        + mirrored(0, brush("M8 -72C36 -84 56 -102 64 -124", dark(shawl), 3.5))
        + pearls
        + flat(egg(0, -84, 11, 13), GOLD)
        + flat(egg(0, -84, 6.5, 8.5), "#22b09a"),
        "head": dress.skull("M0 -60C34 -60 52 -40 53 -6C62 22 48 50 18 56Q10 63 0 63", skin)
        + dress.cheeks("#ff5a7a", 35, 28, 12)
        + mirrored(0, flat(egg(56, 30, 5.5), WHITE)),
        "nose": mirrored(0, lens)
        + line("M-5 -3Q0 -8 5 -3", "#b0184c", 3)
        + path("M-8 19Q0 29 9 19Q9 12 4 9Q7 22 -8 19Z", dark(skin, 0.3)),
        "front": solid(
            whole("M0 -72C26 -84 58 -70 62 -46C78 -38 76 -12 56 -6C50 -30 22 -34 0 -54"), hair
        )
        + mirrored(
            0,
            brush("M6 -62C22 -50 52 -50 62 -24", dark(hair), 3),
            brush("M14 -70C28 -66 44 -64 56 -50", dark(hair), 2.5),
        ),
        **features(face),
        **arms(Sleeve(gown, skin, (19, 17, 12), slim=0.95)),
    }


def lola() -> Parts:
    skin, hair, gown = "#c67c48", "#40184c", "#19c2c0"
    face = Face(
        skin,
        "#8a4a1c",
        hair,
        "#19a6b0",
        "#c40f48",
        (14, 12),
        22,
        3.5,
        0.7,
        True,
        3.2,
        36,
        16,
        startle=0.85,
    )
    plume = (
        "M0 0C-16 -30 -22 -62 -8 -80C2 -92 24 -88 26 -72C26 -64 20 -60 15 -62L18 -52L12 -52"
        "L15 -40L9 -41L10 -28Z"
    )
    crest = whole("M0 -88C14 -82 20 -68 18 -54L13 -56L15 -42L10 -44L0 0")

    def feather(turn: float, colour: str, size: float) -> str:
        art = flat(plume, colour) + brush("M0 -10C-6 -44 -8 -76 16 -76", light(colour, 0.6), 3.5)
        return place(0, 0, art, turn=turn, scale=size)

    fan = mirrored(
        0, feather(74, PINK, 1.34), feather(49, "#ff8cba", 1.22), feather(23, PINK, 1.04)
    )
    curls = "".join(
        flat(egg(x, y, radius), hair) for x, y, radius in ((52, -22, 17), (56, 2, 15), (50, 22, 13))
    )
    puffs = "".join(
        flat(star(x, y, radius, radius * 0.8, 9, x), colour)
        for x, y, radius, colour in (
            (50, -18, 17, PINK),
            (53, -44, 19, "#ff6aa6"),
            (56, -72, 20, PINK),
            (60, -100, 22, "#ff6aa6"),
            (58, -128, 24, PINK),
        )
    )
    return {
        "back": place(0, -32, fan, flat(crest, "#ffd0e2")) + mirrored(0, curls),
        "body": dress.neck(skin, 13)
        + path(whole("M0 -146L14 -150Q30 -138 60 -134L50 -70L0 -70"), skin)
        + path("M-13 -158L13 -158L13 -143Q0 -143 -13 -158Z", dark(skin, 0.3))
        + solid(whole("M0 -88C14 -108 42 -110 52 -92C52 -62 34 -46 36 -26L46 0L0 0"), gown)
        + mirrored(0, line("M0 -4L40 -84M0 -4L18 -92", GOLD, 2))
        + line("M-16 -146Q0 -112 16 -146", GOLD, 3)
        + flat("M0 -130L8 -118L0 -106L-8 -118Z", GOLD)
        + mirrored(0, puffs),
        "head": mirrored(0, line(egg(52, 42, 13, 15), GOLD, 4))
        + dress.skull("M0 -62C32 -62 49 -44 49 -6C49 26 32 50 12 59Q6 61 0 61", skin)
        + dress.cheeks("#f0405a", 30, 22, 10, 0.3),
        "nose": _small_nose(skin),
        "front": solid(whole("M0 -74C36 -74 56 -52 54 -12C44 -26 34 -42 0 -46"), hair)
        + mirrored(0, line("M49 -12C50 6 44 16 37 12C33 9 36 4 40 6", hair, 3.5))
        + flat(whole("M0 -58Q32 -56 53 -38L53 -27Q30 -44 0 -45"), GOLD)
        + flat("M0 -82L15 -58L0 -38L-15 -58Z", GOLD)
        + flat("M0 -72L8 -58L0 -47L-8 -58Z", CYAN),
        **features(face),
        **arms(
            Sleeve(
                skin,
                WHITE,
                (15, 12.5, 9),
                cuff="",
                lower=WHITE,
                slim=0.86,
                fore_trim=flat(whole("M0 78L11 77L11 85L0 86"), GOLD),
            )
        ),
    }
