"""The menu at the table."""

from functools import partial

from blackjack_game.i18n import _
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.menus.pad_seats import pad_entries
from blackjack_game.menus.settings import SettingsPage
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.scenes.table_scene import TableScene
from blackjack_game.ui import theme
from blackjack_game.ui.page import CardDialog
from blackjack_game.ui.questions import close_then
from blackjack_game.ui.widgets import Button, Widget


class Pause(CardDialog):
    ctx: GameContext

    def __init__(self, ctx: GameContext, mode: Mode) -> None:
        super().__init__(ctx, _("Paused"))
        self.mode, self.stage = mode, mode.stage

    def buttons(self) -> list[Widget]:
        ctx, mode = self.ctx, self.mode
        self.title = _("Paused")  # The language may have changed in the settings.
        rules = HowToPlay(ctx, mode.sitting.table)
        new_game = Button("new-game", _("New Game"), close_then(ctx, self._new_game))
        return [
            Button("resume", _("Resume"), self.back, theme.GO),
            *([new_game] if mode.sitting.asks_for_bets else []),
            Button("how-to-play", _("How to Play"), partial(ctx.scenes.push, rules)),
            *self.stage.edit_buttons(TableButtons()).menu,
            *pad_entries(self.stage),
            Button("settings", _("Settings"), lambda: ctx.scenes.push(SettingsPage(ctx))),
            Button("leave", _("Leave Table"), close_then(ctx, mode.leave)),
            Button("quit", _("Quit"), ctx.quit, theme.STOP),
        ]

    def _new_game(self) -> None:
        if isinstance(self.ctx.scenes.scene, TableScene):
            self.ctx.scenes.scene.new_game()
