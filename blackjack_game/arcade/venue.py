"""What differs between a run at home and one in a kiosk."""

from collections.abc import Callable
from dataclasses import dataclass

from blackjack_game.arcade.saves import Keeper


@dataclass(frozen=True, kw_only=True)
class Venue:
    keeper: Keeper | None = None
    again: Callable[[], object] | None = None
    again_detail: Callable[[], str] | None = None
    blocked: frozenset[str] = frozenset()
    initials_seconds: float | None = None
    public: bool = False
    """True in a kiosk: every run has the lesson, and no seed is played twice."""
