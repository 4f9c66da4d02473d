"""The dealer's speech bubble."""

from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

_SPEECH = theme.STRONG.tinted(theme.NAVY).sized(30)


def draw(painter: Painter, line: str, room: Box, aside: float) -> None:
    """As small as `line` allows, at the left of `room`, with a tail that points left.

    It moves `aside` for a step or a raised hand, as far as `room` allows.
    """
    w, h = room.w - 56, room.h - 12
    fitted = painter.measure(line, _SPEECH, w, h)
    room = room.moved(min(aside, max(w - fitted.width, 0)), 0)
    box = Box(
        room.x + 16, room.centre[1] - fitted.height / 2 - 12, fitted.width + 40, fitted.height + 24
    )
    tail = Box(room.x, room.centre[1] - 11, 18, 22)
    painter.picture("tail", tail, lambda size: shapes.arrow(size, theme.IVORY, -1))
    painter.panel(box, theme.IVORY, None, 20)
    painter.text(line, Box.around(box.centre, w, h), _SPEECH)
