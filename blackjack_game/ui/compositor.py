"""Redraws only what differs from the last frame."""

from collections.abc import Iterable
from itertools import compress, count, filterfalse, repeat
from operator import attrgetter, itemgetter, mul, ne

import pygame

from blackjack_game.ui.framed import Framed, Picture

Stamp = tuple[Picture, tuple[int, int, int, int], int]
"""A picture, where it lies in pixels, and its opacity. Pictures never change once stamped."""
_SPARE = 4000
"""Drawing one more area costs about as much as this many pixels."""
_NOTHING = pygame.Rect(0, 0, 0, 0)
_picture, _place = itemgetter(0), itemgetter(1)
_width, _height = attrgetter("w"), attrgetter("h")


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
        near = [*map(stamps.__getitem__, around.collidelistall([*map(_place, stamps)]))]
        places = [*map(pygame.Rect, map(_place, near))]
        covers = [*compress(count(), map(isinstance, map(_picture, near), repeat(Framed)))]
        solid = [_solid_part(near[index]) for index in covers]
        for area in dirty:
            screen.set_clip(area)
            touched = area.collidelistall(places)
            for cover in reversed(area.collidelistall(solid)):
                if solid[cover].contains(area):
                    del touched[: touched.index(covers[cover])]
                    break
            draw(screen, map(near.__getitem__, touched))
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
        return [*map(pygame.Rect, map(_place, changed))]


def draw(screen: pygame.Surface, stamps: Iterable[Stamp]) -> None:
    for picture, place, alpha in stamps:
        if isinstance(picture, Framed):
            picture.draw(screen, place[0], place[1], alpha)
        elif alpha < 255:
            picture.set_alpha(alpha)
            screen.blit(picture, place)
            picture.set_alpha(255)
        else:
            screen.blit(picture, place)


def _solid_part(stamp: Stamp) -> pygame.Rect:
    """Nothing under it shows through."""
    picture, (x, y, _w, _h), alpha = stamp
    return picture.solid.move(x, y) if alpha == 255 and isinstance(picture, Framed) else _NOTHING


def _without_common_start(one: list[Stamp], other: list[Stamp]) -> tuple[list[Stamp], list[Stamp]]:
    start = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
    return one[start:], other[start:]


def _merged(areas: list[pygame.Rect], screen: pygame.Rect) -> list[pygame.Rect]:
    """Joins two areas only where that is no more to draw. The rest may overlap."""
    merged: list[pygame.Rect] = []
    for area in sorted(areas, key=_width, reverse=True):
        for index in reversed(area.collidelistall(merged)):
            both = area.union(other := merged[index])
            if both == other:
                break
            if both.w * both.h <= area.w * area.h + other.w * other.h + _SPARE:
                area = both
                del merged[index]
        else:
            merged.append(area)
    if sum(map(mul, map(_width, merged), map(_height, merged))) >= screen.w * screen.h:
        return [screen]
    # SDL copies aligned rows past the processor's cache, which triples the cost of an area.
    unaligned = (area if area.x % 4 else area.inflate(2, 0) for area in merged)
    return [*filter(None, map(screen.clip, unaligned))]
