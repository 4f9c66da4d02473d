"""Turns a pose into parts, each in its place, from the back to the front."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import pygame

from blackjack_game.ui.dealer import sheet
from blackjack_game.ui.dealer.cast import CAST
from blackjack_game.ui.dealer.poses import HANGING, HEIGHT, LEFT, RIGHT, SHOULDER, Arm, Mood, Pose
from blackjack_game.ui.dealer.sheet import Cutout, Warp
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import Painter, Size

_PORTRAIT = Box(-140, -346, 280, 280)
_NECK_Y, _EYES_ABOVE_NECK = -163, 52


class Piece(NamedTuple):
    cut: Callable[[str, str, Warp, float, Point], Cutout]
    part: str
    at: Point
    warp: Warp
    gaze: Point = (0, 0)


def draw(painter: Painter, who: str, pieces: Iterable[Piece], box: Box) -> None:
    unit = painter.scale
    origin = box.centre[0] * unit, box.bottom * unit
    for image, (x, y) in _placed(who, pieces, origin, box.h / HEIGHT * unit):
        w, h = image.get_size()
        painter.blit(image, ((x + w / 2) / unit, (y + h / 2) / unit))


def draw_portrait(painter: Painter, who: str, mood: Mood, box: Box) -> None:
    """Head and shoulders, filling a square."""

    def make(size: Size) -> pygame.Surface:
        surface, scale = pygame.Surface(size, pygame.SRCALPHA), size[0] / _PORTRAIT.w
        pieces = behind_table(who, Pose(CAST[who].face(mood), HANGING, HANGING))
        uncached = (piece._replace(cut=sheet.cut) for piece in pieces)
        origin = -_PORTRAIT.x * scale, -_PORTRAIT.y * scale
        surface.blits(list(_placed(who, uncached, origin, scale)))
        return surface

    painter.picture(("portrait", who, mood), box, make)


def _placed(who: str, pieces: Iterable[Piece], origin: Point, scale: float) -> Iterator[Cutout]:
    for piece in pieces:
        image, (x, y) = piece.cut(who, piece.part, piece.warp, scale, piece.gaze)
        x += round(origin[0]) + round(piece.at[0] * scale)
        y += round(origin[1]) + round(piece.at[1] * scale)
        if image.get_width():
            yield Cutout(image, (x, y))


def behind_table(who: str, pose: Pose) -> Iterator[Piece]:
    face, shear = pose.face, _shear(pose)
    tilt = Warp(turn=_rounded(face.tilt, 3))
    up = tilt.apply((0, -_EYES_ABOVE_NECK))
    head = up[0] - _NECK_Y * shear, up[1] + _NECK_Y + face.drop

    def turned(depth: float) -> Point:
        """Nearer parts move further with the gaze, so that the head seems to turn."""
        return head[0] + pose.gaze[0] * depth, head[1] + pose.gaze[1] * depth * 0.6

    yield Piece(sheet.cut_trunk, "back", turned(1), tilt)
    for side, arm in ((LEFT, pose.left), (RIGHT, pose.right)):
        shoulder = side * CAST[who].shoulder - SHOULDER[1] * shear, SHOULDER[1]
        yield _limb("upper", side, shoulder, _joint(who, side, arm.elbow))
    yield Piece(sheet.cut_trunk, "body", (0, 0), Warp(shear=shear))
    yield Piece(sheet.cut_trunk, "head", turned(3), tilt)
    pupils = round(pose.gaze[0] * 3) * 1.7, round(pose.gaze[1] * 2) * 1.7
    yield Piece(sheet.cut_feature, f"whites-{face.lids}", turned(7), tilt, pupils)
    for part in (f"lids-{face.lids}", f"mouth-{face.mouth}"):
        yield Piece(sheet.cut_feature, part, turned(7), tilt)
    yield Piece(sheet.cut_feature, "nose", turned(8), tilt)
    yield Piece(sheet.cut_trunk, "front", turned(4), tilt)
    yield Piece(sheet.cut_feature, f"brows-{face.brows}", turned(7), tilt)
    if face.sweat:
        yield Piece(sheet.cut_feature, "sweat", turned(4), tilt)


def over_table(who: str, pose: Pose) -> Iterator[Piece]:
    for side, arm in ((LEFT, pose.left), (RIGHT, pose.right)):
        yield from _forearm(who, side, arm)


def _forearm(who: str, side: int, arm: Arm) -> Iterator[Piece]:
    fore = _limb("fore", side, _joint(who, side, arm.elbow), _mirrored(side, arm.wrist))
    cuff = fore.warp.apply((0, sheet.LIMB))
    wrist = fore.at[0] + cuff[0], fore.at[1] + cuff[1]
    warp = Warp(side, turn=_rounded(-side * arm.angle, 6))
    if wrist[1] > 0:
        yield Piece(sheet.cut_shadow, f"hand-{arm.hand}", (wrist[0] + 5, wrist[1] + 7), warp)
    yield Piece(sheet.cut_limb, f"hand-{arm.hand}", wrist, warp)
    yield fore


def _limb(part: str, side: int, start: Point, end: Point) -> Piece:
    dx, dy = end[0] - start[0], end[1] - start[1]
    stretch = max(0.4, _rounded(math.hypot(dx, dy) / sheet.LIMB, 0.08))
    turn = _rounded(math.degrees(math.atan2(-dx, dy)), 3)
    return Piece(sheet.cut_limb, part, start, Warp(side, stretch, turn=turn))


def _joint(who: str, side: int, elbow: Point) -> Point:
    """Broad dealers hold their elbows wider."""
    return side * (elbow[0] + (CAST[who].shoulder - SHOULDER[0]) * 0.8), elbow[1]


def _mirrored(side: int, point: Point) -> Point:
    return side * point[0], point[1]


def _shear(pose: Pose) -> float:
    return _rounded((pose.right.lean - pose.left.lean) / -SHOULDER[1], 0.04)


def _rounded(value: float, step: float) -> float:
    return round(value / step) * step
