"""The lit sign that a moment hangs in front of the dealer."""

from dataclasses import dataclass
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SPRING
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Effect
from blackjack_game.ui.table.labels import shortened
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.ui.table.moments import Moment

_BULB_PITCH = 38
_RISES, _LEAVES = 0.16, 0.07
"""Shares of the sign's time."""


@dataclass
class MomentSign(Effect):
    moment: Moment
    look: SeatLook
    caption: str
    """Who won, and how much."""
    room: Box

    def draw(self, painter: Painter) -> None:
        if not self.span.begun:
            return
        time, still = self.span.progress, painter.reduced_motion
        drop = 0 if still else 90 * (1 - SPRING(min(1, time / _RISES)))
        # Each bulb is lit one step in three, which stays under three flashes a second.
        step = 0 if still else int(time * 12) % 3
        with painter.moved(dy=drop, alpha=(1 - time) / _LEAVES):
            painter.reuse("moment", (id(self), step), partial(self._draw, painter, step))

    def _draw(self, painter: Painter, step: int) -> None:
        moment, look, tone = self.moment, self.look, self.moment.tone
        share = (0.7, 0.86, 1)[moment.size - 1]
        box = self.room.middle(self.room.w * share, self.room.h * (0.35 + 0.65 * share))
        tab, board = box.cut_bottom(46, -20)
        painter.glow(board, tone.edge, 30, 30, 0.8)
        painter.plaque(board, tone, 30)
        for place, cell in enumerate(board.inset(30, 0).columns(round(board.w / _BULB_PITCH))):
            bulb = "fx/bulb-on" if place % 3 == step else "fx/bulb-off"
            painter.sprite(bulb, Box.around((cell.centre[0], board.y + 2), 26, 26))
        side = box.h * 0.98
        face = Box(board.x - side * 0.2, box.centre[1] - side * 0.56, side, side)
        title = Box(
            face.right + 10, board.y + 14, board.right - face.right - 40, tab.y - board.y - 14
        )
        style = theme.Style("display", 92, tone.ink, shadow=tone.ink == theme.IVORY)
        painter.text(_(moment.title), title, style)
        words = theme.STRONG.sized(34).tinted(theme.NAVY)
        line = tab._replace(x=title.x + 20, w=title.w - 40)
        caption = shortened(painter, self.caption, words, line)
        width = painter.measure(caption, words, line.w, line.h).width
        painter.plaque(Box.around(line.centre, width + 48, tab.h), look.tone, 23)
        painter.text(caption, line, words)
        draw_face(painter, look.face, look.colour, face)
