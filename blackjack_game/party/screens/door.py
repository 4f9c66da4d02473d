"""Party's door on the title."""

from collections.abc import Callable

from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.widgets.pictured import Door


def party_door(enter: Callable[[], object], detail: str) -> Door:
    about = _("Race friends or computer rivals to the biggest stack. About four minutes.")
    return Door("party", _("Party"), enter, theme.WARM, detail, about=about)
