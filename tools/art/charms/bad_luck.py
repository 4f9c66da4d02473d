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
    WINE,
    WOOD,
    at,
    mark,
    pair,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, mapped, scallops, slab, symmetric, towards
from tools.art.charms.props import ball, eye, leaf, sparkle, suit
from tools.art.drawing import star

PICTURES = {
    "parachute": at(
        0,
        0,
        tube("M-66-12L-12 44L-24-12M66-12L12 44L24-12", CREAM, 1.6),
        solid(symmetric("M0-78C42-78 70-50 70-10Q58-22 46-10H0"), RED),
        solid(symmetric("M0-78C30-72 46-42 46-10Q32-22 18-10H0"), CREAM),
        solid(symmetric("M0-78C14-60 18-34 18-10Q8-18 0-18"), RED),
        solid(slab(-21, 38, 21, 76, 4), GOLD),
        suit("H", 0, 57, 21),
        turn=10,
    ),
    "dove": picture(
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
    ),
    "magnet": at(
        -6,
        8,
        solid(symmetric("M0 32C16 32 22 20 22 8V-46H56V8C56 44 32 66 0 66"), RED),
        pair(solid(slab(22, -50, 56, -24), WHITE)),
        pair(solid("M30-58L40-72L32-74L46-92L44-78L53-76Z", GOLD)),
        mark("M-45-12V8Q-44 28-32 40", BLUSH, 5),
        sparkle(0, -66, 14),
        turn=36,
    ),
    "yo-yo": picture(
        tube("M40 14C60-20 10-36 30-58", CREAM, 3),
        tube(disc(39, -67, 11), CREAM, 3),
        solid(disc(6, 18, 50, 54), WINE),
        solid(disc(-3, 18, 46, 50), CREAM),
        solid(disc(-14, 18, 50, 54), RED),
        solid(disc(-17, 18, 31, 34), GOLD),
        solid(star(-17, 19, 25, 11, 5), RED),
        mark("M-68-26Q-56-46-34-52M-52-56Q-44-62-34-65", WHITE, 4),
    ),
    "lifebelt": picture(
        tube(mapped(scallops(58, 34, 4), lambda z: z * towards(90)), TAN, 4),
        *(
            at(0, 0, solid("M-25-60Q0-70 25-60L13-30Q0-35-13-30Z", colour), turn=45 * i)
            for i, colour in enumerate([WHITE, RED] * 4)
        ),
    ),
    "bulldog": picture(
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
    ),
}
