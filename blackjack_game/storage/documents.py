"""Typed values that features keep in the save, each as one JSON row."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import msgspec

T = TypeVar("T")


class BadDocument(ValueError):
    """The stored text is not a usable value of the document's type."""


class Change(NamedTuple):
    key: str
    text: str | None
    """None removes the document."""


@dataclass(frozen=True)
class Document(Generic[T]):
    """Dataclasses are stored as JSON objects, and named tuples as arrays.

    A field that is added later needs a default, so that older saves still read.
    """

    key: str
    """The feature's name, a dot and the document's name, as in `arcade.scores`."""
    kind: type[T]
    default: T
    check: Callable[[T], object] | None = None
    """Raises if a value of the right type still cannot be used."""

    def read(self, text: str | None) -> T:
        """Raises BadDocument."""
        if text is None:
            return deepcopy(self.default)
        try:
            value = msgspec.json.decode(text, type=self.kind)
            if self.check:
                self.check(value)
        except Exception as error:  # A check runs the game's own code, which may raise anything.
            raise BadDocument(f"{self.key}: {error!r}") from error
        return value

    def change(self, value: T | None) -> Change:
        """For `Store.put_all`. A value of the wrong type raises now, not at the next launch."""
        if value is None:
            return Change(self.key, None)
        data = msgspec.json.encode(value)
        msgspec.json.decode(data, type=self.kind)
        return Change(self.key, data.decode())
