"""The padded rail round the players' side of the table, and the floor beyond it."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from blackjack_game.ui.backdrop import paint
from blackjack_game.ui.backdrop.felts import Colour, Felt, hex_of
from blackjack_game.ui.backdrop.paint import BLACK, BRASS, NIGHT, WHITE, mix
from blackjack_game.ui.backdrop.shape import TableShape
from blackjack_game.ui.geometry import Point

_SLICE = 160_000
_STUD_EVERY = 74
_MARGIN = 30
"""How far the rail's shadow and glow reach on either side."""

Line = tuple[float, float, Colour, float]
"""A line along the rail: its distance out from the felt, its width, colour and opacity."""


@lru_cache(maxsize=2)
def studs(shape: TableShape) -> list[Point]:
    """Left to right along the padding. They light up with the room's lamps."""
    length = 2 * shape.reach + 1.3 * (shape.near - shape.far)
    return shape.arc(2 * round(length / _STUD_EVERY / shape.zoom / 2), -shape.rail * 0.56)


def paint_rail(
    sheet: pygame.Surface, scale: float, shape: TableShape, felt: Felt | None
) -> Iterator[None]:
    """No felt means outlines only. The left half is drawn, and mirrored."""
    (width, height), far = sheet.get_size(), round(shape.far * scale)
    if felt:
        yield
        edge = [(x * scale, max(far, y * scale)) for x, y in shape.outline(-shape.rail / 2)]
        left, right = min(0, edge[0][0]), max(width, edge[-1][0])
        floor = [(left, far), *edge, (right, far), (right, height), (left, height)]
        pygame.draw.polygon(sheet, NIGHT, floor)
    lines = _leather(felt) if felt else [(1, 2, WHITE, 1), (44, 4, WHITE, 1)]
    courses = [(_left_half(shape, -line[0] * shape.zoom), line) for line in lines]
    inner, outer = _left_half(shape, _MARGIN), _left_half(shape, -shape.rail - _MARGIN)
    area = pygame.Rect(0, far, width, round((shape.near + _MARGIN) * scale) - far)
    for band in paint.bands(area.clip(sheet.get_rect()), _SLICE):
        # Only the columns that the rail crosses in this band are rasterised.
        top, bottom = band.top / scale, band.bottom / scale
        first = max((x for x, y in outer if y <= top), default=outer[0][0])
        last = min((x for x, y in inner if y >= bottom), default=shape.middle)
        box = band.clip(first * scale, 0, math.ceil((last - first) * scale) + 1, height)
        if box := box.clip(0, 0, width // 2, height):
            yield
            art = "".join(_stroke(points, line, shape.zoom) for points, line in courses)
            art += _studs(shape, felt) if felt else ""
            image = paint.part(f'<svg viewBox="">{art}</svg>', (0, 0), scale, box)
            sheet.blit(image, box)
            sheet.blit(
                pygame.transform.flip(image, True, False), (width // 2 * 2 - box.right, box.y)
            )


def _left_half(shape: TableShape, inset: float) -> list[Point]:
    outline = shape.outline(inset)
    return outline[: len(outline) // 2 + 2]


def _leather(felt: Felt) -> list[Line]:
    dark, sheen = mix(felt.leather, BLACK, 0.72), mix(felt.leather, (255, 226, 214), 0.26)
    shadow: list[Line] = [(-w / 2, w, BLACK, 0.13) for w in (18, 11, 5)]
    glow: list[Line] = [(44 + w / 2, w, felt.neon, 0.06) for w in (24, 17, 11, 6)]
    padding: list[Line] = [
        (25 - step * 1.2, 40 - step * 6.5, mix(dark, felt.leather, step / 4), 1)
        for step in range(5)
    ]
    return [
        (-20, 1.5, BRASS, 0.35),
        *shadow,
        *glow,
        *padding,
        (15, 3, sheen, 0.7),
        (3, 6, mix(BRASS, BLACK, 0.5), 1),
        (2, 3, BRASS, 1),
        (44, 4, felt.neon, 1),
        (44, 1.4, mix(felt.neon, WHITE, 0.7), 1),
    ]


def _studs(shape: TableShape, felt: Felt) -> str:
    points = [(x, y) for x, y in studs(shape) if x < shape.middle]
    rings = ((0, 7, mix(felt.leather, BLACK, 0.6)), (0, 4.2, BRASS), (-1.2, 1.6, (255, 244, 206)))
    return "".join(
        f'<circle cx="{x:.1f}" cy="{y + dy:.1f}" r="{r * shape.zoom}" fill="{hex_of(colour)}"/>'
        for dy, r, colour in rings
        for x, y in points
    )


def _stroke(points: list[Point], line: Line, zoom: float) -> str:
    _, width, colour, opacity = line
    course = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return (
        f'<polyline points="{course}" fill="none" stroke="{hex_of(colour)}"'
        f' stroke-width="{width * zoom:.1f}" stroke-opacity="{opacity}"/>'
    )
