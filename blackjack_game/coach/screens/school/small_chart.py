"""One section of a table's chart, small enough to stand beside a lesson."""

from blackjack_game.coach.chart_letters import Mark
from blackjack_game.coach.chart_lines import Line, lines_of
from blackjack_game.coach.screens.chart_marks import paint_mark
from blackjack_game.engine import Rules
from blackjack_game.odds.chart import UP_CARDS, Chart, Kind
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

_MOST_LINES, _TALLEST_LINE, _LABEL = 10, 52, 78


def section(chart: Chart, rules: Rules, kind: Kind) -> tuple[Line, ...]:
    """Empty where it would not fit, or needs more than a total and an up card."""
    lines = tuple(line for line in lines_of(chart, rules) if line.kind is kind)
    plain = not rules.dealer_exposed and not any(line.cards for line in lines)
    return lines if plain and len(lines) <= _MOST_LINES else ()


def draw_section(painter: Painter, room: Box, lines: tuple[Line, ...]) -> None:
    box = room.middle(640, (len(lines) + 1) * _TALLEST_LINE + 16)
    painter.panel(box, theme.NAVY, theme.BRASS, 16)
    head, *rows = box.inset(8).rows(len(lines) + 1)
    style = theme.STRONG.sized(26)
    for up, cell in zip(UP_CARDS, head.cut_left(_LABEL)[1].columns(len(UP_CARDS)), strict=True):
        painter.text("A" if up == 1 else str(up), cell, style)
    for line, row in zip(lines, rows, strict=True):
        label, cells = row.cut_left(_LABEL)
        painter.text(line.label, label, style)
        for moves, cell in zip(line.cells, cells.columns(len(UP_CARDS)), strict=True):
            paint_mark(painter, Mark(moves[:1], free=False), cell, style)
