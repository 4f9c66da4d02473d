"""What the Arcade Run adds to the title and to a kiosk."""

from blackjack_game.arcade import RUN_KEYS
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import CabinetGame, Feature, Place, TitleEntry
from blackjack_game.ui import theme
from blackjack_game.ui.widgets import Button
from blackjack_game.ui.widgets.pictured import Door


class Arcade(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def title_entries(self) -> list[TitleEntry]:
        def enter() -> None:
            from blackjack_game.arcade.screens.lobby import ArcadeLobby

            self.ctx.scenes.push(ArcadeLobby(self.ctx))

        def resume() -> None:
            from blackjack_game.arcade.screens.start import resume_run

            resume_run(self.ctx)

        about = _("Gather charms, climb seven floors and beat the Baron. About ten minutes.")
        door = Door(
            "arcade", _("Arcade Run"), enter, theme.HOT, _("Climb to the Baron"), about=about
        )
        entries = [TitleEntry(Place.DOOR, 10, door)]
        if where := self._waiting_run():
            about = _("Your run is waiting")
            step = Button("continue-run", _("Continue Run"), resume, theme.HOT, where, about=about)
            entries.append(TitleEntry(Place.STEP, 20, step))
        return entries

    def _waiting_run(self) -> str:
        """Its floor and score. The run's rules are loaded only if there is one."""
        if not any(map(self.ctx.store.has, RUN_KEYS)):
            return ""
        from blackjack_game.arcade.saves import Saves
        from blackjack_game.arcade.words.run import floor

        kept = Saves(self.ctx.store).load()
        return f"{floor(kept.run.floor)} · {number(kept.run.score)}" if kept else ""

    def cabinet_games(self) -> list[CabinetGame]:
        from blackjack_game.arcade.screens.cabinet import CabinetRun

        return [CabinetRun(self.ctx)]
