"""One step on the chalkboard: a few lines of teaching, a picture, and its drills."""

from collections.abc import Callable
from functools import partial

from blackjack_game.coach.school import drills
from blackjack_game.coach.school.drills import SPEEDS, Drill
from blackjack_game.coach.school.progress import Pupil
from blackjack_game.coach.school.steps import STEPS, Step, numbered
from blackjack_game.coach.screens.chart import ChartPage
from blackjack_game.coach.screens.indices_link import index_keeper, indices_button
from blackjack_game.coach.screens.school.board import Board
from blackjack_game.coach.screens.school.drill import DrillScreen
from blackjack_game.coach.screens.school.final_test import start_final_test
from blackjack_game.coach.screens.school.result import hands_left
from blackjack_game.coach.screens.school.setups import setup_for
from blackjack_game.coach.screens.school.stars import draw_stars, stars_of
from blackjack_game.i18n import _, number, percent
from blackjack_game.odds.indices import Indices
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Place, entries_at
from blackjack_game.scenes.usual import all_tables, expect_table
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Choice, Tile, Widget
from blackjack_game.ui.widgets.pictured import centred_rows
from blackjack_game.words import tables


class Lesson(Page):
    ctx: GameContext
    style = CHALKBOARD

    def __init__(self, ctx: GameContext, step: Step, pupil: Pupil, table: Table) -> None:
        super().__init__(ctx)
        self.step, self.pupil, self._wanted = step, pupil, table.played_for_fun(False)
        self._tables = [each for each in (*all_tables(ctx), self._wanted) if step.suits(each.rules)]
        self._waiting: Drill | None = None
        """It starts when its indices are ready."""
        self._board = Board(ctx, step, setup_for(ctx, self.table, pupil.name))
        self.focus = "start"

    @property
    def table(self) -> Table:
        return self._wanted if self._wanted in self._tables else self._tables[0]

    @property
    def title(self) -> str:
        return numbered(self.step)

    @property
    def text(self) -> str:
        return " ".join(map(_, self.step.lines))

    def spoken(self) -> str:
        return self._board.spoken()

    @property
    def status(self) -> str:
        if self._waiting:
            done = index_keeper(self.ctx).progress(self.table.rules, self._setup.system)
            # In tenths, so that speech can keep up.
            share = percent(int(done * 10) / 10)
            return _("Working out this table's indices: {share}").format(share=share)
        if about := super().status:
            return about
        if self.step.drills == (drills.PRACTICE,):
            return hands_left(len(self._setup.weak.at(self.table)))
        if self.step.vegas_lines and self.table.name != "vegas":
            return _("These lines are for Vegas. The drill follows your table's own rules.")
        return _(self.pupil.next_drill(self.step).about)

    def update(self, dt: float) -> None:
        # Starts the calculator, so that the first answer need not wait for it.
        self.ctx.edges.poll([self.table.rules])
        self._board.update()
        if self._waiting:
            self.start(self._waiting)

    def start(self, drill: Drill) -> None:
        keeper, wanted = index_keeper(self.ctx), (self.table.rules, self._setup.system)
        indices = keeper.get(*wanted) if drill.needs_indices else None
        self._waiting = drill if drill.needs_indices and not indices else None
        if not self._waiting:
            self._open(drill, indices)
        elif keeper.failed(*wanted):
            self._waiting = None
            keeper.retry()
            self.refuse(_("The indices could not be worked out."))

    def _open(self, drill: Drill, indices: Indices | None = None) -> None:
        ctx, setup = self.ctx, setup_for(self.ctx, self.table, self.pupil.name, indices)
        if drill.asks:
            ctx.scenes.push(DrillScreen(ctx, drill, setup, self.pupil, self._after(drill)))
        else:
            start_final_test(ctx, setup, self.pupil)

    def _after(self, drill: Drill) -> Callable[[], None] | None:
        if later := self.step.drills[self.step.drills.index(drill) + 1 :]:
            return partial(self.start, later[0])
        return self._turn_to_next_step if self.step in STEPS[:-1] else None

    def _turn_to_next_step(self) -> None:
        following = STEPS[STEPS.index(self.step) + 1]
        self.ctx.scenes.pop()
        self.ctx.scenes.push(Lesson(self.ctx, following, self.pupil, self._wanted))

    def content(self, body: Box) -> list[Widget]:
        self._setup = setup_for(self.ctx, self.table, self.pupil.name)
        if not self._board.shows(self._setup):
            self._board.close()
            self._board = Board(self.ctx, self.step, self._setup)
        choices, count, tall = self._choices(), len(self.step.drills), self.ctx.canvas.tall
        row, rest = body.inset(10, 0).cut_bottom(92 * len(choices) - 12 if tall else 80, 20)
        rows = row.rows(len(choices), 12) if tall else row.columns(len(choices), 20, 720)
        down = 2 if tall and count > 3 else 1
        tickets, self._top = rest.cut_bottom(194 * down - 24, 24)
        places = centred_rows(count, tickets, -(-count // down), 420)
        return [
            *map(Widget.at, map(self._ticket, self.step.drills), places),
            *map(Widget.at, choices, rows),
        ]

    def _choices(self) -> list[Widget]:
        titles = {table: tables.title(table) for table in self._tables}
        choose = partial(setattr, self, "_wanted")
        choices: list[Widget] = [Choice("table", _("Table"), titles, self.table, choose)]
        if any(drill.paced for drill in self.step.drills):
            names = {key: _(speed.name) for key, speed in SPEEDS.items()}
            about = _("Points ×{times} where cards pass by themselves.")
            speed, change = self.pupil.marks.speed, self.pupil.choose_speed
            about = about.format(times=self.pupil.speed.worth)
            choices.append(Choice("speed", _("Speed"), names, speed, change, about=about))
        return choices

    def _ticket(self, drill: Drill) -> Widget:
        best = self.pupil.best(drill, self.table)
        record = _("Best {score}").format(score=number(best)) if best else ""
        if seconds := self.pupil.marks.seconds.get(drill.key):
            record = _("Best {seconds} s").format(seconds=number(seconds, 1))
        said = _(drill.title), stars_of(self.pupil.stars(drill), 3), record
        paint = partial(_paint_ticket, _(drill.title), self.pupil.stars(drill), record)
        label, start = ", ".join(filter(None, said)), partial(self.start, drill)
        return Tile(f"drill-{drill.key}", label, start, paint, about=_(drill.about))

    def buttons(self) -> list[Widget]:
        ctx, drill = self.ctx, self.pupil.next_drill(self.step)
        entries = entries_at(ctx.features, Place.SCHOOL)
        links = [entry for entry in entries if entry.id in self.step.links]
        links = [indices_button(ctx, self.table) if e.id == "indices" else e for e in links]
        for link in links:
            if link.id == "chart" and isinstance(link, Button):
                link.action = lambda: ctx.scenes.push(ChartPage(ctx, self.table))
        detail = _(drill.title) if len(self.step.drills) > 1 else ""
        return [*links, Button("start", _("Start"), partial(self.start, drill), theme.GO, detail)]

    def paint_body(self, painter: Painter, body: Box) -> None:
        self._board.draw(painter, self._top)
        expect_table(painter, self.table, 4 if self.step.drills == (drills.FINAL,) else 1)


def _paint_ticket(title: str, stars: int, record: str, painter: Painter, box: Box) -> None:
    painter.panel(box, theme.PANEL, theme.GOLD if stars == 3 else theme.BRASS, 20, 3)
    name, rest = box.inset(10).cut_top(64, 4)
    painter.plaque(name, theme.RICH if stars == 3 else theme.COOL, 12)
    ink = theme.NAVY if stars == 3 else theme.IVORY
    painter.text(title, name.inset(8, 2), theme.LABEL.sized(28).tinted(ink))
    under, rest = rest.cut_bottom(30 if record else 0)
    draw_stars(painter, rest.middle(h=52), stars)
    painter.text(record, under, theme.SMALL.sized(24))
