"""The table editor's rows: a name and a value, over a line that explains them."""

from dataclasses import dataclass
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Choice, Look, Widget
from blackjack_game.ui.widgets.base import Pressable, draw_row


class RuleRow(Choice):
    @property
    def spoken(self) -> str:
        return f"{super().spoken}. {self.about}"

    @property
    def _dial(self) -> Box:
        return _dial(self.box)

    def draw(self, painter: Painter, look: Look) -> None:
        _draw_words(painter, self, look, theme.IVORY)
        _draw_arrow(painter, self._dial.cut_left(56)[0], -1)
        _draw_arrow(painter, self._dial.cut_right(56)[0], 1)
        painter.text(self.shown, self._dial.inset(46, 0), theme.STRONG.tinted(theme.GOLD))


@dataclass(eq=False)
class RareLink(Pressable):
    """Leads a level down."""

    in_use: int

    @property
    def _count(self) -> str:
        return _("In use: {count}").format(count=self.in_use) if self.in_use else _("None in use")

    @property
    def spoken(self) -> str:
        return f"{self.label}. {self._count}. {self.about}"

    def draw(self, painter: Painter, look: Look) -> None:
        _draw_words(painter, self, look, theme.CYAN)
        arrow, rest = _dial(self.box).cut_right(56)
        for shift in (-14, 0):
            _draw_arrow(painter, arrow.moved(shift, 0), 1, theme.CYAN)
        colour = theme.GOLD if self.in_use else theme.MIST
        painter.text(self._count, rest.inset(12, 0), theme.STRONG.tinted(colour), RIGHT)


def _lines(row: Box) -> tuple[Box, Box]:
    return row.inset(24, 4).middle(h=112).cut_top(min(row.h - 8, 112) * 0.54)


def _dial(row: Box) -> Box:
    return _lines(row)[0].cut_right(row.w * 0.42)[0].moved(14, 0)


def _draw_words(painter: Painter, row: Widget, look: Look, colour: str) -> None:
    draw_row(painter, row.box, look)
    upper, lower = _lines(row.box)
    name = upper._replace(w=_dial(row.box).x - upper.x)
    painter.text(row.label, name, theme.STRONG.tinted(colour), LEFT)
    painter.text(row.about, lower, theme.SMALL, LEFT)


def _draw_arrow(painter: Painter, box: Box, direction: int, colour: str = theme.BRASS) -> None:
    make = partial(shapes.arrow, colour=colour, direction=direction)
    painter.picture(("arrow", colour, direction), box.middle(20, 28), make)
