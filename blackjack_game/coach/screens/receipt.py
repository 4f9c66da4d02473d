"""The receipt: where a result came from, the accuracy, and the costliest mistakes."""

from collections.abc import Callable, Mapping
from functools import partial

from blackjack_game.coach import receipt_words as words
from blackjack_game.coach.recorder import RoundRecorder
from blackjack_game.coach.screens.heat_map import HeatMap
from blackjack_game.coach.screens.mistake_tiles import mistake_tiles
from blackjack_game.coach.screens.signs import draw_sign
from blackjack_game.coach.screens.slip import draw_slip
from blackjack_game.coach.tally import Tally
from blackjack_game.i18n import N_, _, money, ngettext, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Button, Widget


class ReceiptPage(Page):
    ctx: GameContext
    style = CAGE
    fixed_title = N_("Receipt")

    def __init__(
        self,
        ctx: GameContext,
        recorder: RoundRecorder,
        tallies: Mapping[str, Callable[[], Tally]],
        *,
        visit: bool,
    ) -> None:
        super().__init__(ctx)
        self._recorder, self._tallies, self._visit = recorder, tallies, visit
        self.name = next(iter(tallies))
        self.tally = Tally()
        self._behind = False

    @property
    def status(self) -> str:
        if self._behind:
            return _("Adding up the last round…")
        if not self.tally.rounds:
            return _("Play a round at any table, and the receipt begins.")
        return super().status or _("A right move can lose, and a wrong one can win.")

    def spoken(self) -> str:
        tally = self.tally
        parts = [f"{item.name}: {money(item.cents, signed=True)}" for item in words.items(tally)]
        result = f"{_('Result')}: {money(tally.net, signed=True)}"
        accuracy = f"{_('Accuracy')}: {words.accuracy(tally)}"
        said = [self.name, self._span, *parts, result, accuracy, words.decisions(tally)]
        last = _("Costliest mistakes") + "." if tally.mistakes else self._no_mistakes
        return ". ".join([*said, last])

    def content(self, body: Box) -> list[Widget]:
        self._behind, self.tally = self._recorder.behind, self._tallies[self.name]()
        tabs: list[Widget] = []
        if len(self._tallies) > 1:
            bar, body = body.cut_top(76, 14)
            tabs = list(map(Widget.at, self._tabs(), bar.columns(len(self._tallies), 12, 420)))
        if self.ctx.canvas.tall:
            self._slip, rest = body.cut_top(body.h * 0.46, 16)
        else:
            self._slip, rest = body.cut_left(body.w * 0.44, 28)
        self._score, rest = rest.cut_top(124, 8)
        self._caption, self._list = rest.cut_top(52, 4)
        return [*tabs, *mistake_tiles(self.ctx, self.tally.mistakes, self._list)]

    def _tabs(self) -> list[Widget]:
        return [
            Button(
                f"player-{place}",
                name,
                partial(setattr, self, "name", name),
                theme.RICH if name == self.name else theme.PLAIN,
            )
            for place, name in enumerate(self._tallies, 1)
        ]

    def buttons(self) -> list[Widget]:
        def show() -> None:
            self.ctx.scenes.push(HeatMap(self.ctx, self._recorder.troubles(self.name), self.name))

        about = _("Your mistakes at the tables, on the chart.")
        return [Button("trouble", _("Where I go wrong"), show, theme.COOL, about=about)]

    @property
    def _span(self) -> str:
        count = self.tally.rounds
        if self._visit:
            text = ngettext("{count} round at this table", "{count} rounds at this table", count)
        else:
            text = ngettext("{count} round in all", "{count} rounds in all", count)
        return text.format(count=number(count))

    @property
    def _no_mistakes(self) -> str:
        return _("Not one mistake.") if self.tally.decisions else _("No move has been graded yet.")

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.reuse(self, (self.name, self.tally, body), partial(self._paint, painter))

    def _paint(self, painter: Painter) -> None:
        tally = self.tally
        draw_slip(painter, self._slip, self.name, self._span, tally)
        painter.panel(self._score, theme.NAVY, theme.BRASS, 20)
        figure, rest = self._score.inset(24, 14).cut_left(210, 20)
        painter.text(words.accuracy(tally), figure, theme.TITLE.sized(68))
        track, rest = rest.cut_bottom(20, 10)
        name, count = rest.cut_left(rest.w * 0.4, 8)
        painter.text(_("Accuracy"), name, theme.STRONG.sized(34), LEFT)
        painter.text(words.decisions(tally), count, theme.SMALL, RIGHT)
        painter.panel(track, theme.PANEL, theme.LINE, 10, 1)
        if tally.accuracy:
            painter.panel(track._replace(w=max(20, track.w * tally.accuracy)), theme.MINT, None, 10)
        if tally.mistakes:
            painter.text(_("Costliest mistakes"), self._caption.inset(8, 0), theme.HEADING, LEFT)
            return
        box = self._caption._replace(
            y=self._caption.y + 8, h=self._list.bottom - self._caption.y - 8
        )
        painter.panel(box, theme.PANEL, theme.LINE, 20)
        if tally.decisions:
            star, box = box.middle(h=220).cut_top(130, 10)
            draw_sign(painter, "star", star.middle(130, 130), theme.GOLD)
        painter.text(self._no_mistakes, box.inset(24, 0), theme.STRONG.sized(38))
