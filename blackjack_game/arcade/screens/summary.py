"""For the pause menu: a run in a few named rows, and its code."""

from typing import Any

from blackjack_game.arcade import codes
from blackjack_game.arcade.runs import code_of
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.painter import LEFT, Painter


class RunSummary(Dialog):
    width = 1400.0

    def __init__(self, mode: RunMode[Any], rows: list[tuple[str, str]]) -> None:
        super().__init__(mode.ctx, _("This Run"))
        code = _("Challenge code"), codes.write(code_of(mode.run))
        self._rows = [*rows, code] if mode.shows_code else rows

    def spoken(self) -> str:
        return "\n".join(f"{name}: {text}" for name, text in self._rows)

    def body_height(self) -> float:
        return min(sum(self._heights), self.ctx.canvas.box.h - 350)

    @property
    def _heights(self) -> list[float]:
        measure, width = self.ctx.painter.measure, (self._width - 128) * 0.7
        return [max(measure(row[1], theme.BODY, width, 300).height, 60) + 24 for row in self._rows]

    def paint_body(self, painter: Painter, body: Box) -> None:
        squeeze = body.h / sum(self._heights)
        for (name, text), height in zip(self._rows, self._heights, strict=True):
            row, body = body.cut_top(height * squeeze)
            painter.panel(row.inset(0, 4), theme.PANEL, None, 14)
            right, left = row.inset(16, 6).cut_right((row.w - 32) * 0.7, 12)
            painter.text(name, left, theme.STRONG.tinted(theme.GOLD), LEFT)
            painter.text(text, right, theme.BODY, LEFT)
