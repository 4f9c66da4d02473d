"""A table's postcard in the menus: its room and dealer, rules, limits and house edge."""

from functools import partial

from blackjack_game.sitting.table import Table
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.backdrop import room
from blackjack_game.ui.backdrop.felts import hex_of
from blackjack_game.ui.dealer import HOSTS, Mood, draw_portrait
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.words import tables
from blackjack_game.words.edges import Edges

_NAME = theme.TITLE.sized(34).tinted(theme.IVORY)
_LIMITS = theme.SMALL.sized(24).tinted(theme.IVORY)


def paint_card(edges: Edges, table: Table, painter: Painter, box: Box) -> None:
    felt = backdrop.FELTS[table.based_on]
    painter.panel(box.moved(0, 6), "#00000066", None, 14)
    painter.panel(box, theme.NAVY, theme.STOCK, 14, 5)
    inside = box.inset(10)
    if box.w > 3 * box.h:
        view, words = inside.cut_left(inside.w * 0.46, 6)
    else:
        view, words = inside.cut_top(inside.h - 138 * painter.zoom**0.4, 2)
    side = min(view.h, view.w * 0.42)
    bust = view.cut_left(side)[0].cut_bottom(side)[0]
    if not painter.high_contrast:
        painter.picture(("room", felt), view, partial(room.view, felt, side / 2 / view.w))
    draw_portrait(painter, HOSTS[table.based_on], Mood.CALM, bust)
    beside = view.cut_left(side)[1]
    _paint_name(painter, table, beside.cut_bottom(56)[0])
    _paint_limits(painter, table, view.cut_top(32)[0])
    edge, rest = words.inset(10, 2).cut_bottom(34, 2)
    painter.text(edges.words(table.rules), edge, theme.STRONG.sized(26).tinted(theme.GOLD), LEFT)
    painter.text(tables.summary(table), rest, theme.BODY.sized(27), LEFT)


def _paint_name(painter: Painter, table: Table, space: Box) -> None:
    name, cloth = tables.title(table), hex_of(backdrop.felt_colour(table.based_on))
    width = painter.measure(name, _NAME, space.w - 24, space.h).width
    plate = space.cut_right(min(space.w, width + 40))[0]
    painter.plaque(plate, theme.Tone(cloth, cloth, theme.BRASS), 12)
    painter.text(name, Box.around(plate.centre, space.w - 24, space.h), _NAME)


def _paint_limits(painter: Painter, table: Table, space: Box) -> None:
    limits = tables.limits(table)
    plate = space.cut_right(painter.measure(limits, _LIMITS, space.w - 20, 28).width + 20)[0]
    painter.panel(plate, theme.NAVY + "e8", None, 4)
    painter.text(limits, Box.around(plate.centre, space.w - 20, 28), _LIMITS)
