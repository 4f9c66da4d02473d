"""Small pictures that the run's screens share."""

import math
from functools import partial

import pygame

from blackjack_game.i18n import number
from blackjack_game.ui import backdrop, lettering, shapes, theme
from blackjack_game.ui.dealer import Mood, draw_portrait
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SPRING
from blackjack_game.ui.painter import CENTRE, Painter, Size

EDGE = theme.LINE
WELL = "#060917"
_DIGIT, _MARK = 0.72, 0.34
_GRADE_COLOURS = {"S": theme.GOLD, "A": theme.MINT, "B": theme.CYAN, "C": theme.IVORY}


def counter(
    painter: Painter, value: int, box: Box, size: float, colour: str, align: float = CENTRE
) -> None:
    """Each digit has its own place and its own surface, so counting neither wobbles nor renders."""
    text = number(value)
    steps = [_DIGIT if letter.isdigit() else _MARK + 0.3 * (letter == "−") for letter in text]
    size = min(size, box.w / sum(steps)) // 4 * 4
    x = box.x + (box.w - size * sum(steps)) * align
    for letter, step in zip(text, steps, strict=True):
        if not letter.isspace():
            place = Box.around((x + size * step / 2, box.centre[1]), size, size)
            big(painter, letter, place, size, colour)
        x += size * step


def big(painter: Painter, text: str, box: Box, size: float, colour: str, zoom: float = 1) -> None:
    """A few display characters that are as large as they need be at any text size."""
    ink, scale = painter.ink(colour), painter.scale

    def make(_size: Size) -> pygame.Surface:
        fitted = lettering.Fit((text,), size, 0, True)
        return lettering.render(fitted, theme.Style("display", size, ink, True), scale, CENTRE)

    painter.zoomed(("big", text, size, ink), Box.around(box.centre, 1, 1), make, zoom)


def pop(progress: float, start: float) -> float:
    """A zoom that springs from `start` to 1, in few steps so that each is cached."""
    return 1 if progress == 1 else 1 + (start - 1) * (6 - round(SPRING(progress) * 6)) / 6


def grade_colour(grade: str) -> str:
    return _GRADE_COLOURS.get(grade, theme.ROSE)


def grade_medal(painter: Painter, grade: str, box: Box, stamped: float | None) -> None:
    """`stamped` goes from 0 to 1 as the letter lands, and is None before that. `box` is square."""
    colour, line = grade_colour(grade), round(box.w / 36)
    if stamped is None:
        painter.panel(box, WELL, EDGE, box.w / 2, line)
        big(painter, "?", box, box.w * 0.42, theme.MIST)
    else:
        painter.glow(box, colour, box.w / 2, 3 * line, 0.7)
        painter.panel(box, WELL, colour, box.w / 2, line)
        big(painter, grade, box, box.w * 0.7, colour, pop(stamped, 1.8))


def hearts(painter: Painter, box: Box, lives: int, most: int, align: float = CENTRE) -> None:
    side = box.h
    x = box.x + (box.w - most * side) * align
    for place in range(most):
        name = "fx/heart" if place < lives else "fx/heart-empty"
        painter.sprite(name, Box(x + place * side, box.y, side, side).inset(2))


def bar(painter: Painter, box: Box, share: float, colour: str) -> None:
    painter.panel(box, WELL, EDGE, box.h / 2)
    room = box.inset(4)
    if share > 0:
        width = max(room.h, round(room.w * min(share, 1) / 8) * 8)
        painter.picture(
            ("bar", colour),
            room._replace(w=min(width, room.w)),
            lambda size: shapes.panel(size, painter.ink(colour), None, size[1] / 2, 1),
        )


def portrait(painter: Painter, who: str, felt: str, mood: Mood, box: Box) -> None:
    """The dealer before a sunburst in the colours of their table. `box` is square."""
    painter.slow_picture(("sunburst", felt), box, partial(_sunburst, felt))
    side = box.w * 0.94
    draw_portrait(painter, who, mood, Box(box.centre[0] - side / 2, box.bottom - side, side, side))


def neon(felt: str) -> str:
    return _hex(backdrop.FELTS[felt].neon)


def _hex(colour: tuple[int, int, int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _sunburst(felt: str, size: Size) -> pygame.Surface:
    look, (w, h) = backdrop.FELTS[felt], size
    r, line, rays = w * 0.49, w / 90, 14
    arch = f"M{w / 2 - r} {h}V{h / 2}A{r} {r} 0 0 1 {w / 2 + r} {h / 2}V{h}Z"
    body = f'<path d="{arch}" fill="{_hex(look.cloth)}"/>'

    def rim(step: float) -> str:
        angle = math.pi * step / rays
        return f"{w / 2 - r * math.cos(angle):.1f} {h / 2 - r * math.sin(angle):.1f}"

    edges = [f"{w / 2 - r} {h * n / 10}" for n in (9, 8, 7, 6)]
    edges += [rim(step) for step in range(rays + 1)]
    edges += [f"{w / 2 + r} {h * n / 10}" for n in (6, 7, 8, 9)]
    for first, second in zip(edges[::2], edges[1::2], strict=False):
        body += (
            f'<path d="M{w / 2} {h * 0.8}L{first}L{second}Z" fill="{_hex(look.glass)}"'
            ' fill-opacity="0.7"/>'
        )
    body += f'<path d="{arch}" fill="none" stroke="{theme.BRASS}" stroke-width="{line}"/>'
    return shapes.picture(size, body)
