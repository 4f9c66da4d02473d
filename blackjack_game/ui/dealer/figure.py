"""Turns a pose into parts, each in its place, from the back to the front."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from blackjack_game.ui.dealer import sheet
from blackjack_game.ui.dealer.cast import CAST
from blackjack_game.ui.dealer.poses import HEIGHT, LEFT, RIGHT, SHOULDER, Expression, Pose
from blackjack_game.ui.dealer.sheet import Cutout, Warp
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import Painter

_NECK_Y, _EYES_ABOVE_NECK = -163, 52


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
    for piece in pieces:
        if parts[piece.part]:
            image, (x, y) = piece.cut(who, piece.part, piece.warp, scale, piece.shift)
            # Whole pixels, so that parts which move together do not jitter against each other.
            x += left + round(piece.at[0] * scale)
            y += top + round(piece.at[1] * scale)
            painter.blit_pixels(image, x, y)


def prepare(who: str, poses: Iterable[Pose], box: Box, unit: float) -> Iterator[None]:
    """Rasterises the parts of these poses, one at each step."""
    made = set()
    for pose in poses:
        for cut, part, _at, warp, shift in (*behind_table(who, pose), *over_table(who, pose)):
            if sheet.parts(who)[part] and (part, warp, shift) not in made:
                made.add((part, warp, shift))
                cut(who, part, warp, box.h / HEIGHT * unit, shift)
                yield


class HeadPose(NamedTuple):
    """The head keeps its pictures and their places while the arms move."""

    face: Expression
    gaze: Point
    neck: Point

    @classmethod
    def of(cls, pose: Pose) -> "HeadPose":
        x, y = _step(pose) - _NECK_Y * _shear(pose), _NECK_Y + pose.face.drop + _bow(pose) * 1.25
        return cls(pose.face, pose.gaze, (x, y))

    @property
    def tilt(self) -> Warp:
        return Warp(turn=_rounded(self.face.tilt, 3))

    def places(self, *depths: float) -> list[Point]:
        """Nearer parts move further with the gaze, so that the head seems to turn."""
        up, (x, y), (across, down) = self.tilt.apply((0, -_EYES_ABOVE_NECK)), self.neck, self.gaze
        return [(x + up[0] + across * depth, y + up[1] + down * depth * 0.6) for depth in depths]


def behind_table(who: str, pose: Pose) -> Iterator[Piece]:
    yield from trunk(who, pose)
    yield from head(HeadPose.of(pose))


def trunk(who: str, pose: Pose) -> Iterator[Piece]:
    above, lean = HeadPose.of(pose), Warp(shear=_shear(pose))
    yield Piece(sheet.cut_trunk, "back", above.places(1)[0], above.tilt)
    yield _upper_arm(who, pose, LEFT)
    yield _upper_arm(who, pose, RIGHT)
    yield Piece(sheet.cut_body, "body", (_step(pose), 0), lean, (0, _bow(pose)))


def head(pose: HeadPose) -> Iterator[Piece]:
    face, tilt = pose.face, pose.tilt
    skull, front, eyes, nose = pose.places(3, 4, 7, 8)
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
    for side in (LEFT, RIGHT):
        arm = pose.arm(side)
        wrist = side * arm.wrist[0] + _step(pose) * (1 - arm.on_table), arm.wrist[1]
        fore = _limb("fore", side, _end(_upper_arm(who, pose, side)), wrist, 0.1, 5)
        (x, y), hand = _end(fore), f"hand-{arm.hand}"
        warp = Warp(side, turn=_rounded(-side * arm.angle, 8))
        if y > 0:
            yield Piece(sheet.cut_shadow, hand, (x + 5, y + 7), warp)
        yield Piece(sheet.cut_limb, hand, (x, y), warp)
        yield fore


def _upper_arm(who: str, pose: Pose, side: int) -> Piece:
    width, arm, step = CAST[who].shoulder, pose.arm(side), _step(pose)
    shoulder = step + side * width - SHOULDER[1] * _shear(pose), SHOULDER[1] + _bow(pose)
    # Broad dealers hold their elbows wider.
    out = arm.elbow[0] + (width - SHOULDER[0]) * 0.8
    elbow = side * out + (step - side * arm.step) * (1 - arm.on_table / 2), arm.elbow[1]
    # Coarse steps do here, since the forearm starts where this ends and makes up for them.
    return _limb("upper", side, shoulder, elbow, 0.15, 6)


def _limb(part: str, side: int, start: Point, end: Point, step: float, degrees: float) -> Piece:
    dx, dy = end[0] - start[0], end[1] - start[1]
    stretch = max(0.4, 1 + _rounded(math.hypot(dx, dy) / sheet.LIMB - 1, step))
    turn = _rounded(math.degrees(math.atan2(-dx, dy)), degrees)
    return Piece(sheet.cut_limb, part, start, Warp(side, stretch, turn=turn))


def _end(limb: Piece) -> Point:
    x, y = limb.warp.apply((0, sheet.LIMB))
    return limb.at[0] + x, limb.at[1] + y


def _step(pose: Pose) -> float:
    return pose.right.step - pose.left.step


def _bow(pose: Pose) -> float:
    return _rounded(max(pose.left.bow, pose.right.bow), 2)


def _shear(pose: Pose) -> float:
    return _rounded((pose.right.lean - pose.left.lean) / -SHOULDER[1], 0.05)


def _rounded(value: float, step: float) -> float:
    return round(value / step) * step
