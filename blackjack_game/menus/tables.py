"""Choosing a table, and whether to play it for chips."""

from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.menus.own_tables import OwnTables, new_table_tile
from blackjack_game.menus.seating import Seating
from blackjack_game.menus.table_card import card_places, cards_to_a_page, table_tile
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import all_tables, usual_table
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.widgets import Button, Choice, Widget
from blackjack_game.words import tables

_OWN = "own"
_GROUPS = {**{name: label for name, (label, _names) in tables.GROUPS.items()}, _OWN: N_("Your own")}


class TableChooser(Page):
    ctx: GameContext
    style = FELT
    fixed_title = N_("Choose a Table")

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        usual = usual_table(ctx)
        self.for_fun = usual.for_fun
        self.focus = f"table-{usual.name}"
        self.group = _OWN
        for group in _GROUPS:
            if (table := usual.played_for_fun(False)) in (offered := self.tables(group)):
                self.group, self.page = group, offered.index(table) // cards_to_a_page(ctx)
                break

    def tables(self, group: str) -> list[Table]:
        if group != _OWN:
            return [Table.built_in(name) for name in tables.GROUPS[group][1]]
        own, asked = house_rules.saved_tables(self.ctx.store.tables_dir), self.ctx.launch.table
        return [asked, *own] if asked and asked not in all_tables(self.ctx) else own

    def content(self, body: Box) -> list[Widget]:
        bar, body = body.cut_top(76, 22)
        if self.ctx.canvas.tall:
            stakes, body = body.cut_bottom(76, 22)
        else:
            stakes, bar = bar.cut_right(bar.w * 0.32, 20)
        tabs = [
            Button(
                f"group-{group}",
                _(label),
                partial(self._show, group),
                theme.RICH if group == self.group else theme.PLAIN,
            )
            for group, label in _GROUPS.items()
        ]
        choice = Choice(
            "stakes",
            _("Play"),
            {False: _("For chips"), True: _("Just for fun")},
            self.for_fun,
            partial(setattr, self, "for_fun"),
            about=_("Just for fun has no betting, only a tally of wins."),
        )
        return [
            *map(Widget.at, tabs, bar.columns(len(tabs), 12)),
            *self._cards(body),
            choice.at(stakes.middle(w=760)),
        ]

    def _cards(self, body: Box) -> list[Widget]:
        offered = [table.played_for_fun(self.for_fun) for table in self.tables(self.group)]
        cells = card_places(self.ctx, body, len(offered))
        shown = self.paged(offered, len(cells))
        self._rules = [table.rules for table in shown]
        cards: list[Widget] = []
        for table, cell in zip(shown, cells, strict=False):
            id = f"table-{table.name}"
            if any(card.id == id for card in cards):
                id += "+"  # The table from the command line may have another's name.
            cards.append(
                table_tile(self.ctx.edges, id, table, partial(self._choose, table)).at(cell)
            )
        if self.group == _OWN and len(cards) < len(cells):
            cards.append(new_table_tile(self.ctx).at(cells[len(cards)]))
        return cards

    def _show(self, group: str) -> None:
        self.group, self.page = group, 0

    def turn_page(self, step: int) -> None:
        """Past a group's last page comes the next group."""
        groups = list(_GROUPS)
        place = groups.index(self.group) + step
        if 0 <= self.page + step < self.pages:
            super().turn_page(step)
        elif 0 <= place < len(groups):
            self._show(groups[place])
            self.focus = f"group-{self.group}"
            self.ctx.audio.play("tick")
            self.refresh()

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
