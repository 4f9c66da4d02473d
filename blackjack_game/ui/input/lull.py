"""Tells a deliberate press from one more in a burst of presses."""

from blackjack_game.ui.input.intents import Command, Intent, PointerDown, Pressed
from blackjack_game.ui.input.keymaps import COIN_DOOR
from blackjack_game.ui.motion import Clock, Span

_NOT_MASHING = {Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, *COIN_DOOR}


class Lull:
    """After `require`, it is over only once no button has been pressed for `seconds`."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds = clock, seconds
        self._quiet = Span(clock)

    @property
    def over(self) -> bool:
        return self._quiet.over

    def require(self) -> None:
        self._quiet = Span(self._clock, self._seconds)

    def notice(self, intent: Intent) -> None:
        button = isinstance(intent, Pressed) and intent.commands - _NOT_MASHING
        if not self.over and (button or isinstance(intent, PointerDown)):
            self.require()
