"""How charms and tricks move in the shop: they glide to their slots, or are dragged."""

import math
from collections.abc import Sequence

from blackjack_game.ui.geometry import Point
from blackjack_game.ui.motion import Clock, Glide
from blackjack_game.ui.widgets import Widget

_SLIP = 30
"""A press may wander so far and still be a press."""


class Tray:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._glides: dict[str, Glide] = {}
        self._grabbed: tuple[str, Point] | None = None
        self._dragged: str | None = None

    def arrange(self, widgets: Sequence[Widget], seconds: float) -> None:
        known, clock = self._glides, self._clock
        self._glides = {w.id: known.get(w.id) or Glide(clock, w.box.centre) for w in widgets}
        for widget in widgets:
            if widget.id != self._dragged:
                self._glides[widget.id].go(widget.box.centre, seconds)

    def comes_from(self, id: str, start: Point) -> None:
        self._glides[id] = Glide(self._clock, start)

    def grab(self, id: str | None, point: Point) -> None:
        self._grabbed = (id, point) if id else None

    def drag(self, point: Point) -> str | None:
        """The widget that follows the pointer, if one does."""
        if self._grabbed and (self._dragged or math.dist(point, self._grabbed[1]) > _SLIP):
            self._dragged = self._grabbed[0]
            self._glides[self._dragged].go(point, 0)
        return self._dragged

    def drop(self) -> bool:
        """Whether anything was being dragged."""
        dragged, self._grabbed, self._dragged = self._dragged, None, None
        return bool(dragged)

    def offset(self, widget: Widget) -> Point:
        home = widget.box.centre
        x, y = self._glides[widget.id].point if widget.id in self._glides else home
        return x - home[0], y - home[1]

    def layer(self, widget: Widget) -> int:
        """What moves is drawn over what rests."""
        return (self.offset(widget) != (0, 0)) + (widget.id == self._dragged)
