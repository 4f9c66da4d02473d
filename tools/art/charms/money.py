"""The charms that bring in coins."""

from tools.art.charms.enamel import (
    BLUSH,
    CREAM,
    GOLD,
    PINK,
    RED,
    WHITE,
    WINE,
    at,
    mark,
    paint,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, slab, symmetric
from tools.art.charms.props import ball, coin, eye, sparkle
from tools.art.drawing import star

PICTURES = {
    "piggy-bank": picture(
        coin(-6, -56, 19),
        tube("M-56 4C-80 6-78-18-68-14Q-62-6-78 2", BLUSH, 3.4),
        solid(slab(-42, 36, -18, 68, 6) + slab(12, 36, 36, 68, 6), PINK),
        solid(disc(-2, 12, 60, 46), BLUSH),
        solid("M16-24Q22-46 44-46Q50-30 42-16Z", PINK),
        solid(slab(50, -2, 74, 28, 9), PINK),
        paint(disc(60, 13, 2, 5) + disc(68, 13, 2, 5)),
        mark("M-22-22Q-8-27 6-24", width=6),
        eye(35, 0, 5),
        paint(disc(27, 19, 8, 6), PINK),
        mark("M-48 6Q-45-8-34-15", WHITE, 5),
    ),
    "coupon": at(
        0,
        0,
        solid(
            symmetric("M0-42H74V-30L68-24L74-18L68-12L74-6L68 0L74 6L68 12L74 18L68 24L74 30V42H0"),
            CREAM,
            (slab(-90, -50, -36, 50), RED),
        ),
        mark("".join(f"M-36 {y}V{y + 5}" for y in range(-36, 40, 11))),
        paint(star(-53, 0, 13, 5.5, 5), GOLD),
        mark(disc(-1, -14, 9) + disc(33, 14, 9) + "M32-24L0 24", RED, 7),
        turn=-16,
    ),
    "gold-tooth": at(
        0,
        0,
        solid(
            symmetric("M0-50C20-70 60-64 58-22C56 2 46 10 44 30C40 76 20 80 16 50Q12 24 0 24"), GOLD
        ),
        mark("M0-50Q10-42 22-44", width=2.6),
        mark("M-42-20Q-46-42-28-46", WHITE, 8),
        sparkle(32, -22, 21),
        sparkle(-60, 20, 11),
        scale=0.9,
        turn=-8,
    ),
    "purse": picture(
        ball(-9, -55, 10, GOLD),
        ball(9, -55, 10, GOLD),
        solid(symmetric("M0-38H42C50-16 70 6 68 32Q64 62 0 62"), RED),
        mark("M-26-14Q-38 8-38 34M26-14Q38 8 38 34M0-14V38", WINE, 3.4),
        tube("M-50-12L-44-34Q-42-42-32-42H32Q42-42 44-34L50-12", GOLD, 9),
        coin(50, 52, 20),
        coin(22, 62, 14),
    ),
}
