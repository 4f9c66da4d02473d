"""The charms that reward a hand of many cards."""

from tools.art.charms.enamel import (
    AMBER,
    BLUE,
    COAL,
    CREAM,
    GOLD,
    RED,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    WINE,
    at,
    mark,
    paint,
    pair,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, slab, symmetric
from tools.art.charms.props import ball, eye, wheel

_SEGMENTS = ((-68, 22), (-52, 6), (-32, 2), (-16, 22), (4, 38), (30, 36), (42, 10))
_PLEATS = range(-20, 21, 10)

PICTURES = {
    "caterpillar": at(
        0,
        6,
        *(tube(f"M{x} {y}V{y + 24}H{x + 4}", AMBER, 3.6) for x, y in _SEGMENTS[:6]),
        *(ball(x, y, 14 + i, CREAM if i % 2 else AMBER) for i, (x, y) in enumerate(_SEGMENTS)),
        tube("M28-48Q26-62 16-68M46-48Q48-62 56-66", COAL, 2),
        ball(15, -68, 6, RED),
        ball(57, -66, 6, RED),
        ball(36, -26, 29, GOLD),
        *(solid(disc(x, -31, 8, 10), WHITE) + eye(x + 1, -30, 4) for x in (26, 47)),
        mark("M27-13Q37-4 47-13"),
        solid("M38 8L22 0V18ZM38 8L54 0V18Z", RED),
        ball(38, 8, 4, RED),
    ),
    "glove": at(
        2,
        0,
        solid(
            "M-24 44Q-34 32-44 18L-62-4C-70-18-54-26-45-15L-31 0L-38-56C-38-72-18-72-17-58L-11-24"
            "L-10-70C-9-85 11-85 11-70L11-24L18-60C22-74 40-70 38-56L31-16L43-40"
            "C50-52 66-44 60-30L44 10Q40 32 28 44Z",
            WHITE,
        ),
        mark("M-11 0L-7 26M5-2L4 26M21 2L15 26", SLATE, 3.4),
        solid("M-28 42H32L40 70Q2 80-36 70Z", WHITE),
        solid(slab(-31, 38, 35, 50, 5), RED),
        ball(18, 62, 5, GOLD),
        turn=8,
    ),
    "tricycle": picture(
        wheel(-58, 24, 16, COAL),
        tube("M-58 24L-30 48", STEEL, 5),
        tube("M-44 34Q-34-8 26-18M-22 4L-28-18", RED, 9),
        wheel(-28, 50, 19, COAL),
        wheel(38, 28, 33, COAL),
        tube("M38 28L20-50", RED, 8),
        tube("M38 28L50 42H58", STEEL, 4),
        tube("M-4-56Q8-44 20-50Q36-54 38-66", STEEL, 6),
        tube("M-4-56L-12-60M38-66L46-70", GOLD, 8),
        solid("M-54-34Q-34-30-8-28Q-2-18-22-16Q-54-10-54-34Z", GOLD),
    ),
    "train": picture(
        solid(
            "M30-54C12-50 6-58-4-60C-22-58-26-82-6-82C2-94 22-90 26-80C46-84 52-58 30-54Z", WHITE
        ),
        solid("M28-8V-26L18-42V-50H56V-42L46-26V-8Z", COAL, (slab(0, -52, 70, -41), GOLD)),
        solid("M-8-10C-8-36 14-36 14-10Z", GOLD),
        solid(slab(58, -4, 73, 14, 5), GOLD),
        solid(
            slab(-24, -14, 64, 30, 14), BLUE, (slab(8, -20, 14, 40) + slab(38, -20, 44, 40), GOLD)
        ),
        solid(slab(-66, -38, -18, 34), RED),
        solid(slab(-55, -27, -29, -3, 5), SKY),
        solid(slab(-74, -48, -10, -36, 5), COAL),
        solid("M-70 28H62L80 58H56L52 40H-70Z", COAL),
        wheel(-40, 40, 22, RED),
        wheel(6, 49, 13, RED),
        wheel(39, 49, 13, RED),
        tube("M-40 48H39", STEEL, 3),
    ),
    "accordion": at(
        0,
        0,
        *(
            at(
                0,
                130,
                solid(
                    "M-12-168L0-178L12-168L8-92L0-86L-8-92Z",
                    RED,
                    (slab(0, -190, 20, -70), WINE),
                    (slab(-20, -190, 20, -166), GOLD),
                ),
                turn=a * 0.8,
            )
            for a in _PLEATS
        ),
        at(
            -55,
            14,
            solid(slab(-18, -48, 16, 48, 8), COAL),
            solid(slab(-18, -38, 6, 38, 2), WHITE),
            mark("M-18-23H6M-18-8H6M-18 8H6M-18 23H6", width=1.8),
            mark("M-4-23H5M-4-8H5M-4 23H5", width=6),
            turn=-19,
        ),
        at(
            55,
            14,
            solid(slab(-16, -48, 16, 48, 8), COAL),
            paint("".join(disc(x, y + x, 3.6) for x in (-5, 5) for y in range(-28, 30, 14)), CREAM),
            turn=19,
        ),
    ),
    "anchor": at(
        0,
        0,
        tube(disc(0, -63, 12), STEEL, 7),
        solid(symmetric("M0-50H8V42Q32 40 44 20L32 16L62-8L68 30L58 26Q44 60 12 66L0 76"), STEEL),
        tube("M-32-34H32", GOLD, 11),
        pair(ball(35, -34, 8, GOLD)),
        tube("M12-20Q0-10-13-8M13-4Q0 6-13 8M13 12Q0 22-13 24", RED, 6),
        turn=-12,
    ),
}
