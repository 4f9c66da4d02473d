"""The room's lights answer the play."""

import math
from functools import lru_cache, partial

import pygame

from blackjack_game.ui import shapes
from blackjack_game.ui.backdrop import rail, room
from blackjack_game.ui.backdrop.felts import felt_named, hex_of
from blackjack_game.ui.backdrop.shape import TableShape
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter, Size

_STEPS = 8
"""A level is rounded to this many, so that a fade redraws the lamps only a few times."""
_DARKEST = 0.8
# Each lamp is lit one step in three, so it flashes twice a second: under the safe limit of three.
_CHASE_STEPS_A_SECOND = 6
_CHASE_WIDTH = 74
_STUD = 64
_SAMPLES = 32


def draw_lamps(
    painter: Painter,
    shape: TableShape,
    felt: str,
    level: float = 1,
    colour: str | None = None,
    chase: float | None = None,
) -> None:
    """`level` runs from 0, a hush, through 1, which draws nothing, to 2, a flare in `colour`.

    With `chase`, the seconds since a moment began, the flare runs outward from the dealer.
    """
    strength = round(min(abs(level - 1), 1) * _STEPS) / _STEPS
    if not strength or painter.high_contrast:
        return
    if level < 1:
        painter.shade(strength * _DARKEST, shape.far)
        return
    if painter.reduced_motion:
        strength, chase = strength / 2, None
    tint = colour or hex_of(felt_named(felt).neon)
    step = None if chase is None else int(chase * _CHASE_STEPS_A_SECOND) % 3

    def draw() -> None:
        for box in _lights(shape, felt):
            turn = int(abs(box.centre[0] - shape.middle) / _CHASE_WIDTH) % 3
            if step in (None, turn):
                painter.picture(("lamp", tint, strength), box, partial(_halo, tint, strength))

    painter.reuse("lamps", (shape, felt, strength, tint, step), draw)


@lru_cache(maxsize=2)
def _lights(shape: TableShape, felt: str) -> list[Box]:
    """Those on the screen, in a few sizes so that they share their pictures."""
    studs = (Box.around(point, _STUD, _STUD) for point in rail.studs(shape))
    return [
        Box.around(box.centre, side := 32 * math.ceil(box.w / 28), side)
        for box in (*room.lamps(shape, felt_named(felt)), *studs)
        if abs(box.centre[0] - shape.middle) < shape.middle and box.bottom > 0
    ]


def _halo(tint: str, strength: float, size: Size) -> pygame.Surface:
    halo = pygame.transform.smoothscale(_small_halo(tint), size)
    halo.fill((255, 255, 255, round(255 * strength)), special_flags=pygame.BLEND_RGBA_MULT)
    return halo


@lru_cache(maxsize=8)
def _small_halo(tint: str) -> pygame.Surface:
    """White in the middle. It fades by the square of the distance, to nothing at the edge."""
    stops = (
        (away, tint if away > 0.3 else "#fff", min(1, 1.7 * (1 - away) ** 2))
        for away in (0.1, 0.35, 0.5, 0.65, 0.8, 1)
    )
    r = _SAMPLES / 2
    circle = f'<circle cx="{r}" cy="{r}" r="{r}" fill="url(#g)"/>'
    return shapes.picture((_SAMPLES, _SAMPLES), shapes.radial((r, r), r, stops) + circle)
