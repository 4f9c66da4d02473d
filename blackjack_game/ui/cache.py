"""Keeps recently used pictures within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from blackjack_game import heap
from blackjack_game.ui.framed import Picture, pixels_kept

P = TypeVar("P", bound=Picture)
_SMALL = 24_000
"""Bytes. Sparks, digits and the like have a share of their own, as large pictures flush a cache."""
_SHARE_OF_SMALL = 0.2
_MOST_UNTIDY = 8_000_000


class _Shelf(OrderedDict[Hashable, P]):
    """The picture used last comes last. cachetools takes ten times as long to find one."""

    def __init__(self, budget: float) -> None:
        super().__init__()
        self._room = budget

    def add(self, key: Hashable, picture: P) -> None:
        self[key] = picture
        self._room -= _bytes_of(picture)
        while self._room < 0:
            self.drop_oldest()

    def drop_oldest(self) -> None:
        self._room += _bytes_of(self.popitem(last=False)[1])


class SurfaceCache(Generic[P]):
    def __init__(self, budget: int) -> None:
        """`budget` is in bytes."""
        self._budget = budget
        self._small = _Shelf[P](budget * _SHARE_OF_SMALL)
        self._large = _Shelf[P](budget * (1 - _SHARE_OF_SMALL))
        self._alive: WeakValueDictionary[Hashable, P] = WeakValueDictionary()
        """What is on the screen is never made again, even if it is more than the budget."""
        self._made_since_trim = 0

    def find(self, key: Hashable) -> P | None:
        for shelf in (self._small, self._large):
            if (picture := shelf.get(key)) is not None:
                shelf.move_to_end(key)
                return picture
        return self._alive.get(key)

    def get(self, key: Hashable, make: Callable[[], P]) -> P:
        if (picture := self.find(key)) is not None:
            return picture
        picture = self._alive[key] = make()
        size = _bytes_of(picture)
        if size <= self._budget / 3:
            (self._small if size < _SMALL else self._large).add(key, picture)
        self._made_since_trim += size
        if self._made_since_trim > _MOST_UNTIDY:
            self.tidy()
        return picture

    def forget_large(self) -> None:
        """Those that are on the screen stay."""
        while self._large:
            self._large.drop_oldest()
        self._made_since_trim = _MOST_UNTIDY // 2 + 1  # The next `tidy` gives them back.

    def tidy(self) -> None:
        """Slow. Gives freed memory back, once enough pictures have been made."""
        if self._made_since_trim > _MOST_UNTIDY / 2:
            self._made_since_trim = 0
            heap.trim()


def _bytes_of(picture: Picture) -> int:
    return pixels_kept(picture) * 4 + 512
