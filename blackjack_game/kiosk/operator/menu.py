"""The first page of the operator's menu."""

import logging
from collections.abc import Callable
from functools import partial

from blackjack_game import __version__
from blackjack_game.i18n import N_, _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.operator import settings
from blackjack_game.kiosk.operator.books import BooksPage
from blackjack_game.kiosk.operator.input_test import InputTest
from blackjack_game.kiosk.operator.scores import ScoresPage
from blackjack_game.kiosk.operator.venue import Names
from blackjack_game.kiosk.periods import periods
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog, Page
from blackjack_game.ui.page_styles import SWITCHBOARD
from blackjack_game.ui.questions import confirm
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.pictured import lay_cards

log = logging.getLogger(__name__)


class OperatorMenu(Page):
    style = SWITCHBOARD
    fixed_title = N_("Operator's menu")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    @property
    def status(self) -> str:
        trouble = self.cabinet.health.fault or self.ctx.store.why_not_saving
        plate = self.cabinet.config.name, _("Version {version}").format(version=__version__)
        return super().status or trouble or " · ".join(filter(None, plate))

    def opened(self) -> None:
        super().opened()
        for text, day in reversed(self.cabinet.notices.unread.items()):
            read = Button("ok", _("OK"), partial(self._mark_read, text), theme.GO)
            self.ctx.scenes.push(Dialog(self.ctx, _("About the save"), f"{day}: {text}", [read]))

    def _mark_read(self, text: str) -> None:
        self.cabinet.notices.mark_read(text)
        self.ctx.scenes.pop()

    def content(self, body: Box) -> list[Widget]:
        entries = [*self._pages(), *self._actions()]
        across = 2 if self.ctx.canvas.tall else 3
        return lay_cards(entries, body.inset(0, 14).middle(h=1250), across, 640)

    def _pages(self) -> list[Widget]:
        cabinet, config, tariff = self.cabinet, self.cabinet.config, self.cabinet.tariff
        taken = periods(self.ctx.store, cabinet.till.takings.totals)[-1].amounts
        pages: list[tuple[str, str, Callable[[Cabinet], Screen], str]] = [
            ("books", _("Books"), BooksPage, cabinet.in_cash(taken)),
            (
                "pricing",
                _("Pricing"),
                settings.Pricing,
                _("Free play") if config.free_play else tariff.seat,
            ),
            (
                "slots",
                _("Coin slots"),
                settings.CoinSlots,
                " · ".join(map(tariff.money, filter(None, tariff.slots))),
            ),
            (
                "games",
                _("Games on offer"),
                settings.Games,
                words.round_count(cabinet.config.rounds),
            ),
            ("scores", _("Top scores"), ScoresPage, ""),
            ("names", _("Names"), Names, config.venue),
            ("cabinet", _("Cabinet"), settings.CabinetSettings, _("Sound, language, waits")),
            ("looks", _("Look and pace"), settings.Looks, ""),
            ("trial", _("Input and sound test"), InputTest, ""),
        ]
        return [
            Button(id, label, partial(self._open, page), theme.COOL, detail)
            for id, label, page, detail in pages
        ]

    def _open(self, page: Callable[[Cabinet], Screen]) -> None:
        self.ctx.scenes.push(page(self.cabinet))

    def _actions(self) -> list[Widget]:
        cabinet = self.cabinet
        undo = self._confirmed(
            "undo",
            _("Undo changes"),
            _("Go back to the file's settings, except for the look and pace."),
            self._undo,
        )
        if not cabinet.choices.changed:
            undo.refusal = _("Nothing has been changed here.")
        credits = self._confirmed(
            "clear-credits",
            _("Clear credits"),
            _("Set the credit meter to zero. The books will show it."),
            cabinet.till.clear,
        )
        credits.detail = (
            words.credit_count(cabinet.till.credits) if cabinet.config.free_play else cabinet.meter
        )
        leave = self._confirmed("exit", _("Exit"), _("Close the game."), cabinet.ctx.quit)
        leave.tone = theme.STOP
        return [undo, credits, leave]

    def _confirmed(self, id: str, label: str, about: str, do: Callable[[], object]) -> Button:
        def note_and_do() -> None:
            log.info("The operator chose %s", id)
            do()

        ask = partial(confirm, self.ctx, label, about, label, note_and_do)
        return Button(id, label, ask, about=about)

    def _undo(self) -> None:
        self.cabinet.choices.undo_changes()
        self.cabinet.forget_visitor()
