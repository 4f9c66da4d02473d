"""A player's face, on a disc of the seat's colour."""

from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter


def draw_face(painter: Painter, face: str, colour: str, box: Box) -> None:
    """`box` is square."""
    painter.picture(
        ("disc", colour),
        box,
        lambda size: shapes.panel(size, colour, theme.NAVY, size[0] / 2, size[0] * 0.03),
    )
    painter.sprite(f"faces/{face}", box)
