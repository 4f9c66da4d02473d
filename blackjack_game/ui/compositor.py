"""Redraws only what differs from the last frame."""

from itertools import compress, count, filterfalse
from operator import ne

import pygame

Stamp = tuple[pygame.Surface, tuple[int, int, int, int], int]
"""A surface, where it lies in pixels, and its opacity. Surfaces never change once stamped."""
_SPARE = 4000
"""Drawing one more area costs about as much as this many pixels."""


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
        places = [stamp[1] for stamp in stamps]
        for area in dirty:
            screen.set_clip(area)
            for index in area.collidelistall(places):
                surface, place, alpha = stamps[index]
                if alpha < 255:
                    surface.set_alpha(alpha)
                    screen.blit(surface, place)
                    surface.set_alpha(255)
                else:
                    screen.blit(surface, place)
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
    return [area.clip(screen) for area in merged if area.colliderect(screen)]


def _pixels(area: pygame.Rect) -> int:
    return area.w * area.h
