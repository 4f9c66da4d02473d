"""The backdrop of the title or of a menu: a lit ground with pieces of furniture on it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from blackjack_game.ui import svg
from blackjack_game.ui.backdrop import paint
from blackjack_game.ui.backdrop.felts import Colour
from blackjack_game.ui.backdrop.paint import PLAIN, ease, mix
from blackjack_game.ui.geometry import Box

_GROUND_SLICE = 720_000
_PIECE_SLICE = 90_000


class Piece(NamedTuple):
    sprite: str
    box: Box
    """The sprite keeps its own size, and is repeated if this is larger."""


@dataclass(frozen=True)
class Scenery:
    slot: str
    ground: str | None
    """A sprite to repeat, or None for the light alone."""
    light: tuple[Colour, Colour]
    """In the middle and in the corners."""
    pieces: tuple[Piece, ...]

    def paint(self, sheet: pygame.Surface, scale: float, *, plain: bool) -> Iterator[None]:
        if plain:
            sheet.fill(PLAIN)
            return
        light = paint.Light(sheet.get_rect(), self._light_at, (16, 12))
        ground = paint.opaque(_load(self.ground, scale)) if self.ground else None
        for band in paint.bands(sheet.get_rect(), _GROUND_SLICE):
            yield
            if ground:
                paint.tile(sheet, band, ground)
                light.fall_on(sheet, band)
            else:
                light.cover(sheet, band)
            paint.grain(sheet, band, 4)
        painted = _PIECE_SLICE
        for piece in self.pieces:
            for pixels in _place(sheet, scale, piece):
                painted += pixels
                if painted >= _PIECE_SLICE:
                    painted = 0
                    yield

    def _light_at(self, x: float, y: float) -> Colour:
        return mix(*self.light, ease(0.1, 0.75, math.hypot(x - 0.5, y - 0.36)))


def _load(sprite: str, scale: float) -> pygame.Surface:
    w, h = svg.natural_size(sprite)
    return svg.load(sprite, (math.ceil(w * scale), math.ceil(h * scale)))


def _place(sheet: pygame.Surface, scale: float, piece: Piece) -> Iterator[int]:
    """Yields the number of pixels that it has just rasterised."""
    (w, h), box = svg.natural_size(piece.sprite), piece.box
    x, y = round(box.x * scale), round(box.y * scale)
    area = pygame.Rect(x, y, round(box.right * scale) - x, round(box.bottom * scale) - y)
    if box.w <= w and box.h <= h:
        text = svg.source(piece.sprite)
        for band in paint.bands(area.clip(sheet.get_rect()), _PIECE_SLICE):
            sheet.blit(paint.part(text, (x, y), scale, band), band)
            yield band.w * band.h
        return
    image = _load(piece.sprite, scale)
    sheet.set_clip(area)
    for left in range(x, area.right, image.get_width()):
        for top in range(y, area.bottom, image.get_height()):
            sheet.blit(image, (left, top))
    sheet.set_clip(None)
    yield image.get_width() * image.get_height()
