"""The charms for doubles and splits."""

from tools.art.charms.enamel import (
    BLUE,
    COAL,
    CREAM,
    GOLD,
    RED,
    SLATE,
    STEEL,
    TEAL,
    at,
    mark,
    pair,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, slab, symmetric
from tools.art.charms.props import ball, sparkle
from tools.art.drawing import star

_STICK = solid(slab(-14, -44, 14, 62, 7), RED)
_BLADE = picture(
    solid("M-9 14C-18-14 12-58 40-76C36-46 22-14 8 12Z", STEEL),
    tube("M-2 8L-16 32", BLUE, 10),
    tube(disc(-28, 48, 18), BLUE, 9),
)

PICTURES = {
    "boomerang": at(
        2,
        -2,
        mark("M-26 38Q0 12 26 38M-14 54Q0 40 14 54", CREAM, 5),
        solid(
            symmetric("M0-54C24-54 52-10 76 26C84 44 64 52 52 38C32 14 16-12 0-12"),
            CREAM,
            ("M14 0L56-28L64-17L22 11ZM-14 0L-56-28L-64-17L-22 11Z", TEAL),
            ("M34 26L76-2L110 40L60 70ZM-34 26L-76-2L-110 40L-60 70Z", BLUE),
        ),
        solid(symmetric("M0-45L10-33L0-21"), RED),
        turn=-32,
    ),
    "dynamite": at(
        -8,
        12,
        tube("M0-46C-2-70 14-78 26-68", CREAM, 4),
        at(-26, 4, _STICK, scale=0.94),
        at(26, 4, _STICK, scale=0.94),
        at(0, -2, _STICK),
        solid(slab(-42, -22, 42, -9, 3), COAL),
        solid(slab(-42, 28, 42, 41, 3), COAL),
        solid(star(28, -64, 25, 14, 7), GOLD),
        sparkle(28, -64, 12),
        turn=22,
    ),
    "scissors": at(0, 0, pair(_BLADE), ball(0, 0, 7, GOLD), turn=24, scale=1.05),
    "dumbbell": at(
        0,
        0,
        tube("M-78 0H78", STEEL, 13),
        mark("M-12-5L-16 5M-2-5L-6 5M8-5L4 5M18-5L14 5", SLATE, 2),
        pair(
            solid(slab(52, -28, 70, 28, 7), COAL),
            solid(slab(30, -42, 55, 42, 9), COAL),
            solid(slab(23, -14, 31, 14, 3), GOLD),
        ),
        mark("M-47-30V4M38-30V4", "#a4aede", 4),
        turn=-28,
    ),
    "wishbone": at(
        0,
        0,
        solid(
            symmetric(
                "M0-72C16-80 20-62 10-50C10-34 52-14 54 42C70 50 62 72 48 64C36 74 24 56 37 44"
                "C36 6 14-20 0-22"
            ),
            CREAM,
        ),
        solid("M0-42L-26-56Q-32-42-26-28ZM0-42L26-56Q32-42 26-28Z", TEAL),
        ball(0, -42, 7, TEAL),
        sparkle(0, 26, 20),
        sparkle(14, 50, 9),
        turn=12,
    ),
}
