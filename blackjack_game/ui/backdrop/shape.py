"""The outline of the table, which the painter and the seats share."""

import math
from bisect import bisect
from itertools import accumulate, pairwise
from typing import NamedTuple

from blackjack_game.ui.geometry import Box, Canvas, Point
from blackjack_game.ui.motion import between

_SQUARENESS = 3
"""2 would be an ellipse, which leaves the outer seats too little felt."""
_RAIL = 46
_LIP = 20
_STEPS = 96


class TableShape(NamedTuple):
    """A half oval. An `inset` is measured from the felt's edge inward: the rail is below 0."""

    middle: float
    far: float
    """The straight edge, behind which the dealer stands."""
    near: float
    """The lowest point of the rail's outer edge."""
    reach: float
    """From the middle to the rail's outer edge. It may lie off the screen."""
    zoom: float = 1
    """How close the camera is: it thickens the rail and coarsens the weave."""

    @classmethod
    def of(cls, canvas: Canvas, *, close: bool = False) -> "TableShape":
        """`close` is the camera for a lone player."""
        _, _, w, h = canvas.box
        if canvas.tall:
            far, near, reach = 430.0, h - 335, w / 2 + 30
        else:
            far, near, reach = 340 + min((h - 1080) * 0.4, 90), h - 158, min(w / 2 + 90, 1140)
        return cls(w / 2, far, near, reach * (1.22 if close else 1), 1.2 if close else 1)

    @property
    def rail(self) -> float:
        """Its thickness."""
        return _RAIL * self.zoom

    @property
    def top(self) -> float:
        """Where the felt begins, below the wooden lip of the far edge."""
        return self.far + _LIP

    def lowest(self, x: float, inset: float = 0) -> float:
        """The y of the arc at `x`."""
        wide, deep, centre = self._oval(inset)
        return centre + deep * _across(abs(x - self.middle) / wide)

    def holds(self, box: Box, inset: float = 0) -> bool:
        """Whether `box` lies wholly on the felt."""
        out = max(self.middle - box.x, box.right - self.middle)
        within = out <= self._oval(inset)[0] and box.y >= self.top
        return within and box.bottom <= self.lowest(self.middle + out, inset)

    def outline(self, inset: float = 0) -> list[Point]:
        """From the far edge on the left, round the bottom, to the far edge on the right."""
        wide, deep, centre = self._oval(inset)
        curve = []
        for step in range(_STEPS + 1):
            angle = math.pi * step / _STEPS
            x, y = -math.cos(angle), math.sin(angle)
            radius = (abs(x) ** _SQUARENESS + abs(y) ** _SQUARENESS) ** (-1 / _SQUARENESS)
            curve.append((self.middle + wide * x * radius, centre + deep * y * radius))
        return [(curve[0][0], self.far - 1), *curve, (curve[-1][0], self.far - 1)]

    def arc(self, count: int, inset: float = 0, spread: float = 1) -> list[Point]:
        """Evenly spaced points, left to right, on the middle `spread` of the outline."""
        line = self.outline(inset)
        walked = [0, *accumulate(math.dist(*pair) for pair in pairwise(line))]
        points = []
        for place in range(count):
            goal = walked[-1] * (0.5 + spread * ((place + 0.5) / count - 0.5))
            end = bisect(walked, goal)
            share = (goal - walked[end - 1]) / (walked[end] - walked[end - 1])
            points.append(between(line[end - 1], line[end], share))
        return points

    def _oval(self, inset: float) -> tuple[float, float, float]:
        """Half its width, its depth and the y of its centre. A deep table has straight sides."""
        deep, gap = min(self.near - self.far, self.reach * 0.66), self.rail + inset
        return self.reach - gap, deep - gap, self.near - deep


def _across(share: float) -> float:
    return math.pow(1 - min(share, 1) ** _SQUARENESS, 1 / _SQUARENESS)
