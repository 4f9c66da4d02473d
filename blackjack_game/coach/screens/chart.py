"""The table's strategy chart, with the present hand marked."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from blackjack_game.coach import chart_lines
from blackjack_game.coach.chart_letters import KINDS, Mark, marks_in, short
from blackjack_game.coach.chart_lines import HEADING, Block, Column, Line
from blackjack_game.coach.screens.chart_marks import paint_mark
from blackjack_game.engine import View
from blackjack_game.i18n import _
from blackjack_game.odds.chart import Against, Chart, chart, move_in
from blackjack_game.odds.chart_keys import UP_COLUMNS
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Widget
from blackjack_game.words import moves, tables

T = TypeVar("T")
_LOWEST_LINE, _TALLEST_LINE = 34, 58
_PADDING, _GAP, _SWATCH = 10, 14, 68
_ACE = Against(11, soft=True)


class ChartSheet(Page, Generic[T]):
    """Any chart, from the calculator's answer."""

    ctx: GameContext
    style = CHALKBOARD

    def __init__(self, ctx: GameContext, future: Future[T]) -> None:
        super().__init__(ctx)
        self.lines: list[Line] = []
        self.headings: tuple[Against, ...] = UP_COLUMNS
        self.marked: tuple[Line, int] | None = None
        self.columns: list[Column] = []
        self.ask(future)

    def ask(self, future: Future[T]) -> None:
        self._future, self.lines, self.marked = future, [], None
        self._waiting, self._turned = True, False
        self._collect()

    def read(self, answer: T) -> None:
        """Sets `lines`, and `marked` if there is a hand to mark."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        if self._collect():
            self.refresh()

    def _collect(self) -> bool:
        if not (self._waiting and self._future.done()):
            return False
        self._waiting = False
        if not self._future.cancelled() and not self._future.exception():
            self.read(self._future.result())
        return True

    def turn(self) -> None:
        super().turn()
        self._turned = True

    def unhandled(self, commands: frozenset[Command]) -> None:
        if Command.HINT in commands:
            self.back()

    def spoken(self) -> str:
        """The whole page, from the marked hand's row, or only the cells that are lit."""
        shown = [line for line in self._shown if line.lit] or self._shown
        shown.sort(key=lambda line: not (self.marked and line is self.marked[0]))
        return " ".join(map(self._in_words, shown))

    def content(self, body: Box) -> list[Widget]:
        tall = self.ctx.canvas.tall
        self.key_box, self._grid = body.cut_bottom(132 if tall else 64, 10)
        room = int((self._grid.h - 2 * _PADDING) // _LOWEST_LINE)
        columns = chart_lines.in_columns(self.lines, room, stacked=tall or self._by_totals)
        # A column for the number of cards, and cells of two letters, leave room for two blocks.
        crowded = any(line.cards for line in self.lines) and any(
            len(mark.letters) > 1 for mark in marks_in(self.lines)
        )
        across = 1 if tall or self._by_totals else 2 if crowded else 3
        if (first := self.first_line) and not self._turned:
            holds = [any(first in block for block in column) for column in columns]
            self.page = holds.index(True) // across
        self.columns = list(self.paged(columns, across))
        self._place_blocks()
        return []

    @property
    def first_line(self) -> Line | None:
        """The chart opens at the page that has it."""
        return self.marked[0] if self.marked else None

    def _place_blocks(self) -> None:
        self._blocks: list[tuple[Block, Box]] = []
        tallest = max(map(chart_lines.height, self.columns), default=1)
        pitch = int(min(_TALLEST_LINE, (self._grid.h - 2 * _PADDING) / tallest))
        widest = None if self.ctx.canvas.tall or self._by_totals else 860
        self._places = self._grid.columns(len(self.columns) or 1, _GAP, widest)
        for column, place in zip(self.columns, self._places, strict=False):
            room = place.inset(_PADDING)
            for block in column:
                box, room = room.cut_top((HEADING + len(block)) * pitch)
                self._blocks.append((block, box))

    def lit_cells(self) -> Iterator[tuple[Line, int, Box]]:
        """Each one's line, column and place, on this page."""
        for block, box in self._blocks:
            for line, row in zip(block, box.rows(HEADING + len(block))[HEADING:], strict=True):
                yield from ((line, column, self._cell(block, row, column)) for column in line.lit)

    def _margins(self, block: Block, box: Box) -> tuple[int, int]:
        """The width of the lines' labels, without and with their numbers of cards."""
        label = max(76, int(box.w * 1.3 / len(self.headings)))
        return label, label + max(74, int(box.w * 0.12)) * any(line.cards for line in block)

    def _cell(self, block: Block, row: Box, column: int) -> Box:
        side = self._margins(block, row)[1]
        width = (row.w - side) // len(self.headings)
        return Box(row.x + side + column * width, row.y, width, row.h)

    @property
    def _by_totals(self) -> bool:
        """The columns are the totals of the dealer's two cards, and take the page's whole width."""
        return self.headings != UP_COLUMNS

    @property
    def _shown(self) -> list[Line]:
        return [line for column in self.columns for block in column for line in block]

    def paint_body(self, painter: Painter, body: Box) -> None:
        state = body, self.page, self._waiting, self._future
        painter.reuse(self, state, partial(self._paint_chart, painter))

    def _paint_chart(self, painter: Painter) -> None:
        if not self.columns:
            failed = _("The chart could not be worked out.")
            painter.text(_("Working out the odds…") if self._waiting else failed, self._grid)
            return
        for place in self._places:
            painter.panel(place, theme.NAVY, theme.BRASS, 16)
        for block, box in self._blocks:
            self._paint_block(painter, block, box)
        self.paint_key(painter)

    def _paint_block(self, painter: Painter, block: Block, box: Box) -> None:
        title, head, *rows = box.rows(HEADING + len(block))
        any_lit, cell_at = any(line.lit for line in self.lines), partial(self._cell, block)
        label_width, side = self._margins(block, box)
        style = theme.STRONG.sized(int(min(34, head.h * 0.72, cell_at(head, 0).w * 0.62)))
        marked, across = self.marked if self.marked and self.marked[0] in block else (None, None)

        painter.text(_(KINDS[block[0].kind]), title.inset(8, 0), theme.HEADING.sized(28), LEFT)
        if side > label_width:
            words = head._replace(x=head.x + label_width - 16, w=side - label_width + 22)
            painter.text(_("Cards"), words, theme.SMALL.sized(24))
        for column, heading in enumerate(self.headings):
            _heading(painter, short(heading), cell_at(head, column), style, column == across)
        for line, row in zip(block, rows, strict=True):
            label, cards = row._replace(w=side).cut_left(label_width)
            _heading(painter, line.label, label, style, line is marked)
            _heading(painter, line.cards, cards, theme.SMALL, line is marked and bool(line.cards))
            for column, cell in enumerate(line.cells):
                spot, lit = cell_at(row, column), column in line.lit
                paint_mark(painter, Mark.of(cell, line), spot, style, dim=any_lit and not lit)
                if lit:
                    painter.panel(spot, None, theme.IVORY, 7, 3)
        if marked and across is not None:
            spot = cell_at(rows[block.index(marked)], across).inset(-7)
            painter.glow(spot, theme.CYAN, 10, 18, 0.9)
            painter.panel(spot.inset(-3), theme.NAVY, theme.IVORY, 12, 4)
            paint_mark(painter, Mark.of(marked.cells[across], marked), spot.inset(2), style)

    def paint_key(self, painter: Painter) -> None:
        marks = marks_in(self._shown)
        down = 2 if painter.canvas.tall and len(marks) > 3 else 1
        across = -(-len(marks) // down)
        plate = self.key_box.middle(w=across * 320)
        painter.panel(plate, theme.NAVY, None, 14)
        room = plate.inset(12, 2)
        # A phrase can wrap, and a single word cannot.
        needs = [min(220, painter.measure(mark.meaning, theme.SMALL).width) for mark in marks]
        places = room.grid(across, down, 4) if down > 1 else _shared_out(room, needs)
        for mark, place in zip(marks, places, strict=False):
            swatch, words = place.inset(6, 0).cut_left(50, 6)
            paint_mark(painter, mark, swatch.middle(h=44), theme.STRONG.sized(26))
            painter.text(mark.meaning, words, theme.SMALL.tinted(theme.IVORY), LEFT)

    def _in_words(self, line: Line) -> str:
        runs: dict[Mark, list[str]] = {}
        for column, (heading, cell) in enumerate(zip(self.headings, line.cells, strict=True)):
            if not line.lit or column in line.lit:
                name = _("ace") if heading == _ACE else moves.total(*heading)
                runs.setdefault(Mark.of(cell, line), []).append(name)
        plays = (
            _("{move} against {cards}").format(move=mark.meaning, cards=", ".join(names))
            for mark, names in runs.items()
        )
        cards = _("With {count} cards").format(count=line.cards) + ": " if line.cards else ""
        return f"{_(KINDS[line.kind])} {line.label}. {cards}{'; '.join(plays)}."


class ChartPage(ChartSheet[Chart]):
    def __init__(self, ctx: GameContext, table: Table, view: View | None = None) -> None:
        self.table, self.view = table, view
        super().__init__(ctx, ctx.calculator.submit(chart, table.rules))

    @property
    def title(self) -> str:
        return _("Chart: {table}").format(table=tables.title(self.table))

    def read(self, answer: Chart) -> None:
        self.lines, self.headings = chart_lines.lines_of(answer, self.table.rules), answer.columns
        if place := self.view and answer.place(self.view):
            marks = ((line, place[1]) for line in self.lines if place[0] in line.rows)
            self.marked = next(marks, None)

    def update(self, dt: float) -> None:
        if self.ctx.edges.poll([self.table.rules]):
            self.refresh()
        super().update(dt)

    @property
    def status(self) -> str:
        if self.marked and self.view:
            line, column = self.marked
            move = moves.name(move_in(line.cells[column], self.view), self.view)
            return _("Your hand is marked: {situation}. The chart says {move}.").format(
                situation=moves.situation(self.view), move=move
            )
        rules = self.table.rules
        if rules.has_pot:
            how = _("Worked out for one player against the dealer.")
        elif rules.dealer_exposed:
            how = _("Find your hand on the left, and the dealer's total on top.")
        else:
            how = _("Find your hand on the left, and the dealer's card on top.")
        return f"{how} {self.ctx.edges.words(rules)}"


def _shared_out(room: Box, needs: list[float]) -> list[Box]:
    """Each entry of the key gets a swatch, and a share of the rest for its words."""
    places, each = [], (room.w - _SWATCH * len(needs)) / sum(needs)
    for need in needs:
        place, room = room.cut_left(_SWATCH + need * each)
        places.append(place)
    return places


def _heading(painter: Painter, text: str, box: Box, style: theme.Style, lit: bool) -> None:
    if lit:
        painter.panel(box.inset(1), theme.CYAN, None, 8)
    painter.text(text, box, style.tinted(theme.NAVY) if lit else style)
