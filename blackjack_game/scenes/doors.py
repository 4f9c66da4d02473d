"""The doors that the title and the kiosk's title share."""

from collections.abc import Callable

from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.widgets.pictured import Door

Enter = Callable[[], object]


def tables_door(enter: Enter, detail: str) -> Door:
    about = _("Each table has its own room, dealer and rules.")
    return Door("tables", _("Tables"), enter, theme.TEAL, detail, about=about)


def school_door(enter: Enter, detail: str) -> Door:
    about = _("Learn the game, and learn to play it well.")
    return Door("school", _("School"), enter, theme.COOL, detail, about=about)
