"""The title's entries for ordinary play and its menus."""

from collections.abc import Callable
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.menus.history import History
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.menus.players import Roster
from blackjack_game.menus.seating import begin
from blackjack_game.menus.settings import SettingsPage
from blackjack_game.menus.table_play import TablePlay
from blackjack_game.menus.tables import TableChooser
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Feature, TitleEntry
from blackjack_game.scenes.usual import usual_names, usual_table
from blackjack_game.ui import theme
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button
from blackjack_game.words import tables


class Menus(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def title_entries(self) -> list[TitleEntry]:
        choose = self._link(
            "tables",
            _("Choose a Table"),
            TableChooser,
            _("Three casino tables and three house games."),
        )
        choose.tone, choose.detail = theme.COOL, _("One to four players")
        rules = self._link(
            "how-to-play", _("How to Play"), lambda ctx: HowToPlay(ctx, usual_table(ctx))
        )
        return [
            *self._continue(),
            TitleEntry(20, self._quick_play(), big=True),
            TitleEntry(40, choose, big=True),
            TitleEntry(50, rules),
            TitleEntry(
                70, self._link("players", _("Players"), Roster, _("Bankrolls and statistics."))
            ),
            TitleEntry(
                80, self._link("history", _("History"), History, _("Watch any past round again."))
            ),
            TitleEntry(90, self._link("settings", _("Settings"), SettingsPage)),
        ]

    def _link(
        self, id: str, label: str, make: Callable[[GameContext], Screen], about: str = ""
    ) -> Button:
        return Button(id, label, lambda: self.ctx.scenes.push(make(self.ctx)), about=about)

    def _quick_play(self) -> Button:
        table, names = usual_table(self.ctx), usual_names(self.ctx)
        title, play = tables.title(table), partial(begin, self.ctx, table, names)
        about = _("Straight to {table} with {names}.").format(table=title, names=", ".join(names))
        return Button("quick-play", _("Quick Play"), play, theme.GO, title, about=about)

    def _continue(self) -> list[TitleEntry]:
        """One, if a round was left unfinished."""
        if not (log := self.ctx.store.open_log()):
            return []

        def resume() -> None:
            self.ctx.scenes.play(TablePlay(self.ctx, log))

        table, names = tables.title(log.table), ", ".join(player.name for player in log.players)
        about = _("Finish the round at {table} with {names}.").format(table=table, names=names)
        button = Button("continue", _("Continue"), resume, theme.RICH, table, about=about)
        return [TitleEntry(10, button, big=True)]
