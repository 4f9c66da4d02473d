"""A table's postcard in the menus: its room and dealer, rules, limits and house edge."""

from collections.abc import Callable
from functools import partial

from blackjack_game.sitting.table import Table
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.backdrop import room
from blackjack_game.ui.backdrop.felts import hex_of
from blackjack_game.ui.context import Context
from blackjack_game.ui.dealer import HOSTS, Mood, draw_portrait
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Tile
from blackjack_game.words import tables
from blackjack_game.words.edges import Edges

NAME = theme.TITLE.sized(34).tinted(theme.IVORY)
SUMMARY, LIMITS = theme.BODY.sized(27), theme.SMALL.sized(24)
EDGE = theme.STRONG.sized(24).tinted(theme.GOLD)
_LEAST_PICTURE = 96


def cards_to_a_page(ctx: Context) -> int:
    """Large text gets half as many."""
    return 6 if ctx.settings.text_size == 100 else 3


def card_places(ctx: Context, body: Box, cards: int = 6) -> list[Box]:
    """Three `cards` or fewer are larger."""
    count = cards_to_a_page(ctx) if cards > 3 else 3
    return body.grid(1, count, 16) if ctx.canvas.tall else body.grid(3, count // 3, 20)


def card_words(edges: Edges, table: Table) -> str:
    """For speech: what the card shows."""
    rules = f"{tables.summary(table)} {edges.words(table.rules)}"
    return f"{tables.title(table)}. {tables.limits(table)}. {rules}"


def table_tile(edges: Edges, id: str, table: Table, choose: Callable[[], object]) -> Tile:
    return Tile(id, card_words(edges, table), choose, partial(paint_card, edges, table))


def paint_card(edges: Edges, table: Table, painter: Painter, box: Box) -> None:
    painter.panel(box.moved(0, 6), "#00000066", None, 14)
    painter.panel(box, theme.NAVY, theme.STOCK, 14, 5)
    inside, line = box.inset(10), LIMITS.size * painter.zoom * 1.25
    summary, limits, edge = tables.summary(table), tables.limits(table), edges.words(table.rules)
    lying = box.w > 3 * box.h
    across = inside.w * (0.6 if lying else 1) - 20
    # Room for the widest edge, so that nothing moves when the figure comes in.
    foot = line if painter.measure(limits, LIMITS).width + line * 8.4 <= across else 2 * line
    if lying:
        words, view = inside.cut_right(across + 20, 6)
    else:
        lines = max(painter.measure(summary, SUMMARY, across).height, SUMMARY.size * 2.4)
        height = min(inside.h - lines - foot - 12, inside.w * 0.72)
        view, words = inside.cut_top(max(height, _LEAST_PICTURE), 2)
    _paint_picture(painter, table, view)
    small, rest = words.inset(10, 2).cut_bottom(foot, 4)
    painter.text(summary, rest, SUMMARY, LEFT)
    painter.text(limits, small.cut_top(line)[0], LIMITS, LEFT)
    painter.text(edge, small.cut_bottom(line)[0], EDGE, RIGHT if foot == line else LEFT)


def _paint_picture(painter: Painter, table: Table, view: Box) -> None:
    felt, side = backdrop.FELTS[table.based_on], min(view.h, view.w * 0.66)
    if not painter.high_contrast:
        painter.picture(("room", felt), view, partial(room.view, felt, side / 2 / view.w))
    bust = view.cut_left(side)[0].cut_bottom(side)[0]
    draw_portrait(painter, HOSTS[table.based_on], Mood.CALM, bust)
    name, cloth = tables.title(table), hex_of(backdrop.felt_colour(table.based_on))
    # A long name takes a second line where the picture is tall enough.
    wrapped = min(painter.measure(name, NAME, view.w - 24).height, view.h * 0.45)
    line = NAME.size * painter.zoom
    space = view.cut_bottom((wrapped if wrapped > 2 * line else line) + 20)[0]
    width = painter.measure(name, NAME, space.w - 24, space.h).width
    plate = space.cut_right(min(space.w, width + 40))[0]
    painter.plaque(plate, theme.Tone(cloth, cloth, theme.BRASS), 12)
    painter.text(name, Box.around(plate.centre, space.w - 24, space.h), NAME)
