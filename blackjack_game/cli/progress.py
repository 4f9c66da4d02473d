"""A progress bar on standard error, where that is a terminal."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

from blackjack_game.engine import Rules
from blackjack_game.odds import chart_keys
from blackjack_game.odds.counting import System
from blackjack_game.odds.indices import Indices, indices

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, label: str = "") -> Iterable[T]:
    scaled = total >= 1000
    return tqdm(items, label, total=total, disable=None, leave=False, unit="", unit_scale=scaled)


def indices_with_progress(rules: Rules, system: System) -> Indices:
    headings = chart_keys.columns(rules)
    return indices(rules, system, with_progress(headings, len(headings), "Indices"))
