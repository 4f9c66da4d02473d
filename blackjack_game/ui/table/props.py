"""The print on the felt, the shoe and the tray."""

import pygame

from blackjack_game.engine import View
from blackjack_game.i18n import ngettext
from blackjack_game.ui import lettering, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter, Size
from blackjack_game.ui.table.table_layout import TableLayout

_PRINT = (theme.Style("display", 40, theme.PRINT), theme.Style("text", 26, theme.IVORY))
_PRINT_WIDTH = 860
_PRINT_RADIUS = 2600
_FINE = 2


def draw_print(painter: Painter, layout: TableLayout, lines: tuple[str, str]) -> None:
    box = Box.around(layout.band.centre, _PRINT_WIDTH + 40, 130).moved(0, -18)

    def make(size: Size) -> pygame.Surface:
        # Letters placed on whole pixels would wobble along the arc, so it is set larger first.
        scale = painter.scale * _FINE
        sheet = pygame.Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
        sheet.fill((*pygame.Color(theme.PRINT)[:3], 0))
        for text, style, y in zip(lines, _PRINT, (68, 108), strict=True):
            points = min(style.size, _PRINT_WIDTH / max(lettering.width(text, style.face), 1))
            lowest = sheet.get_width() / 2, y * scale
            lettering.print_on_arc(
                sheet, text, style.sized(points * scale), lowest, _PRINT_RADIUS * scale
            )
        return pygame.transform.smoothscale(sheet, size)

    painter.picture(("print", lines), box, make)


def draw_shoe(painter: Painter, layout: TableLayout, view: View) -> None:
    shoe = layout.shoe
    painter.sprite("table/shoe", shoe)
    left = ngettext("{count} card", "{count} cards", view.cards_left).format(count=view.cards_left)
    painter.text(left, Box(shoe.x, shoe.bottom - 8, shoe.w, 28), _PRINT[1].sized(24))


def draw_tray(painter: Painter, layout: TableLayout, view: View) -> None:
    tray = layout.tray
    painter.sprite("table/tray", tray)
    x, y = tray.centre
    for layer in range(min(6, -(-view.discarded // 30))):
        painter.card(None, (x - layer, y - 2 * layer), tray.h * 0.74)
