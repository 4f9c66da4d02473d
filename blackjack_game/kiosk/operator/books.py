"""The books on screen, newest day first."""

import logging
from collections import Counter
from datetime import date
from pathlib import Path

from blackjack_game import i18n
from blackjack_game.i18n import N_, _, number
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.takings import EARLIER
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog, Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Button, Widget

log = logging.getLogger(__name__)

FILE = "blackjack-books.csv"
_ROW = 58


class BooksPage(Page):
    style = CAGE
    fixed_title = N_("Books")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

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

    def content(self, body: Box) -> list[Widget]:
        books = self.cabinet.till.takings
        days = self.paged(books.oldest_first()[::-1], int((body.h - 32) // _ROW) - 2)
        self._lines = [
            (_("Day"), _("Coins"), _("Games"), _("Seats"), _("Play time")),
            _line(_("All time"), books.totals),
            *(_line(_day_name(day), row) for day, row in days),
        ]
        return []

    def spoken(self) -> str:
        heads, *lines = self._lines
        return " ".join(
            ", ".join(f"{head} {cell}" for head, cell in zip(heads, line, strict=True)) + "."
            for line in lines
        )

    def buttons(self) -> list[Widget]:
        return [Button("export", _("Export CSV"), self._export, theme.GO)]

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
            day, others = row.inset(18, 4).cut_left(row.w * 0.24)
            time, counts = others.cut_right(row.w * 0.24)
            painter.text(line[0], day, style, LEFT)
            for text, cell in zip(line[1:], [*counts.columns(3, 8), time], strict=True):
                painter.text(text, cell, style, RIGHT)

    def _export(self) -> None:
        path = Path(self.cabinet.config.export_folder or self.ctx.store.data_dir) / FILE
        try:
            self.cabinet.till.takings.export(path)
        except OSError as error:
            log.warning("The books were not exported to %s: %s", path, error)
            title, text = _("The books were not exported"), f"{path}: {error.strerror}"
        else:
            title, text = _("The books are exported"), str(path)
        self.ctx.scenes.push(Dialog(self.ctx, title, text))


def _day_name(day: str) -> str:
    return _("Earlier") if day == EARLIER else i18n.date(date.fromisoformat(day))


def _line(name: str, row: Counter[str]) -> tuple[str, ...]:
    counts = (number(row[column]) for column in ("coins", "games", "seats"))
    return name, *counts, words.hours_and_minutes(row["play_seconds"])
