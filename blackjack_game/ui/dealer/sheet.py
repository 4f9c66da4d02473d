"""Cuts parts from a dealer's sheet, and rasterises them at any angle, so that they stay sharp."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from blackjack_game.ui import svg
from blackjack_game.ui.geometry import Box, Point

LIMB = 90
"""Each half of an arm is drawn hanging from its joint, this long."""
PAGES = {
    "body": Box(-150, -262, 300, 262),
    "back": Box(-130, -124, 260, 250),
    "head": Box(-86, -100, 172, 190),
    "front": Box(-124, -124, 248, 240),
    "nose": Box(-76, -34, 152, 130),
    "whites": Box(-50, -28, 100, 50),
    "pupils": Box(-50, -28, 100, 50),
    "lids": Box(-54, -28, 108, 50),
    "brows": Box(-56, -54, 112, 50),
    "mouth": Box(-40, 14, 80, 58),
    "sweat": Box(40, -70, 56, 70),
    "upper": Box(-32, -30, 64, 146),
    "fore": Box(-28, -26, 56, 124),
    "hand": Box(-42, -12, 78, 82),
}
"""What each kind of part may cover, around its own origin."""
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
    corner: tuple[int, int]
    """In pixels from the part's origin."""


@lru_cache(maxsize=9)
def parts(who: str) -> dict[str, str]:
    return dict(_PART.findall(svg.source(f"dealers/{who}")))


def cut(who: str, part: str, warp: Warp, scale: float, gaze: Point = (0, 0)) -> Cutout:
    """`gaze` moves the pupils within the whites."""
    kind = part.partition("-")[0]
    image, corner = _rasterise(parts(who)[part], PAGES[kind], warp, scale)
    if kind == "whites":
        # SDL cannot clip. Multiplying colours the whites and leaves their outline as it is.
        pupils = f'<g transform="translate({gaze[0]} {gaze[1]})">{parts(who)["pupils"]}</g>'
        tint = pygame.Surface(image.get_size())
        tint.fill("white")
        tint.blit(_rasterise(pupils, PAGES[kind], warp, scale).image, (0, 0))
        image.blit(tint, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    used = image.get_bounding_rect()
    return Cutout(image.subsurface(used).copy(), (corner[0] + used.x, corner[1] + used.y))


# Limbs take many more angles than the rest, and must not push the face out of the cache.
cut_limb = lru_cache(maxsize=160)(cut)
cut_trunk = lru_cache(maxsize=28)(cut)
cut_feature = lru_cache(maxsize=96)(cut)


@lru_cache(maxsize=32)
def cut_shadow(who: str, part: str, warp: Warp, scale: float, gaze: Point) -> Cutout:
    image, corner = cut_limb(who, part, warp, scale, gaze)
    shadow = image.copy()
    shadow.fill((0, 8, 20, 80), special_flags=pygame.BLEND_RGBA_MULT)
    return Cutout(shadow, corner)


def _rasterise(art: str, page: Box, warp: Warp, scale: float) -> Cutout:
    corners = [warp.apply((x, y)) for x in (page.x, page.right) for y in (page.y, page.bottom)]
    xs, ys = ([value * scale for value in axis] for axis in zip(*corners, strict=True))
    left, top = math.floor(min(xs)), math.floor(min(ys))
    w, h = math.ceil(max(xs)) - left, math.ceil(max(ys)) - top
    axes = " ".join(f"{v * scale:.4f}" for v in (*warp.apply((1, 0)), *warp.apply((0, 1))))
    placed = f'<g transform="matrix({axes} {-left} {-top})">{art}</g>'
    return Cutout(svg.rasterise(f'<svg viewBox="0 0 {w} {h}">{placed}</svg>', (w, h)), (left, top))
