"""The charms that soften bad luck."""

from tools.art.charms.enamel import (
    AMBER,
    BLUSH,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    RED,
    SLATE,
    STEEL,
    TAN,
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
from tools.art.charms.paths import disc, slab, symmetric
from tools.art.charms.props import ball, eye, leaf, sparkle, suit
from tools.art.drawing import star

PICTURES = {
    "parachute": at(
        0,
        2,
        tube("M-66-12L-12 44L-24-12M66-12L12 44L24-12", CREAM, 1.6),
        solid(symmetric("M0-78C42-78 70-50 70-10Q58-22 46-10H0"), RED),
        solid(symmetric("M0-78C30-72 46-42 46-10Q32-22 18-10H0"), CREAM),
        solid(symmetric("M0-78C14-60 18-34 18-10Q8-18 0-18"), RED),
        solid(slab(-21, 38, 21, 76, 4), GOLD),
        suit("H", 0, 57, 21),
        turn=10,
        scale=0.94,
    ),
    "dove": at(
        -2,
        0,
        solid("M-4-6C-6-36 8-62 30-76C38-54 34-26 20-4Z", STEEL),
        solid(
            "M26-22C36-38 58-30 58-12C58 28 26 52-14 42L-50 70Q-60 66-56 56Q-72 54-66 44"
            "Q-80 36-72 28L-30 22C-44 16-50 8-46 2C-62-4-66-14-60-18C-74-28-74-38-68-40"
            "C-78-54-74-64-70-68C-50-46-6-52 10-4Q20-6 26-22Z",
            WHITE,
        ),
        mark("M-46 2L-24 6M-60-18L-30-8M-68-40L-36-24M-56 56L-36 40M-66 44L-40 33", SLATE, 2.4),
        tube("M70-14Q76 8 66 30", GREEN, 2),
        leaf(72, 8, 140, 0.5),
        leaf(67, 26, 200, 0.55),
        leaf(72, -2, 50, 0.42),
        solid("M56-22L76-13L57-8Z", AMBER),
        eye(44, -17, 3.6),
        scale=0.94,
    ),
    "magnet": at(
        -8,
        10,
        solid(symmetric("M0 28C14 28 19 18 19 6V-40H52V6C52 40 30 61 0 61"), RED),
        pair(solid(slab(19, -44, 52, -20), WHITE)),
        mark("M-41-8V6Q-40 24-30 36", BLUSH, 5),
        solid("M-2-34L-3-57H-16L-4-88H14L6-68H19Z", GOLD),
        pair(mark("M30-54L32-66M44-54L52-63", WHITE, 4)),
        turn=38,
    ),
    "yo-yo": picture(
        solid(disc(16, 18, 44, 48), AMBER),
        solid(disc(3, 18, 40, 44), WHITE),
        tube("M36 0C30-34-14-26-10-46Q-8-56 6-60", WHITE, 3.6),
        tube(disc(16, -64, 10), WHITE, 3.6),
        solid(disc(-12, 18, 44, 48), GOLD),
        solid(disc(-14, 18, 29, 32), RED),
        paint(star(-14, 19, 23, 9.5, 5), CREAM),
        mark("M-70 8Q-68-20-48-34M72-12Q76 2 72 16", WHITE, 4),
    ),
    "lifebelt": picture(
        *(
            at(
                0,
                0,
                solid("M-23-55.4Q0-65 23-55.4L11.5-27.7Q0-32.5-11.5-27.7Z", colour),
                turn=45 * i,
                scale=1.08,
            )
            for i, colour in enumerate([RED, WHITE] * 4)
        ),
        sparkle(-8, -46, 9),
    ),
    "bulldog": at(
        0,
        0,
        solid(symmetric("M0 30H50Q52 72 0 74"), RED),
        *(at(0, 10, solid("M-6 56L0 72L6 56Z", STEEL), turn=a) for a in (-42, -15, 15, 42)),
        solid(
            symmetric("M0-58C30-60 50-50 54-22C70 10 62 48 0 52"),
            TAN,
            ("M-7-70H7L18 0H-18Z", CREAM),
        ),
        pair(
            solid("M32-56Q56-72 74-50Q74-32 60-24Q56-46 32-56Z", WOOD),
            ball(27, -20, 10, WHITE),
            eye(25, -19, 5.5),
            mark("M14-27L39-34", width=5),
        ),
        solid(symmetric("M0-12C30-14 52 10 52 34C50 52 30 50 26 34H0"), CREAM),
        solid(symmetric("M0 18Q22 18 30 32Q28 56 0 56"), CREAM),
        pair(solid("M12 24L19 6L26 28Z", WHITE)),
        mark("M0 4V18M-30 32Q0 12 30 32", width=3.4),
        solid(symmetric("M0-14C20-14 18 2 0 8"), COAL),
        mark("M-7-8H2", STEEL, 2.4),
        scale=0.92,
    ),
}
