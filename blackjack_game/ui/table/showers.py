"""Sparks, stars, chips and coins. They pass behind the cards and words, and hide none."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from blackjack_game.ui import svg
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.painter import Painter, Size
from blackjack_game.ui.table.effects import Effect, Layer

Path = Callable[[float, float, float, Point, Box], tuple[Point, float]]
"""From the time and two numbers of a piece's own, all 0 to 1: its place and its share of size."""
_SIZES = 4


class Shower(NamedTuple):
    path: Path
    sprites: tuple[str, ...]
    """A white sprite's name may end in a colour: "fx/spark#ffd45e"."""
    side: float


def burst(time: float, way: float, force: float, start: Point, room: Box) -> tuple[Point, float]:
    out = (380 + 620 * force) * SETTLE(time)
    x, y = math.cos(way * math.tau) * out, math.sin(way * math.tau) * out * 0.6
    return (start[0] + x, start[1] + y + 160 * time * time), 1 - time**4


def fountain(time: float, way: float, force: float, start: Point, room: Box) -> tuple[Point, float]:
    time = (time - 0.4 * (way * 7 % 1)) / 0.6
    rise = (300 + 360 * force) * 4 * time * (1 - time) - 260 * time
    out = math.copysign(320, way - 0.5) + (way - 0.5) * 1300  # Clear of the cards.
    return (start[0] + out * max(time, 0) ** 0.7, start[1] - rise), _while(time, 1 - time**8)


def rain(time: float, way: float, force: float, start: Point, room: Box) -> tuple[Point, float]:
    time = (time - 0.45 * force) / 0.55
    x = room.w * way + 40 * math.sin(time * 7 + way * 40)
    return (x, room.h * 0.85 * time**1.4 - 40), _while(time, 1 - time**8)


def _while(time: float, size: float) -> float:
    return size if 0 < time < 1 else 0


@dataclass
class Showering(Effect):
    shower: Shower
    start: Point
    count: int
    words: tuple[Box, ...] = ()
    """Text with no plate of its own. Pieces shrink away as they near it."""
    layer = Layer.UNDER_CARDS

    def draw(self, painter: Painter) -> None:
        (path, sprites, side), time = self.shower, self.span.progress
        room, alike = painter.canvas.box, defaultdict[tuple[str, int], list[Point]](list)
        for piece in range(self.count if self.span.begun else 0):
            # Steps of these two sizes spread evenly, and never fall into a pattern.
            way, force = piece * 0.618034 % 1, piece * 0.414214 % 1
            (x, y), share = path(time, way, force, self.start, room)
            for left, top, w, h in self.words if share else ():
                away = max(left - x, x - left - w, top - y, y - top - h)
                share = min(share, away / side)
            if (size := round(share * (_SIZES - piece % 3 // 2))) > 0:
                alike[sprites[piece % len(sprites)], size].append((x, y))
        for (name, size), centres in sorted(alike.items()):
            painter.scatter(name, size * side / _SIZES, partial(_sprite, name), centres)


def _sprite(name: str, size: Size) -> pygame.Surface:
    file, _mark, colour = name.partition("#")
    sprite = svg.load(file, size)
    if colour:
        sprite.fill(f"#{colour}", special_flags=pygame.BLEND_RGB_MULT)
    return sprite
