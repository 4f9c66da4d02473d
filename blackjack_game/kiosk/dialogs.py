"""What can come up over a game at a cabinet. Nothing here leads out of the kiosk."""

import math
from collections.abc import Callable
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import Span
from blackjack_game.ui.page import CardDialog, Dialog
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.questions import close_then
from blackjack_game.ui.widgets import Button, Widget

_DIAL = 300
_TICKS_FROM = 5


class KioskPause(CardDialog):
    ctx: GameContext

    def __init__(self, ctx: GameContext, table: Table, end: Callable[[], None]) -> None:
        super().__init__(ctx, _("Paused"))
        self._table, self._end = table, end

    def buttons(self) -> list[Widget]:
        ctx = self.ctx
        ask = close_then(ctx, lambda: ctx.scenes.push(EndGame(ctx, self._end)))
        return [
            Button("resume", _("Resume"), self.back, theme.GO),
            Button(
                "how-to-play",
                _("How to Play"),
                lambda: ctx.scenes.push(HowToPlay(ctx, self._table)),
            ),
            Button("end-game", _("End Game"), ask, theme.STOP),
        ]


class EndGame(Dialog):
    def __init__(self, ctx: Context, end: Callable[[], None]) -> None:
        buttons = [
            Button("keep-playing", _("Keep Playing"), self.back, theme.GO),
            Button("end-game", _("End Game"), end, theme.STOP),
        ]
        super().__init__(ctx, _("End this game?"), _("You cannot come back to it."), buttons)


class StillThere(Dialog):
    """The kiosk closes it on any input, which is never taken as a move."""

    def __init__(self, ctx: Context, seconds: int, clear: Callable[[], None]) -> None:
        super().__init__(
            ctx,
            _("Are you still there?"),
            _("Press anything to keep playing, or this game will end."),
            [Button("still-here", _("Keep Playing"), self.back, theme.GO)],
        )
        self._seconds, self._clear = seconds, clear
        self._counting = Span(ctx.clock, seconds)
        self.left = seconds

    def opened(self) -> None:
        super().opened()
        self.ctx.audio.play("turn")

    def update(self, dt: float) -> None:
        before = self.left
        self.left = math.ceil(self._seconds * (1 - self._counting.progress))
        if self.left <= 0:
            self._clear()
        elif self.left != before and self.left <= _TICKS_FROM:
            self.ctx.audio.play("clock")

    def body_height(self) -> float:
        return _DIAL + 110

    def paint_body(self, painter: Painter, body: Box) -> None:
        top, words = body.cut_top(_DIAL, 20)
        dial, share = top.middle(_DIAL), self.left / self._seconds
        colour = painter.ink(theme.ROSE if self.left <= _TICKS_FROM else theme.CYAN)
        ring = partial(shapes.picture, body=_ring(painter.pixels(_DIAL), share, colour))
        painter.picture(("countdown", share, colour), dial, ring)
        painter.text(str(self.left), dial.inset(50), theme.TITLE.sized(130).tinted(theme.IVORY))
        painter.text(self.text, words, theme.BODY.sized(34))


def _ring(side: int, share: float, colour: str) -> str:
    middle, radius = side / 2, side * 0.45
    angle = 2 * math.pi * min(share, 0.9999)
    end = f"{middle + radius * math.sin(angle)} {middle - radius * math.cos(angle)}"
    stroke = f'fill="none" stroke-width="{side * 0.075}"'
    return (
        f'<circle cx="{middle}" cy="{middle}" r="{radius}" {stroke} stroke="{theme.RAISED}"/>'
        f'<path d="M{middle} {middle - radius} A{radius} {radius} 0 {int(share > 0.5)} 1 {end}" '
        f'{stroke} stroke="{colour}" stroke-linecap="round"/>'
    )
