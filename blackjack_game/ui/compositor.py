"""Redraws only what differs from the last frame."""

from itertools import compress, count, filterfalse
from operator import itemgetter, ne

import pygame

from blackjack_game.ui.framed import Framed, Picture

Stamp = tuple[Picture, tuple[int, int, int, int], int]
"""A picture, where it lies in pixels, and its opacity. Pictures never change once stamped."""
_SPARE = 4000
"""Drawing one more area costs about as much as this many pixels."""
_place = itemgetter(1)


class Compositor:
    def __init__(self) -> None:
        self._last: list[Stamp] = []

    def forget(self) -> None:
        """The window's pixels were lost."""
        self._last = []

    def compose(self, screen: pygame.Surface, stamps: list[Stamp]) -> list[pygame.Rect]:
        """Brings `screen` up to date, and returns the parts that changed."""
        if stamps == self._last:
            return []
        dirty = _merged(self._changed(stamps), screen.get_rect())
        self._last = stamps
        if not dirty:
            return []
        around = dirty[0].unionall(dirty)
        near = [stamps[index] for index in around.collidelistall([*map(_place, stamps)])]
        places = [*map(pygame.Rect, map(_place, near))]
        for area in dirty:
            screen.set_clip(area)
            draw(screen, _unhidden([near[index] for index in area.collidelistall(places)], area))
        screen.set_clip(None)
        return dirty

    def _changed(self, stamps: list[Stamp]) -> list[pygame.Rect]:
        was, now = _without_common_start(self._last, stamps)
        was, now = _without_common_start(was[::-1], now[::-1])
        changed = set(now).symmetric_difference(was)
        was, now = (list(filterfalse(changed.__contains__, each)) for each in (was, now))
        if was != now:
            changed.update(now[len(was) :], was[len(now) :])
            for pair in zip(was, now, strict=False):
                if pair[0] != pair[1]:
                    changed.update(pair)
        return [pygame.Rect(stamp[1]) for stamp in changed]


def draw(screen: pygame.Surface, stamps: list[Stamp]) -> None:
    for picture, place, alpha in stamps:
        if isinstance(picture, Framed):
            picture.draw(screen, place[0], place[1], alpha)
        elif alpha < 255:
            picture.set_alpha(alpha)
            screen.blit(picture, place)
            picture.set_alpha(255)
        else:
            screen.blit(picture, place)


def _unhidden(stamps: list[Stamp], area: pygame.Rect) -> list[Stamp]:
    for index in range(len(stamps) - 1, 0, -1):
        picture, place, alpha = stamps[index]
        if isinstance(picture, Framed) and alpha == 255 and picture.hides(area, *place[:2]):
            return stamps[index:]
    return stamps


def _without_common_start(one: list[Stamp], other: list[Stamp]) -> tuple[list[Stamp], list[Stamp]]:
    start = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
    return one[start:], other[start:]


def _merged(areas: list[pygame.Rect], screen: pygame.Rect) -> list[pygame.Rect]:
    """Joins two areas only where that is no more to draw. The rest may overlap."""
    merged: list[pygame.Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        touched = area.collidelistall(merged)
        if touched and merged[touched[0]].contains(area):
            continue
        for index in reversed(touched):
            both = area.union(other := merged[index])
            if both.w * both.h <= area.w * area.h + other.w * other.h + _SPARE:
                area = both
                del merged[index]
        merged.append(area)
    if sum(map(_pixels, merged)) >= _pixels(screen):
        return [screen]
    return [_unaligned(area).clip(screen) for area in merged if area.colliderect(screen)]


def _unaligned(area: pygame.Rect) -> pygame.Rect:
    """SDL copies aligned rows past the processor's cache, which triples the cost of an area."""
    return area if area.x % 4 else area.inflate(2, 0)


def _pixels(area: pygame.Rect) -> int:
    return area.w * area.h
