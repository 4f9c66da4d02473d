"""A card for lists: only its rank and suit, which read better and cost less than its full face."""

from functools import partial

import pygame

from blackjack_game.engine import Card
from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

NARROWEST, WIDEST = 34, 55
_INKS = {"S": "#10152e", "H": theme.RED, "D": theme.RED, "C": "#10152e"}
_FOUR_INKS = _INKS | {"D": "#1554e0", "C": "#007f6b"}
_STEM = '<path d="M50 55Q48 86 33 98H67Q52 86 50 55Z"/>'
_PIPS = {
    "S": '<path d="M50 2C64 26 94 38 94 61C94 84 62 88 50 66C38 88 6 84 6 61C6 38 36 26 50 2Z"/>'
    + _STEM,
    "H": '<path d="M50 96C36 72 4 56 4 29C4 2 40-3 50 25C60-3 96 2 96 29C96 56 64 72 50 96Z"/>',
    "D": '<path d="M50 0Q66 28 90 50Q66 72 50 100Q34 72 10 50Q34 28 50 0Z"/>',
    "C": '<circle cx="50" cy="25" r="22"/><circle cx="25" cy="59" r="22"/>'
    '<circle cx="75" cy="59" r="22"/><circle cx="50" cy="52" r="12"/>' + _STEM,
}


def draw_small_card(painter: Painter, card: Card, box: Box, *, four_colour: bool) -> None:
    ink = (_FOUR_INKS if four_colour else _INKS)[card.suit]
    painter.panel(box, theme.IVORY, theme.NAVY, 9, 2)
    rank, pip = box.inset(2, 5).cut_top(box.h * 0.46)
    # High contrast lightens coloured text, for a black ground; a card is white.
    style = theme.STRONG.sized(38).tinted(theme.NAVY if painter.high_contrast else ink)
    painter.text(card.rank, rank, style)
    side = min(box.h * 0.36, box.w - 10)
    painter.picture(("pip", card.suit, ink), pip.middle(side, side), partial(_pip, card.suit, ink))


def _pip(suit: str, ink: str, size: tuple[int, int]) -> pygame.Surface:
    return svg.rasterise(
        f'<svg viewBox="0 0 100 100"><g fill="{ink}">{_PIPS[suit]}</g></svg>', size
    )
