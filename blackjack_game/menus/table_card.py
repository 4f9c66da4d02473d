"""A table's card in the menus: its dealer, limits, rules and house edge."""

from blackjack_game.sitting.table import Table
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.dealer import HOSTS, Mood, draw_portrait
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.words import tables
from blackjack_game.words.edges import Edges


def paint_card(edges: Edges, table: Table, painter: Painter, box: Box) -> None:
    felt = "#{:02x}{:02x}{:02x}".format(*backdrop.felt_colour(table.based_on))
    painter.panel(box, theme.NAVY if painter.high_contrast else felt, theme.BRASS, 20, 3)
    if box.w > 3 * box.h:
        head, foot = box.inset(3).cut_left(box.w * 0.55)
    else:
        head, foot = box.inset(3).cut_top(box.h * 0.48)
    painter.panel(foot.inset(6).cut_bottom(foot.h - 6)[0], theme.NAVY, None, 14)
    side = min(head.h - 4, 170)
    bust, words = head.inset(6, 0).cut_left(side, 4)
    draw_portrait(painter, HOSTS[table.based_on], Mood.CALM, bust.cut_bottom(side)[0])
    name, limits = words.cut_right(8)[1].middle(h=112).cut_top(68)
    painter.text(tables.title(table), name, theme.TITLE.sized(44), LEFT)
    painter.text(tables.limits(table), limits, theme.SMALL.tinted(theme.IVORY), LEFT)
    edge, rest = foot.inset(20, 8).cut_bottom(34, 2)
    painter.text(edges.words(table.rules), edge, theme.STRONG.sized(28).tinted(theme.GOLD), LEFT)
    painter.text(tables.summary(table), rest, theme.BODY.sized(27), LEFT)
