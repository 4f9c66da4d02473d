"""A bankroll over its rounds: a chart with a rule at each round figure, or just its line."""

from collections.abc import Sequence
from functools import partial
from itertools import count

import pygame

from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import _, money, number, pgettext
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import LEFT, RIGHT, Painter

_MOST_GAPS = 5
_MARGIN = 14


def levels(low: int, high: int) -> range:
    """Round amounts, in cents, that enclose `low` and `high`."""
    steps = (digit * 10**power * DOLLAR for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if -(-high // step) - low // step <= _MOST_GAPS)
    first = low // step * step
    return range(first, max(high, first + step) + step, step)


def draw_chart(painter: Painter, box: Box, points: Sequence[tuple[int, int]]) -> None:
    """`points` are (rounds played, cents)."""
    if len(points) < 2 or not points[-1][0]:
        painter.text(_("The chart begins with the first round for chips."), box, theme.BODY)
        return
    rules = levels(min(cents for _n, cents in points), max(cents for _n, cents in points))
    gutter = max(painter.measure(money(level), theme.SMALL, h=36).width for level in rules) + 4
    axis, upper = box.cut_bottom(40, 4)
    labels, plot = upper.cut_left(gutter, 4)
    inner = plot.inset(_MARGIN)

    def height(cents: int) -> float:
        return (rules[-1] - cents) / (rules[-1] - rules[0])

    for level in rules:
        y = inner.y + inner.h * height(level)
        painter.panel(Box(inner.x, y - 1, inner.w, 2), theme.RAISED, None, 0)
        painter.text(money(level), Box(labels.x, y - 18, labels.w, 36), theme.SMALL, RIGHT)
    played = points[-1][0]
    line = tuple((rounds / played, height(cents)) for rounds, cents in points)
    painter.picture(("bankroll", line), plot, partial(_picture, line, painter.scale))
    start, end = Box(inner.x, axis.y, inner.w, axis.h).columns(2)
    painter.text(pgettext("of a chart", "Start"), start, theme.SMALL, LEFT)
    painter.text(_("Round {number}").format(number=number(played)), end, theme.SMALL, RIGHT)


def draw_trend(painter: Painter, box: Box, points: Sequence[tuple[int, int]]) -> None:
    low, high = min(cents for _n, cents in points), max(cents for _n, cents in points)
    line: tuple[Point, ...] = ((0, 0.5), (1, 0.5))
    if (played := points[-1][0]) and low < high:
        line = tuple((rounds / played, (high - cents) / (high - low)) for rounds, cents in points)
    painter.picture(("trend", line), box, partial(_picture, line, painter.scale * 0.6))


def _picture(line: Sequence[Point], scale: float, size: tuple[int, int]) -> pygame.Surface:
    inner = Box(0, 0, *size).inset(_MARGIN * scale)
    spots = [(inner.x + inner.w * x, inner.y + inner.h * y) for x, y in line]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in spots)
    (_x, opening), (x, y) = spots[0], spots[-1]
    starts = (inner.x + 20 * scale * n for n in range(round(inner.w / (20 * scale))))
    dashes = "".join(f"M{start:.1f} {opening:.1f}h{10 * scale:.1f}" for start in starts)
    return shapes.picture(
        size,
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{inner.y}" '
        f'y2="{inner.bottom}"><stop offset="0" stop-color="#14b8a6" stop-opacity="0.6"/>'
        '<stop offset="1" stop-color="#0c7a70" stop-opacity="0.06"/></linearGradient>'
        f'<path d="{path}V{inner.bottom}H{inner.x}Z" fill="url(#g)"/>'
        f'<path d="{dashes}" fill="none" stroke="{theme.MIST}" stroke-width="{2 * scale}"/>'
        f'<path d="{path}" fill="none" stroke="{theme.GOLD}" stroke-width="{4.5 * scale}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
        f'<circle cx="{x}" cy="{y}" r="{10 * scale}" fill="{theme.IVORY}" '
        f'stroke="{theme.GOLD}" stroke-width="{4 * scale}"/>',
    )
