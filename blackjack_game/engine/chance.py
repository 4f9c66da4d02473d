"""Repeatable random numbers. Those of `random` may change between Python versions."""

import struct
from _blake2 import blake2b  # hashlib offers this same one, but loads 4 MB of OpenSSL with it.
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_WORDS = struct.Struct(">8Q")


class Chance:
    """Random numbers seeded by `labels`. Saved games rely on them, so they must never change."""

    def __init__(self, *labels: int | str) -> None:
        self._label = ":".join(map(str, labels))
        self._blocks = 0
        self._words: list[int] = []

    def below(self, limit: int) -> int:
        """0 to `limit` - 1. The bias is under `limit` in 2**64."""
        return (self._words or self._more_words()).pop() * limit >> 64

    def take(self, items: list[T]) -> T:
        """Removes and returns any one item: a single step of a Fisher–Yates shuffle."""
        place = (self._words or self._more_words()).pop() * len(items) >> 64
        item, items[place] = items[place], items[-1]
        del items[-1]
        return item

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [self.take(left) for _ in items]

    def _more_words(self) -> list[int]:
        block = blake2b(f"{self._label}:{self._blocks}".encode()).digest()
        self._words = list(_WORDS.unpack(block))
        self._blocks += 1
        return self._words
