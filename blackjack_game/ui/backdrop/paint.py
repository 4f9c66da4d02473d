"""Quick ways to cover many pixels, a band of rows at a time."""

import random
import re
from collections.abc import Callable, Iterator
from functools import cache

import pygame

from blackjack_game.ui import svg
from blackjack_game.ui.backdrop.felts import Colour

Size = tuple[int, int]
Shading = Callable[[float, float], Colour]
"""The colour at an x and a y that run from 0 to 1."""

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
BRASS = (217, 178, 95)
NIGHT = (7, 10, 26)
PLAIN = (6, 6, 8)

_GRAIN = 192
_STRIP = 60_000
"""Pixels of light at a time. A larger picture needs fresh memory, which is slow to get."""
_VIEW_BOX = re.compile(r'viewBox="[^"]*"')


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    return (
        round(start[0] + (end[0] - start[0]) * amount),
        round(start[1] + (end[1] - start[1]) * amount),
        round(start[2] + (end[2] - start[2]) * amount),
    )


def ease(start: float, end: float, value: float) -> float:
    """Runs smoothly from 0 to 1 as `value` goes from `start` to `end`."""
    t = min(1.0, max(0.0, (value - start) / (end - start)))
    return t * t * (3 - 2 * t)


def bands(area: pygame.Rect, pixels: int) -> Iterator[pygame.Rect]:
    """Cuts `area` into rows of about that many pixels."""
    rows = max(1, pixels // max(1, area.w))
    for top in range(area.top, area.bottom, rows):
        yield pygame.Rect(area.x, top, area.w, min(rows, area.bottom - top))


class Light:
    """A smooth shading over `area`, from a coarse grid of `samples` across and down."""

    def __init__(self, area: pygame.Rect, colour_at: Shading, samples: Size) -> None:
        across, down = samples
        small = pygame.Surface(samples, 0, 32)
        for y in range(down):
            for x in range(across):
                small.set_at((x, y), colour_at(x / (across - 1), y / (down - 1)))
        self._top = area.top
        self._columns = pygame.transform.smoothscale(small, (across, max(1, area.h)))

    def fall_on(self, sheet: pygame.Surface, band: pygame.Rect) -> None:
        self.cover(sheet, band, pygame.BLEND_RGB_MULT)

    def cover(self, sheet: pygame.Surface, band: pygame.Rect, flags: int = 0) -> None:
        across = self._columns.get_width()
        for strip in bands(band, _STRIP):
            rows = self._columns.subsurface(0, strip.top - self._top, across, strip.h)
            sheet.blit(pygame.transform.smoothscale(rows, strip.size), strip, special_flags=flags)


def tile(sheet: pygame.Surface, band: pygame.Rect, pattern: pygame.Surface, flags: int = 0) -> None:
    """Repeats `pattern` outward from the middle of the sheet."""
    (width, height), target = pattern.get_size(), sheet.subsurface(band)
    for y in range(-(band.top % height), band.h, height):
        for x in range((sheet.get_width() // 2 - band.x) % width - width, band.w, width):
            target.blit(pattern, (x, y), special_flags=flags)


def grain(sheet: pygame.Surface, band: pygame.Rect, depth: int) -> None:
    """Darkens each pixel by less than `depth` levels, which also hides a gradient's steps."""
    tile(sheet, band, _specks(depth), pygame.BLEND_RGB_SUB)


@cache
def _specks(depth: int) -> pygame.Surface:
    depths = bytes(value * depth // 256 for value in range(256))
    specks = random.Random(21).randbytes(_GRAIN * _GRAIN).translate(depths)
    grey = bytearray(len(specks) * 3)
    grey[0::3] = grey[1::3] = grey[2::3] = specks
    return opaque(pygame.image.frombuffer(grey, (_GRAIN, _GRAIN), "RGB"))


def opaque(image: pygame.Surface) -> pygame.Surface:
    """Without an alpha channel, a pattern is quicker to repeat."""
    result = pygame.Surface(image.get_size(), 0, 32)
    result.blit(image, (0, 0))
    return result


def part(
    text: str, origin: tuple[float, float], scale: float, area: pygame.Rect, *, convert: bool = True
) -> pygame.Surface:
    """What lies in `area` of a drawing whose 0, 0 is at the pixel `origin`."""
    view = area.x - origin[0], area.y - origin[1], area.w, area.h
    numbers = " ".join(f"{number / scale:.4f}" for number in view)
    return svg.rasterise(_VIEW_BOX.sub(f'viewBox="{numbers}"', text, 1), area.size, convert=convert)
