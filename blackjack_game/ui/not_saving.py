"""A badge that stays on every screen for as long as the game is not saving."""

from blackjack_game.i18n import _
from blackjack_game.storage.store import Store
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.service import Service


class NotSaving(Service):
    def __init__(self, store: Store) -> None:
        self._store = store

    def draw(self, painter: Painter) -> None:
        if self._store.why_not_saving:
            text, style = _("Not saving"), theme.STRONG.sized(26)
            width = painter.measure(text, style, h=34).width + 44
            # Beside the dealer's arch, where a wide screen has room.
            x = painter.canvas.box.centre[0] - (0 if painter.canvas.tall else 340)
            badge = Box(x - width / 2, 3, width, 38)
            painter.panel(badge, theme.STOP.dark, theme.STOP.edge, 19)
            painter.text(text, badge.inset(12, 2), style)
