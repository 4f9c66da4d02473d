"""Where I go wrong: the chart, lit by what a player's mistakes in each cell have cost."""

from collections import defaultdict
from functools import partial
from math import ceil, sqrt

from blackjack_game.coach import chart_lines
from blackjack_game.coach.chart_letters import KINDS, Mark, short
from blackjack_game.coach.chart_lines import Line
from blackjack_game.coach.screens.chart import ChartSheet
from blackjack_game.coach.screens.mistake_tiles import mistake_tiles
from blackjack_game.coach.screens.school.drill import drill_cells
from blackjack_game.coach.trouble import Group, Trouble, Troubles
from blackjack_game.i18n import N_, _, money, ngettext, number
from blackjack_game.odds.chart import Chart, chart
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import usual_table
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Button, Choice, Tile, Widget
from blackjack_game.words import tables

# Each step is lighter than the last, so the order needs no sense of colour.
_HEATS = (
    ("#5a2470", theme.IVORY),
    ("#98142d", theme.IVORY),
    ("#ff8a5c", theme.NAVY),
    ("#ffc247", theme.NAVY),
    ("#fff7c0", theme.NAVY),
)
_DRILLED = 5


class HeatMap(ChartSheet[Chart]):
    fixed_title = N_("Where I go wrong")

    def __init__(self, ctx: GameContext, troubles: Troubles, name: str) -> None:
        self.name, self._troubles = name, troubles
        self._tables = {key: each.table for key, each in troubles.items()}
        self.table = next(iter(self._tables.values()), None) or usual_table(ctx)
        self.groups: dict[tuple[Line, int], Group] = {}
        self._off_chart = Group(())
        super().__init__(ctx, ctx.calculator.submit(chart, self.table.rules))

    @property
    def _all(self) -> Group:
        at_table = self._troubles.get(self.table.name)
        return Group(at_table.troubles if at_table else ())

    def _choose(self, key: str) -> None:
        self.table, self.groups, self._off_chart = self._tables[key], {}, Group(())
        self.ask(self.ctx.calculator.submit(chart, self.table.rules))

    def read(self, answer: Chart) -> None:
        places = [
            (each, each.cell.hand and answer.place_of(each.cell.hand, each.cell.dealer))
            for each in self._all.troubles
        ]
        lit = sorted({place for _each, place in places if place})
        self.lines = chart_lines.lines_of(answer, self.table.rules, lit)
        self.headings = answer.columns
        by_row = {row: line for line in self.lines for row in line.rows}
        cells: dict[tuple[Line, int] | None, list[Trouble]] = defaultdict(list)
        for each, place in places:
            on_chart = place and place[0] in by_row
            cells[(by_row[place[0]], place[1]) if place and on_chart else None].append(each)
        self._off_chart = Group(tuple(cells[None]))
        groups = [(cell, Group(tuple(some))) for cell, some in cells.items() if cell]
        self.groups = dict(sorted(groups, key=lambda each: -self._weight(each[1])))
        if worst := next(iter(self.groups), None):
            self.focus = "table" if self.focus == "table" else _id(*worst)

    @property
    def first_line(self) -> Line | None:
        return next((line for line, _column in self.groups), None)

    def _weight(self, group: Group) -> float:
        """Money, unless this table has only been played for fun."""
        return group.cost if self._all.cost else group.loss

    def content(self, body: Box) -> list[Widget]:
        super().content(body)
        picker, self._legend = self._key_parts()
        cells = [self._cell_tile(line, column, box) for line, column, box in self.lit_cells()]
        if len(self._tables) < 2:
            return cells
        titles = {key: tables.title(table) for key, table in self._tables.items()}
        choice = Choice(
            "table", _("Table"), titles, self.table.name, self._choose, about=self._summary
        )
        return [*cells, choice.at(picker)]

    def _key_parts(self) -> tuple[Box, Box]:
        if self.ctx.canvas.tall:
            return self.key_box.cut_top(72, 8)
        return self.key_box.cut_left(self.key_box.w * 0.48, 24)

    def _cell_tile(self, line: Line, column: int, box: Box) -> Widget:
        group, most = self.groups[line, column], self._weight(next(iter(self.groups.values())))
        heat = max(1, ceil(len(_HEATS) * sqrt(self._weight(group) / (most or 1)))) - 1
        title = _("{hand} against {card}").format(
            hand=f"{_(KINDS[line.kind])}: {line.label}", card=short(self.headings[column])
        )
        move = Mark.of(line.cells[column], line).meaning
        about = _("{cell}. {sum}. The chart says {move}.").format(
            cell=title, sum=_sum(group), move=move
        )
        show = partial(self._open, title, group)
        paint = partial(_paint_cell, heat, number(min(group.times, 99)))
        return Tile(_id(line, column), title, show, paint, 6, box=box, about=about)

    def _open(self, title: str, group: Group) -> None:
        self.ctx.scenes.push(CellPage(self.ctx, self.table, self.name, title, group))

    def buttons(self) -> list[Widget]:
        buttons: list[Widget] = []
        if (rest := self._off_chart).times:
            label = _("Other hands") if rest.cells else _("Insurance")
            show = partial(self._open, label, rest)
            buttons.append(Button("off-chart", label, show, about=f"{label}. {_sum(rest)}."))
        if cells := [cell for each in [*self.groups.values()][:_DRILLED] for cell in each.cells]:
            drill = partial(drill_cells, self.ctx, self.table, self.name, cells)
            about = _("Practises the cells that have cost you most.")
            buttons.append(Button("drill", _("Drill the worst"), drill, theme.GO, about=about))
        return buttons

    @property
    def _summary(self) -> str:
        if not self._all.times:
            return _("{name} has made no mistake at a table yet.").format(name=self.name)
        return f"{self.name} · {tables.title(self.table)} · {_sum(self._all)}"

    @property
    def status(self) -> str:
        how = _("A lit cell has its number of mistakes. Press it for the hands.")
        return super().status or (how if self.groups else self._summary)

    def spoken(self) -> str:
        cells = (widget.about for widget in self.widgets if isinstance(widget, Tile))
        return " ".join([f"{self._summary}.", *cells]) if self.groups else super().spoken()

    def paint_key(self, painter: Painter) -> None:
        if not self.groups:
            super().paint_key(painter)
            return
        if len(self._tables) < 2:
            painter.text(self._summary, self._key_parts()[0], theme.STRONG)
        ramp = self._legend.middle(220, 36)
        for (fill, _ink), box in zip(_HEATS, ramp.columns(len(_HEATS), 4), strict=True):
            painter.panel(box, fill, theme.IVORY, 6, 1)
        side = (self._legend.w - ramp.w) / 2 - 14
        painter.text(_("Cheap"), self._legend.cut_left(side)[0], theme.BODY, RIGHT)
        painter.text(_("Costly"), self._legend.cut_right(side)[0], theme.BODY, LEFT)


class CellPage(Page):
    """The latest hands that went wrong in one cell."""

    ctx: GameContext
    style = CHALKBOARD

    def __init__(self, ctx: GameContext, table: Table, name: str, title: str, group: Group) -> None:
        super().__init__(ctx)
        self._table, self._name, self._heading, self._group = table, name, title, group

    @property
    def title(self) -> str:
        return self._heading

    def content(self, body: Box) -> list[Widget]:
        self._line, room = body.middle(1100, 720).cut_top(96, 12)
        return mistake_tiles(self.ctx, self._group.hands, room)

    def buttons(self) -> list[Widget]:
        if not (cells := self._group.cells):
            return []
        drill = partial(drill_cells, self.ctx, self._table, self._name, cells)
        return [Button("drill", _("Drill it"), drill, theme.GO)]

    @property
    def status(self) -> str:
        gone = _("These hands are no longer kept.")
        return super().status if self._group.hands else gone

    def spoken(self) -> str:
        return _sum(self._group)

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.text(_sum(self._group), self._line, theme.STRONG.sized(48))


def _id(line: Line, column: int) -> str:
    return f"cell-{line.rows[0]}-{column}"


def _sum(group: Group) -> str:
    if not group.cost:
        text = ngettext("{count} mistake", "{count} mistakes", group.times)
    else:
        text = ngettext("{count} mistake cost {cost}", "{count} mistakes cost {cost}", group.times)
    return text.format(count=number(group.times), cost=money(group.cost))


def _paint_cell(heat: int, times: str, painter: Painter, box: Box) -> None:
    fill, ink = _HEATS[heat]
    painter.panel(box, fill, theme.IVORY, 7, 2)
    painter.text(times, box.inset(2, 0), theme.STRONG.sized(int(box.h * 0.72)).tinted(ink))
