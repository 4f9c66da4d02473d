"""The cabinet's name, and the venue's on the marquee."""

from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.kiosk import venue_board
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.config import LONGEST_NAME
from blackjack_game.sitting import names
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.marquee import draw_marquee
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import SWITCHBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.questions import TextPrompt
from blackjack_game.ui.widgets import Button, Widget


class Names(Page):
    style = SWITCHBOARD
    fixed_title = N_("Names")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    def content(self, body: Box) -> list[Widget]:
        row, self._preview = body.cut_top(130, 24)
        sign = _("Shown on the marquee. For a logo, name a picture in the configuration file.")
        buttons = (
            self._button("name", _("Cabinet's name"), _("It heads this menu and the books.")),
            self._button("venue", _("Venue's name"), sign),
        )
        return list(map(Widget.at, buttons, row.columns(2, 24, 700)))

    def _button(self, key: str, label: str, about: str) -> Widget:
        now = getattr(self.cabinet.config, key)

        def ask() -> None:
            hint, accept = _("Leave it empty for no name."), partial(self._rename, key)
            self.ctx.scenes.push(TextPrompt(self.ctx, label, hint, now, LONGEST_NAME, accept))

        return Button(key, label, ask, theme.COOL, now or _("Not set"), about=about)

    def _rename(self, key: str, name: str) -> None:
        self.cabinet.choices.change(key, names.tidy(name))

    def paint_body(self, painter: Painter, body: Box) -> None:
        draw_marquee(painter, self._preview, 0, still=True, crest=venue_board.crest(self.cabinet))
