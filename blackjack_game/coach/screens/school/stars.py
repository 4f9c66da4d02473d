"""A row of three stars."""

from functools import partial

import pygame

from blackjack_game.i18n import _
from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter, Size

_STAR = "M50 7L62 36L94 39L70 60L77 92L50 75L23 92L30 60L6 39L38 36Z"


def stars_of(earned: int, most: int) -> str:
    return _("{earned} of {most} stars").format(earned=earned, most=most)


def draw_stars(painter: Painter, box: Box, earned: float) -> None:
    """A part of a star is filled from the left."""
    for place, cell in enumerate(box.columns(3, box.h * 0.08, box.h)):
        draw_star(painter, cell.middle(h=cell.w), min(max(earned - place, 0), 1))


def draw_star(painter: Painter, box: Box, filled: float) -> None:
    painter.picture(("school star", filled), box, partial(_star, filled))


def _star(filled: float, size: Size) -> pygame.Surface:
    def drawn(fill: str, line: str) -> pygame.Surface:
        paint = f'fill="{fill}" stroke="{line}" stroke-width="7" stroke-linejoin="round"'
        return svg.rasterise(f'<svg viewBox="0 0 100 100"><path d="{_STAR}" {paint}/></svg>', size)

    star = drawn("#0c1c18", "#7c9c90")
    star.blit(drawn(theme.GOLD, "#fff2c4"), (0, 0), (0, 0, round(size[0] * filled), size[1]))
    return star
