"""A life that begins part of the way through a tour, where random presses seldom get to."""

from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

import pygame

from blackjack_game.engine.cards import DECK
from tools import gallery
from tools.driver import Driver
from tools.monkey import checks
from tools.monkey.life import Findings, Life

_SIZES = (400, 270), (270, 440)
_SPARE_CARDS = " ".join(map(str, DECK * 20))


class _Arrived(BaseException):
    """It passes through the tour's own code."""


class GuidedLife(Life):
    def __init__(self, folder: Path, tour: str, chance: Random, findings: Findings) -> None:
        self._tour, self._flags = gallery.load(tour)
        self._wanted: set[str] = set()
        super().__init__(folder, "guided", chance, findings)

    def _launch(self, folder: Path) -> None:
        Driver.__init__(self, folder, self._chance.choice(_SIZES), **self._flags)

    def sit(self, cards: str, *table: Any, **players: Any) -> None:
        """A tour stacks only the cards that it needs, and the monkey plays on past them."""
        super().sit(f"{cards} {_SPARE_CARDS}", *table, **players)

    def follow_to(self, wanted: set[str]) -> bool:
        """Stops at the first of these screens or games. False if the tour has none of them."""
        self._wanted = wanted
        try:
            with mock.patch.object(self.app, "_draw", bool):
                self.settle()
                list(self._tour(self))
        except _Arrived:
            self._begin_checks()
            # Some screens would be gone after any step of time.
            self._checked_frame((), 0)
            return True
        return False

    def frame(self, *events: pygame.event.Event, dt: float = 0) -> None:
        if self._auditor:
            super().frame(*events, dt=dt)
        elif self._wanted:
            self.app.frame(events, dt)
            # A tour may pose a screen where the game never shows it, with no way on.
            if self._wanted.intersection(self.kinds) and checks.has_a_way_on(self.app):
                raise _Arrived
