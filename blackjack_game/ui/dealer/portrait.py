"""A dealer's head and shoulders as one picture, for menus."""

from functools import partial

import pygame

from blackjack_game.ui import shapes
from blackjack_game.ui.dealer import figure, sheet
from blackjack_game.ui.dealer.cast import CAST
from blackjack_game.ui.dealer.poses import HANGING, Mood, Pose
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter, Size

_FRAME = Box(-142, -346, 284, 284)


def draw_portrait(painter: Painter, who: str, mood: Mood, box: Box) -> None:
    """`box` is square."""
    painter.slow_picture(("portrait", who, mood), box, partial(_portrait, who, mood))


def _portrait(who: str, mood: Mood, size: Size) -> pygame.Surface:
    """One drawing takes half as long as its parts would. Only the eyes have to be cut out."""
    scale = size[0] / _FRAME.w
    art, eyes = "", []
    for piece in figure.behind_table(who, Pose(CAST[who].face(mood), HANGING, HANGING)):
        at = round((piece.at[0] - _FRAME.x) * scale), round((piece.at[1] - _FRAME.y) * scale)
        if piece.part.startswith(("whites", "lids")):
            image, (x, y) = sheet.cut(who, piece.part, piece.warp, scale)
            eyes.append((image, (at[0] + x, at[1] + y)))
        else:
            art += sheet.placed(sheet.parts(who)[piece.part], piece.warp, scale, at)
    picture = shapes.picture(size, art)
    picture.blits(eyes)
    return picture
