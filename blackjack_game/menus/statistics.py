"""One player's totals and bankroll chart, and the way to rename or delete them."""

from functools import partial

from blackjack_game.i18n import _, money, number, percent
from blackjack_game.menus.bankroll_chart import draw_chart
from blackjack_game.menus.face_picker import face_button
from blackjack_game.menus.history import History
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.questions import ask_name, confirm
from blackjack_game.ui.table.looks import FACE, look_of
from blackjack_game.ui.widgets import Button, Widget


class Statistics(Page):
    ctx: GameContext
    style = CAGE

    def __init__(self, ctx: GameContext, name: str) -> None:
        super().__init__(ctx)
        account = ctx.store.account(name)
        assert account
        self.account, self.focus = account, "back"

    @property
    def title(self) -> str:
        return self.account.name

    def content(self, body: Box) -> list[Widget]:
        self.account = self.ctx.store.account(self.account.name) or self.account
        store, name = self.ctx.store, self.account.name
        box = self._parts(body)[1].inset(32, 20).cut_top(112)[0].cut_left(112)[0]
        keep = partial(store.put, FACE, player=name)
        return [face_button(self.ctx, "face", name, look_of(store, name), keep, box)]

    def _parts(self, body: Box) -> tuple[Box, Box]:
        """For the figures, and for the chart."""
        return body.cut_bottom(560, 20) if self.ctx.canvas.tall else body.cut_left(560, 24)

    def spoken(self) -> str:
        facts = [
            (_("Bankroll"), money(self.account.bankroll)),
            *self.figures(),
            *((label, number(count)) for label, count, _colour in self.results()),
        ]
        return " ".join(f"{label}: {value}." for label, value in facts)

    def figures(self) -> list[tuple[str, str]]:
        career = self.account.career
        return [
            (_("Rounds"), number(career.rounds)),
            (_("Blackjacks"), number(career.blackjacks)),
            (_("Best streak"), number(career.best_streak)),
            (_("Peak bankroll"), money(career.peak)),
        ]

    def results(self) -> list[tuple[str, int, str]]:
        career = self.account.career
        return [
            (_("Wins"), career.wins, theme.MINT),
            (_("Pushes"), career.pushes, theme.MIST),
            (_("Losses"), career.losses, theme.ROSE),
        ]

    def buttons(self) -> list[Widget]:
        ctx, name = self.ctx, self.account.name
        kept = ctx.store.why_not_delete(name)
        return [
            Button(
                "history", _("History"), lambda: ctx.scenes.push(History(ctx, name)), theme.COOL
            ),
            *(link for feature in ctx.features for link in feature.player_links(name)),
            Button("rename", _("Rename"), self._ask_name),
            Button("delete", _("Delete"), self._ask_to_delete, theme.STOP, refusal=kept),
        ]

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.reuse("statistics", (self.account, body), partial(self._paint, painter, body))

    def _paint(self, painter: Painter, body: Box) -> None:
        side, chart = self._parts(body)
        results, figures = side.cut_bottom(side.h * 0.42, 16)
        for (label, value), cell in zip(self.figures(), figures.grid(2, 2, 16), strict=True):
            painter.panel(cell, theme.PANEL, theme.LINE, 18)
            upper, lower = cell.inset(14, 6).middle(h=124).cut_top(74)
            painter.text(value, upper, theme.HEADING.sized(52))
            painter.text(label, lower, theme.SMALL.sized(28))
        self._paint_results(painter, results)
        painter.panel(chart, theme.NAVY, theme.BRASS, 22)
        head, plot = chart.inset(32, 20).cut_top(112, 14)
        self._paint_bankroll(painter, head.cut_left(136)[1])
        draw_chart(painter, plot, self.account.chart())

    def _paint_results(self, painter: Painter, box: Box) -> None:
        painter.panel(box, theme.PANEL, theme.LINE, 18)
        rounds = max(self.account.career.rounds, 1)
        rows = box.inset(24, 14).rows(3, 6)
        for (label, count, colour), row in zip(self.results(), rows, strict=True):
            track, words = row.middle(h=72).cut_bottom(14, 6)
            painter.text(label, words.cut_left(words.w * 0.42)[0], theme.BODY, LEFT)
            share, tally = words.cut_right(words.w * 0.58)[0].cut_right(96, 16)
            painter.text(number(count), tally, theme.STRONG.tinted(colour), RIGHT)
            painter.text(percent(count / rounds), share, theme.SMALL, RIGHT)
            painter.panel(track, theme.NAVY, theme.LINE, 7, 1)
            if count:
                painter.panel(track._replace(w=max(14, track.w * count / rounds)), colour, None, 7)

    def _paint_bankroll(self, painter: Painter, box: Box) -> None:
        career = self.account.career
        left, right = box.columns(2, 20)
        label, value = left.cut_top(38)
        painter.text(_("Bankroll"), label, theme.SMALL.sized(28), LEFT)
        painter.text(money(self.account.bankroll), value, theme.TITLE, LEFT)
        label, value = right.cut_top(38)
        caption = _("Won or lost")
        if career.start_overs:
            caption += " · " + _("Start Overs: {count}").format(count=number(career.start_overs))
        colour = theme.MINT if career.net > 0 else theme.ROSE if career.net else theme.MIST
        painter.text(caption, label, theme.SMALL.sized(28), RIGHT)
        net = money(career.net, signed=True)
        painter.text(net, value, theme.HEADING.sized(44).tinted(colour), RIGHT)

    def _ask_name(self) -> None:
        ask_name(self.ctx, _("Rename"), self.account.name, self._rename)

    def _rename(self, name: str) -> None:
        self.ctx.store.rename(self.account.name, name)
        self.account = self.account._replace(name=name)

    def _ask_to_delete(self) -> None:
        title = _("Delete {name}?").format(name=self.account.name)
        text = _(
            "This removes the bankroll of {amount}, the statistics and the rounds played alone. "
            "It cannot be undone."
        ).format(amount=money(self.account.bankroll))
        confirm(self.ctx, title, text, _("Delete"), self._delete)

    def _delete(self) -> None:
        self.ctx.store.delete(self.account.name)
        self.back()
