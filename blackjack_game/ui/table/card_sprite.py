"""One card on the table."""

import math
from collections.abc import Hashable
from functools import partial

import pygame

from blackjack_game.engine import Card
from blackjack_game.ui.card_art import flipping
from blackjack_game.ui.geometry import Point
from blackjack_game.ui.motion import GLIDE, SETTLE, Clock, Glide, Span, Tween, between, mix
from blackjack_game.ui.painter import Painter

_ASKEW = (-1.6, 1.2, -0.7, 1.8, 0.6, -1.2, 1.5)
_POSES, _SWEPT_STEP = 6, 24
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
        self._clock, self._serial = clock, serial
        self._angle = _ASKEW[serial % len(_ASKEW)]
        self._flight = self._flip = self._peek = self._jolt = self._hop = Span(clock)
        self._far_end = place
        self._leaving = False
        self._posed_height = height
        """The height of the picture in use, which is scaled until a new one has been made."""
        self._posed: tuple[Hashable, pygame.Surface] | None = None
        self._still_from = clock.now

    @property
    def airborne(self) -> bool:
        return not (self.still or (self._flight.over and self._flip.over))

    @property
    def still(self) -> bool:
        return self._clock.now >= self._still_from

    @property
    def gone(self) -> bool:
        return self._leaving and self._flight.over

    def move(self, place: Point, height: float, seconds: float) -> None:
        if (place, height) != (self.place.target, self.height.target):
            self._span(seconds)
        self.place.go(place, seconds)
        self.height.go(height, seconds, GLIDE)

    def _span(self, seconds: float, delay: float = 0) -> Span:
        self._still_from = max(self._still_from, self._clock.now + delay + seconds)
        return Span(self._clock, seconds, delay)

    def fly_from(self, shoe: Point, seconds: float) -> None:
        self._far_end, self._flight = shoe, self._span(seconds)
        if self.face:
            self._flip = Span(self._clock, seconds * (1 - _TURN_BEGINS), seconds * _TURN_BEGINS)

    def fly_to(self, tray: Point, seconds: float, delay: float) -> None:
        self._far_end, self._flight, self._leaving = tray, self._span(seconds, delay), True

    def show(self, face: Card | None, seconds: float) -> None:
        if face != self.face:
            self.face, self._flip = face, self._span(seconds)

    def peek(self, seconds: float) -> None:
        self._peek = self._span(seconds)

    def jolt(self, seconds: float) -> None:
        self._jolt = self._span(seconds)

    def hop(self, seconds: float, delay: float) -> None:
        self._hop = self._span(seconds, delay)

    def draw(self, painter: Painter, *, dim: bool = False) -> None:
        self._pose(painter)
        if self.still:
            state = self.face, self.place.target, self.height.target, self._posed_height, dim
            painter.reuse(self, state, partial(self._draw, painter, dim), at_once=True)
        elif self._leaving and not self._flight.begun:
            # After a screen that hid the table, a whole hand has to be made again.
            draw = partial(self._draw_waiting, painter, dim)
            painter.reuse(self, (dim, self.place.point), draw, at_once=painter.is_showing(self))
        else:
            self._draw(painter, dim)

    def _pose(self, painter: Painter) -> None:
        """Asks for the face's picture early, and keeps it so that the cache cannot drop it."""
        wanted = painter.cards, self.face, self.height.target
        if self._posed and self._posed[0] == wanted:
            return
        if self._posed and self.height.value == self._posed_height != self.height.target:
            return  # The frame of a press has enough to do, and the size has not changed yet.
        height = painter.pixels(self.height.target)
        image = self.face and painter.slow_face(self.face, height, self._angle)
        if image:
            self._posed = wanted, image
        if image or not self._posed:
            self._posed_height = self.height.target

    def _draw_waiting(self, painter: Painter, dim: bool) -> None:
        if not painter.is_showing(self):
            painter.spend(painter.pixels(self.height.target) ** 2)
        self._draw(painter, dim)

    def _draw(self, painter: Painter, dim: bool) -> None:
        height, point = painter.pixels(self.height.target), self.place.point
        if self._leaving and self._flight.begun:
            progress = GLIDE(self._flight.progress)
            # Few sizes, the same for every card, so that a sweep makes few pictures.
            size = round(self.height.target * mix(1, _SHOE_ZOOM, progress) / _SWEPT_STEP)
            image = painter.cards.resting(None, painter.pixels(max(size, 1) * _SWEPT_STEP))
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
            painter.blit(_leaving_the_shoe(painter, height, grown), (x, y))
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
        image = self._image(painter, painter.pixels(self._posed_height), dim)
        zoom = self.height.value / self._posed_height
        return image if zoom == 1 else pygame.transform.scale_by(image, zoom)

    def _image(self, painter: Painter, height: int, dim: bool) -> pygame.Surface:
        picture = painter.cards.dimmed if dim else painter.cards.resting
        return picture(self.face, height, self._angle)


def _leaving_the_shoe(painter: Painter, height: int, grown: float) -> pygame.Surface:
    grown = round(grown * _POSES) / _POSES
    if grown < 1:
        height = max(round(height / painter.pixels(48)), 1) * painter.pixels(48)
    return painter.cards.resting(
        None, round(height * mix(_SHOE_ZOOM, 1, grown)), _SHOE_ANGLE * (1 - grown)
    )
