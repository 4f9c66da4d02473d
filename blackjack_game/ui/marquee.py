"""The sign with its chasing lights, and the cards fanned behind it."""

import json
import math
from collections.abc import Callable
from functools import cache, partial

from blackjack_game.assets import SPRITES
from blackjack_game.engine import Card
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.painter import Painter

Crest = Callable[[Painter, Box], None]
"""Draws what stands on the sign, in place of the cards."""

_LOGO = 1200, 420
_BULB = 50
# Nothing else moves on a waiting title, and each step wakes the frame loop.
_STEPS_A_SECOND = 2
# A longer rise would sweep the cards' print across the same spot often enough to flicker.
_RISE = 24
_STILL_AT = 2
_FAN = (("10H", 26), ("JC", 13), ("AS", 0), ("QD", -13), ("KS", -26))


@cache
def _sockets() -> list[list[float]]:
    sockets: list[list[float]] = json.loads((SPRITES / "logo-bulbs.json").read_text("utf-8"))
    return sockets


def draw_marquee(
    painter: Painter, room: Box, time: float, *, still: bool = False, crest: Crest | None = None
) -> None:
    """In the first second of `time` the cards rise, so the first frame need not wait for them."""
    time = _STILL_AT if still else time
    zoom = min(room.w / _LOGO[0], room.h / 640, 1.15)
    stage = room.middle(_LOGO[0] * zoom, 640 * zoom)
    sign = stage.cut_bottom(_LOGO[1] * zoom)[0]
    if crest:
        crest(painter, stage.middle(1060 * zoom).cut_top(230 * zoom)[0])
    else:
        fan = partial(_draw_fan, painter, stage, zoom, min(time, 1))
        painter.reuse("fan", fan.args[1:], fan, at_once=True)
    step = int(time * _STEPS_A_SECOND) % 3
    painter.sprite("logo", sign)
    painter.reuse("marquee", (sign, step), lambda: _draw_bulbs(painter, sign, zoom, step))


def _draw_fan(painter: Painter, stage: Box, zoom: float, time: float) -> None:
    for place in (0, 4, 1, 3, 2):
        name, angle = _FAN[place]
        risen = min(1, (time - 0.05 - 0.09 * place) / 0.5)
        if risen <= 0:
            continue
        reach = (760 - _RISE * (1 - SETTLE(risen))) * zoom
        x = stage.centre[0] - reach * math.sin(math.radians(angle)) * 1.05
        y = stage.y + 935 * zoom - reach * math.cos(math.radians(angle))
        with painter.moved(alpha=risen * 1.5):
            painter.card(Card.parse(name), (x, y), 4 * round(75 * zoom), angle)


def _draw_bulbs(painter: Painter, sign: Box, zoom: float, step: int) -> None:
    for index, (x, y) in enumerate(_sockets()):
        if index % 3 == step:
            centre = sign.x + x * zoom, sign.y + y * zoom
            painter.sprite("fx/bulb-on", Box.around(centre, _BULB * zoom * 1.3, _BULB * zoom * 1.3))
