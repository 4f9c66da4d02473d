"""The charms that hang on how the dealer's hand ends."""

from tools.art.charms.enamel import (
    AMBER,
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
        solid(
            "M-4-6C-24-22-58-14-68 16C-46 4-26 22 0 24ZM4-6C28-24 62-12 70 18C48 6 28 22 0 24Z",
            "#f5b020",
        ),
        solid("M2-52L6-72L20-68L15-50Z", WOOD),
        solid(
            "M2-54L16-51C26-30 22-6 30 14C36 32 52 42 74 38C52 66 14 54 2 26C-14 54-54 62-76 34"
            "C-48 38-30 22-24-4C-20-24-14-42 2-54Z",
            _YELLOW,
        ),
        solid("M-16-2C-18 24-20 52 6 72C22 50 20 24 16-2Q2-30-16-2Z", _YELLOW),
        paint("M-18-3L-8-22H12L18-3L0 8Z", _YELLOW),
        mark("M7-42Q-2-10 2 44", AMBER, 2.6),
        paint(disc(14, -26, 2.6) + disc(-40, 38, 2.4) + disc(40, 42, 2.4), WOOD),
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
        0,
        0,
        solid(
            symmetric("M0 12C22 10 36-20 36-62Q47-69 58-62C58-14 44 20 12 33V76Q6 80 0 80"),
            TAN,
            (slab(-20, 42, 20, 70), TEAL),
        ),
        mark("M-12 42H12M-12 53L12 49M-12 62L12 58M-12 70H12", width=2.2),
        pair(tube("M57-50H38L14-20", RED, 6)),
        tube("M-16-22Q0-4 16-22", WOOD, 10),
        ball(0, -30, 13, STEEL),
        turn=12,
    ),
    "sabre": at(
        0,
        0,
        solid("M-12 32C-16-16-16-62 22-100C28-58 14-16 12 32Z", WHITE),
        mark("M-1 26C-2-10 0-44 11-70", SLATE, 2.4),
        tube("M0 38V72", RED, 12),
        mark("M-6 50L6 47M-6 59L6 56M-6 68L6 65", width=2),
        tube("M-26 28Q-22 36-10 35H18C42 42 34 76 2 77", GOLD, 8),
        ball(0, 78, 8, GOLD),
        sparkle(-26, -44, 15),
        turn=36,
    ),
    "umbrella": at(
        0,
        0,
        tube("M0-74V44", STEEL, 4),
        tube("M0 40V56C0 76-28 76-28 56", GOLD, 9),
        solid(symmetric("M0-62C44-62 72-34 76 4Q60-8 48 6H0"), TEAL),
        solid(symmetric("M0-62C30-54 46-26 48 6Q32-8 18 8H0"), GOLD),
        solid(symmetric("M0-62C14-44 18-20 18 8Q8 0 0 0"), TEAL),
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
        sparkle(52, -24, 15),
    ),
}
