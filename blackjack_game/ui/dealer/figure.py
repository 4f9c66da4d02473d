"""Turns a pose into parts, each in its place, from the back to the front."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from blackjack_game.ui.compositor import Stamp
from blackjack_game.ui.dealer import sheet
from blackjack_game.ui.dealer.cast import CAST
from blackjack_game.ui.dealer.poses import HEIGHT, LEFT, RIGHT, SHOULDER, Arm, Pose
from blackjack_game.ui.dealer.sheet import Cutout, Warp
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import Painter

_NECK_Y, _EYES_ABOVE_NECK = -163, 52
_DEPTHS = 1, 3, 4, 7, 8


class Piece(NamedTuple):
    cut: Callable[[str, str, Warp, float, Point], Cutout]
    part: str
    at: Point
    warp: Warp
    shift: Point = (0, 0)


def draw(painter: Painter, who: str, pieces: Iterable[Piece], box: Box) -> None:
    unit = painter.scale
    scale = box.h / HEIGHT * unit
    parts, left, top = sheet.parts(who), round(box.centre[0] * unit), round(box.bottom * unit)
    stamps: list[Stamp] = []
    for cut, part, at, warp, shift in pieces:
        if parts[part]:
            image, (x, y) = cut(who, part, warp, scale, shift)
            # Whole pixels, so that parts which move together do not jitter against each other.
            x, y = x + left + round(at[0] * scale), y + top + round(at[1] * scale)
            stamps.append((image, (x, y, *image.get_size()), 255))
    painter.stamp(stamps)


def prepare(who: str, poses: Iterable[Pose], box: Box, unit: float) -> Iterator[None]:
    """Rasterises the parts of these poses, one at each step."""
    made = set()
    for pose in poses:
        for cut, part, _at, warp, shift in (*behind_table(who, pose), *over_table(who, pose)):
            if sheet.parts(who)[part] and (part, warp, shift) not in made:
                made.add((part, warp, shift))
                cut(who, part, warp, box.h / HEIGHT * unit, shift)
                yield


class Stance(NamedTuple):
    """How the body follows the arms."""

    step: float
    bow: float
    shear: float

    @staticmethod
    @lru_cache(maxsize=1)
    def of(left: Arm, right: Arm) -> "Stance":
        shear = _rounded((right.lean - left.lean) / -SHOULDER[1], 0.05)
        return Stance(right.step - left.step, _rounded(max(left.bow, right.bow), 2), shear)


def behind_table(who: str, pose: Pose) -> Iterator[Piece]:
    yield from trunk(who, pose)
    yield from head(pose)


def trunk(who: str, pose: Pose) -> Iterator[Piece]:
    step, bow, shear = stance = Stance.of(pose.left, pose.right)
    tilt, (back, *_nearer) = _head_places(pose.face.tilt, pose.face.drop, pose.gaze, stance)
    yield Piece(sheet.cut_trunk, "back", back, tilt)
    yield _arm(who, LEFT, pose.left, stance)[0]
    yield _arm(who, RIGHT, pose.right, stance)[0]
    yield Piece(sheet.cut_body, "body", (step, 0), Warp(shear=shear), (0, bow))


@lru_cache(maxsize=1)
def _head_places(tilt: float, drop: float, gaze: Point, stance: Stance) -> tuple[Warp, list[Point]]:
    """Nearer parts move further with the gaze, so that the head seems to turn."""
    warp = Warp(turn=_rounded(tilt, 3))
    x, y = warp.apply((0, -_EYES_ABOVE_NECK))
    x, y = x + stance.step - _NECK_Y * stance.shear, y + _NECK_Y + drop + stance.bow * 1.25
    return warp, [(x + gaze[0] * depth, y + gaze[1] * depth * 0.6) for depth in _DEPTHS]


def head(pose: Pose) -> Iterator[Piece]:
    face, stance = pose.face, Stance.of(pose.left, pose.right)
    tilt, (_back, skull, front, eyes, nose) = _head_places(face.tilt, face.drop, pose.gaze, stance)
    yield Piece(sheet.cut_trunk, "head", skull, tilt)
    pupils = round(pose.gaze[0] * 3) * 1.7, round(pose.gaze[1] * 2) * 1.7
    yield Piece(sheet.cut_feature, f"whites-{face.lids}", eyes, tilt, pupils)
    for part in (f"lids-{face.lids}", f"mouth-{face.mouth}"):
        yield Piece(sheet.cut_feature, part, eyes, tilt)
    yield Piece(sheet.cut_feature, "nose", nose, tilt)
    yield Piece(sheet.cut_trunk, "front", front, tilt)
    yield Piece(sheet.cut_feature, f"brows-{face.brows}", eyes, tilt)
    if face.sweat:
        yield Piece(sheet.cut_feature, "sweat", front, tilt)


def over_table(who: str, pose: Pose) -> Iterator[Piece]:
    stance = Stance.of(pose.left, pose.right)
    yield from _arm(who, LEFT, pose.left, stance)[1:]
    yield from _arm(who, RIGHT, pose.right, stance)[1:]


@lru_cache(maxsize=4)  # One arm often rests while the other works.
def _arm(who: str, side: int, arm: Arm, stance: Stance) -> list[Piece]:
    """The upper arm, and then what lies over the table."""
    width, (step, bow, shear) = CAST[who].shoulder, stance
    shoulder = step + side * width - SHOULDER[1] * shear, SHOULDER[1] + bow
    # Broad dealers hold their elbows wider.
    out = arm.elbow[0] + (width - SHOULDER[0]) * 0.8
    elbow = side * out + (step - side * arm.step) * (1 - arm.on_table / 2), arm.elbow[1]
    # Coarse steps do here, since the forearm starts where this ends and makes up for them.
    upper, elbow = _limb("upper", side, shoulder, elbow, 0.15, 6)
    wrist = side * arm.wrist[0] + step * (1 - arm.on_table), arm.wrist[1]
    fore, (x, y) = _limb("fore", side, elbow, wrist, 0.1, 5)
    hand, warp = f"hand-{arm.hand}", Warp(side, 1, 0, _rounded(-side * arm.angle, 8))
    shadow = [Piece(sheet.cut_shadow, hand, (x + 5, y + 7), warp)] if y > 0 else []
    return [upper, *shadow, Piece(sheet.cut_limb, hand, (x, y), warp), fore]


def _limb(
    part: str, side: int, start: Point, end: Point, step: float, degrees: float
) -> tuple[Piece, Point]:
    """With the point where it really ends."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    stretch = max(0.4, 1 + _rounded(math.hypot(dx, dy) / sheet.LIMB - 1, step))
    turn = _rounded(math.degrees(math.atan2(-dx, dy)), degrees)
    length, angle = sheet.LIMB * stretch, math.radians(turn)
    end = start[0] - length * math.sin(angle), start[1] + length * math.cos(angle)
    return Piece(sheet.cut_limb, part, start, Warp(side, stretch, 0, turn)), end


def _rounded(value: float, step: float) -> float:
    return round(value / step) * step
