"""Text comes from the system in a text field, and from the keys themselves everywhere else.

While the system's text input is on, an input method swallows the letter keys.
"""

import math

import pygame

from blackjack_game.ui import sdl
from blackjack_game.ui.input import keyboard
from blackjack_game.ui.input.bursts import PAUSE
from blackjack_game.ui.input.intents import Pressed, Typed
from blackjack_game.ui.motion import Clock

_LONGEST_PASTE = 1000
_LONGEST_REMEMBERED = 32


class TextInput:
    def __init__(self, clock: Clock) -> None:
        self.lately: list[Typed] = []
        """What the keys have typed since the last pause or command."""
        self._clock = clock
        self._typed_at = -math.inf
        self._field: pygame.Rect | None = None
        self._applied = False

    @property
    def on(self) -> bool:
        return self._field is not None

    def follow(self, field: pygame.Rect | None) -> None:
        """Call it between frames. An input method lists its candidates beside `field`."""
        if self._applied and field == self._field:
            return
        self._field, self._applied = field, True
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()

    def apply_again(self) -> None:
        """A window that is new, or has the focus again, may have its input method back."""
        self._applied = False

    def of_key(self, event: pygame.event.Event, press: Pressed) -> list[Typed]:
        """What a key types while the system's text input is off."""
        if press.commands or self._clock.now > self._typed_at + PAUSE:
            self.lately = []
        if self.on or not press.types:
            return []
        shifted, bound = keyboard.is_shifted(event), bool(press.commands)
        typed = Typed(keyboard.character(event), shifted=shifted, bound=bound)
        self.lately, self._typed_at = [*self.lately[-_LONGEST_REMEMBERED:], typed], self._clock.now
        return [typed]


def clipboard() -> str:
    """Its text as one line, or "" if it holds none."""
    return " ".join(sdl.clipboard_text()[:_LONGEST_PASTE].split())
