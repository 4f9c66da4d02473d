"""What differs between a run at home and one in a kiosk."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from blackjack_game.arcade.saves import Attempt, Keeper


@dataclass(frozen=True, kw_only=True)
class Venue:
    again: Callable[[Attempt[Any]], object]
    """Starts a run like the one that has ended, on fresh cards."""
    keeper: Keeper | None = None
    again_detail: Callable[[], str] | None = None
    blocked: frozenset[str] = frozenset()
    initials_seconds: float | None = None
    public: bool = False
    """True in a kiosk: every run has the lesson, and no seed is played twice."""
