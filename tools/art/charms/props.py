"""Small things that appear in several pictures."""

from tools.art.cards.suits import SIGNS
from tools.art.charms.enamel import (
    AMBER,
    CREAM,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
    Art,
    at,
    mark,
    paint,
    picture,
    solid,
    tube,
)
from tools.art.charms.paths import disc, polygon, slab, symmetric, towards


def sparkle(x: float, y: float, size: float, colour: str = WHITE) -> Art:
    return at(x, y, paint(symmetric("M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10"), colour), scale=size / 10)


def eye(x: float, y: float, size: float) -> Art:
    glint = disc(x - size * 0.3, y - size * 0.35, size * 0.36)
    return paint(disc(x, y, size, size * 1.15)) + paint(glint, WHITE)


def ball(x: float, y: float, radius: float, colour: str) -> Art:
    return solid(disc(x, y, radius), colour)


def suit(letter: str, x: float, y: float, size: float, colour: str = "") -> Art:
    return at(
        x, y, paint(SIGNS[letter], colour or (RED if letter in "HD" else INK)), scale=size / 100
    )


def card(letter: str) -> Art:
    """An ace, 64 by 90."""
    corners = suit(letter, -21, -32, 12) + at(0, 0, suit(letter, -21, -32, 12), turn=180)
    return picture(solid(slab(-32, -45, 32, 45, 8), CREAM), suit(letter, 0, 0, 38), corners)


def flame(x: float, y: float, scale: float) -> Art:
    """It stands on the point, and is 30 tall before scaling."""
    outer = solid("M0 0C-14 0-13-14-6-20Q0-25 1-32C8-24 11-17 11-11Q10 0 0 0Z", "#ff6a2b")
    return at(x, y, outer, paint("M0-2C-8-3-6-11 1-19C6-12 8-3 0-2Z", "#ffe97a"), scale=scale)


def coin(x: float, y: float, radius: float) -> Art:
    rim = mark(disc(x, y, radius * 0.66), AMBER, radius / 8)
    return picture(ball(x, y, radius, GOLD), rim, suit("D", x, y, radius * 0.8, AMBER))


def wheel(x: float, y: float, radius: float, colour: str) -> Art:
    spokes = "".join(polygon([towards(a, radius), -towards(a, radius)]) for a in (0, 45, 90, 135))
    hub = ball(0, 0, radius / 4, GOLD)
    return at(
        x,
        y,
        ball(0, 0, radius, CREAM),
        mark(spokes, INK, 2),
        tube(disc(0, 0, radius), colour, 5),
        hub,
    )


def leaf(x: float, y: float, turn: float, scale: float = 1) -> Art:
    """It grows from the point, and is 44 long before scaling."""
    blade = solid(symmetric("M0-44C16-32 19-10 0 0"), GREEN)
    return at(x, y, blade, mark("M0-2V-28", width=2), turn=turn, scale=scale)
