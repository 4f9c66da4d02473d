"""The charms that grow through a run."""

from tools.art.charms.enamel import (
    CREAM,
    GOLD,
    SKY,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    at,
    mark,
    pair,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, mapped, scallops, slab, symmetric
from tools.art.charms.props import ball, leaf, sparkle

PICTURES = {
    "acorn": at(
        0,
        4,
        leaf(4, -52, 68, 1.15),
        tube("M0-42Q-2-58-10-68", WOOD, 8),
        solid(symmetric("M0-10H42C48 30 30 56 8 64L0 73"), "#f5a93c"),
        mark("M-28 16Q-27 32-19 42", CREAM, 6),
        solid(symmetric("M0-48C34-48 54-28 53-6C52 6 24 8 0 8"), WOOD),
        mark(
            "".join(
                f"M{x - 9} {y}Q{x} {y + 13} {x + 9} {y}"
                for y, row in (
                    (-34, (-18, 0, 18)),
                    (-22, (-27, -9, 9, 27)),
                    (-10, (-36, -18, 0, 18, 36)),
                )
                for x in row
            ),
            "#6b3518",
            2.6,
        ),
        turn=-14,
    ),
    "chisel": picture(
        solid("M-60 42L-48 30H62V56L52 70H-60Z", TAN, (slab(-70, 20, 70, 42), "#ffe0ac")),
        mark("M-60 42H52V70M52 42L62 30"),
        mark("M-46 54H-8M4 60H38", WOOD, 2.4),
        tube("M-22 34C-62 36-68-6-44-8C-28-8-28 14-42 12", "#ffe0ac", 7),
        at(
            -16,
            34,
            solid("M-5-72H5V-60L11-52V0H-11V-52L-5-60Z", STEEL, (slab(-20, -14, 20, 4), WHITE)),
            mark("M-11-13H11", width=2),
            solid(symmetric("M0-126C22-126 20-100 12-88Q10-82 15-76H0"), WOOD),
            solid(slab(-12, -78, 12, -67, 3), GOLD),
            turn=36,
        ),
        sparkle(-28, -42, 16),
    ),
    "halo": picture(
        pair(
            solid(
                "M8 40C4 10 34 4 50-2Q68-8 80-22C86-6 78 6 70 10C78 14 72 28 58 30"
                "C62 40 50 46 40 45C38 60 12 62 8 40Z",
                WHITE,
            ),
            mark("M70 10L48 18M58 30L40 30M40 45L28 40", SLATE, 2.4),
        ),
        at(0, -38, tube(disc(0, 0, 47, 19), GOLD, 13), turn=-8),
        sparkle(38, -58, 17),
        sparkle(0, 2, 11),
    ),
    "snowball": picture(
        mark("M-58-30L-40-22M-42-54L-22-43", WHITE, 5),
        ball(-54, 14, 9, WHITE),
        ball(-50, -10, 5, WHITE),
        at(
            14,
            4,
            solid(disc(0, 0, 53), "#cfe6ff", (disc(-9, -9, 49), WHITE)),
            *(
                at(0, 0, mark("M0 0V-30M-9-26L0-17L9-26", "#62a8f5", 4.4), turn=a + 12)
                for a in range(0, 360, 60)
            ),
        ),
        solid(
            "M-66 72V34Q-52 26-40 40Q-24 36-16 50Q0 44 10 56Q30 50 40 60Q60 54 66 72Z", "#d9f1ff"
        ),
    ),
    "mirror": at(
        2,
        -2,
        solid(symmetric("M0 22H14Q4 38 8 54C16 72 10 84 0 84"), GOLD),
        at(
            0,
            -24,
            solid(
                mapped(scallops(48, 9, 14), lambda z: complex(z.real * 0.9, z.imag * 1.04)), GOLD
            ),
        ),
        solid(
            disc(0, -24, 33, 40),
            SKY,
            ("M-50-14L20-84L34-84L-50 0ZM-50 12L50-88V-81L-50 19Z", WHITE),
        ),
        ball(0, 33, 6, TEAL),
        sparkle(20, -4, 12),
        turn=22,
    ),
}
