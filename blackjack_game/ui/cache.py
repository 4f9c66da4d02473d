"""Keeps recently used surfaces within a budget of memory."""

from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

import pygame
from cachetools import LRUCache

from blackjack_game import heap


class SurfaceCache:
    def __init__(self, budget: int) -> None:
        """`budget` is in bytes."""
        self._surfaces: LRUCache[Hashable, pygame.Surface] = LRUCache(budget, _bytes_of)
        self._alive: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        """What is on the screen is never made again, even if it is more than the budget."""
        self._made_since_trim = 0

    def find(self, key: Hashable) -> pygame.Surface | None:
        try:
            return self._surfaces[key]
        except KeyError:
            return self._alive.get(key)

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := self.find(key)) is not None:
            return surface
        surface = self._alive[key] = make()
        if (size := _bytes_of(surface)) <= self._surfaces.maxsize:
            self._surfaces[key] = surface
        self._made_since_trim += size
        self.tidy(1)
        return surface

    def tidy(self, share: float = 0.5) -> None:
        """Slow. Gives freed memory back, once that share of the budget has been made."""
        if self._made_since_trim > self._surfaces.maxsize * share:
            self._made_since_trim = 0
            heap.trim()


def _bytes_of(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height() * 4 + 512
