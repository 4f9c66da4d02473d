"""The charms that hang on how the dealer's hand ends."""

from tools.art.charms.enamel import (
    BLUSH,
    COAL,
    CREAM,
    GOLD,
    RED,
    SKY,
    SLATE,
    STEEL,
    TAN,
    TEAL,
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
from tools.art.charms.paths import disc, scallops, slab, symmetric
from tools.art.charms.props import ball, eye, sparkle, suit

_YELLOW = "#ffdf3d"

PICTURES = {
    "banana": picture(
        solid("M0 0C26-10 44 18 76 8C70 40 24 44 0 20Z", "#f5b92a"),
        solid("M-4-56L-2-74L12-72L9-54Z", WOOD),
        solid(
            "M-4-58H10C26-36 20-8 28 14C34 36 48 50 66 54C34 70 6 50 0 26C-16 48-56 54-78 24"
            "C-48 32-28 20-22-6C-18-26-18-44-4-58Z",
            _YELLOW,
        ),
        solid("M-17 0Q0-12 17 0C20 30 6 62-22 72C-14 48-24 24-17 0Z", CREAM),
        paint(
            disc(6, -34, 2.6) + disc(11, -24, 1.8) + disc(-42, 34, 2.2) + disc(32, 44, 2.2), WOOD
        ),
    ),
    "vulture": picture(
        tube("M-56 66H50", WOOD, 8),
        tube("M2 44V62M-6 66L2 60L8 66M22 44V62M15 66L22 60L28 66", GOLD, 4),
        solid("M-16-14C-4-58 54-66 62-12Q68 26 64 58L50 46L44 56L32 46C-6 52-26 22-16-14Z", COAL),
        mark("M16-14C6 14 26 36 48 44M30 4Q34 24 50 34M44-2Q46 14 56 24", SLATE, 2.6),
        at(-4, -14, solid(scallops(20, 10, 9), CREAM)),
        tube("M-4-14C-22-14-10-50-32-48", BLUSH, 13),
        solid(disc(-36, -48, 20, 17), BLUSH),
        solid("M-48-54C-72-56-82-34-70-18Q-68-32-60-32L-44-34Q-40-44-48-54Z", GOLD),
        ball(-35, -50, 7, WHITE),
        eye(-37, -49, 3),
        mark("M-46-55L-25-60", width=4.5),
    ),
    "slingshot": at(
        -8,
        2,
        tube("M36-50L62 4", RED, 5),
        solid(
            symmetric("M0-4C18-6 26-30 26-64Q36-70 46-64C46-24 36 6 11 18L12 72Q6 76 0 76"),
            TAN,
            (slab(-20, 30, 20, 64), TEAL),
        ),
        mark("M-11 30H11M-11 42L11 38M-11 53L11 49M-11 64H11", width=2.2),
        pair(tube("M26-50H46", RED, 6)),
        tube("M-28-50L48 16", RED, 5),
        tube("M44 16Q66 34 68 4", WOOD, 9),
        ball(55, 7, 12, STEEL),
        turn=-12,
    ),
    "sabre": at(
        -4,
        4,
        solid("M-10 32C-12-16-8-58 20-98C24-56 12-16 11 32Z", WHITE),
        mark("M-1 26C-2-10 0-44 11-70", SLATE, 2.4),
        tube("M0 38V72", RED, 12),
        mark("M-6 50L6 47M-6 59L6 56M-6 68L6 65", width=2),
        tube("M-26 28Q-22 36-10 35H18C42 42 34 76 2 77", GOLD, 8),
        ball(0, 78, 8, GOLD),
        sparkle(20, -52, 17),
        turn=36,
    ),
    "umbrella": at(
        0,
        0,
        tube("M0-74V44", STEEL, 4),
        tube("M0 40V56C0 76-28 76-28 56", GOLD, 9),
        solid(symmetric("M0-62C44-62 72-34 76 4Q60-8 48 6H0"), RED),
        solid(symmetric("M0-62C30-54 46-26 48 6Q32-8 18 8H0"), CREAM),
        solid(symmetric("M0-62C14-44 18-20 18 8Q8 0 0 0"), RED),
        *(
            at(x, y, solid(symmetric("M0-12C10 2 8 9 0 9"), SKY))
            for x, y in ((-46, 34), (32, 32), (50, 20))
        ),
        turn=14,
    ),
    "razor": at(
        -2,
        4,
        at(
            -50,
            26,
            tube("M-20 10Q-12 0 0 0H34", STEEL, 8),
            solid(
                "M30-8H116Q126 8 116 28H44Q40 8 30 6Z",
                STEEL,
                (slab(0, 15, 140, 40), WHITE),
                (slab(0, -10, 140, 0), SLATE),
            ),
            turn=-52,
        ),
        at(
            -50,
            26,
            solid(
                "M-6-10Q60-2 116-10C134-10 134 14 118 16Q56 26-6 10C-16 8-16-10-6-10Z",
                RED,
                (slab(16, -20, 23, 30) + slab(94, -20, 101, 30), GOLD),
            ),
            ball(0, 0, 5, GOLD),
            suit("D", 58, 7, 17, CREAM),
            turn=8,
        ),
        sparkle(42, -42, 19),
    ),
}
