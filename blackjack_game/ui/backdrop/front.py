"""The casino from the street at midnight, behind the title."""

from blackjack_game.ui import svg
from blackjack_game.ui.backdrop.scenery import Piece, Scenery
from blackjack_game.ui.geometry import Box

_SKY = (122, 40, 112), (12, 14, 50)


def casino_front(room: Box, top: float, ground: float) -> Scenery:
    """With a wall for the doors from `top` down to the street at `ground`."""

    def standing(name: str, out: float, foot: float) -> Piece:
        w, h = svg.natural_size(f"title/{name}")
        return Piece(f"title/{name}", Box(room.w / 2 + out - w / 2, foot - h, w, h))

    wall = standing("wall", 0, ground)
    street = standing("street", 0, ground + svg.natural_size("title/street")[1])
    pieces = (
        *(standing("left", out, ground) for out in (-1600, -1000, 1600)),
        standing("right", 1000, ground),
        wall._replace(box=wall.box._replace(y=top - 2, h=ground - top + 2)),
        standing("crown", 0, top),
        Piece("title/road", Box(0, ground, room.w, room.h - ground)),
        street,
        standing("car", -860, ground + 270),
        standing("guests", 830, ground + 200),
    )
    return Scenery("front", None, _SKY, pieces)
