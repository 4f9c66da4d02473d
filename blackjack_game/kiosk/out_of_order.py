"""What a paid cabinet shows for as long as it cannot save or cannot grade."""

from blackjack_game.i18n import _
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen

_PLACES = ((0, 0), (-1, -1), (1, 0.5), (-0.5, 1), (1, -1), (-1, 0), (0.5, 1), (0, -0.5))
_MOVES_EVERY, _MOVES_BY = 60, 36
"""It may stay up for days, and must not burn in."""


class OutOfOrder(Screen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    @property
    def title(self) -> str:
        return _("Out of order")

    def _lines(self) -> tuple[str, str, str]:
        return (
            _("Please insert no coins."),
            _("Your credits are kept. Play returns as soon as the fault clears."),
            _("For the operator: {cause}").format(cause=self.cabinet.health.fault),
        )

    def spoken(self) -> str:
        return "\n".join(self._lines())

    def back(self) -> None:
        pass

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        painter.shade(0.6)
        x, y = _PLACES[int(self.ctx.clock.now / _MOVES_EVERY) % len(_PLACES)]
        room = painter.canvas.box.inset(_MOVES_BY + 24, _MOVES_BY + 70)
        sign = room.middle(1320, 900 if painter.canvas.tall else 760)
        self._paint_sign(painter, sign.moved(x * _MOVES_BY, y * _MOVES_BY))

    def _paint_sign(self, painter: Painter, sign: Box) -> None:
        plea, promise, cause = self._lines()
        painter.glow(sign, theme.ROSE, 32, 30, 0.5)
        painter.panel(sign, theme.NAVY, theme.BRASS, 32, 4)
        plaque, rest = sign.inset(40).cut_top(190, 24)
        note, rest = rest.cut_bottom(rest.h * 0.38, 20)
        first, second = rest.cut_top(rest.h * 0.45)
        painter.plaque(plaque, theme.STOP, 24)
        painter.text(self.title, plaque.inset(36, 16), theme.TITLE.sized(120).tinted(theme.IVORY))
        painter.text(plea, first, theme.HEADING.sized(58))
        painter.text(promise, second, theme.BODY.sized(40))
        painter.panel(note, theme.PANEL, None, 18)
        painter.text(cause, note.inset(28, 12), theme.BODY.sized(34).tinted(theme.MIST))
