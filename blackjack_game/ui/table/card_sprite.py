"""One card on the table."""

import math

import pygame

from blackjack_game.engine import Card
from blackjack_game.ui.card_art import flipping
from blackjack_game.ui.geometry import Point
from blackjack_game.ui.motion import GLIDE, SETTLE, Clock, Glide, Span, Tween, between, mix
from blackjack_game.ui.painter import Painter

_ASKEW = (-1.6, 1.2, -0.7, 1.8, 0.6, -1.2, 1.5)
_POSES = 6
_TURN_BEGINS = 0.45
_SHOE_ANGLE, _SHOE_ZOOM = -36, 0.4


class CardSprite:
    """It knows only the face that the public view gave it."""

    def __init__(
        self, clock: Clock, serial: int, face: Card | None, place: Point, height: float
    ) -> None:
        self.face = face
        self.place = Glide(clock, place)
        self.height = Tween(clock, height)
        self._clock = clock
        self._angle = _ASKEW[serial % len(_ASKEW)]
        self._flight = self._flip = self._peek = self._jolt = self._hop = Span(clock)
        self._far_end = place
        self._leaving = False

    @property
    def airborne(self) -> bool:
        return not (self._flight.over and self._flip.over)

    @property
    def gone(self) -> bool:
        return self._leaving and self._flight.over

    def fly_from(self, shoe: Point, seconds: float) -> None:
        self._far_end, self._flight = shoe, Span(self._clock, seconds)
        if self.face:
            self._flip = Span(self._clock, seconds * (1 - _TURN_BEGINS), seconds * _TURN_BEGINS)

    def fly_to(self, tray: Point, seconds: float, delay: float) -> None:
        self._far_end, self._flight, self._leaving = tray, Span(self._clock, seconds, delay), True

    def show(self, face: Card | None, seconds: float) -> None:
        if face != self.face:
            self.face, self._flip = face, Span(self._clock, seconds)

    def peek(self, seconds: float) -> None:
        self._peek = Span(self._clock, seconds)

    def jolt(self, seconds: float) -> None:
        self._jolt = Span(self._clock, seconds)

    def hop(self, seconds: float, delay: float) -> None:
        self._hop = Span(self._clock, seconds, delay)

    def draw(self, painter: Painter, *, dim: bool = False) -> None:
        height, point = painter.pixels(self.height.target), self.place.point
        if self._leaving and self._flight.begun:
            progress = GLIDE(self._flight.progress)
            image = _pose(painter, height, 1 - progress, angle=14)
            painter.blit(image, between(point, self._far_end, progress, 30))
        elif self.airborne and not self._leaving:
            self._draw_in_air(painter, height, point)
        else:
            shake = self._jolt.progress
            dx = 16 * (1 - shake) * math.sin(shake * 6 * math.pi)
            rise = self.height.target * 0.6 * self._hop.progress * (1 - self._hop.progress)
            painter.blit(self._at_rest(painter, height, dim), (point[0] + dx, point[1] - rise))

    def _draw_in_air(self, painter: Painter, height: int, point: Point) -> None:
        flight = self._flight.progress
        x, y = between(self._far_end, point, SETTLE(flight), 60)
        if not self.face or not self._flip.begun:
            grown = min(1, flight / _TURN_BEGINS)
            painter.blit(_pose(painter, height, grown, _SHOE_ANGLE), (x, y))
            return
        turn = self._flip.progress
        lift = math.sin(turn * math.pi)
        if turn < 0.5:
            image = painter.cards.resting(None, height)
        else:
            image, turn = painter.cards.resting(self.face, height, self._angle), turn - 1
        painter.blit(flipping(image, turn * math.pi, 1 + 0.1 * lift), (x, y - 14 * lift))

    def _at_rest(self, painter: Painter, height: int, dim: bool) -> pygame.Surface:
        lift = round(min(1, 1.6 * math.sin(self._peek.progress * math.pi)) * 4) / 4
        if lift > 0:
            return painter.cards.bent(height, self._angle, lift)
        image = (painter.cards.dimmed if dim else painter.cards.resting)(
            self.face, height, self._angle
        )
        zoom = self.height.value / self.height.target
        return image if zoom == 1 else pygame.transform.scale_by(image, zoom)


def _pose(painter: Painter, height: int, grown: float, angle: float) -> pygame.Surface:
    grown = round(grown * _POSES) / _POSES
    return painter.cards.resting(
        None, round(height * mix(_SHOE_ZOOM, 1, grown)), angle * (1 - grown)
    )
