"""Choices that are made apart, and played together once the last is in."""

from collections.abc import Mapping
from typing import Generic, TypeVar

T = TypeVar("T")


class Ballot(Generic[T]):
    def __init__(self, options: Mapping[int, tuple[T, ...]]) -> None:
        """`options` are by seat id, in the order in which the choices will be played."""
        self.options = options
        self._chosen: dict[int, T] = {}

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.options if seat not in self._chosen]

    def cast(self, seat: int, choice: T) -> None:
        """A seat may change its mind while others are still choosing."""
        assert choice in self.options[seat]
        self._chosen[seat] = choice

    def opened(self) -> dict[int, T]:
        """There is no other way to read a choice, so no screen can show one early."""
        assert not self.waiting
        return {seat: self._chosen[seat] for seat in self.options}
