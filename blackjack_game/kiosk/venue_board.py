"""The venue's logo and name, on a board that stands on the sign."""

from functools import lru_cache, partial

import pygame

from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.marquee import Crest
from blackjack_game.ui.painter import Painter

_GAP, _MARGIN = 26, 18
_DARK = 110
"""Of 255. A logo that is darker on average is put on ivory."""


def crest(cabinet: Cabinet) -> Crest | None:
    name, logo = cabinet.config.venue, cabinet.choices.file.logo
    return partial(_draw_kept, name, logo) if name or logo else None


def _draw_kept(name: str, logo: pygame.Surface | None, painter: Painter, room: Box) -> None:
    painter.reuse("venue", (name, logo, room), partial(_draw, painter, room, name, logo))


def _draw(painter: Painter, room: Box, name: str, logo: pygame.Surface | None) -> None:
    inside, light = room.inset(_MARGIN * 2, _MARGIN), bool(logo and _is_dark(logo))
    size, gap = (0.0, 0.0), _GAP if name and logo else 0
    if logo:
        zoom = min(inside.h / logo.get_height(), inside.w * (0.4 if name else 1) / logo.get_width())
        size = logo.get_width() * zoom, logo.get_height() * zoom
    style = theme.Style("display", inside.h * 0.5, theme.NAVY if light else theme.IVORY)
    space = inside.w - size[0] - gap
    width = min(painter.measure(name, style, space, inside.h).width, space) if name else 0
    content = inside.middle(size[0] + gap + width)
    board = content.inset(-_MARGIN * 2, -_MARGIN)
    painter.glow(board, theme.CYAN, 22, 20, 0.5)
    painter.panel(board, theme.IVORY if light else theme.NAVY, theme.BRASS, 22, 5)
    left, words = content.cut_left(size[0], gap)
    if logo:
        place = Box.around(left.centre, *size)
        painter.picture(logo, place, partial(pygame.transform.smoothscale, logo))
    painter.text(name, Box.around(words.centre, space, inside.h), style)


@lru_cache(maxsize=1)
def _is_dark(logo: pygame.Surface) -> bool:
    """Only a logo with clear parts shows the board through it."""
    alpha = pygame.surfarray.array_alpha(logo)
    ink = pygame.surfarray.array3d(logo)[alpha >= alpha.max() / 2]
    return bool(alpha.min() < 128 and ink.max(axis=1).mean() < _DARK)
