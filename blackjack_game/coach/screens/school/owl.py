"""The school's owl, who teaches and corrects."""

from functools import partial

from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.painter import LEFT, Painter


def draw_owl(painter: Painter, room: Box) -> None:
    w, h = svg.natural_size("school/owl")
    zoom = min(room.w / w, room.h / h)
    painter.sprite("school/owl", room.middle(w * zoom, h * zoom))


def draw_correction(painter: Painter, box: Box, text: str, opened: float) -> None:
    with painter.moved(dx=-24 * (1 - SETTLE(opened))):
        painter.reuse("correction", (box, text), partial(_draw_correction, painter, box, text))


def _draw_correction(painter: Painter, box: Box, text: str) -> None:
    painter.panel(box, "#1a342e", theme.ROSE, 18, 3)
    owl, words = box.inset(16, 12).cut_left(min(box.w * 0.28, 190), 14)
    draw_owl(painter, owl)
    painter.text(text, words, theme.BODY.sized(38), LEFT)
