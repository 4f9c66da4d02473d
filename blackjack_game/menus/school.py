"""Behind the title's School door: whatever the features have to teach."""

from blackjack_game.i18n import N_
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Place, entries_at
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.widgets import Widget
from blackjack_game.ui.widgets.pictured import lay_cards


class School(Page):
    ctx: GameContext
    style = CHALKBOARD
    fixed_title = N_("School")

    def content(self, body: Box) -> list[Widget]:
        across = 2 if self.ctx.canvas.tall else 3
        return lay_cards(entries_at(self.ctx.features, Place.SCHOOL), body.inset(16), across, 460)
