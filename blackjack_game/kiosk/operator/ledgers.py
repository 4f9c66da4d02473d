"""The books as tables, newest first: by day, and by collection."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime

from blackjack_game import i18n
from blackjack_game.i18n import N_, _, number
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.periods import periods
from blackjack_game.kiosk.takings import EARLIER
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Widget

_ROW = 58
_GUTTER = 28
"""Large text fills its cell, and two figures that touch would read as one."""
Row = tuple[str, Counter[str]]


def moment(seconds: int) -> str:
    return i18n.date_and_time(datetime.fromtimestamp(seconds))


class _Ledger(Page):
    style = CAGE
    heading = ""
    """Of the first column, marked with `N_`."""

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def content(self, body: Box) -> list[Widget]:
        rows = self.paged(self.rows(), int((body.h - 32) // _ROW) - 2)
        money = self.cabinet.counts_money
        heads = {"cents": _("Money")} if money else {}
        heads |= {"coins": _("Coins"), "games": _("Games")}
        if not (money and self.ctx.canvas.tall):  # There the money needs the room.
            heads["seats"] = _("Seats")
        self._lines = [(_(self.heading), *heads.values(), _("Play time"))]
        for name, row in [(_("All time"), self.cabinet.till.takings.totals), *rows]:
            figures = (self._figure(column, row[column]) for column in heads)
            self._lines.append((name, *figures, words.hours_and_minutes(row["play_seconds"])))
        return []

    def _figure(self, column: str, value: int) -> str:
        return self.cabinet.tariff.money(value) if column == "cents" else number(value)

    def spoken(self) -> str:
        heads, *lines = self._lines
        return " ".join(
            ", ".join(f"{head} {cell}" for head, cell in zip(heads, line, strict=True)) + "."
            for line in lines
        )

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.reuse("books", (body, *self._lines), lambda: self._paint_lines(painter, body))

    def _paint_lines(self, painter: Painter, body: Box) -> None:
        sheet = body.middle(w=1400)
        painter.panel(sheet, theme.NAVY, theme.BRASS, 20)
        rest = sheet.inset(16)
        for index, line in enumerate(self._lines):
            row, rest = rest.cut_top(_ROW)
            if index % 2:
                painter.panel(row, theme.RAISED if index == 1 else theme.PANEL, None, 10)
            style = (theme.STRONG.tinted(theme.GOLD), theme.STRONG, theme.BODY)[min(index, 2)]
            name, others = row.inset(14, 0).cut_left(row.w * 0.22, _GUTTER)
            time, others = others.cut_right(row.w * 0.19, _GUTTER)
            first, counts = others.cut_left(row.w * 0.15, _GUTTER)
            painter.text(line[0], name, style, LEFT)
            for text, cell in zip(
                line[1:], [first, *counts.columns(len(line) - 3, _GUTTER), time], strict=True
            ):
                painter.text(text, cell, style, RIGHT)


class DaysPage(_Ledger):
    fixed_title, heading = N_("By day"), N_("Day")

    def rows(self) -> Sequence[Row]:
        return [
            (_("Earlier") if day == EARLIER else i18n.date(date.fromisoformat(day)), row)
            for day, row in reversed(self.cabinet.till.takings.oldest_first())
        ]

    @property
    def status(self) -> str:
        total = self.cabinet.till.takings.totals
        return _(
            "Credits: {bought} bought, {given} given, {spent} spent, {refunded} refunded, "
            "{cleared} cleared, {left} left."
        ).format(
            bought=number(total["credits_bought"]),
            given=number(total["credits_given"]),
            spent=number(total["credits_spent"]),
            refunded=number(total["credits_refunded"]),
            cleared=number(total["credits_cleared"]),
            left=number(self.cabinet.till.credits),
        )


class CollectionsPage(_Ledger):
    fixed_title, heading = N_("Collections"), N_("Collected")

    def rows(self) -> Sequence[Row]:
        return [
            (_("Not yet") if period.until is None else moment(period.until), period.amounts)
            for period in reversed(periods(self.ctx.store, self.cabinet.till.takings.totals))
        ]
