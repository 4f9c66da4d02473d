"""A badge on the title, for as long as a repair notice waits in the operator's menu."""

from blackjack_game.i18n import _
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.title import KioskTitle
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter


class NoticeBadge:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet

    def spoken(self) -> str:
        at_title = isinstance(self._cabinet.ctx.scenes.top, KioskTitle)
        return _("Notice for the operator") if at_title and self._cabinet.notices.unread else ""

    def draw(self, painter: Painter) -> None:
        if text := self.spoken():
            style = theme.STRONG.sized(26)
            badge = Box(20, 72, painter.measure(text, style, h=40).width + 44, 44)
            painter.panel(badge, theme.NAVY, theme.GOLD, 22, 2)
            painter.text(text, badge.inset(12, 2), style)
