"""The print on the felt, the shoe, the tray and the pot."""

import re
from functools import partial

import pygame

from blackjack_game.engine import View
from blackjack_game.engine.cards import DECK, DECK_WITHOUT_TENS
from blackjack_game.i18n import _, money, ngettext
from blackjack_game.ui import lettering, shapes, theme
from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter, Size
from blackjack_game.ui.table import labels, tray
from blackjack_game.ui.table.hand_layout import Fan
from blackjack_game.ui.table.table_layout import TableLayout

_PRINT = (theme.Style("display", 40, theme.PRINT), theme.Style("text", 26, theme.IVORY))
_PRINT_WIDTH, _SMALL_PRINT_WIDTH = 860, 980
_PRINT_RADIUS = 2600
_FINE = 2
_ODDS = re.compile(r"\d+ \w+ \d+")
"""Such as "3 to 2", which stays on one line."""


def draw_print(painter: Painter, box: Box, lines: tuple[str, str]) -> None:
    """On an arc where there is width for one, and else in a block."""
    if box.w > _PRINT_WIDTH:
        _draw_on_arc(painter, box, lines)
        return
    headline = _ODDS.sub(lambda odds: odds[0].replace(" ", "\xa0"), lines[0])
    small = lines[1].replace("  ·  ", "\n")
    box = box.middle(h=300)
    painter.panel(box.inset(3), "#0000001c", theme.BRASS, 24, 2)
    inner, rows = box.inset(20, 14 if box.h < 200 else 22), small.count("\n") + 1
    if rows > 2 and box.h < 200:
        inner = box.inset(16, 9)
    lower, upper = inner.cut_bottom(min(box.h * 0.4, 84) if rows < 3 else max(88, box.h * 0.4))
    style, line = _PRINT[0].sized(58), headline.replace(" ", "\xa0")
    if box.w > 2 * box.h and painter.measure(line, style, upper.w, upper.h).fits:
        headline = line
    elif not painter.measure(headline, style, upper.w, upper.h).fits:
        style = style._replace(face="bold")  # The narrower face.
    painter.text(headline, upper, style)
    painter.text(small, lower, _PRINT[1].sized(28))


def _draw_on_arc(painter: Painter, band: Box, lines: tuple[str, str]) -> None:
    box = Box.around(band.centre, _SMALL_PRINT_WIDTH + 40, 130).moved(0, -18)

    def make(size: Size) -> pygame.Surface:
        # Letters placed on whole pixels would wobble along the arc, so it is set larger first.
        scale = painter.scale * _FINE
        sheet = pygame.Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
        sheet.fill((*pygame.Color(theme.PRINT)[:3], 0))
        widths = _PRINT_WIDTH, _SMALL_PRINT_WIDTH
        for text, style, y, width in zip(lines, _PRINT, (68, 108), widths, strict=True):
            points = min(style.size, width / max(lettering.width(text, style.face), 1))
            lowest = sheet.get_width() / 2, y * scale
            lettering.print_on_arc(
                sheet, text, style.sized(points * scale), lowest, _PRINT_RADIUS * scale
            )
        return pygame.transform.smoothscale(sheet, size)

    painter.picture(("print", lines), box, make)


def draw_shoe(painter: Painter, layout: TableLayout, cards: int | None) -> None:
    painter.sprite("table/shoe", layout.shoe)
    if cards is not None:
        left = ngettext("{count} card", "{count} cards", cards).format(count=cards)
        painter.text(left, layout.shoe_label, _PRINT[1].sized(24))


def draw_tray(painter: Painter, layout: TableLayout, view: View) -> None:
    shoe = view.rules.decks * len(DECK if view.rules.tens else DECK_WITHOUT_TENS)
    tray.draw(painter, tray.standing_on(layout.tray), view.discarded / shoe)


def draw_missing_card(painter: Painter, fan: Fan) -> None:
    """At a table with no hole card: the place that the dealer's second card will take."""
    box = Box.around(fan.centres[0], fan.height * RATIO, fan.height).inset(4)
    make = partial(shapes.dashed, colour=theme.BRASS, radius=12 * painter.scale, unit=painter.scale)
    painter.picture("missing card", box, make, 0.6)


def pot_spot(layout: TableLayout) -> Box:
    return layout.rack.moved(-12, 0).cut_left(58)[0].cut_bottom(76)[0]


def draw_pot(painter: Painter, layout: TableLayout, cents: int) -> None:
    chips, rack = pot_spot(layout), layout.rack
    painter.chips(cents, labels.chip_foot(chips), chips.w, labels.stack_limit(chips))
    room = Box(chips.right + 4, rack.y + 2, rack.right + 16 - chips.right, 44)
    labels.pill(painter, f"{_('Pot')} {money(cents)}", room, align=LEFT)
