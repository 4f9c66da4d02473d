"""What differs between the game on a desktop and in a kiosk."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from blackjack_game.storage.settings import Settings
from blackjack_game.ui.service import Service

if TYPE_CHECKING:
    from blackjack_game.scenes.mode import Mode


class Host(Service):
    def start(self) -> None:
        raise NotImplementedError

    def go_home(self) -> None:
        raise NotImplementedError

    def pause(self, mode: Mode) -> None:
        raise NotImplementedError

    def report(self, notice: str) -> None:
        """Passes on a message about the save."""
        raise NotImplementedError

    def remember(self, settings: Settings) -> None:
        """A player has changed them."""

    def run_frame(self, frame: Callable[[], bool], dt: float) -> bool:
        return frame()
