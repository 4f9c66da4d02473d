"""The button that opens the coach's settings. Their page loads when it is pressed."""

from blackjack_game.coach.screens.indices_link import index_keeper
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.widgets import Button, Widget


def coach_button(ctx: GameContext, tone: theme.Tone = theme.PLAIN) -> Widget:
    def show() -> None:
        from blackjack_game.coach.screens.settings import CoachSettings

        ctx.scenes.push(CoachSettings(ctx, index_keeper(ctx)))

    return Button("coach", _("Coach"), show, tone, about=_("Hints, warnings and the count."))
