"""The table from the players' side, with its room behind it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from blackjack_game.ui import svg
from blackjack_game.ui.backdrop import paint, rail, room
from blackjack_game.ui.backdrop.felts import TILE, Colour, felt_named
from blackjack_game.ui.backdrop.paint import BRASS, PLAIN, WHITE, ease, mix
from blackjack_game.ui.backdrop.shape import TableShape
from blackjack_game.ui.painter import Painter

_SLICE = 250_000
# The far edge from the top down: each strip's height, and its first and last colours.
_LIP: tuple[tuple[float, Colour, Colour], ...] = (
    (2.5, (255, 236, 176), BRASS),
    (4, (58, 28, 18), (118, 62, 34)),
    (10.5, (118, 62, 34), (46, 20, 14)),
    (3, (250, 222, 150), (140, 104, 46)),
)


def draw_table(painter: Painter, shape: TableShape, felt: str) -> None:
    painter.backdrop(TableBackdrop(shape, felt))


def prepare_table(painter: Painter, shape: TableShape, felt: str) -> None:
    """For a screen to call as it draws, if it knows which table comes next."""
    painter.backdrops.wish(TableBackdrop(shape, felt))


@dataclass(frozen=True)
class TableBackdrop:
    shape: TableShape
    felt: str
    slot = "place"

    def paint(self, sheet: pygame.Surface, scale: float, *, plain: bool) -> Iterator[None]:
        felt, shape = felt_named(self.felt), self.shape
        far, near = round(shape.far * scale), round(shape.near * scale)
        cloth = pygame.Rect(0, far, sheet.get_width(), near - far).clip(sheet.get_rect())
        if plain:
            sheet.fill(PLAIN)
            edge = (shape.middle - shape.reach) * scale, far, 2 * shape.reach * scale, 4 * scale + 1
            pygame.draw.rect(sheet, WHITE, edge)
        else:
            behind = room.begin_room(sheet, scale, shape, felt)
            yield from self._cloth(sheet, scale, cloth)
            yield from behind
            _lip(sheet, scale, cloth)
        yield from rail.paint_rail(sheet, scale, shape, None if plain else felt)

    def _cloth(self, sheet: pygame.Surface, scale: float, area: pygame.Rect) -> Iterator[None]:
        felt, shape = felt_named(self.felt), self.shape
        red, green, blue = (
            min(255, 255 * dark // max(1, lit))
            for dark, lit in zip(felt.shade, felt.cloth, strict=True)
        )
        across = area.w / scale / min(shape.reach, area.w / scale * 0.55)

        def lamp(x: float, y: float) -> Colour:
            distance = math.hypot((x - 0.5) * across, (y - 0.46) * 1.2)
            return mix(WHITE, (red, green, blue), ease(0.2, 1.2, distance))

        yield
        side = round(TILE * scale * shape.zoom)
        weave = paint.opaque(svg.load(f"felts/{self.felt}", (side, side)))
        light = paint.Light(area, lamp, (32, 14))
        for band in paint.bands(area, _SLICE):
            yield
            paint.tile(sheet, band, weave)
            light.fall_on(sheet, band)
            paint.grain(sheet, band, 6)


def _lip(sheet: pygame.Surface, scale: float, cloth: pygame.Rect) -> None:
    y = cloth.top
    for height, first, last in _LIP:
        rows = max(1, round(height * scale))
        for row in range(rows):
            sheet.fill(mix(first, last, (row + 0.5) / rows), (0, y + row, cloth.w, 1))
        y += rows
    wood = cloth.clip(0, cloth.top, cloth.w, y - cloth.top)
    shadow = cloth.clip(0, y, cloth.w, round(30 * scale))
    if wood and shadow:
        sides = paint.Light(
            wood, lambda x, _: mix(WHITE, (120, 112, 124), ease(0.05, 0.5, abs(x - 0.5))), (20, 2)
        )
        sides.fall_on(sheet, wood)
        under = paint.Light(shadow, lambda _, y: mix(WHITE, (110, 110, 124), (1 - y) ** 2), (2, 10))
        under.fall_on(sheet, shadow)
