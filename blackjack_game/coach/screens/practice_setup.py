"""Who practises, and for which table."""

from functools import partial

from blackjack_game.coach import weak_spots
from blackjack_game.coach.drill import HANDS
from blackjack_game.coach.screens.chart import ChartPage
from blackjack_game.coach.screens.practice import Practice
from blackjack_game.coach.screens.practice_result import best_score, hands_left
from blackjack_game.engine import Card
from blackjack_game.i18n import N_, _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import all_tables, usual_names, usual_table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Button, Choice, Widget
from blackjack_game.words import tables

_FAN = ((Card("10", "S"), -70, 8), (Card("6", "H"), 60, -8))


class PracticeSetup(Page):
    ctx: GameContext
    style = CHALKBOARD
    fixed_title = N_("Practice")

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        self.name, self.table = usual_names(ctx)[0], usual_table(ctx).played_for_fun(False)
        self._tables = [*all_tables(ctx), self.table]
        self.focus = "start"

    @property
    def text(self) -> str:
        text = _(
            "{count} hands, one decision each. Quick answers and streaks score more. "
            "A hand that you miss, here or at a table, comes back until you know it."
        )
        return text.format(count=HANDS)

    @property
    def status(self) -> str:
        return self._standing

    def update(self, dt: float) -> None:
        # Starts the calculator, so that the first answer need not wait for it.
        self.ctx.edges.poll([self.table.rules])

    def content(self, body: Box) -> list[Widget]:
        store = self.ctx.store
        self._standing = hands_left(len(weak_spots.recall(store, self.name).at(self.table)))
        if best := best_score(store, self.name, self.table):
            self._standing += " " + _("Best score: {score}.").format(score=number(best))
        rows, self._card = body.middle(1200, 900 if self.ctx.canvas.tall else 620).cut_bottom(
            200, 28
        )
        names = {name: name for name in sorted({self.name, *(p.name for p in store.players())})}
        titles = {table: tables.title(table) for table in self._tables}
        choices = [
            Choice("player", _("Player"), names, self.name, partial(setattr, self, "name")),
            Choice("table", _("Table"), titles, self.table, partial(setattr, self, "table")),
        ]
        return list(map(Widget.at, choices, rows.rows(2, 16)))

    def buttons(self) -> list[Widget]:
        ctx, push = self.ctx, self.ctx.scenes.push
        return [
            Button(
                "chart", _("Chart"), lambda: push(ChartPage(ctx, self.table)), command=Command.HINT
            ),
            Button(
                "start", _("Start"), lambda: push(Practice(ctx, self.table, self.name)), theme.GO
            ),
        ]

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.panel(self._card, theme.NAVY, theme.BRASS, 22)
        room = self._card.inset(36, 20)
        picture, words = room.cut_top(330, 10) if painter.canvas.tall else room.cut_left(400, 30)
        x, y = picture.centre
        for card, across, angle in _FAN:
            painter.card(card, (x + across, y), 260, angle)
        painter.text(self.text, words, theme.BODY.sized(36), LEFT)
