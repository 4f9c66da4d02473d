"""The lit sign of a moment, and its rays on the felt."""

import math
from dataclasses import dataclass
from functools import partial

import pygame

from blackjack_game.i18n import _
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import SPRING
from blackjack_game.ui.painter import Painter, Size
from blackjack_game.ui.table.effects import Effect, Layer
from blackjack_game.ui.table.labels import shortened
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.ui.table.moments import Moment

_BULB_PITCH = 38
_RAYS = 18
_RISES, _LEAVES = 0.16, 0.07
"""Shares of the sign's time."""


@dataclass
class MomentSign(Effect):
    moment: Moment
    look: SeatLook
    caption: str
    """Who won, and how much."""
    room: Box

    def prepare(self, painter: Painter) -> None:
        """Makes its pictures before the table's other new ones, so that it comes on time."""
        if self.span.begun and self.span.progress < _RISES:
            with painter.moved(alpha=0):
                self.draw(painter)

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
        share = (0.8, 0.92, 1)[moment.size - 1]
        box = self.room.middle(self.room.w * share, self.room.h * (0.35 + 0.65 * share))
        tab, board = box.cut_bottom(46, -20)
        painter.glow(board, tone.edge, 30, 30, 0.8)
        painter.plaque(board, tone, 30)
        for place, cell in enumerate(board.inset(30, 0).columns(round(board.w / _BULB_PITCH))):
            bulb = "fx/bulb-on" if place % 3 == step else "fx/bulb-off"
            painter.sprite(bulb, Box.around((cell.centre[0], board.y + 2), 26, 26))
        side = min(box.h * 0.98, box.w * 0.24)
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


@dataclass
class Rays(Effect):
    """A sunburst behind the winning cards. It stands still, as so large a thing is dear to move."""

    centre: Point
    width: float
    colour: str
    layer = Layer.FELT

    def draw(self, painter: Painter) -> None:
        if self.span.begun and not painter.high_contrast:
            box = Box.around(self.centre, self.width, self.width * 0.52)
            painter.slow_picture(("rays", self.colour), box, partial(_rays, self.colour))


def _rays(colour: str, size: Size) -> pygame.Surface:
    def rim(step: float) -> str:
        angle = math.tau * step / _RAYS
        return f"{math.cos(angle):.3f} {math.sin(angle):.3f}"

    w, h = size[0] // 3 + 1, size[1] // 3 + 1
    wedges = "".join(f"M0 0L{rim(ray - 0.25)}L{rim(ray + 0.25)}Z" for ray in range(_RAYS))
    stops = (0.3, colour, 0.9), (0.65, colour, 0.45), (1, colour, 0)
    body = (
        f'{shapes.radial((0, 0), 1, stops)}<path d="{wedges}" fill="url(#g)"'
        f' transform="translate({w / 2} {h / 2}) scale({w / 2} {h / 2})"/>'
    )
    return pygame.transform.smoothscale(shapes.picture((w, h), body), size)
