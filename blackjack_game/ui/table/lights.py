"""The room's lights: low before a deciding card, and bright for a win."""

from blackjack_game.ui import backdrop
from blackjack_game.ui.motion import STEADY, Clock, Span, Tween
from blackjack_game.ui.painter import Painter

_FADE = 0.3


class Lights:
    def __init__(self, clock: Clock, real_time: Clock) -> None:
        self._real_time = real_time
        self._hush = Tween(clock)
        self._flares: list[tuple[Span, float, str, float]] = []

    @property
    def hushed(self) -> bool:
        return bool(self._hush.target)

    def hush(self, on: bool) -> None:
        self._hush.go(on, _FADE if on else _FADE / 2, STEADY)

    def flare(self, colour: str, strength: float, seconds: float, delay: float = 0) -> None:
        """At a `strength` of 1 the lamps also chase."""
        flare = Span(self._real_time, seconds, delay), seconds, colour, strength
        self._flares = [*(old for old in self._flares if not old[0].over), flare]

    def rest(self) -> None:
        self._flares = []

    def draw(self, painter: Painter, shape: backdrop.TableShape, felt: str) -> None:
        if hush := self._hush.value:
            backdrop.draw_lamps(painter, shape, felt, 1 - hush)
            return
        for span, seconds, colour, strength in self._flares:
            if span.begun and not span.over:
                time = span.progress * seconds
                # Each new level redraws every lamp, so they come on at once and fade in two steps.
                level = strength * (1 if seconds - time > _FADE else 0.5)
                chase = time if strength == 1 else None
                backdrop.draw_lamps(painter, shape, felt, 1 + level, colour, chase)
                return
