"""The charms that grow through a run."""

from tools.art.charms.enamel import (
    AMBER,
    COAL,
    CREAM,
    GOLD,
    SKY,
    SLATE,
    STEEL,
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
        solid("M-66 74V34H-36L-22 50L-6 34H62V74Z", CREAM),
        mark("M-22 50L-16 60L-22 68", width=2.2),
        at(
            -22,
            46,
            solid("M-7-66H7V-54L14-46V0H-14V-46L-7-54Z", STEEL, (slab(-20, -14, 20, 4), WHITE)),
            solid("M-11-70C-22-96-18-112-13-126H13C18-112 22-96 11-70Z", AMBER),
            solid(slab(-13, -73, 13, -61, 3), GOLD),
            solid(slab(-16, -134, 16, -123, 4), COAL),
            turn=34,
        ),
        solid("M-52 16L-66 8L-58-4L-46 4ZM-40-12L-46-24L-32-26ZM18 22L26 8L36 20Z", CREAM),
        sparkle(-34, 32, 14, GOLD),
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
        solid("M-74 30Q0 44 74 66V74H-74Z", SKY),
        tube("M-74-22L-52-16M-66-48L-40-40", WHITE, 4),
        at(
            14,
            2,
            solid(scallops(54, 4, 13), WHITE),
            mark("M-2 2C-12-6 2-20 14-10C30 6 8 30-12 22C-42 8-30-34 0-36", "#8fb6ee", 4.5),
        ),
        ball(-54, 20, 11, WHITE),
        ball(-68, 2, 6, WHITE),
        ball(-34, 42, 8, WHITE),
        ball(-22, -62, 6, WHITE),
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
