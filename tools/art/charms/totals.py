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
from tools.art.charms.props import ball, flame, suit

_FEATHER = (
    "M0-84C26-62 30-36 27-14L13-4L27-4Q26 8 23 18L9 24L20 27Q14 44 0 52Q-20 42-25 18L-11 14L-27 6"
    "Q-30-12-27-28L-13-24L-25-40Q-18-66 0-84Z"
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
        pair(tube("M68-46V56", WOOD, 6)),
        flame(-30, -36, 0.9),
        flame(30, -36, 0.9),
        flame(0, -36, 1.35),
        solid(
            slab(-80, -40, 80, -28, 4),
            CREAM,
            ("".join(slab(x, -50, x + 16, 0) for x in range(-72, 80, 32)), RED),
        ),
        tube("M-14 12L4-10L24-14", SKIN, 8),
        tube("M6 30L24 38L2 64", "#2747ad", 14),
        tube("M8 26L46 26L32 62", BLUE, 15),
        tube("M0 70H14M30 68H48", CREAM, 8),
        solid("M-26-2Q-6 2 16 16L8 38Q-16 34-32 20Z", RED),
        tube("M-20 16L-30 42L-52 48", SKIN, 8),
        solid(disc(-43, -3, 17), SKIN, (disc(-58, 10, 20), COAL)),
        mark("M-49-11Q-46-14-43-11M-37-12Q-38-5-31-7", width=2.4),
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
            "M-16-62H38V18C46 42 34 56 16 58L-36 70C-68 74-74 34-46 26L-16 14Z",
            CREAM,
            (
                "".join(slab(-30, y, 50, y + 12) for y in (-42, -18)) + "M-22 6L-10 4L10 70L-4 70Z",
                RED,
            ),
            (disc(42, 46, 28) + disc(-66, 54, 34), TEAL),
        ),
        solid(slab(-21, -74, 43, -52, 6), TEAL),
        mark("M-8-68V-58M5-68V-58M18-68V-58M31-68V-58", width=2.2),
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
        4,
        -4,
        solid(_FEATHER, WHITE, (disc(0, -84, 62), SKY), (disc(0, -90, 44), BLUE)),
        mark("M0-30L15-44M0-40L-11-52M0 12L14 2M0 2L-16-10M0 36L-12 26", SLATE, 2),
        solid("M0-56Q5 20 4 80L-2 88Q-5 20 0-56Z", CREAM),
        turn=38,
        scale=1.08,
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
