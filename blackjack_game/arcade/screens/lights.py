"""The table's lights, which heat up with the combo."""

from functools import lru_cache, partial

import pygame

from blackjack_game.ui import shapes, theme
from blackjack_game.ui.backdrop import rail
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import Painter, Size
from blackjack_game.ui.table.table_layout import TableLayout

_HEAT = ("#8f9be0", theme.CYAN, theme.MINT, theme.GOLD, "#ff9a3c", "#ff6aa6")
_SPACING = 62
_BULB = 64
_DEALERS_REACH = 400


def colour(heat: float) -> str:
    """`heat` runs from 0, with no combo, to 1 at the top."""
    return _HEAT[round(min(max(heat, 0), 1) * (len(_HEAT) - 1))]


def draw(painter: Painter, layout: TableLayout, heat: float) -> None:
    """Bulbs light outward from the middle of the rail."""
    room, tint = painter.canvas.box, colour(heat)
    if heat > 0.1 and not painter.high_contrast:
        level = round(heat * 5) / 5
        wash = partial(_wash, tint, 0.14 + 0.36 * level)
        top, width = layout.shape.far, 110 if layout.tall else 230
        side = Box(0, top, width, layout.shape.near - top)
        for box, flip in ((side, False), (side.moved(room.w - width, 0), True)):
            painter.picture(("wash", tint, level, flip), box, partial(wash, flip))
    for row in _sockets(layout):
        for place, (x, y) in enumerate(row):
            for centre in ((x, y), (room.w - x, y)):
                bulb(painter, centre, tint if place < heat * len(row) - 0.01 else None)


@lru_cache(maxsize=2)
def _sockets(layout: TableLayout) -> tuple[list[Point], list[Point]]:
    """The left halves of the near rail and of the far edge, from the middle outward."""
    near = [(x, y) for x, y in rail.studs(layout.shape)[::-1] if 10 < x < layout.shape.middle]
    far = range(round(layout.shape.middle - _DEALERS_REACH), 10, -_SPACING)
    return near, [(x, layout.shape.far + 6) for x in far]


def bulb(painter: Painter, centre: Point, tint: str | None) -> None:
    side = _BULB if tint else 16
    painter.picture(("bulb", tint), Box.around(centre, side, side), partial(_bulb, tint))


def _bulb(tint: str | None, size: Size) -> pygame.Surface:
    r = size[0] / 2
    at = f'cx="{r}" cy="{r}"'
    if not tint:
        edge = f'stroke="{theme.BRASS}" stroke-width="{r / 5}"'
        return shapes.picture(size, f'<circle {at} r="{r * 0.85}" fill="#2a2438" {edge}/>')
    stops = (0.25, tint, 0.9), (0.5, tint, 0.35), (0.75, tint, 0.1), (1, tint, 0)
    return shapes.picture(
        size,
        f'{shapes.radial((r, r), r, stops)}<circle {at} r="{r}" fill="url(#g)"/>'
        f'<circle {at} r="{r * 0.3}" fill="{tint}"/><circle {at} r="{r * 0.18}" fill="#fff"/>',
    )


def _wash(tint: str, strength: float, flip: bool, size: Size) -> pygame.Surface:
    """Half an oval of light that spills in from the screen's side."""
    steps = 24
    small, ink = pygame.Surface((steps, steps), pygame.SRCALPHA), pygame.Color(tint)
    for x in range(steps):
        for y in range(steps):
            away = (x / (steps - 1)) ** 2 + (2 * y / (steps - 1) - 1) ** 4
            ink.a = round(255 * strength * max(0, 1 - away**0.5) ** 1.3)
            small.set_at((steps - 1 - x if flip else x, y), ink)
    return pygame.transform.smoothscale(small, size)
