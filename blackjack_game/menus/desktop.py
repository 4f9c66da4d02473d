"""The game on someone's own computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.host import Host
from blackjack_game.scenes.title import Title
from blackjack_game.scenes.usual import usual_table
from blackjack_game.storage.settings import Settings
from blackjack_game.ui.page import Dialog

if TYPE_CHECKING:
    from blackjack_game.scenes.mode import Mode


class Desktop(Host):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def start(self) -> None:
        ctx = self.ctx
        if ctx.launch.replays:
            from blackjack_game.scenes.replay import Replay

            ctx.scenes.play(Replay(ctx, ctx.launch.replays, ctx.quit))
        elif ctx.launch.players:
            from blackjack_game.menus.table_play import sit_down

            sit_down(ctx, usual_table(ctx), ctx.launch.players)
        else:
            self.go_home()

    def go_home(self) -> None:
        self.ctx.scenes.show(Title(self.ctx))

    def pause(self, mode: Mode) -> None:
        from blackjack_game.menus.pause import Pause

        self.ctx.scenes.push(Pause(self.ctx, mode))

    def report(self, notice: str) -> None:
        self.ctx.scenes.push(Dialog(self.ctx, _("Your saved games"), notice))

    def remember(self, settings: Settings) -> None:
        self.ctx.store.save_settings(settings)
