"""What differs between a run at home and one in a kiosk."""

from collections.abc import Callable
from dataclasses import dataclass

from blackjack_game.arcade.run import Run
from blackjack_game.arcade.saves import RUN


@dataclass(frozen=True, kw_only=True)
class Venue:
    key: str = RUN
    """Where the run is stored."""
    again: Callable[[], object] | None = None
    finished: Callable[[Run], object] | None = None
    """Called once, when the run has been taken out of the save."""
    again_detail: Callable[[], str] | None = None
    blocked: frozenset[str] = frozenset()
    initials_seconds: float | None = None
    public: bool = False
    """True in a kiosk: every run has the lesson, and no seed is played twice."""
