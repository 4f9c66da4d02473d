"""What the screens between hands share: a script that plays, and that a press hurries."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from blackjack_game.arcade.runs import R
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.geometry import Point
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.table.effects import Sparks
from blackjack_game.ui.widgets import Button


class Interlude(Screen, Generic[R]):
    ctx: GameContext
    status_plate = True
    in_play = True
    goes_back = False
    length = 0.0
    """Seconds of script. Until they are over, a press skips to their end and does no more."""

    def __init__(self, mode: RunMode[R]) -> None:
        super().__init__(mode.ctx)
        self.mode: RunMode[R] = mode
        self.run: R = mode.run
        self.time = 0.0
        self._cues: list[tuple[float, Callable[[], object]]] = []
        self._sparks: list[Sparks] = []

    @property
    def reduced_motion(self) -> bool:
        return self.ctx.settings.reduced_motion

    def sound(self, at: float, name: str, step: int = 0) -> None:
        self._cues.append((at, partial(self.ctx.audio.play, name, step=step)))

    def sparks(self, at: float, centre: Callable[[], Point]) -> None:
        def burst() -> None:
            if not self.reduced_motion:
                self._sparks.append(Sparks(Span(self.ctx.clock, 1.3), centre(), 28, 620))

        self._cues.append((at, burst))

    def since(self, start: float, seconds: float) -> float:
        """From 0 to 1 over this stretch of the script."""
        return min(1, max(0, (self.time - start) / seconds))

    def moving(self, start: float, seconds: float) -> float:
        """As `since`, but already there under reduced motion."""
        return 1 if self.reduced_motion else self.since(start, seconds)

    def update(self, dt: float) -> None:
        self.time += dt
        due = [cue for cue in self._cues if cue[0] <= self.time]
        self._cues = [cue for cue in self._cues if cue[0] > self.time]
        for at, happen in due:
            if at > self.time - 0.7:
                happen()

    @property
    def busy(self) -> bool:
        return self.time < self.length

    def hurry(self) -> None:
        self.time = self.length

    def back(self) -> None:
        self.ctx.host.pause(self.mode)

    def menu_button(self) -> Button:
        """For a screen that waits, so that a mouse or a finger can leave it too."""
        return Button("menu", _("Menu"), self.back, command=Command.MENU)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        for sparks in self._sparks:
            if not sparks.span.over:
                sparks.draw(painter)
