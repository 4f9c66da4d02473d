"""A rule in the table editor: its name and value, over a line that explains it."""

from functools import partial

from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Choice, Look
from blackjack_game.ui.widgets.base import draw_row


class RuleRow(Choice):
    @property
    def spoken(self) -> str:
        return f"{super().spoken}. {self.about}"

    @property
    def _lines(self) -> tuple[Box, Box]:
        return self.box.inset(24, 4).middle(h=112).cut_top(min(self.box.h - 8, 112) * 0.54)

    @property
    def _dial(self) -> Box:
        return self._lines[0].cut_right(self.box.w * 0.42)[0].moved(14, 0)

    def draw(self, painter: Painter, look: Look) -> None:
        draw_row(painter, self.box, look)
        (upper, lower), dial = self._lines, self._dial
        painter.text(self.label, upper._replace(w=dial.x - upper.x), theme.STRONG, LEFT)
        painter.text(self.about, lower, theme.SMALL, LEFT)
        for direction, cut in ((-1, dial.cut_left), (1, dial.cut_right)):
            make = partial(shapes.arrow, colour=theme.BRASS, direction=direction)
            painter.picture(("arrow", theme.BRASS, direction), cut(56)[0].middle(20, 28), make)
        painter.text(self.shown, dial.inset(46, 0), theme.STRONG.tinted(theme.GOLD))
