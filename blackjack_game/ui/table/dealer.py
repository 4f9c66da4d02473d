"""The dealer in person."""

from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import Clock, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.table_layout import TableLayout

HOSTS = {
    "vegas": "vera",
    "downtown": "duke",
    "riviera": "lola",
    "five-card": "otto",
    "game-21": "hazel",
    "first-to-21": "mei",
}
MOODS = ("idle", "blink", "happy", "smug", "shocked", "peek")
_BLINK_EVERY, _BLINK_LASTS = 4.3, 0.16
_SPEECH = theme.BODY.tinted(theme.NAVY).sized(28)


class Dealer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._mood, self._feeling = "idle", Span(clock)
        self.line, self._talking = "", Span(clock)

    def react(self, mood: str, seconds: float = 1.8) -> None:
        self._mood, self._feeling = mood, Span(self._clock, seconds)

    def say(self, line: str, seconds: float = 3) -> None:
        self.line, self._talking = line, Span(self._clock, seconds)

    @property
    def saying(self) -> str:
        return "" if self._talking.over else self.line

    @property
    def mood(self) -> str:
        if not self._feeling.over:
            return self._mood
        return "blink" if self._clock.now % _BLINK_EVERY > _BLINK_EVERY - _BLINK_LASTS else "idle"

    def draw(self, painter: Painter, who: str, layout: TableLayout) -> None:
        painter.sprite(f"dealers/{who}/{self.mood}", layout.bust)
        if self._talking.over:
            return
        time, room = self._talking.progress, layout.bubble
        fitted = painter.measure(self.line, _SPEECH, room.w - 56, room.h - 12)
        box = Box(
            room.x + 16,
            room.centre[1] - fitted.height / 2 - 10,
            fitted.width + 40,
            fitted.height + 20,
        )
        with painter.moved(alpha=min(time, 1 - time) * 16):
            tail = Box(room.x, room.centre[1] - 11, 18, 22)
            painter.picture("tail", tail, lambda size: shapes.arrow(size, theme.IVORY, -1))
            painter.panel(box, theme.IVORY, None, 18)
            painter.text(self.line, Box.around(box.centre, room.w - 56, room.h - 12), _SPEECH)
