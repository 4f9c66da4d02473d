"""What Party adds to the title and to a kiosk."""

from blackjack_game.i18n import _
from blackjack_game.party import MATCH_KEY
from blackjack_game.party.screens.door import party_door
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import CabinetGame, Feature, Place, TitleEntry
from blackjack_game.ui import theme
from blackjack_game.ui.widgets import Button


class Party(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def title_entries(self) -> list[TitleEntry]:
        def enter() -> None:
            from blackjack_game.party.screens.at_home import AtHome

            AtHome(self.ctx).open_lobby()

        def resume() -> None:
            from blackjack_game.party.screens.at_home import AtHome

            AtHome(self.ctx).resume()

        entries = [TitleEntry(Place.DOOR, 20, party_door(enter, _("A match for up to four")))]
        if self.ctx.store.has(MATCH_KEY):
            about = _("Your match is waiting.")
            step = Button("continue-match", _("Continue Match"), resume, theme.WARM, about=about)
            entries.append(TitleEntry(Place.STEP, 25, step))
        return entries

    def cabinet_games(self) -> list[CabinetGame]:
        from blackjack_game.party.screens.at_cabinet import CabinetParty

        return [CabinetParty(self.ctx)]
