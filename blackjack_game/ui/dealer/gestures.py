"""What the hands and eyes do at the table. Points are in the canvas's logical units.

A gesture touches its first point after `delay` seconds, and travels there in the time before.
It is given places and times, never a card, so it cannot give one away.
"""

import math

from blackjack_game.ui.dealer.poses import LEFT, RIGHT
from blackjack_game.ui.dealer.reach import Touch
from blackjack_game.ui.dealer.track import Track
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import Clock, between

_PUSH_SPEED, _LONGEST_PUSH = 620, 210
_FAR_SIDE = 320
"""Chips further than this to one side are handled by the hand on that side."""


class Gestures:
    def __init__(self, clock: Clock) -> None:
        self._hands: dict[int, Track[Touch]] = {LEFT: Track(clock), RIGHT: Track(clock)}
        self._waiting: Track[Touch] = Track(clock)
        self._attention: Track[Point] = Track(clock)
        self._glances: Track[Point] = Track(clock)

    def look_at(self, point: Point | None) -> None:
        """None looks out of the screen."""
        self._attention.switch(point)

    def wait_at(self, shoe: Point | None) -> None:
        """Between gestures, a hand lies on the shoe's mouth."""
        self._waiting.switch(shoe and _on_shoe(shoe))

    def reach_for(self, shoe: Point, seconds: float) -> None:
        self._move(RIGHT, 0, seconds, (0, _on_shoe(shoe)))

    def deal(self, shoe: Point, to: Point, seconds: float, delay: float = 0) -> None:
        """Pushes a card out of the shoe, and is back for the next after `seconds`.

        Calls in quick succession join into one stroke round the seats.
        """
        ready = _on_shoe(shoe)
        sent = Touch(
            _towards(ready.point, to, seconds), "spread", -min(50, seconds * 150), ready.point
        )
        self._move(RIGHT, seconds, delay, (0, ready), (0.38, sent), (1, ready))
        self._glance(seconds, delay, to)

    def peek(self, card: Box, seconds: float, delay: float = 0) -> None:
        """One hand shields the card while the other lifts its corner."""
        corner, shield = _on(card, 0.92, 0.06), Touch(_on(card, 0.24, 0.2), "loose", -34)
        down, up = Touch(corner, "pinch"), Touch(_on(card, 0.66, 0.24), "pinch", -6)
        self._move(RIGHT, seconds, delay, (0.12, down), (0.3, up), (0.7, up), (0.88, down))
        self._move(LEFT, seconds, delay, (0.12, shield), (0.85, shield))
        self._glance(seconds, delay, card.centre)

    def turn_over(self, card: Box, seconds: float, delay: float = 0) -> None:
        edge, top = Touch(_on(card, 0.06, 0.14), "pinch", 8), _on(card, 0.5, -0.08)
        over = Touch(_on(card, 0.92, 0.08), "spread", -12)
        self._move(LEFT, seconds, delay, (0, edge), (0.5, Touch(top, "pinch", -6)), (0.9, over))
        self._glance(seconds, delay, card.centre)

    def pay(self, rack: Point, to: Point, seconds: float, delay: float = 0) -> None:
        side = LEFT if to[0] < rack[0] - _FAR_SIDE else RIGHT
        sent = Touch(_towards(rack, to, seconds), "spread", 10)
        self._move(side, seconds, delay, (0, Touch(rack, "pinch")), (0.4, sent))
        self._glance(seconds, delay, to)

    def collect(self, source: Point, rack: Point, seconds: float, delay: float = 0) -> None:
        """Reaches for chips on their way from `source`, and draws them into the rack."""
        side = RIGHT if source[0] > rack[0] + _FAR_SIDE else LEFT
        met = Touch(_towards(rack, source, seconds), "spread")
        self._move(side, seconds, delay, (0.45, met), (1, Touch(rack, "pinch", -10)))
        self._glance(seconds, delay, source)

    def sweep(self, start: Point, tray: Point, seconds: float, delay: float = 0) -> None:
        wide, home = Touch(start, "spread", -10), Touch(tray, "flat", 14)
        self._move(LEFT, seconds, delay, (0.05, wide), (0.85, home))
        self._glances.add([(delay, start), (delay + seconds, tray)], 0)

    def shuffle(self, centre: Point, seconds: float, delay: float = 0) -> None:
        for side in (LEFT, RIGHT):
            apart, close = (
                Touch((centre[0] + side * dx, centre[1] + dy), "pinch", twist)
                for dx, dy, twist in ((84, -14, 0), (34, 0, -22))
            )
            keys = ((step / 6, apart if step % 2 else close) for step in range(1, 7))
            self._move(side, seconds, delay, *keys)
        self._glance(seconds, delay, centre)

    def _move(self, side: int, seconds: float, delay: float, *keys: tuple[float, Touch]) -> None:
        """Each key is at its share of `seconds`."""
        self._hands[side].add([(delay + share * seconds, touch) for share, touch in keys])

    def _glance(self, seconds: float, delay: float, point: Point) -> None:
        self._glances.add([(delay + 0.14, point)], seconds - 0.14)


def _towards(start: Point, end: Point, seconds: float) -> Point:
    """As far as a push of this many seconds gets."""
    length = min(_PUSH_SPEED * seconds, _LONGEST_PUSH)
    return between(start, end, length / max(math.dist(start, end), length, 1))


def _on_shoe(mouth: Point) -> Touch:
    return Touch((mouth[0], mouth[1] - 8), "point")


def _on(card: Box, across: float, down: float) -> Point:
    return card.x + card.w * across, card.y + card.h * down
