"""The discard tray, with its cards at their real height. The whole shoe would fill it."""

from functools import partial

import pygame

from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter, Size

# In the units of `sprites/table/tray.svg`.
_WIDTH, _HEIGHT, _FLOOR, _FULL = 120, 230, 210, 180
_LEFT, _RIGHT, _DEPTH, _NARROWING = 14, 106, 14, 7
_EDGE_PIXELS = 3


def standing_on(foot: Box) -> Box:
    return foot.cut_bottom(foot.w * _HEIGHT / _WIDTH)[0]


def fitted(room: Box) -> Box:
    zoom = min(room.w / _WIDTH, room.h / _HEIGHT)
    return room.middle(_WIDTH * zoom, _HEIGHT * zoom)


def level(box: Box, share: float) -> float:
    """The y at which this share of the shoe ends."""
    return box.y + box.h * (_FLOOR - _FULL * share) / _HEIGHT


def draw(painter: Painter, box: Box, share: float) -> None:
    painter.sprite("table/tray", box)
    if share > 0:
        painter.picture(("discards", share), box, partial(_stack, min(share, 1)))


def _stack(share: float, size: Size) -> pygame.Surface:
    top, pitch = _FLOOR - _FULL * share, _EDGE_PIXELS * _HEIGHT / size[1]
    edges = "".join(
        f"M{_LEFT + edge * 7 % 5} {_FLOOR - edge * pitch:.2f}H{_RIGHT - edge * 3 % 7}"
        for edge in range(1, int(_FULL * share / pitch) + 1)
    )

    def face(inset: float) -> str:
        left, right, far = _LEFT + inset * 2, _RIGHT - inset * 2, top - _DEPTH + inset
        near = top - inset
        return f"M{left} {near}L{left + _NARROWING} {far}H{right - _NARROWING}L{right} {near}Z"

    return svg.rasterise(
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}">'
        f'<path d="M{_LEFT} {top}H{_RIGHT}V{_FLOOR}H{_LEFT}Z" fill="#eadfc4"/>'
        f'<path d="{edges}" stroke="#8a7a5c" stroke-opacity=".5" stroke-width="{pitch / 3}"/>'
        f'<path d="{face(0)}" fill="{theme.IVORY}"/><path d="{face(2)}" fill="#a81832"/></svg>',
        size,
    )
