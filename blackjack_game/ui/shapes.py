"""Smooth rounded shapes. Only the corners are rasterised; the rest is stretched from them."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import pygame

from blackjack_game.ui import svg
from blackjack_game.ui.geometry import Point
from blackjack_game.ui.theme import Tone

Size = tuple[int, int]


def picture(size: Size, body: str) -> pygame.Surface:
    """SVG elements, in pixels."""
    return svg.rasterise(f'<svg viewBox="0 0 {size[0]} {size[1]}">{body}</svg>', size)


def radial(centre: Point, radius: float, stops: Iterable[tuple[float, str, float]]) -> str:
    """A gradient for `fill="url(#g)"`. Each stop is an offset, a colour and an opacity."""
    marks = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in stops
    )
    place = f'gradientUnits="userSpaceOnUse" cx="{centre[0]}" cy="{centre[1]}" r="{radius}"'
    return f'<radialGradient id="g" {place}>{marks}</radialGradient>'


def panel(
    size: Size, fill: str | None, border: str | None, radius: float, line: float
) -> pygame.Surface:
    """`fill` may be "#rrggbbaa"."""
    radius = min(radius, size[0] / 2, size[1] / 2)
    side = 2 * math.ceil(max(radius, line)) + 3
    tile = min(side, size[0]), min(side, size[1])
    inset = line / 2 if border else 0
    paint = (
        f'fill="{fill[:7]}" fill-opacity="{int(fill[7:] or "ff", 16) / 255}"'
        if fill
        else 'fill="none"'
    )
    stroke = f'stroke="{border}" stroke-width="{line}"' if border else ""
    return _stretched(_tile(tile, _rect(tile, inset, radius - inset, f"{paint} {stroke}")), size)


def nested(size: Size, layers: tuple[tuple[float, str], ...], radius: float) -> pygame.Surface:
    """Rounded panels one inside another: each layer is an inset and a colour."""
    side = 2 * math.ceil(max(radius, layers[-1][0])) + 3
    tile = min(side, size[0]), min(side, size[1])
    body = "".join(_rect(tile, inset, radius - inset, f'fill="{fill}"') for inset, fill in layers)
    return _stretched(_tile(tile, body), size)


def glow(size: Size, colour: str, radius: float, reach: int, strength: float) -> pygame.Surface:
    """A soft halo that fades over `reach` pixels on every side of `size`."""
    radius = min(radius, size[0] / 2, size[1] / 2)
    whole = size[0] + 2 * reach, size[1] + 2 * reach
    side = 2 * math.ceil(radius + reach) + 3
    tile = min(side, whole[0]), min(side, whole[1])
    return _stretched(_halo(tile, colour, radius, reach, strength), whole)


@lru_cache(maxsize=24)
def _halo(tile: Size, colour: str, radius: float, reach: int, strength: float) -> pygame.Surface:
    surface = pygame.Surface(tile, pygame.SRCALPHA)
    ink = pygame.Color(colour)
    for step in range(reach + 1):
        ink.a = round(255 * strength * (step / max(reach, 1)) ** 2.2)
        ring = surface.get_rect().inflate(-2 * step, -2 * step)
        pygame.draw.rect(surface, ink, ring, border_radius=round(radius + reach - step))
    return surface


def button(size: Size, tone: Tone, radius: float, line: float) -> pygame.Surface:
    """An enamel plate with cut corners, and a fine line inside its edge."""
    cut = min(radius * 0.8, size[0] / 3, size[1] / 3)
    tile = min(2 * math.ceil(cut + 3 * line) + 3, size[0]), size[1]

    def plate(inset: float, paint: str) -> str:
        near, right, foot = cut + inset * 0.4, tile[0] - inset, tile[1] - inset
        return (
            f'<path d="M{near} {inset}H{tile[0] - near}L{right} {near}V{tile[1] - near}'
            f'L{tile[0] - near} {foot}H{near}L{inset} {tile[1] - near}V{near}Z" {paint}/>'
        )

    edge = f'stroke="{tone.edge}" stroke-width='
    body = (
        '<linearGradient id="g" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="0" x2="0" y2="{size[1]}">'
        f'<stop offset="0" stop-color="{tone.light}"/><stop offset="1" stop-color="{tone.dark}"/>'
        "</linearGradient>"
        + plate(line / 2, f'fill="url(#g)" {edge}"{line}"')
        + plate(line * 2.8, f'fill="none" stroke-opacity="0.4" {edge}"{line / 2}"')
    )
    return _stretched(_tile(tile, body), size)


def dashed(size: Size, colour: str, radius: float, unit: float) -> pygame.Surface:
    """An outline with gaps cut out of it."""
    line, (w, h) = max(1, 3 * unit), size
    radius = min(radius, w / 2, h / 2)
    surface = panel(size, None, colour, radius, line)
    across, down, turn = w - 2 * radius, h - 2 * radius, math.pi / 2 * radius
    quarter = across / 2 + turn + down / 2
    gaps = max(1, round(quarter / (7 * line)))
    for gap in range(gaps):
        # From the middle of the top edge to the middle of the right, and mirrored for the rest.
        along = (gap + 0.5) * quarter / gaps
        angle = min(max(along - across / 2, 0), turn) / max(turn, 1e-9) * math.pi / 2
        x = min(along, across / 2) + (radius - line / 2) * math.sin(angle)
        y = down / 2 - max(along - across / 2 - turn, 0) + (radius - line / 2) * math.cos(angle)
        for flip_x, flip_y in product((-1, 1), repeat=2):
            centre = w / 2 + flip_x * x, h / 2 + flip_y * y
            pygame.draw.circle(surface, (0, 0, 0, 0), centre, 1.7 * line)
    return surface


def arrow(size: Size, colour: str, direction: int) -> pygame.Surface:
    """A triangle that points right for 1 and left for -1."""
    tip, base = (size[0], 0) if direction > 0 else (0, size[0])
    return picture(
        size, f'<path d="M{base} 0L{tip} {size[1] / 2}L{base} {size[1]}Z" fill="{colour}"/>'
    )


@lru_cache(maxsize=64)
def _tile(size: Size, body: str) -> pygame.Surface:
    return picture(size, body)


def _rect(size: tuple[float, float], inset: float, radius: float, paint: str) -> str:
    w, h = max(size[0] - 2 * inset, 0), max(size[1] - 2 * inset, 0)
    corner = max(min(radius, w / 2, h / 2), 0)
    return f'<rect x="{inset}" y="{inset}" width="{w}" height="{h}" rx="{corner}" {paint}/>'


def _stretched(tile: pygame.Surface, size: Size) -> pygame.Surface:
    """Repeats the tile's middle column and row."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for x, w, to_x, to_w in _thirds(tile.get_width(), size[0]):
        for y, h, to_y, to_h in _thirds(tile.get_height(), size[1]):
            if w and h and to_w and to_h:
                place = surface.subsurface(to_x, to_y, to_w, to_h)
                if w == h == 1:
                    place.fill(tile.get_at((x, y)))
                else:
                    place.blit(
                        pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h)), (0, 0)
                    )
    return surface


def _thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
    half, rest = have // 2, have - have // 2 - 1
    return [
        (0, half, 0, half),
        (half, 1, half, want - have + 1),
        (half + 1, rest, want - rest, rest),
    ]
