"""The charms on the table, in the order in which they fire."""

from enum import Enum, auto

from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.screens.climb import pictures
from blackjack_game.arcade.words import charms
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import CENTRE, LEFT, Painter

_TEXT = theme.Style("text", 26)
_ROOM_FOR_A_NAME = 400


class State(Enum):
    IDLE = auto()
    LIT = auto()
    """It has fired, or would if the hand won now."""
    ASLEEP = auto()


def token_box(cell: Box) -> Box:
    return _split(cell)[0]


def _split(cell: Box) -> tuple[Box, Box]:
    room = cell.inset(6, 4)
    if cell.w < 1.6 * cell.h:
        token, text = room.cut_top(room.h - 90)
        return token.middle(w=token.h), text
    token, text = room.cut_left(min(room.h, room.w * 0.25), 8)
    return token.middle(h=token.w), text


def draw_empty(painter: Painter, cell: Box) -> None:
    token = token_box(cell).inset(10)
    painter.panel(token, "#00000022", theme.BRASS + "70", token.w / 2, 2)


def draw_plate(painter: Painter, cell: Box, held: Held, state: State) -> None:
    colour, (token, text) = pictures.look(held.key).colour, _split(cell)
    if state is State.LIT:
        painter.glow(cell, colour, 18, 16, 0.7)
        painter.panel(cell, theme.RAISED, colour, 18, 4)
    else:
        painter.panel(cell, theme.NAVY + "e0", theme.LINE, 18)
    if cell.w >= _ROOM_FOR_A_NAME:
        name, text = text.cut_top(text.h - 68)
        painter.text(charms.name(held.key), name, theme.Style("display", 26, colour), LEFT)
    effect = _("Asleep") if state is State.ASLEEP else charms.effect(held)
    painter.text(effect, text, _TEXT, CENTRE if text.y > token.y + token.h / 2 + 20 else LEFT)


def draw_token(painter: Painter, cell: Box, key: str, state: State, pop: float) -> None:
    """`pop` is its zoom as it fires."""
    if pop == 1:
        pictures.draw_still_charm(
            painter, key, token_box(cell), 0.3 if state is State.ASLEEP else 1
        )
    else:
        pictures.draw_zoomed_charm(painter, key, token_box(cell), pop)
