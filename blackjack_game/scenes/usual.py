"""The tables and names that the menus offer first."""

from collections.abc import Iterable

from blackjack_game.engine import TABLES
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting import names
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.ui.backdrop import prepare_table
from blackjack_game.ui.context import Context
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.table_layout import lay_out_table


def all_tables(ctx: Context) -> list[Table]:
    return [*map(Table.built_in, TABLES), *house_rules.saved_tables(ctx.store.tables_dir)]


def usual_table(ctx: GameContext) -> Table:
    last = ctx.store.last_log()
    if ctx.launch.table or not last:
        return ctx.launch.table or Table.built_in("vegas")
    if last.table.name in TABLES:
        return last.table
    # A table of the player's own may have been edited since it was last played.
    now = next((table for table in all_tables(ctx) if table.name == last.table.name), last.table)
    return now.played_for_fun(last.table.for_fun)


def expect_table(painter: Painter, table: Table, seats: int) -> None:
    """Has the table's room painted while a menu that leads to it is on the screen."""
    prepare_table(painter, lay_out_table(painter.canvas, seats).shape, table.based_on)


def usual_names(ctx: Context) -> list[str]:
    last = ctx.store.last_log()
    return [player.name for player in (last.players if last else ())] or [suggest_name(ctx, [])]


def suggest_name(ctx: Context, taken: Iterable[str]) -> str:
    """A saved player who is not among `taken`, or else a new name."""
    used = {names.key(name) for name in taken}
    saved = (player.name for player in ctx.store.players())
    return next((name for name in saved if names.key(name) not in used), names.suggest(used))
