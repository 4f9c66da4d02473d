"""For the pause menu: the twist, the perks held and the code."""

from blackjack_game.arcade import codes
from blackjack_game.arcade.edition1 import words
from blackjack_game.arcade.runs import code_of
from blackjack_game.arcade.screens.edition1.mode import ArcadeMode
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.words import dealers


class ThisRun(Dialog):
    width = 1400.0

    def __init__(self, mode: ArcadeMode) -> None:
        super().__init__(mode.ctx, _("This Run"))
        run, twist = mode.run, words.TWISTS[mode.run.dealer.key]
        self._rows = [
            (dealers.name(run.dealer.key), f"{_(twist.meaning)} {words.overruled(run)}".strip())
        ]
        self._rows += [(words.perk_name(perk), words.perk_effect(perk)) for perk in run.perks]
        if not run.perks:
            self._rows.append((_("Score"), " ".join(words.lessons())))
        if mode.shows_code:
            self._rows.append((_("Challenge code"), codes.write(code_of(run))))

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
