"""A badge that says for a moment that a pad has come, gone or been claimed."""

from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Canvas
from blackjack_game.ui.input.pads import Pads
from blackjack_game.ui.motion import Clock, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.service import Service

_SECONDS = 2.5
_STYLE = theme.STRONG.sized(28)


class PadNews(Service):
    def __init__(self, pads: Pads, clock: Clock) -> None:
        self._clock = clock
        self._text, self._span = "", Span(clock)
        pads.watchers.append(self._plugged)

    @property
    def text(self) -> str:
        return "" if self._span.over else self._text

    def say(self, text: str) -> None:
        self._text, self._span = text, Span(self._clock, _SECONDS)

    def _plugged(self, number: int, came: bool) -> None:
        text = _("Pad {number} is ready.") if came else _("Pad {number} is unplugged.")
        self.say(text.format(number=number))

    def draw(self, painter: Painter) -> None:
        if self.text:
            badge = badge_box(painter.canvas)
            painter.panel(badge, theme.NAVY, theme.CYAN, 24, 3)
            painter.text(self.text, badge.inset(20, 6), _STYLE)


def badge_box(canvas: Canvas) -> Box:
    """It covers the whole of the table's name, the least needed text at the top."""
    return Box(8, 4, 404 if canvas.tall else min(canvas.box.w / 2 - 350, 550), 120)
