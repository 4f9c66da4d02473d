"""The tables that players have made, each of which opens in the editor."""

from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.menus.table_card import card_places, table_tile
from blackjack_game.menus.table_editor import TableEditor
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog, Page
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.questions import close_then
from blackjack_game.ui.widgets import Button, Tile, Widget
from blackjack_game.ui.widgets.pictured import draw_vacant
from blackjack_game.words import tables


class OwnTables(Page):
    ctx: GameContext
    style = FELT
    fixed_title = N_("House Rules")

    @property
    def status(self) -> str:
        return super().status or _("Your tables are offered beside the others.")

    def content(self, body: Box) -> list[Widget]:
        cells = card_places(self.ctx, body)
        self._tables = house_rules.saved_tables(self.ctx.store.tables_dir)
        tiles: list[Widget] = [new_table_tile(self.ctx)]
        for place, table in enumerate(self._tables, 1):
            edit = partial(_edit, self.ctx, table, saved=True)
            tiles.append(table_tile(self.ctx.edges, f"own-{place}", table, edit))
            tiles[-1].about = _("Change or delete this table.")
        shown = self.paged(tiles, len(cells))
        self._vacant = cells[len(shown) :]
        return list(map(Widget.at, shown, cells))

    def paint_body(self, painter: Painter, body: Box) -> None:
        draw_vacant(painter, self._vacant)

    def update(self, dt: float) -> None:
        if self.ctx.edges.poll(table.rules for table in self._tables):
            self.refresh()

    def buttons(self) -> list[Widget]:
        folder = self.ctx.store.tables_dir
        if not (faults := house_rules.faults(folder)):
            return []
        text = "\n".join(fault.removeprefix(str(folder)).lstrip("/\\") for fault in faults[:3])
        tell = partial(self.ctx.scenes.push, Dialog(self.ctx, _("Files with mistakes"), text))
        label = _("Mistakes: {count}").format(count=len(faults))
        about = _("Some files in the tables folder cannot be read.")
        return [Button("faults", label, tell, theme.STOP, about=about)]


def new_table_tile(ctx: GameContext) -> Tile:
    return Tile("new-table", _("New Table"), partial(_ask_start, ctx), _paint_new)


def _ask_start(ctx: GameContext) -> None:
    starts = []
    for _label, names in tables.GROUPS.values():
        for table in map(Table.built_in, names):
            edit = close_then(ctx, partial(_edit, ctx, table, saved=False))
            starts.append(Button(f"from-{table.name}", tables.title(table), edit, theme.COOL))
    cancel = Button("cancel", _("Cancel"), ctx.scenes.pop)
    ctx.scenes.push(Dialog(ctx, _("Start from"), "", [*starts, cancel]))


def _edit(ctx: GameContext, table: Table, *, saved: bool) -> None:
    ctx.scenes.push(TableEditor(ctx, table, saved=saved))


def _paint_new(painter: Painter, box: Box) -> None:
    painter.panel(box, theme.PANEL, theme.BRASS, 20, 3)
    sign, words = box.inset(24, 10).middle(h=190).cut_top(110)
    ring = sign.middle(96, 96)
    painter.panel(ring, theme.GO.dark, theme.GO.edge, 48, 3)
    for bar in (ring.middle(48, 10), ring.middle(10, 48)):
        painter.panel(bar, theme.IVORY, None, 4)
    painter.text(_("New Table"), words, theme.HEADING.sized(42))
