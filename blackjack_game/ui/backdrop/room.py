"""The room past the table's far edge. Each is a picture and its lamps in `sprites/rooms`."""

import json
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import pygame

from blackjack_game.assets import SPRITES
from blackjack_game.ui import svg
from blackjack_game.ui.backdrop import paint
from blackjack_game.ui.backdrop.felts import Colour, Felt, hex_of
from blackjack_game.ui.backdrop.paint import NIGHT, WHITE, ease, mix
from blackjack_game.ui.backdrop.shape import TableShape
from blackjack_game.ui.geometry import Box

AREA = Box(-1300, -100, 2600, 440)
"""What a room's picture covers: x=0 is behind the dealer, and its foot is at the far edge."""
ACCENT = "#ff00fe"
"""Stands in the pictures for the felt's neon."""

_CORNER = 460, 100
"""The size of the top corners, where text stands."""
_SLICE = 180_000


def begin_room(
    sheet: pygame.Surface, scale: float, shape: TableShape, felt: Felt
) -> Iterator[None]:
    """Rasterises it on another core, and returns the slices that put it on `sheet`.

    SDL works through the whole drawing for any part of it, so that would not slice well.
    """
    area = pygame.Rect(0, 0, sheet.get_width(), round(shape.far * scale)).clip(sheet.get_rect())
    zoom = _zoom(shape)
    origin = (shape.middle + AREA.x * zoom) * scale, (_foot(shape) - AREA.h * zoom) * scale
    thread = ThreadPoolExecutor(1, "art")
    picture = thread.submit(paint.part, _drawing(felt), origin, scale * zoom, area, convert=False)
    thread.shutdown(wait=False)
    return _lit(sheet, scale, shape, area, picture)


def _lit(
    sheet: pygame.Surface,
    scale: float,
    shape: TableShape,
    area: pygame.Rect,
    picture: Future[pygame.Surface],
) -> Iterator[None]:
    zoom, half = _zoom(shape), area.w / scale / 2

    def shade(across: float, down: float) -> Colour:
        out, y = abs(across * 2 - 1) * half, down * shape.far
        # Text stands in the top corners, and the picture must end softly on a very wide screen.
        corner = ease(90, min(520, half - 240), out) * ease(190, 90, y) * 0.62
        end = ease(1080, AREA.right - 20, out / zoom)
        beside = ease(shape.reach - 60, shape.reach, out) * ease(shape.far - 80, shape.far, y)
        return mix(WHITE, (0, 0, 10), max(corner, end, beside))

    yield
    light = paint.Light(area, shade, (40, 10))
    for band in paint.bands(area, _SLICE):
        yield
        sheet.blit(picture.result(), band, band)
        light.fall_on(sheet, band)
        paint.grain(sheet, band, 4)
        sheet.fill(NIGHT, band, pygame.BLEND_RGB_MAX)


def view(felt: Felt, middle: float, size: tuple[int, int]) -> pygame.Surface:
    """A small picture of the room, with the dealer's place `middle` of the way across."""
    scale = size[1] / (AREA.bottom - 10)
    origin = size[0] * middle + AREA.x * scale, size[1] - AREA.h * scale
    return paint.part(_drawing(felt), origin, scale, pygame.Rect((0, 0), size))


def lamps(shape: TableShape, felt: Felt) -> Iterator[Box]:
    """The square that each lamp's light fills."""
    zoom = _zoom(shape)
    for x, y, radius in _lamps(felt.room):
        centre = shape.middle + x * zoom, _foot(shape) + (y - AREA.bottom) * zoom
        under_text = abs(x * zoom) > shape.middle - _CORNER[0] and centre[1] - radius < _CORNER[1]
        if centre[1] < shape.far and not under_text:
            yield Box.around(centre, 2 * radius * zoom, 2 * radius * zoom)


def _drawing(felt: Felt) -> str:
    return svg.source(f"rooms/{felt.room}").replace(ACCENT, hex_of(felt.neon))


def _foot(shape: TableShape) -> float:
    """A far edge that is high on the screen hides the floor, so that the ceiling stays."""
    return max(shape.far, AREA.bottom)


def _zoom(shape: TableShape) -> float:
    return max(1, shape.far / AREA.h)


@cache
def _lamps(room: str) -> list[list[int]]:
    found: list[list[int]] = json.loads((SPRITES / f"rooms/{room}-lamps.json").read_bytes())
    return found
