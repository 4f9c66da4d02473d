"""Finds the arm that puts the fingertips on a point."""

import math
from functools import lru_cache
from typing import NamedTuple

from blackjack_game.ui.dealer.poses import HEIGHT, SHOULDER, Arm
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import between

FINGERTIP = 56
"""From the wrist."""
_REACH, _ACROSS, _FORWARD = 385, -70, 128
_BONE = 92


class Touch(NamedTuple):
    point: Point
    """On the canvas."""
    hand: str
    twist: float = 0
    """Of the wrist, in degrees outward."""
    stance: Point | None = None
    """The body stands as if for this point, so that it does not shake with a quick hand."""


def in_rig(point: Point, box: Box) -> Point:
    scale = box.h / HEIGHT
    return (point[0] - box.centre[0]) / scale, (point[1] - box.bottom) / scale


def _within_reach(point: Point, side: int, box: Box) -> Point:
    x, y = in_rig(point, box)
    # Shortened along the line from the dealer, so that far seats keep their directions.
    x *= min(1, 2 * _FORWARD / max(y, 1))
    tip = max(side * x, _ACROSS), min(y, _FORWARD)
    return between(SHOULDER, tip, _REACH / max(math.dist(SHOULDER, tip), _REACH))


@lru_cache(maxsize=64)
def arm_for(touch: Touch, side: int, box: Box) -> Arm:
    """For a point out of reach, the arm goes as far as it can."""
    tip = _within_reach(touch.point, side, box)
    x, y = _within_reach(touch.stance or touch.point, side, box)
    angle = math.degrees(math.atan2(tip[0] - 128, tip[1] + 90)) * 1.15 + touch.twist
    turn = math.radians(angle)
    wrist = tip[0] - FINGERTIP * math.sin(turn), tip[1] - FINGERTIP * math.cos(turn)
    lean = min(max(x - 150, 0) * 0.14, 24) + min(x - 40, 0) * 0.1
    bow = max(y - 40, 0) * 0.26
    step = max(math.dist(SHOULDER, (x, y)) - 262, 0) * 0.66
    shoulder = SHOULDER[0] + step + lean, SHOULDER[1] + bow
    slack = math.sqrt(max(_BONE**2 - (math.dist(shoulder, wrist) / 2) ** 2, 0))
    middle = between(shoulder, wrist, 0.5)
    # A far reach lets the elbow hang. A near one pushes it out to the side.
    far = min(max((wrist[0] - 130) / 70, 0), 1)
    bend = between((slack * 0.6 + 22, slack * 0.2), (-14 - slack * 0.2, 14 + slack * 0.3), far)
    elbow = max(middle[0] + bend[0], shoulder[0] + 26), middle[1] + bend[1]
    return Arm(elbow, wrist, angle, touch.hand, lean, bow, step, 1)
