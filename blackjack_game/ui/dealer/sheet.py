"""Cuts parts from a dealer's sheet, and rasterises them at any angle, so that they stay sharp."""

import math
import re
import zlib
from functools import lru_cache
from typing import NamedTuple

import pygame

from blackjack_game.ui import shapes, svg
from blackjack_game.ui.geometry import Box, Point

Pixels = tuple[int, int]
LIMB = 90
"""Each half of an arm is drawn hanging from its joint, this long."""
PAGE = Box(-152, -260, 304, 380)
"""What a part may cover, around its own origin."""
_SKETCH = 0.25
_PART = re.compile(r'^<g id="([\w-]+)"[^>]*>(.*)</g>$', re.MULTILINE)


class Warp(NamedTuple):
    """Applied in this order. Callers round the values, so that pictures are used again."""

    flip: int = 1
    stretch: float = 1
    shear: float = 0
    turn: float = 0
    """Degrees clockwise."""

    def apply(self, point: Point) -> Point:
        y = point[1] * self.stretch
        x = point[0] * self.flip - y * self.shear
        sin, cos = math.sin(math.radians(self.turn)), math.cos(math.radians(self.turn))
        return x * cos - y * sin, x * sin + y * cos


class Cutout(NamedTuple):
    image: pygame.Surface
    corner: Pixels
    """In pixels from the part's origin."""


@lru_cache(maxsize=9)
def parts(who: str) -> dict[str, str]:
    return dict(_PART.findall(svg.source(f"dealers/{who}")))


@lru_cache(maxsize=512)
def _bounds(who: str, part: str) -> Box:
    """Found from a small sketch. Rasterising costs by area, so empty margins are worth cutting."""
    sketch, corner = _rasterise(parts(who)[part], PAGE, Warp(), _SKETCH)
    used = sketch.get_bounding_rect().move(corner)
    return Box(*(length / _SKETCH for length in used)).inset(-1)


def cut(who: str, part: str, warp: Warp, scale: float, shift: Point = (0, 0)) -> Cutout:
    """`shift` moves the pupils within the whites."""
    page = _bounds(who, part)
    cutout = _rasterise(parts(who)[part], page, warp, scale)
    if part.startswith("whites"):
        # SDL cannot clip. Multiplying colours the whites and leaves their outline as it is.
        pupils = f'<g transform="translate({shift[0]} {shift[1]})">{parts(who)["pupils"]}</g>'
        tint = pygame.Surface(cutout.image.get_size())
        tint.fill("white")
        tint.blit(_rasterise(pupils, page, warp, scale).image, (0, 0))
        cutout.image.blit(tint, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    # In a tiny window a part can be empty, and a picture needs at least one pixel.
    used = cutout.image.get_bounding_rect() or pygame.Rect(0, 0, 1, 1)
    return Cutout(cutout.image.subsurface(used).copy(), used.move(cutout.corner).topleft)


cut_trunk = lru_cache(maxsize=20)(cut)
cut_feature = lru_cache(maxsize=96)(cut)


@lru_cache(maxsize=96)
def cut_limb(who: str, part: str, warp: Warp, scale: float, shift: Point) -> Cutout:
    """A left limb is the right one in a mirror, which is quicker than rasterising it."""
    right = Warp(1, warp.stretch, warp.shear * warp.flip, warp.turn * warp.flip)
    packed, size, (x, y) = _packed_limb(who, part, right, scale)
    pixels = zlib.decompress(packed, bufsize=4 * math.prod(size))
    image = pygame.image.frombuffer(pixels, size, "BGRA")
    if warp.flip < 0:
        return Cutout(pygame.transform.flip(image, True, False), (-x - size[0], y))
    return Cutout(image, (x, y))


@lru_cache(maxsize=768)
def _packed_limb(who: str, part: str, warp: Warp, scale: float) -> tuple[bytes, Pixels, Pixels]:
    """Limbs take hundreds of angles. Compressed, each needs a tenth of the memory."""
    image, corner = cut(who, part, warp, scale)
    return zlib.compress(image.get_buffer().raw, 1), image.get_size(), corner


@lru_cache(maxsize=1)
def cut_body(who: str, part: str, warp: Warp, scale: float, shift: Point) -> Cutout:
    """Lowered by `shift`, less what is then behind the table."""
    image, (x, y) = cut_trunk(who, part, warp, scale, (0, 0))
    y += round(shift[1] * scale)
    above = min(max(-y, 0), image.get_height())
    return Cutout(image.subsurface(0, 0, image.get_width(), above), (x, y))


@lru_cache(maxsize=24)
def cut_shadow(who: str, part: str, warp: Warp, scale: float, shift: Point) -> Cutout:
    image, corner = cut_limb(who, part, warp, scale, shift)
    shadow = image.copy()
    shadow.fill((0, 8, 20, 80), special_flags=pygame.BLEND_RGBA_MULT)
    return Cutout(shadow, corner)


def forget() -> None:
    """Before another dealer comes."""
    for cached in (cut_trunk, cut_feature, cut_limb, _packed_limb, cut_body, cut_shadow):
        cached.cache_clear()


def placed(art: str, warp: Warp, scale: float, origin: Point) -> str:
    axes = " ".join(f"{v * scale:.4f}" for v in (*warp.apply((1, 0)), *warp.apply((0, 1))))
    return f'<g transform="matrix({axes} {origin[0]} {origin[1]})">{art}</g>'


def _rasterise(art: str, page: Box, warp: Warp, scale: float) -> Cutout:
    corners = [warp.apply((x, y)) for x in (page.x, page.right) for y in (page.y, page.bottom)]
    xs, ys = ([value * scale for value in axis] for axis in zip(*corners, strict=True))
    left, top = math.floor(min(xs)), math.floor(min(ys))
    w, h = math.ceil(max(xs)) - left, math.ceil(max(ys)) - top
    return Cutout(shapes.picture((w, h), placed(art, warp, scale, (-left, -top))), (left, top))
