"""The board: the target, the points so far, the chips left, the lives and the combo."""

from functools import lru_cache, partial
from typing import NamedTuple

from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.words.charms import times
from blackjack_game.i18n import _, number
from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import LEFT, RIGHT, Painter

_CAPTION = theme.Style("display", 24, theme.MIST)
_CHIP = (
    '<svg viewBox="0 0 100 100"><circle cx="50" cy="50" r="48" fill="#5c0c1c"/>'
    f'<circle cx="50" cy="50" r="45" fill="{theme.RED}"/>'
    f'<g fill="none" stroke="{theme.IVORY}"><circle cx="50" cy="50" r="22" stroke-width="4"/>'
    '<circle cx="50" cy="50" r="38" stroke-width="14" stroke-dasharray="15 24.8"/></g></svg>'
)


class Figures(NamedTuple):
    points: int
    target: int
    chips: int
    floor_chips: int
    lives: int
    most_lives: int
    combo: int
    """In tenths."""
    phases: int
    """More than one makes the target a boss's health."""
    twist: str
    tint: str


class Rows(NamedTuple):
    head: Box
    points: Box
    bar: Box
    chips: Box
    combo: Box
    twist: Box


@lru_cache(maxsize=2)
def rows(frame: Box) -> Rows:
    room = frame.inset(18, 10)
    if frame.h < 240:
        head, room = room.cut_top(32)
        chips, room = room.cut_bottom(38, 4)
        bar, points = room.cut_bottom(22)
        combo, points = points.cut_right(200, 8)
        return Rows(head, points, bar, chips, combo, Box())
    head, room = room.cut_top(40)
    twist, room = room.cut_bottom(58)
    chips, room = room.cut_bottom(56, 6)
    bar, points = room.cut_bottom(32, 2)
    combo, chips = chips.cut_right(min(190, chips.w * 0.44), 8)
    return Rows(head, points, bar, chips, combo, twist)


def draw(painter: Painter, frame: Box, now: Figures, pop: float) -> None:
    """`pop` is the combo's zoom. Each row is drawn again only when it changes."""
    at, boss, met = rows(frame), now.phases > 1, now.points >= now.target
    edge = theme.MINT if met else now.tint
    for row in (
        partial(_draw_frame, painter, frame, edge, now.twist),
        partial(_draw_head, painter, at.head, now.target, boss, now.lives, now.most_lives),
        partial(_draw_points, painter, at, now.points, now.target, now.phases),
        partial(_draw_chips, painter, at.chips, now.chips, now.floor_chips),
        partial(_draw_combo, painter, at.combo, now.combo, now.tint, pop),
    ):
        painter.reuse(row.func, row.args[1:], row)


def _draw_frame(painter: Painter, frame: Box, edge: str, twist: str) -> None:
    painter.panel(frame, theme.NAVY, edge, 22, 3)
    if (box := rows(frame).twist).h:
        painter.text(twist, box, theme.SMALL, LEFT)


def _draw_head(painter: Painter, box: Box, target: int, boss: bool, lives: int, most: int) -> None:
    hearts, head = box.cut_right(box.h * most, 6)
    parts.hearts(painter, hearts, lives, most, RIGHT)
    text = _("Health {points}") if boss else _("Target {points}")
    style = _CAPTION.sized(32).tinted(theme.ROSE if boss else theme.CYAN)
    painter.text(text.format(points=number(target)), head, style, LEFT)


def _draw_points(painter: Painter, at: Rows, points: int, target: int, phases: int) -> None:
    boss = phases > 1
    shown = max(0, target - points) if boss else points
    colour = theme.MINT if points >= target else theme.ROSE if boss else theme.GOLD
    parts.counter(painter, shown, at.points, at.points.h * 0.9, colour, LEFT)
    parts.bar(painter, at.bar, shown / target, theme.RED if boss else colour)
    for phase in range(1, phases):
        mark = Box(at.bar.x + at.bar.w * phase / phases - 2, at.bar.y, 4, at.bar.h)
        painter.panel(mark, theme.IVORY, None, 2)


def chip_place(chips: Box, place: int, most: int) -> Point:
    row = chips.cut_left(chips.h * 1.2)[1]
    step = min(chips.h * 0.9, (row.w - chips.h) / max(1, most - 1))
    return row.x + chips.h / 2 + step * place, chips.centre[1]


def _draw_chips(painter: Painter, box: Box, left: int, at_first: int) -> None:
    colour, most = theme.IVORY if left > 2 else theme.ROSE, max(left, at_first)
    parts.counter(painter, left, box.cut_left(box.h * 1.15)[0], box.h * 0.8, colour)
    for place in reversed(range(most)):
        chip = Box.around(chip_place(box, place, most), box.h - 6, box.h - 6)
        alpha = 1 if place < left else 0.16
        painter.picture("run-chip", chip, partial(svg.rasterise, _CHIP), alpha)


def _draw_combo(painter: Painter, box: Box, combo: int, tint: str, pop: float) -> None:
    painter.panel(box, parts.WELL, tint, 14)
    caption, value = box.inset(8, 0).cut_left(box.w * 0.42)
    painter.text(_("Combo"), caption, theme.Style("text", 24, theme.MIST))
    parts.big(painter, times(combo / 10), value, min(34, value.w / 3.1), tint, pop)
