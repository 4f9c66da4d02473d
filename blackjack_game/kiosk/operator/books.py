"""The books' first page: what the cash box should hold, and what was played for it."""

import logging
import re
from functools import partial
from pathlib import Path

from blackjack_game.i18n import _, number
from blackjack_game.kiosk import periods, words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.operator.ledgers import CollectionsPage, DaysPage, moment
from blackjack_game.kiosk.takings import games_column
from blackjack_game.kiosk.walk_up import TableGame
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog, Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.questions import confirm
from blackjack_game.ui.widgets import Button, Widget

log = logging.getLogger(__name__)

_BAR_TONES = theme.HOT, theme.WARM, theme.TEAL


def export_name(cabinet_name: str) -> str:
    """With the name in it, so that one stick can take the books of many cabinets."""
    return "-".join(["blackjack-books", *re.findall(r"\w+", cabinet_name.lower())]) + ".csv"


class BooksPage(Page):
    style = CAGE

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (_("Books"), self.cabinet.config.name)))

    def content(self, body: Box) -> list[Widget]:
        cabinet = self.cabinet
        *collected, (since, _until, taken) = periods.periods(
            self.ctx.store, cabinet.till.takings.totals
        )
        self._since = _("Since the first day")
        if since is not None:
            self._since = _("Since the collection of {time}").format(time=moment(since))
        self._taken = [
            cabinet.in_cash(taken),
            *[words.coin_count(taken["coins"])] * cabinet.counts_money,
        ]
        self._figures = (
            (_("Seats"), number(taken["seats"])),
            (_("Play time"), words.hours_and_minutes(taken["play_seconds"])),
            (_("Service credits"), number(taken["credits_given"])),
        )
        names = {game.kind: game.name for game in cabinet.games} | {TableGame.kind: _("Tables")}
        self._plays = tuple((name, taken[games_column(kind)]) for kind, name in names.items())
        self._games = taken["games"]
        if self.ctx.canvas.tall:
            self._box, self._chart = body.middle(h=1250).rows(2, 24)
        else:
            self._box, self._chart = body.middle(1500, 680).columns(2, 24)
        collect = Button("collect", _("Collect"), self._ask, theme.GO)
        collect.about = _("Press this when you empty the cash box.")
        if collected and not taken["coins"]:
            last = cabinet.in_cash(collected[-1].amounts)
            collect.about = _("Last collected: {amount}.").format(amount=last)
        collect.refusal = self.ctx.store.why_not_saving
        return [collect.at(self._box.inset(30).cut_bottom(96)[0].middle(420))]

    def buttons(self) -> list[Widget]:
        push, cabinet = self.ctx.scenes.push, self.cabinet
        return [
            Button("days", _("By day"), lambda: push(DaysPage(cabinet)), theme.COOL),
            Button(
                "collections", _("Collections"), lambda: push(CollectionsPage(cabinet)), theme.COOL
            ),
            Button("export", _("Export CSV"), self._export, theme.COOL),
        ]

    def spoken(self) -> str:
        figures = (_("Games"), self._games), *self._plays, *self._figures
        lines = (f"{name}: {figure}" for name, figure in figures)
        return "\n".join([self._since, *self._taken, *lines])

    def paint_body(self, painter: Painter, body: Box) -> None:
        state = body, self._since, *self._taken, self._figures, self._plays
        painter.reuse("takings", state, partial(self._paint_takings, painter))
        painter.reuse("plays", state, partial(self._paint_plays, painter))

    def _paint_takings(self, painter: Painter) -> None:
        painter.panel(self._box, theme.NAVY, theme.BRASS, 20)
        head, rest = self._box.inset(30).cut_bottom(110)[1].cut_top(60, 4)
        painter.text(_("In the cash box"), head, theme.HEADING.sized(42))
        since, rest = rest.cut_top(76)
        painter.text(self._since, since, theme.BODY, valign=0)
        coins, total = rest.middle(h=260).cut_bottom(70)
        painter.text(self._taken[0], total, theme.TITLE.sized(130))
        painter.text("".join(self._taken[1:]), coins, theme.STRONG.sized(42))

    def _paint_plays(self, painter: Painter) -> None:
        painter.panel(self._chart, theme.NAVY, theme.BRASS, 20)
        head, rest = self._chart.inset(30).cut_top(60, 14)
        painter.text(f"{_('Games')}: {number(self._games)}", head, theme.HEADING.sized(42))
        figures, bars = rest.cut_bottom(174, 20)
        most = max(1, *(count for _name, count in self._plays))
        rows = bars.rows(len(self._plays), 14, 96)
        for (name, count), row, tone in zip(self._plays, rows, _BAR_TONES, strict=False):
            painter.panel(row, theme.PANEL, None, 14)
            if count:
                painter.panel(row._replace(w=max(30, row.w * count / most)), tone.light, None, 14)
            _paint_line(painter, row, name, number(count), theme.STRONG.sized(38))
        for (name, figure), row in zip(self._figures, figures.rows(3), strict=True):
            _paint_line(painter, row, name, figure, theme.BODY)

    def _ask(self) -> None:
        text = _("The cash box should hold {amount}. The count then starts again from zero.")
        text = text.format(amount=self._taken[0])
        confirm(self.ctx, _("Collect"), text, _("Collect"), self._collect, theme.GO)

    def _collect(self) -> None:
        log.info("The operator collected the takings")
        totals, now = self.cabinet.till.takings.totals, self.cabinet.ctx.real_time.now()
        periods.collect(self.ctx.store, totals, now)

    def _export(self) -> None:
        config = self.cabinet.config
        path = Path(config.export_folder or self.ctx.store.data_dir) / export_name(config.name)
        try:
            self.cabinet.till.takings.export(path)
        except OSError as error:
            log.warning("The books were not exported to %s: %s", path, error)
            title, text = _("The books were not exported"), f"{path}: {error.strerror}"
        else:
            title, text = _("The books are exported"), str(path)
        self.ctx.scenes.push(Dialog(self.ctx, title, text))


def _paint_line(painter: Painter, row: Box, name: str, figure: str, style: theme.Style) -> None:
    right, left = row.inset(22, 2).cut_right(row.w * 0.4)
    painter.text(name, left, style, LEFT)
    painter.text(figure, right, style, RIGHT)
