"""Rasterises vector art at the size that it is shown.

SDL ignores text, `use` and clipping, and its dashed strokes now and then throw a stray line.
"""

import io
import re
from functools import cache

import pygame

from blackjack_game.assets import SPRITES

_ROOT_SIZE = re.compile(r'\s(?:width|height)="[^"]*"')
_VIEW_BOX = re.compile(r'viewBox="0 0 (\d+) (\d+)"')


def rasterise(svg: str, size: tuple[int, int], *, convert: bool = True) -> pygame.Surface:
    """Draws `svg` to fill `size` pixels. SDL takes the size from the root element alone."""
    start = svg.index("<svg")
    end = svg.index(">", start)
    width, height = max(1, size[0]), max(1, size[1])
    root = _ROOT_SIZE.sub("", svg[start:end])
    sized = f'{root} width="{width}" height="{height}" preserveAspectRatio="none"{svg[end:]}'
    image = pygame.image.load(io.BytesIO(sized.encode()), "art.svg")
    return image.convert_alpha() if convert and pygame.display.get_init() else image


def source(name: str) -> str:
    """The text of `sprites/<name>.svg`."""
    return (SPRITES / f"{name}.svg").read_text(encoding="utf-8")


@cache
def natural_size(name: str) -> tuple[int, int]:
    """The size that a sprite was drawn at, in logical units."""
    width, height = _VIEW_BOX.findall(source(name))[0]
    return int(width), int(height)


def load(name: str, size: tuple[int, int]) -> pygame.Surface:
    """A fresh surface of `sprites/<name>.svg`."""
    return rasterise(source(name), size)
