"""Choosing a table, and whether to play it for chips."""

from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.menus.own_tables import OwnTables
from blackjack_game.menus.seating import Seating
from blackjack_game.menus.table_card import card_places, cards_to_a_page, table_tile
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import all_tables, usual_table
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.widgets import Button, Choice, Widget


class TableChooser(Page):
    ctx: GameContext
    style = FELT
    fixed_title = N_("Choose a Table")

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        usual = usual_table(ctx)
        self.for_fun = usual.for_fun
        self.focus = f"table-{usual.name}"
        names = [table.name for table in self.tables()]
        self.page = names.index(usual.name) // cards_to_a_page(ctx) if usual.name in names else 0

    def tables(self) -> list[Table]:
        offered = all_tables(self.ctx)
        asked = self.ctx.launch.table
        return [asked, *offered] if asked and asked not in offered else offered

    def content(self, body: Box) -> list[Widget]:
        stakes, body = body.cut_bottom(76, 22)
        cells = card_places(self.ctx, body)
        shown = self.paged(
            [table.played_for_fun(self.for_fun) for table in self.tables()], len(cells)
        )
        self._rules = [table.rules for table in shown]
        cards: list[Widget] = []
        for table, cell in zip(shown, cells, strict=False):
            id = f"table-{table.name}"
            if any(card.id == id for card in cards):
                id += "+"  # The table from the command line may have another's name.
            cards.append(
                table_tile(self.ctx.edges, id, table, partial(self._choose, table)).at(cell)
            )
        choice = Choice(
            "stakes",
            _("Play"),
            {False: _("For chips"), True: _("Just for fun")},
            self.for_fun,
            partial(setattr, self, "for_fun"),
            about=_("Just for fun has no betting, only a tally of wins."),
        )
        return [*cards, choice.at(stakes.middle(w=760))]

    def update(self, dt: float) -> None:
        if self.ctx.edges.poll(self._rules):
            self.refresh()

    def buttons(self) -> list[Widget]:
        def edit() -> None:
            self.ctx.scenes.push(OwnTables(self.ctx))

        about = _("Make a table with rules of your own.")
        return [Button("house-rules", _("House Rules"), edit, theme.PLUM, about=about)]

    def _choose(self, table: Table) -> None:
        self.ctx.scenes.push(Seating(self.ctx, table))
