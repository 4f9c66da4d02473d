"""What the coach adds to the title, the menus and the table."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from blackjack_game.coach.screens.indices_link import indices_button
from blackjack_game.coach.screens.settings_link import coach_button
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.doors import school_door
from blackjack_game.scenes.features import Feature, Place, TitleEntry, VisitReport
from blackjack_game.scenes.usual import usual_table
from blackjack_game.sitting.log import Player, people
from blackjack_game.ui import theme
from blackjack_game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from blackjack_game.coach.index_keeper import IndexKeeper
    from blackjack_game.coach.recorder import RoundRecorder
    from blackjack_game.coach.tally import Tally
    from blackjack_game.scenes.plugin import TablePlugin
    from blackjack_game.scenes.stage import Stage
    from blackjack_game.sitting.sitting import Step


class Coaching(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    @cached_property
    def recorder(self) -> RoundRecorder:
        from blackjack_game.coach.recorder import RoundRecorder

        return RoundRecorder(self.ctx.store, self.ctx.calculator, self.index_keeper)

    @cached_property
    def index_keeper(self) -> IndexKeeper:
        from blackjack_game.coach.index_keeper import IndexKeeper

        return IndexKeeper(self.ctx.store, self.ctx.calculator)

    def update(self, dt: float) -> None:
        if not self.ctx.clock.now:
            return  # The first frame does not wait for the recorder to load.
        self.index_keeper.update()
        was_behind = self.recorder.behind
        self.recorder.update(dt)
        if was_behind and not self.recorder.behind and self.ctx.scenes.stack:
            self.ctx.scenes.refresh()  # A receipt may be on screen.

    def title_entries(self) -> list[TitleEntry]:
        def show() -> None:
            from blackjack_game.coach.school.steps import PRACTICE
            from blackjack_game.coach.screens.school.path import open_lesson

            open_lesson(self.ctx, PRACTICE)

        def enter() -> None:
            from blackjack_game.coach.screens.school.path import School

            self.ctx.scenes.push(School(self.ctx))

        def show_chart() -> None:
            from blackjack_game.coach.screens.chart import ChartPage

            self.ctx.scenes.push(ChartPage(self.ctx, usual_table(self.ctx)))

        def show_troubles() -> None:
            from blackjack_game.coach.screens.heat_map import HeatMap
            from blackjack_game.coach.screens.school.path import pupil_now

            name = pupil_now(self.ctx).name
            self.ctx.scenes.push(HeatMap(self.ctx, self.recorder.troubles(name), name))

        about = _("Your mistakes at the tables, on the chart.")
        troubles = Button("trouble", _("Where I go wrong"), show_troubles, about=about)
        drills = _("Quick-fire decisions, graded by the coach.")
        best = _("The best move for every hand.")
        return [
            TitleEntry(Place.DOOR, 40, school_door(enter, _("Learn and practise"))),
            TitleEntry(Place.SCHOOL, 30, Button("practice", _("Practice"), show, about=drills)),
            TitleEntry(
                Place.SCHOOL, 40, Button("chart", _("Strategy Chart"), show_chart, about=best)
            ),
            TitleEntry(Place.SCHOOL, 45, indices_button(self.ctx)),
            TitleEntry(Place.SCHOOL, 48, troubles),
            TitleEntry(Place.SCHOOL, 50, coach_button(self.ctx)),
        ]

    def settings_links(self) -> list[Widget]:
        return [coach_button(self.ctx, theme.COOL)]

    def player_links(self, name: str) -> list[Widget]:
        return [self._receipt_button({name: partial(self.recorder.career, name)}, visit=False)]

    def table_plugins(self, stage: Stage, *, saved: bool) -> list[TablePlugin]:
        from blackjack_game.coach.screens.at_table import Coach
        from blackjack_game.coach.screens.before_the_bet import BeforeTheBet
        from blackjack_game.coach.screens.count_check import CountChecks

        plugins = [Coach(self.ctx, stage), CountChecks(self.ctx, stage)]
        if not saved:
            return plugins
        # The history lacks the shoe at each move and the coach's level, which receipts need.
        self.recorder.open_table()
        stage.watchers.append(self._note)
        return [*plugins, BeforeTheBet(self.ctx, stage)]

    def visit_reports(self, players: Sequence[Player]) -> list[VisitReport]:
        from blackjack_game.coach import receipt_words

        if not any(player.rounds for player in players):
            return []
        seated = tuple(players)
        tallies = {p.name: partial(self.recorder.visit, p, seated) for p in people(seated)}
        lines = {p.id: receipt_words.summary(tallies[p.name]()) for p in people(seated)}
        return [VisitReport(lines, self._receipt_button(tallies, visit=True))]

    def _note(self, step: Step) -> None:
        from blackjack_game.coach.choices import level_of, system_of

        self.recorder.note(step, level_of(self.ctx.settings), system_of(self.ctx.settings))

    def _receipt_button(self, tallies: Mapping[str, Callable[[], Tally]], *, visit: bool) -> Widget:
        def show() -> None:
            from blackjack_game.coach.screens.receipt import ReceiptPage

            self.ctx.scenes.push(ReceiptPage(self.ctx, self.recorder, tallies, visit=visit))

        about = _("Skill against luck, and the costliest mistakes.")
        return Button("receipt", _("Receipt"), show, theme.RICH, about=about)
