"""The tables and names that the menus offer first."""

from collections.abc import Iterable
from dataclasses import replace

from blackjack_game.engine import TABLES
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting import names
from blackjack_game.sitting.log import people
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.ui.backdrop import prepare_table
from blackjack_game.ui.context import Context
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.table_layout import lay_out_table


def all_tables(ctx: Context) -> list[Table]:
    return [*map(Table.built_in, TABLES), *house_rules.saved_tables(ctx.store.tables_dir)]


def usual_table(ctx: GameContext) -> Table:
    """The last table as it is today. If it is no longer offered, the one that it was based on."""
    log = ctx.store.last_log()
    if ctx.launch.table or not log:
        return ctx.launch.table or Table.built_in("vegas")
    last, offered = log.table.played_for_fun(False), all_tables(ctx)
    if last in offered:
        return log.table
    own = offered[len(TABLES) :]
    edited = [table for table in own if names.key(table.name) == names.key(last.name)]
    renamed = [table for table in own if replace(table, name=last.name) == last]
    fallback = Table.built_in(last.based_on if last.based_on in TABLES else "vegas")
    return [*edited, *renamed, fallback][0].played_for_fun(log.table.for_fun)


def expect_table(painter: Painter, table: Table, seats: int) -> None:
    """Has the table's room painted while a menu that leads to it is on the screen."""
    prepare_table(painter, lay_out_table(painter.canvas, seats).shape, table.based_on)


def usual_names(ctx: Context) -> list[str]:
    last = ctx.store.last_log()
    seated = people(last.players) if last else ()
    return [player.name for player in seated] or [suggest_name(ctx, [])]


def suggest_name(ctx: Context, taken: Iterable[str]) -> str:
    """A saved player who is not among `taken`, or else a new name."""
    used = {names.key(name) for name in taken}
    saved = (player.name for player in ctx.store.players())
    return next((name for name in saved if names.key(name) not in used), names.suggest(used))
