"""Things that come and go: flying chips, sparks, banners and the riffle."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import ClassVar

import pygame

from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import GLIDE, SETTLE, SPRING, Span, between, mix
from blackjack_game.ui.painter import Painter, Size

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SPARK_COLOURS = (theme.GOLD, theme.PINK, theme.IVORY, theme.GOLD, theme.CYAN)
_SPARK_WAYS = [
    (speed * math.cos(spark * _GOLDEN_ANGLE), speed * 0.62 * math.sin(spark * _GOLDEN_ANGLE))
    for spark in range(64)
    for speed in [0.55 + 0.045 * (spark * 7 % 11)]
]


class Layer(Enum):
    FELT = auto()
    UNDER_CARDS = auto()
    """But over the felt's text, so that nothing bright ever lies behind that."""
    TOP = auto()


@dataclass
class Effect:
    span: Span
    layer: ClassVar[Layer] = Layer.TOP

    def draw(self, painter: Painter) -> None:
        raise NotImplementedError


@dataclass
class FlyingChips(Effect):
    cents: int
    start: Point
    end: Point
    width: float
    most: int = 6
    waits: bool = False
    """Shown at `start` until it leaves."""

    def draw(self, painter: Painter) -> None:
        if self.span.begun or self.waits:
            point = between(self.start, self.end, GLIDE(self.span.progress), 36)
            painter.chips(self.cents, point, self.width, self.most)


@dataclass
class FlyingMarker(Effect):
    """A free chip or a lifebelt. It is largest at the top of its arc."""

    sprite: str
    start: Point
    end: Point
    side: float
    swell: float = 100
    """What its side gains there."""

    def draw(self, painter: Painter) -> None:
        time = self.span.progress
        # Few sizes, so that few pictures are made.
        height = 0 if painter.reduced_motion else round(16 * time * (1 - time)) / 4
        side, centre = (
            self.side + self.swell * height,
            between(self.start, self.end, GLIDE(time), 90),
        )
        painter.sprite(self.sprite, Box.around(centre, side, side))


@dataclass
class Sparks(Effect):
    centre: Point
    count: int = 26
    reach: float = 440

    def draw(self, painter: Painter) -> None:
        if painter.reduced_motion or not self.span.begun:
            return
        time, (x, y) = self.span.progress, self.centre
        out, y = self.reach * SETTLE(time), y + 110 * time * time
        for kind, colour in enumerate(_SPARK_COLOURS):
            if side := 8 * round((7 - kind % 4) * (1 - time**3)):
                ways = _SPARK_WAYS[kind : self.count : len(_SPARK_COLOURS)]
                centres = [(x + out * dx, y + out * dy) for dx, dy in ways]
                painter.scatter(("spark", colour), side, partial(_spark, colour), centres)


def _spark(colour: str, size: Size) -> pygame.Surface:
    spark = svg.load("fx/spark", size)
    spark.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return spark


@dataclass
class Banner(Effect):
    text: str
    room: Box
    tone: theme.Tone = theme.HOT

    def draw(self, painter: Painter) -> None:
        time = self.span.progress
        width = painter.measure(self.text, _BANNER, self.room.w - 120, 66).width + 110
        with painter.moved(alpha=(1 - time) * 8):
            _draw_banner(
                painter, self.text, self.room.middle(width, 78), self.tone, min(1, time * 5)
            )


_BANNER = theme.Style("display", 54)


def _draw_banner(painter: Painter, text: str, box: Box, tone: theme.Tone, opened: float) -> None:
    """It springs open from its middle as `opened` goes from 0 to 1."""
    plate = Box.around(box.centre, box.w * mix(0.3, 1, round(SPRING(opened) * 14) / 14), box.h)
    if opened >= 1:
        painter.glow(plate, tone.edge, 20, 26, 0.6)
    painter.plaque(plate, tone, 20)
    if plate.w >= box.w - 110:
        style = _BANNER._replace(colour=tone.ink, shadow=tone.ink == theme.IVORY)
        painter.text(text, box.inset(50, 6), style)


@dataclass
class Riffle(Effect):
    centre: Point
    shoe: Point

    def draw(self, painter: Painter) -> None:
        time, cards = self.span.progress, 14
        part = SETTLE(min(1, time / 0.18))
        away = GLIDE(max(0, (time - 0.8) / 0.2))
        for card in range(cards):
            side = 1 if card % 2 else -1
            fallen = GLIDE(min(1, max(0, (time - 0.2 - 0.5 * card / cards) / 0.1)))
            apart = part * (1 - fallen)
            point = (
                self.centre[0] + side * 104 * apart,
                self.centre[1] + 12 - card * 1.6 - 18 * apart,
            )
            height = 20 * round(mix(8, 4, away))
            painter.card(
                None, between(point, self.shoe, away), height, -side * 6 * round(2 * apart)
            )
