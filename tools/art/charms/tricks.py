"""The tricks, which are used once, and the work that can be done on a deck."""

from tools.art.charms.enamel import (
    AMBER,
    BLUE,
    COAL,
    CREAM,
    GOLD,
    GREEN,
    RED,
    SKIN,
    SKY,
    SLATE,
    TAN,
    TEAL,
    WHITE,
    WINE,
    Art,
    at,
    mark,
    paint,
    picture,
    solid,
)
from tools.art.charms.paths import disc, slab, symmetric
from tools.art.charms.props import ball, card, eye, flame, sparkle, suit

_KEYHOLE = symmetric("M0-44C30-44 36-6 14 6L24 46H0")
_ARROW = "M-42 6C-32-26 6-34 28-16L38-28L46 14L4 10L15-1C-2-14-26-12-42 6Z"


def _chip(x: float, y: float, colour: str) -> Art:
    spots = "".join(slab(left, -20, left + 10, 30) for left in (-28, -5, 18))
    side = solid("M-36 0H36V11C32 28-32 28-36 11Z", colour, (spots, WHITE))
    return at(x, y, side, solid(disc(0, 0, 36, 14), colour), mark(disc(0, 0, 22, 7), WHITE))


LOCKED = paint(_KEYHOLE, "#070a1a") + mark(_KEYHOLE, SLATE, 4)

TRICKS = {
    "spyglass": at(
        0,
        0,
        solid(slab(-80, -11, -36, 11), GOLD),
        solid(slab(-86, -14, -76, 14, 3), COAL),
        solid(slab(-44, -16, 0, 16, 2), GOLD),
        solid("M-8-21L58-26V26L-8 21Z", BLUE),
        solid(slab(-14, -23, -3, 23, 3), GOLD),
        solid(slab(50, -31, 72, 31, 5), GOLD),
        solid(disc(72, 0, 12, 29), SKY),
        sparkle(72, -8, 12),
        turn=-28,
    ),
    "keyhole": picture(
        solid(symmetric("M0-84Q12-68 32-68Q32-56 50-52V52Q32 56 32 68Q12 68 0 84"), GOLD),
        at(0, 2, paint(_KEYHOLE), scale=1.2),
        paint(symmetric("M0-38Q16-38 26-22Q16-7 0-7"), WHITE),
        ball(2, -22, 12, TEAL),
        eye(2, -22, 6),
        ball(0, -65, 4, AMBER),
        ball(0, 68, 4, AMBER),
    ),
    "swap": picture(
        at(0, 0, card("S"), turn=-10, scale=1.1),
        at(18, -52, solid(_ARROW, TEAL), turn=22, scale=1.1),
        at(-18, 52, solid(_ARROW, TEAL), turn=202, scale=1.1),
    ),
    "whisper": picture(
        at(
            36,
            0,
            solid(
                "M-30-26C-28-74 42-74 44-20C44 12 20 20 14 42C6 70-30 64-28 36C-26 22-22 16-26 6Z",
                SKIN,
            ),
            mark(
                "M-15-26C-10-54 28-52 28-20Q28-6 18 4M-14-18C6-26 14-6 2 6Q-2 24-14 18",
                "#c4683f",
                5,
            ),
            ball(-8, 48, 6, GOLD),
            turn=6,
        ),
        solid(
            "M-46-58C-14-58-6-44-6-28Q-6-14-18-8L-6 12L-36-2C-76 0-84-14-84-30C-84-48-70-58-46-58Z",
            BLUE,
        ),
        paint("".join(disc(x, -30, 6.5) for x in (-65, -45, -25)), WHITE),
        mark("M-26 22Q-30 32-22 42M-42 20Q-48 36-36 50", BLUE, 5),
    ),
    "match": picture(
        flame(18, 16, 3.2),
        at(14, -4, solid(slab(-7, 0, 7, 96, 2), TAN), solid(disc(0, 0, 12, 17), WINE), turn=44),
        sparkle(-34, -36, 13, "#ff6a2b"),
        sparkle(62, 30, 9, "#ff6a2b"),
    ),
    "spare-chips": picture(
        *(_chip(-28, y, RED) for y in (32, 17, 2, -13, -28)),
        *(_chip(32, y, BLUE) for y in (46, 31, 16)),
        at(44, -42, solid(symmetric("M0-25H9V-9H25V9H9V25H0"), GREEN)),
    ),
}

WORK = {
    "remove": picture(
        at(
            -10,
            4,
            solid("M6-58H-34Q-42-58-42-50V50Q-42 58-34 58H-2L-10 38L4 22L-8 4L6-14L-6-34Z", CREAM),
            paint("M-3-12C-16-34-46-8-16 16L-2 28L4 22L-8 4L3-10Z", RED),
            suit("H", -28, -42, 15),
            turn=-14,
        ),
        at(
            14,
            6,
            solid("M6-58H34Q42-58 42-50V50Q42 58 34 58H-2L-10 38L4 22L-8 4L6-14L-6-34Z", CREAM),
            paint("M6-15C24-32 42-6 16 16L3 26L6 22L-6 4Z", RED),
            suit("H", 28, 42, 15),
            turn=16,
        ),
    ),
    "copy": picture(
        at(-26, -12, card("S"), turn=-12, scale=1.15),
        at(24, 10, card("S"), turn=10, scale=1.15),
        at(54, -52, solid(symmetric("M0-23H8V-8H23V8H8V23H0"), GREEN)),
    ),
    "change": picture(
        at(-36, 16, card("C"), turn=-12),
        at(36, 16, card("D"), turn=12),
        at(0, -44, solid(_ARROW, GOLD), scale=1.15, turn=6),
    ),
}
