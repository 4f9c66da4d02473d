"""Otto, Duke, Nico and the Baron."""

from tools.art.drawing import GOLD, RED, line, mirrored, path, place, star
from tools.art.scenery.dealers import dress
from tools.art.scenery.dealers.arms import Sleeve, arms
from tools.art.scenery.dealers.features import Face, Parts, features
from tools.art.scenery.dealers.poster import INK, WHITE, dark, egg, flat, light, solid, whole
from tools.art.scenery.pen import brush, dot, oval, spade


def otto() -> Parts:
    skin, vest, visor, shirt = "#f7b994", "#b8642a", "#1fb866", "#fdf0d2"
    face = Face(skin, "#4a86c8", WHITE, eye=(11, 11), slant=-2, brow_weight=9, mouth_y=48)
    whisker = "M0 22C14 12 30 18 42 28C52 35 62 30 66 20C74 44 50 56 28 48C14 44 6 42 0 36Z"
    tuft = (
        "M46 -34C60 -46 72 -42 80 -46C80 -36 76 -32 72 -28L86 -24"
        "C82 -14 74 -12 70 -10L78 0C68 6 56 2 48 -4Z"
    )
    garter = flat(whole("M0 44L23 41L22.5 52L0 55"), RED)
    return {
        "back": mirrored(0, flat(tuft, WHITE)),
        "body": dress.neck(skin, 28)
        + path(whole("M0 -136L32 -154C50 -147 64 -146 78 -142L80 -80L60 0L0 0"), shirt)
        + solid(whole("M0 -78L38 -150L64 -143C62 -110 84 -96 92 -70C100 -44 98 -20 93 0L0 0"), vest)
        + line("M0 -78L0 0", dark(vest, 0.6), 1.6)
        + mirrored(0, line("M42 -44L72 -48", dark(vest, 0.5), 4))
        + line("M2 -42C14 -14 48 -14 56 -44", GOLD, 2.6)
        + dress.buttons(-64, -42, -20)
        + dress.collar(28)
        + place(0, 6, dress.bow_tie(visor, 1.1)),
        "head": dress.ears(skin, 55)
        + dress.skull("M0 -80C32 -80 48 -56 50 -18C52 2 66 18 64 38C60 62 28 72 0 72", skin)
        + brush("M-30 -62C-24 -72 -14 -75 -4 -74", WHITE, 5, 0.7)
        + dress.cheeks("#ff4a5a", 40, 20, 13, 0.35),
        "nose": mirrored(
            0, flat(whisker, WHITE), brush("M10 30C22 30 32 42 52 41", dark(WHITE), 2.4)
        )
        + solid(egg(0, 15, 14, 12), "#f58a76")
        + oval(-5, 10, 4, 2.6, WHITE, 0.7),
        "front": path(whole("M0 -44L50 -36L51 -24Q24 -34 0 -32"), "#0a6a40", opacity=0.25)
        + flat(whole("M0 -66Q28 -66 46 -56L50 -42L0 -48"), dark(visor, 0.45))
        + solid(whole("M0 -56Q30 -56 49 -47L72 -28Q36 -44 0 -40"), visor),
        **features(face),
        **arms(Sleeve(shirt, skin, (23, 19, 14), upper_trim=garter, slim=1.12)),
    }


def duke() -> Parts:
    skin, suit, hat = "#a2623e", "#2f62e0", "#f6e6c0"
    face = Face(
        skin,
        "#6a3a18",
        INK,
        eye=(13, 11),
        droop=0.6,
        brow_weight=5.5,
        mouth_y=47,
        mouth_width=18,
        startle=0.72,
    )
    stripes = mirrored(0, line("M54 -144L34 0M70 -142L47 0", light(suit, 0.35), 1.2))
    fedora = (
        solid("M-48 -6L-42 -50C-34 -66 -14 -58 0 -54C16 -62 36 -66 42 -50L50 -6Z", hat)
        + brush("M-4 -52C-2 -44 -4 -36 -10 -30", dark(hat), 5)
        + flat("M-46 -24Q0 -14 47 -24L50 -4L-49 -4Z", RED)
        + flat("M36 -12C34 -40 52 -62 76 -68C76 -44 60 -20 36 -12Z", GOLD)
        + brush("M36 -12C46 -32 58 -48 72 -62", dark(GOLD, 0.4), 2)
        + solid(
            "M-104 -10C-70 -16 -50 -6 0 -6C50 -6 76 -18 104 -12"
            "C84 12 40 12 0 11C-44 12 -86 10 -104 -10Z",
            hat,
            lit=1.05,
        )
    )
    return {
        "back": "",
        "body": dress.neck(skin, 20)
        + solid(
            whole("M0 -136L24 -152L88 -143Q99 -140 96 -130C80 -116 72 -96 70 -76L54 0L0 0"),
            suit,
            lit=0.92,
        )
        + stripes
        + flat(whole("M0 -136L22 -150L28 -130L0 -34"), "#231a45")
        + flat(whole("M0 -134L7 -132L5 -120L12 -74L0 -40"), GOLD)
        + dress.collar(20)
        + mirrored(0, flat("M0 -30L24 -152L44 -134L40 -122L66 -124Z", light(suit, 0.2)))
        + flat(star(44, -112, 12, 8, 8), RED)
        + dot(44, -112, 3.5, GOLD)
        + dress.buttons(-18),
        "head": dress.ears(skin, 48, 9)
        + dress.skull("M0 -64C30 -64 46 -48 47 -12L46 30C44 50 28 70 14 72L0 73", skin)
        + mirrored(0, path("M47 -40L48 10L41 6L39 -40Z", INK))
        + path(whole("M0 64L6 63L4 72L0 74"), INK),
        "nose": path(
            "M3 -6L7 14C16 18 14 27 6 27Q0 30 -7 27C-12 26 -13 21 -10 18Q-4 25 5 21Z",
            dark(skin, 0.42),
        )
        + brush("M-2 0C-3 6 -4 12 -3 17", light(skin), 3.5)
        + mirrored(0, path("M2 32Q14 30 24 39Q12 37 2 36Z", INK)),
        "front": place(0, -45, fedora, turn=-7),
        **features(face),
        **arms(Sleeve(suit, skin, (23, 18, 14), slim=1.06)),
    }


def nico() -> Parts:
    skin, hair, shirt, cap = "#f2bc88", "#3c1e18", "#bfe6f2", "#2a9478"
    face = Face(
        skin, "#5a9a2a", hair, eye=(12, 13), apart=19, droop=0.72, brow_weight=6, mouth_width=19
    )
    stripes = mirrored(0, line("M12 -120L10 0M45 -136L37 0", "#4a9ad0", 2.4))
    card = flat("M-13 -19L13 -19L13 19L-13 19Z", WHITE) + spade(0, -3, 17, colour=INK)
    newsboy = (
        place(54, -42, card, turn=24)
        + solid("M-50 2C-84 -2 -88 -30 -54 -44C-24 -58 30 -54 54 -34C70 -20 62 -2 48 4Z", cap)
        + line(
            "M-8 -50Q-44 -36 -50 -2M-8 -50Q-8 -24 -4 -4M-8 -50Q32 -38 40 -2", dark(cap, 0.4), 1.8
        )
        + flat(egg(-8, -52, 7, 4.5), dark(cap))
        + flat("M-52 0C-30 -14 30 -14 52 2C50 12 38 10 24 8C0 4 -34 12 -52 0Z", dark(cap, 0.35))
    )
    sleeve = line("M-7 -8L-6 88M7 -8L6 88", "#4a9ad0", 2.4)
    rolled = flat(whole("M0 -14Q16 -14 16 0L15 20L0 22"), WHITE)
    return {
        "back": mirrored(0, flat("M36 -50L58 -34L52 -28L60 -16L44 -4Z", hair)),
        "body": dress.neck(skin, 11)
        + path(
            whole("M0 -116L16 -146C30 -141 44 -140 56 -136L52 -100C50 -70 44 -40 44 0L0 0"), shirt
        )
        + path("M52 -108C50 -70 44 -40 44 0L30 0Q34 -60 52 -108Z", dark(shirt, 0.2))
        + stripes
        + mirrored(
            0,
            flat("M28 -141L39 -139L30 -14L20 -14Z", RED),
            flat("M20 -44L33 -43L32 -33L19 -34Z", GOLD),
        )
        + flat(whole("M0 -16L45 -16L45 0L0 0"), "#4a3050")
        + flat("M-5 -118L5 -118L4 -108L16 -62L8 -48L-3 -60L-4 -108Z", GOLD)
        + mirrored(0, flat("M0 -116L13 -150L26 -140L22 -108Z", WHITE)),
        "head": dress.ears(skin, 53, 15)
        + dress.skull("M0 -62C30 -62 45 -44 45 -8C46 22 34 46 14 62Q7 67 0 67", skin)
        + mirrored(
            0, *(dot(x, y, 1.4, dark(skin, 0.4)) for x, y in ((24, 19), (31, 17), (29, 24)))
        ),
        "nose": path("M2 -4L13 20Q6 28 -5 24Q8 22 5 16Z", dark(skin, 0.34))
        + line("M14 39L42 46", "#fff0c0", 2.4),
        "front": flat("M-42 -44C-30 -30 -20 -34 -14 -42C-6 -32 8 -36 12 -46L-20 -56Z", hair)
        + place(0, -47, newsboy, turn=7),
        **features(face),
        **arms(Sleeve(shirt, skin, (16, 13, 9), "", skin, sleeve, rolled, 0.96)),
    }


def baron() -> Parts:
    skin, coat, lining, silver = "#ddd0e6", "#42296e", "#d0163c", "#f4f0ff"
    face = Face(
        skin,
        "#f0b020",
        INK,
        "#8a64a8",
        eye=(13, 10),
        apart=21,
        slant=4,
        droop=0.68,
        brow_weight=6.5,
        mouth_y=43,
    )
    wing = (
        "M20 -130L96 -126C98 -170 112 -206 140 -246"
        "C110 -236 92 -236 76 -246C62 -222 40 -210 20 -206Z"
    )
    moustache = "M0 28C12 22 22 32 36 30C46 28 50 20 48 10C62 24 52 42 34 41C20 40 8 36 0 33Z"
    topper = (
        solid("M-42 -4L-52 -66Q0 -78 52 -66L42 -4Z", coat, rim="#ff7a9a")
        + path("M-40 -66L-28 -68L-23 -22L-33 -22Z", light(coat, 0.25))
        + flat("M-45 -24Q0 -18 45 -24L42 -4L-42 -4Z", lining)
        + spade(0, -14, 19, colour=GOLD)
        + solid(
            "M-76 -16C-56 -4 -30 -5 0 -5C30 -5 56 -4 76 -16C74 6 36 9 0 9C-36 9 -74 6 -76 -16Z",
            coat,
            rim="#ff7a9a",
        )
    )
    return {
        "back": "",
        "body": mirrored(
            0,
            flat(wing, lining),
            path("M30 -132L76 -246C62 -222 40 -210 20 -206Z", dark(lining, 0.5)),
            path("M52 -130L96 -126C98 -170 112 -206 140 -246Z", dark(lining, 0.28)),
            line("M96 -126C98 -170 112 -206 140 -246C110 -236 92 -236 76 -246", GOLD, 2.4),
        )
        + dress.neck(skin, 15)
        + solid(whole("M0 -136L20 -150L94 -140C92 -110 72 -96 64 -70L50 0L0 0"), coat)
        + flat(whole("M0 -140L18 -152L32 -128L20 -30L0 -14"), WHITE)
        + flat("M-30 -112L-24 -126L24 -56L20 -30Z", lining)
        + mirrored(0, flat("M0 -8L18 -44L24 -150L56 -126L46 -116L54 -104Z", light(coat, 0.16)))
        + mirrored(
            0,
            flat("M60 -146L98 -143L102 -128L64 -132Z", GOLD),
            line("M72 -130L73 -118M81 -129L83 -116M90 -128L93 -115M99 -127L103 -115", GOLD, 3.4),
        )
        + flat(star(0, -108, 16, 8, 8), GOLD)
        + flat(egg(0, -108, 5.5), lining),
        "head": mirrored(0, flat("M40 -4L62 -22C62 0 56 16 42 22Z", skin))
        + dress.skull("M0 -62C30 -62 45 -48 45 -14L47 12C38 28 32 52 12 68L0 72", skin)
        + mirrored(
            0,
            path("M46 14C38 28 34 44 26 54C26 38 30 24 46 14Z", dark(skin, 0.3)),
            flat("M44 -44L58 -40L47 -2L39 -24Z", silver),
        )
        + flat(whole("M0 59L11 57C12 70 6 80 0 88"), INK),
        "nose": path("M2 -10L10 20L0 29L-7 22L3 22Z", dark(skin, 0.4))
        + mirrored(0, path(moustache, INK))
        + dot(22, 0, 17, "#ffffff", 0.08)
        + line(egg(22, 0, 17), GOLD, 3)
        + line("M38 6C58 30 62 64 44 84", GOLD, 1.5),
        "front": place(0, -47, topper),
        **features(face),
        **arms(Sleeve(light(coat, 0.08), WHITE, (19, 16, 13), cuff=lining, slim=0.94)),
    }
