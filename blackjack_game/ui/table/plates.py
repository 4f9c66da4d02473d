"""A player at the table: a name plate, and a stack of chips as tall as the bankroll."""

import math
from collections.abc import Sequence
from functools import partial

import pygame

from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.ui import chip_art, shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import CENTRE, LEFT, Painter, Size
from blackjack_game.ui.table.labels import chip_foot, shortened, stack_limit
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.ui.table.seat_layout import SeatPlan

_PILES = ((100, 1.0), (25, 0.7), (5, 0.42))
"""Each pile's chip, and its share of the stack's height."""
_WIDEST_CHIP = 100
_SPEECH = theme.STRONG.tinted(theme.NAVY).sized(28)


def stack_height(cents: int) -> float:
    """From 0 to 1. A fresh bankroll reaches half way, and more than that grows ever more slowly."""
    return cents / (cents + FRESH_BANKROLL)


def draw_stack(painter: Painter, box: Box, cents: int) -> None:
    """The piles stand behind one another where `box` is too narrow for a row."""
    piles = _PILES if box.w >= 100 else _PILES[:1]
    width = min(box.w / 2, box.h * 0.34, _WIDEST_CHIP) if piles[1:] else min(box.w, box.h * 0.56)
    for place, (chip, share) in enumerate(piles):
        x = box.x + (box.w - width) / 2 + (-0.5, 0.5, 0)[place] * width * (len(piles) > 1)
        back = width * 0.34 * (len(piles) > 1 and place < 2)
        pile = Box(x, box.y, width, box.h - back)
        if count := math.ceil(stack_limit(pile) * share * stack_height(cents)):
            chips = tuple(chip if (count - level) % 5 else 500 for level in range(count))
            painter.picture(chips, Box.around(chip_foot(pile), width, width), partial(_pile, chips))


def _pile(chips: tuple[int, ...], size: Size) -> pygame.Surface:
    return chip_art.stack(chips, size[0])


def draw_plate(
    painter: Painter,
    plan: SeatPlan,
    look: SeatLook,
    name: str,
    worths: Sequence[str],
    *,
    active: bool,
) -> None:
    """It is lit on the player's turn, and shows the first of `worths` that fits."""
    plate, face = plan.plate, plan.face
    radius = min(plate.h / 2, 34)
    if active:
        painter.glow(plate, look.colour, radius, 20)
        painter.plaque(plate, look.tone, radius)
    else:
        painter.panel(plate, theme.NAVY, look.colour, radius, 3)
    beside = face.bottom > plate.y
    room = plate.cut_left(face.right - plate.x + 6)[1] if beside else plate.cut_left(18)[1]
    upper, lower = room.cut_right(14)[1].inset(0, max(4, plate.h * 0.3 - 20)).rows(2)
    size, align = plate.h * 0.42, LEFT if beside else CENTRE
    style = theme.STRONG.sized(size).tinted(theme.NAVY if active else look.colour)
    painter.text(shortened(painter, name, style, upper), upper, style, align)
    worth = next(
        (w for w in worths if painter.measure(w, style, lower.w, lower.h).fits), worths[-1]
    )
    painter.text(worth, lower, style.tinted(theme.NAVY if active else theme.IVORY), align)


def draw_line(painter: Painter, plan: SeatPlan, line: str) -> None:
    """A speech bubble over the plate, with its tail at the face."""
    left = min(plan.face.right, plan.plate.x + 70) + 8
    box = Box(left, plan.plate.y - 2, plan.plate.right - left + 4, plan.plate.h + 4)
    if not painter.measure(line, _SPEECH, box.w - 20, box.h).fits:
        box = box._replace(w=plan.stack.right - left)
    tail = Box(left - 16, box.centre[1] - 4, 18, 22)
    painter.picture("tail", tail, lambda size: shapes.arrow(size, theme.IVORY, -1))
    painter.panel(box, theme.IVORY, None, 20)
    painter.text(line, box.inset(10, 0), _SPEECH)
