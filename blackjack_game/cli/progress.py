"""A progress bar on standard error, where that is a terminal."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int) -> Iterable[T]:
    return tqdm(items, total=total, disable=None, leave=False, unit="", unit_scale=True)
