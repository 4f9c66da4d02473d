"""Behind the title's Party door: two to four friends at one table."""

from functools import partial

from blackjack_game.i18n import _
from blackjack_game.menus.seating import Seating
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import all_tables, usual_table
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.widgets import Choice, Widget
from blackjack_game.words import tables


class PartySeating(Seating):
    fewest = 2

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx, usual_table(ctx))
        offered = [table.played_for_fun(self.table.for_fun) for table in all_tables(ctx)]
        self._tables = {table: tables.title(table) for table in (*offered, self.table)}

    @property
    def title(self) -> str:
        return _("Who is at the party?")

    def content(self, body: Box) -> list[Widget]:
        row, body = body.cut_bottom(76, 20)
        choose = partial(setattr, self, "table")
        choice = Choice("table", _("Table"), self._tables, self.table, choose)
        return [*super().content(body), choice.at(row.middle(w=760))]
