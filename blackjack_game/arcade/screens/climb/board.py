"""The board: the target, the points so far, the chips left, the lives and the combo."""

from functools import partial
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


def draw(painter: Painter, frame: Box, now: Figures, bump: float) -> None:
    """`bump` runs from 0 to 1 as the combo springs."""
    at, boss, met = rows(frame), now.phases > 1, now.points >= now.target
    painter.panel(frame, theme.NAVY, theme.MINT if met else now.tint, 22, 3)
    hearts, head = at.head.cut_right(at.head.h * now.most_lives, 6)
    parts.hearts(painter, hearts, now.lives, now.most_lives, RIGHT)
    text = _("Health {points}") if boss else _("Target {points}")
    style = _CAPTION.sized(32).tinted(theme.ROSE if boss else theme.CYAN)
    painter.text(text.format(points=number(now.target)), head, style, LEFT)
    shown = max(0, now.target - now.points) if boss else now.points
    colour = theme.MINT if met else theme.ROSE if boss else theme.GOLD
    parts.counter(painter, shown, at.points, at.points.h * 0.9, colour, LEFT)
    parts.bar(painter, at.bar, shown / now.target, theme.RED if boss else colour)
    for phase in range(1, now.phases):
        mark = Box(at.bar.x + at.bar.w * phase / now.phases - 2, at.bar.y, 4, at.bar.h)
        painter.panel(mark, theme.IVORY, None, 2)
    _draw_chips(painter, at.chips, now)
    _draw_combo(painter, at.combo, now, bump)
    if at.twist.h:
        painter.text(now.twist, at.twist, theme.SMALL, LEFT)


def chip_place(chips: Box, place: int, most: int) -> Point:
    row = chips.cut_left(chips.h * 1.2)[1]
    step = min(chips.h * 0.9, (row.w - chips.h) / max(1, most - 1))
    return row.x + chips.h / 2 + step * place, chips.centre[1]


def _draw_chips(painter: Painter, box: Box, now: Figures) -> None:
    colour, most = theme.IVORY if now.chips > 2 else theme.ROSE, max(now.chips, now.floor_chips)
    parts.counter(painter, now.chips, box.cut_left(box.h * 1.15)[0], box.h * 0.8, colour)
    for place in reversed(range(most)):
        chip = Box.around(chip_place(box, place, most), box.h - 6, box.h - 6)
        painter.picture(
            "run-chip", chip, partial(svg.rasterise, _CHIP), 1 if place < now.chips else 0.16
        )


def _draw_combo(painter: Painter, box: Box, now: Figures, bump: float) -> None:
    painter.panel(box, parts.WELL, now.tint, 14)
    caption, value = box.inset(8, 0).cut_left(box.w * 0.42)
    painter.text(_("Combo"), caption, theme.Style("text", 24, theme.MIST))
    size = parts.popped(min(34, value.w / 3.1), bump, 1.8)
    parts.big(painter, times(now.combo / 10), value, size, now.tint)
