"""The charms that reward a hand's total."""

from tools.art.charms.enamel import (
    BLUE,
    COAL,
    CREAM,
    GOLD,
    LIME,
    PINK,
    RED,
    SKIN,
    SKY,
    SLATE,
    TEAL,
    WHITE,
    WINE,
    WOOD,
    at,
    flip,
    mark,
    paint,
    pair,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, slab, symmetric
from tools.art.charms.props import ball, eye, flame, suit

_FEATHER = (
    "M16-86C38-56 38-32 32-12L16-2L30-2Q26 14 20 24L8 30L16 32Q8 46-4 50Q-26 40-32 16L-16 16"
    "L-33 4Q-34-14-27-30L-13-20L-22-42Q-8-70 16-86Z"
)
_PAN = picture(mark("M50-36L29 18M50-36L71 18"), solid("M25 16H75C72 44 28 44 25 16Z", BLUE))

PICTURES = {
    "summit": picture(
        solid("M6 52L46-12L78 52Z", SLATE, ("M20-20H70L62 16L36 8Z", WHITE)),
        tube("M-8-36V-82", CREAM, 3),
        solid("M-5-82C10-90 20-72 42-78L33-64L44-52C22-46 12-62-5-55Z", RED),
        solid("M-76 54L-47 4L-38 10L-8-42L62 54Z", BLUE),
        paint("M-8-42L62 54H8L-8 26L2 6Z", "#2747ad"),
        solid("M-8-42L24 2L9-2L1 13L-11-3L-22 7L-30-4Z", WHITE),
        solid(
            "M-60 68C-78 68-76 46-60 48C-58 30-34 30-30 46C-20 38-6 44-6 54C8 52 10 68-2 68Z", WHITE
        ),
    ),
    "limbo": picture(
        pair(tube("M68-58V46", WOOD, 6)),
        solid(
            slab(-82, -48, 82, -34, 5),
            CREAM,
            ("".join(slab(x, -60, x + 16, 0) for x in range(-72, 80, 32)), RED),
        ),
        flame(0, -50, 1.25),
        tube("M-12 8L8-16L30-20", SKIN, 8),
        ball(33, -20, 6, SKIN),
        tube("M8 34L24 46L8 68", "#2747ad", 14),
        tube("M10 28L50 26L36 62", BLUE, 16),
        tube("M4 74H20M34 68H52", CREAM, 8),
        solid("M-24-2Q-4 4 18 16L10 41Q-16 38-32 22Z", RED, ("M8 8L22 14L12 48L-2 44Z", CREAM)),
        tube("M-18 20L-24 44L-42 52", SKIN, 8),
        ball(-45, 53, 6, SKIN),
        at(
            -40,
            -4,
            solid(disc(0, 0, 20), SKIN, ("M-30-30H30V-12L-30-4Z", COAL)),
            eye(-5, 1, 2.6),
            eye(9, -1, 2.6),
            paint("M-5 7L11 5Q9 16 3 15Q-3 15-5 7Z", WINE),
            turn=-52,
        ),
    ),
    "cake": picture(
        solid(disc(0, 56, 74, 14), SKY),
        solid("M-56-4H56V48C40 66-40 66-56 48Z", PINK),
        mark("M-54 36C-36 52 36 52 54 36", WINE, 6),
        solid(
            "M-58-6C-58-28 58-28 58-6V14C58 26 44 26 44 16C44 10 34 12 34 20C34 38 16 38 16 24"
            "C16 16 6 16 6 22C6 32-10 32-10 22C-10 14-20 14-20 24C-20 40-38 38-38 20"
            "C-38 12-44 12-44 16C-44 26-58 24-58 12Z",
            CREAM,
        ),
        *(
            at(
                x,
                y,
                solid(
                    slab(-6, -34, 6, 0, 3),
                    BLUE,
                    ("M-9-8L9-16V-9L-9-1ZM-9-22L9-30V-23L-9-15Z", WHITE),
                ),
                flame(0, -37, 0.9),
            )
            for x, y in ((-32, -6), (0, -12), (32, -6))
        ),
    ),
    "top-hat": at(
        0,
        2,
        solid(symmetric("M0 22C30 22 48 20 60 12C84 8 80 64 0 64"), COAL),
        solid(symmetric("M0-56H48Q38-10 39 34Q24 46 0 46"), COAL, ("M-60 6H60V60H-60Z", RED)),
        solid(disc(0, -56, 48, 12), "#565f96"),
        mark("M-31-36Q-27-18-26-3", "#a4aede", 6),
        at(19, 2, solid(slab(-12, -24, 12, 12, 3), CREAM), suit("S", 0, -9, 16), turn=14),
        solid("M-40 10Q0 26 40 10L39 34Q0 56-39 34Z", RED),
        turn=-11,
    ),
    "odd-sock": at(
        6,
        0,
        solid(
            "M-16-62H38V18C46 42 34 54 16 58L-32 68C-64 72-70 32-42 24Q-16 20-16 4Z",
            CREAM,
            (slab(-30, -42, 50, -30) + slab(-30, -18, 50, -6), RED),
            (disc(42, 46, 28) + disc(-66, 54, 34), TEAL),
        ),
        solid(slab(-21, -74, 43, -52, 6), TEAL),
        mark("M-8-68V-58M5-68V-58M18-68V-58M31-68V-58", width=2.2),
        at(
            -8,
            38,
            solid(slab(-12, -11, 12, 11, 3), GOLD),
            mark("M-4-15V-7M5-15V-7M-4 7V15M5 7V15M-16 0H-8M8 0H16", width=2),
            turn=-16,
        ),
        turn=10,
    ),
    "scales": picture(
        at(0, 8, _PAN),
        at(0, -10, flip(_PAN)),
        tube("M0-52V52", COAL, 9),
        solid(symmetric("M0 42Q22 44 26 58H36V70H0"), COAL),
        tube("M-52-47Q-24-38 0-44Q24-30 52-29", COAL, 8),
        solid(symmetric("M0-80L10-64L0-48"), RED),
        ball(0, -42, 10, CREAM),
    ),
    "feather": at(
        0,
        -2,
        solid(_FEATHER, WHITE, (disc(14, -90, 76), SKY), (disc(16, -94, 52), BLUE)),
        mark("M4-28L21-42M4-36L-6-52M-1 14L16-2M-1 2L-13-20M-3 32L-16 16", SLATE, 2),
        solid("M9-60Q0 10 4 80L-4 88Q-9 10 9-60Z", CREAM),
        turn=30,
        scale=1.05,
    ),
    "black-cat": at(
        -4,
        0,
        tube("M20 62C70 68 68 30 56 14C46-2 56-16 68-10", COAL, 11),
        solid(symmetric("M0-10H18C22 14 42 30 38 58Q36 72 22 72H0"), COAL),
        mark("M0 42V70M-17 46V70M17 46V70"),
        solid(slab(-23, -2, 23, 15, 6), RED),
        solid(symmetric("M0-56Q10-56 16-53L40-76Q47-56 42-38C54-10 28 6 0 6"), COAL),
        pair(
            paint("M24-50L37-63Q40-52 37-42Z", PINK),
            solid("M8-22C10-38 26-40 34-34C34-20 20-16 8-22Z", LIME),
            paint(disc(21, -28, 3, 8)),
            mark("M24-10L56-14M24-6L52 1", CREAM, 2),
            mark("M0-11Q4-3 10-8", CREAM, 2),
        ),
        paint("M-5-17H5L0-10Z", PINK),
        ball(0, 19, 8, GOLD),
    ),
}
