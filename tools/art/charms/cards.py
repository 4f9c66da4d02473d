"""The charms that reward particular cards."""

from tools.art.charms.enamel import (
    AMBER,
    BLUE,
    BLUSH,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    LIME,
    PINK,
    RED,
    SKY,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    at,
    mark,
    paint,
    pair,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, mapped, scallops, slab, symmetric
from tools.art.charms.props import ball, card, eye, leaf, sparkle, suit

_CUFFLINK = picture(
    tube("M0 0V48", GOLD, 8),
    tube("M-20 52H20", GOLD, 11),
    solid(symmetric("M0-32H19L32-19V13L19 26H0"), GOLD),
    solid(symmetric("M0-21H13L21-13V7L13 15H0"), BLUE, ("M-30-30H26L-30 24Z", SKY)),
    sparkle(-6, -8, 10),
)
_ARM = picture(
    tube("M28-2C60 6 74-16 64-34Q58-40 55-33", TEAL, 10),
    tube("M26 8C46 28 72 30 72 12", TEAL, 11),
    tube("M18 16C30 48 54 62 64 48", TEAL, 11),
    tube("M7 18C8 56 16 76 32 68", TEAL, 11),
)
_STEPS = [(-66 + 31 * i, 42 - 25 * i) for i in range(4)]

PICTURES = {
    "horseshoe": at(
        0,
        2,
        solid(symmetric("M0 38C30 38 38 6 26-22Q20-36 18-62H54V-48H48C82 10 62 70 0 70"), STEEL),
        pair(
            paint(
                "".join(
                    slab(x - 3.5, y - 4.5, x + 3.5, y + 4.5, 2)
                    for x, y in ((38, -28), (47, -2), (44, 25), (26, 47))
                )
            )
        ),
        sparkle(0, -8, 18),
        turn=-12,
    ),
    "sleeve": at(
        0,
        0,
        at(0, -22, card("H"), turn=-22, scale=0.95),
        at(8, -28, card("S"), turn=6, scale=1.05),
        solid(
            "M-42 26H42L46 70Q0 80-46 70Z",
            COAL,
            ("".join(slab(x, 0, x + 2, 90) for x in range(-32, 40, 16)), SLATE),
        ),
        solid("M-46 0Q0 12 46 0L44 36Q0 46-44 36Z", WHITE),
        mark("M14 7V40", width=2.2),
        ball(29, 22, 8, GOLD),
        ball(28, 53, 4, GOLD),
        ball(29, 65, 4, GOLD),
        turn=14,
    ),
    "flat-cap": at(
        0,
        0,
        solid("M-30 10H58Q62 26 54 36Q10 44-30 26Z", WOOD),
        solid("M-58 6Q-78 22-80 36C-56 50-10 46 16 24Z", WOOD),
        solid(
            "M-70 4C-66-22-24-44 20-44C62-44 82-14 68 12C56 28 20 22-10 18C-40 14-72 22-70 4Z",
            TAN,
            ("".join(slab(-90, y, 90, y + 4) for y in (-28, -12, 4)), "#cf9355"),
        ),
        mark("M10-42Q-30-30-42 14M12-42Q0-20 2 18M16-42Q44-24 46 20", width=2.4),
        solid(disc(13, -45, 10, 6), WOOD),
        turn=-6,
        scale=1.05,
    ),
    "crown": picture(
        solid("M-50 20C-66-52 66-52 50 20Z", VIOLET),
        solid(symmetric("M0-50Q10-14 22-4L36-32Q38-8 46 0L68-28L52 42H0"), GOLD),
        ball(0, -56, 10, CREAM),
        pair(ball(36, -37, 7, CREAM), ball(68, -33, 8, CREAM)),
        solid(symmetric("M0-8L12 10L0 28"), TEAL),
        pair(ball(33, 18, 6, RED)),
        solid(symmetric("M0 37Q34 37 54 33C64 36 64 54 54 57Q30 62 0 62"), WHITE),
        *(suit("S", x, 49 - abs(x) / 14, 11) for x in (-42, -21, 0, 21, 42)),
    ),
    "mouse": picture(
        tube("M24 62C72 72 80 40 62 28Q52 18 66 8", BLUSH, 4),
        solid(symmetric("M0 0C34 4 44 66 20 68H0"), STEEL),
        pair(
            ball(40, -46, 28, STEEL),
            paint(disc(40, -45, 18), BLUSH),
            solid(disc(22, 70, 13, 6), BLUSH),
        ),
        solid(symmetric("M0-48C28-48 42-26 36-8Q28 10 0 22"), STEEL),
        pair(eye(15, -15, 6), mark("M16 6L52 0M16 10L48 15", width=2)),
        solid(disc(0, 12, 8, 6), PINK),
        solid("M-26 40L14 26L28 40V60H-26Z", GOLD),
        mark("M-26 40H28", width=2),
        paint(disc(-10, 50, 5) + disc(8, 47, 3) + disc(15, 54, 3.5), AMBER),
        pair(ball(28, 44, 6, BLUSH)),
    ),
    "starfish": at(
        0,
        5,
        solid(
            "M-19-26C-12-50-10-80 2-79C14-78 12-48 20-26C42-28 72-36 75-23C77-13 48-2 31 11"
            "C36 34 56 58 46 65C36 71 16 46 0 34C-18 46-38 72-47 63C-55 55-36 32-31 11"
            "C-48-2-78-14-74-25C-70-35-42-26-19-26Z",
            "#ffb13d",
        ),
        *(
            at(0, 0, paint(disc(0, -30, 4.5) + disc(0, -45, 3.8) + disc(1, -59, 3), CREAM), turn=a)
            for a in range(0, 360, 72)
        ),
        pair(eye(11, -5, 4.5)),
        mark("M-7 6Q0 13 7 6"),
        turn=10,
        scale=1.05,
    ),
    "cherries": picture(
        tube("M-34 12Q-24-34 12-64Q14-20 34 18", LIME, 5),
        leaf(12, -62, 104, 1.3),
        leaf(10, -62, -88, 0.95),
        *(
            at(
                x,
                y,
                solid(symmetric("M0-24C20-38 36-18 33 2Q28 31 0 31"), "#e8102f"),
                mark("M-22-4Q-22-14-14-17", WHITE, 6),
                mark("M-7-19Q0-14 7-19", width=2.2),
            )
            for x, y in ((-34, 30), (34, 39))
        ),
    ),
    "staircase": picture(
        *(tube(f"M{x + 14} {y}V{y - 40}", GOLD, 4) for x, y in _STEPS),
        tube("M-58 7L44-76", GOLD, 7),
        ball(-58, 6, 8, GOLD),
        solid("M-66 68" + "".join(f"V{y}H{x + 31}" for x, y in _STEPS) + "H66V68Z", BLUE),
        solid("M18 68V32C18 8 50 8 50 32V68Z", GOLD),
        *(solid(slab(x - 5, y - 4, x + 33, y + 7, 4), CREAM) for x, y in _STEPS[:3]),
        solid(slab(22, -37, 70, -26, 4), CREAM),
    ),
    "octopus": picture(
        pair(_ARM),
        solid(symmetric("M0-74C46-74 56-30 36-4Q40 26 0 26"), TEAL),
        pair(solid(disc(17, -14, 12, 14), WHITE), eye(15, -12, 6)),
        mark("M-8 8Q0 16 8 8"),
        paint(disc(18, -54, 6) + disc(30, -42, 3.5) + disc(5, -60, 3), "#a5f5e8"),
    ),
    "cufflinks": picture(
        at(-34, -30, _CUFFLINK, turn=16, scale=1.05), at(34, 6, _CUFFLINK, turn=-14, scale=1.1)
    ),
    "rose": at(
        0,
        0,
        tube("M0 10Q-6 44 2 78", GREEN, 6),
        leaf(-3, 58, -68, 1.15),
        leaf(-1, 50, 64, 1.15),
        solid("M-38-52Q-26-76-4-70Q22-82 38-54L20 0H-20Z", PINK),
        solid("M-24-54C-22-70 24-70 24-54L14-10H-14Z", BLUSH),
        mark("M-23-53C-12-40 22-44 12-56Q2-61-6-54", width=2.6),
        solid("M48-52C14-48-14-24-12 16C30 28 46-4 40-30Z", BLUSH),
        solid("M-48-50C-14-48 14-20 20 16C-20 32-46 4-40-28Z", "#ffd3dc"),
        solid("M0 18L-26 12L-12 28H10L26 12Z", GREEN),
        turn=12,
    ),
    "cameo": picture(
        solid(mapped(scallops(66, 12, 18), lambda z: complex(z.real * 0.86, z.imag * 1.06)), GOLD),
        solid(disc(0, 0, 48, 62), "#24408f"),
        paint(
            "M-6-42Q-20-40-22-24L-22-18L-30-6L-23-3L-25 2L-22 4L-23 7Q-22 18-12 16Q-4 14-5 26"
            "L-18 42Q4 58 28 36Q12 26 12 4L20-20Z",
            CREAM,
        ),
        paint(
            "M-24-28C-22-54 20-54 24-28C44-34 44 0 24-4Q18 8 8 4Q10-10 0-12Q-2-28-24-28Z", "#f0d29c"
        ),
        mark("M-10-38Q10-36 14-12M24-28Q20-16 24-5M-17-15Q-13-11-9-14", "#9c7a4a", 2),
        paint(
            "".join(disc(x, y, 2.8) for x, y in ((-5, 29), (1, 31), (7, 29), (12, 25), (2, 2))),
            AMBER,
        ),
    ),
}
