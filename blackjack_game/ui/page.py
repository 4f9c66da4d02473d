"""The shapes that menus take: a page, a form of settings, a dialog, and a dialog of cards."""

import math
from collections.abc import Sequence
from typing import TypeVar

from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.page_styles import FELT, MARQUEE, SWITCHBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.pictured import lay_cards

T = TypeVar("T")


def draw_lobby(painter: Painter) -> None:
    MARQUEE.draw_backdrop(painter)


class Page(Screen):
    """A title, a body, a status line and a row of buttons that begins with Back."""

    status_plate = True
    style = MARQUEE
    fixed_title = ""
    """In English, marked with `N_`. A page whose title varies overrides `title`."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.page = 0
        self.pages = 1

    @property
    def title(self) -> str:
        return _(self.fixed_title)

    def content(self, body: Box) -> list[Widget]:
        """The body's widgets, placed."""
        return []

    def paint_body(self, painter: Painter, body: Box) -> None:
        pass

    def buttons(self) -> list[Widget]:
        """Those that follow Back. The page places them."""
        return []

    def paged(self, items: Sequence[T], room: int) -> Sequence[T]:
        """The items on this page. A button that turns the page appears if there are more."""
        self.pages = max(1, math.ceil(len(items) / room))
        self.page %= self.pages
        return items[self.page * room : (self.page + 1) * room]

    def turn(self) -> None:
        self.page += 1

    def turn_page(self, step: int) -> None:
        if 0 <= self.page + step < self.pages:
            # Through `turn`, to which a page may add something.
            self.page += step - 1
            self.turn()
            self.ctx.audio.play("tick")
            self.refresh()

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        room = canvas.box.cut_top(44)[1].cut_bottom(22)[1].inset(56, 0).middle(w=1760)
        self._title, room = room.cut_top(96, 14)
        footer, room = room.cut_bottom(190 if canvas.tall else 84, 38)
        self._status, self.body = room.cut_bottom(96 if canvas.tall else 60, 6)
        content = self.content(self.body)
        buttons = [Button("back", _("Back"), self.back, command=Command.MENU), *self.buttons()]
        if self.pages > 1:
            count = _("Page {page}/{pages}").format(page=self.page + 1, pages=self.pages)
            buttons.insert(1, Button("more", _("More"), self.turn, theme.COOL, count))
        if canvas.tall and len(buttons) > 2:
            upper, lower = footer.rows(2, 18)
            half = len(buttons) // 2
            places = lower.columns(half, 18) + upper.columns(len(buttons) - half, 18)
        else:
            places = footer.middle(h=110).columns(len(buttons), 18, 420)
        return [*content, *map(Widget.at, buttons, places)]

    def refresh(self) -> None:
        super().refresh()
        if self.widget(self.focus) is None:
            self.focus = self.widgets[0].id

    def draw(self, painter: Painter) -> None:
        self.style.draw_backdrop(painter)
        self.style.draw_title(painter, self.title, self._title)
        with painter.recoloured(self.style.colours):
            self.draw_status(painter, self._status)
            with painter.moved(dx=90 * (1 - SETTLE(self.entrance.progress))):
                self.paint_body(painter, self.body)
                self.draw_widgets(painter)


class Form(Page):
    """Rows of settings or entries, in as many columns and pages as they need."""

    style = SWITCHBOARD

    def rows(self) -> list[Widget]:
        raise NotImplementedError

    def links(self) -> list[Widget]:
        """Buttons to further pages, in a line above the rows."""
        return []

    def content(self, body: Box) -> list[Widget]:
        rows, links, gap = self.rows(), self.links(), 16
        height = max(80, 0.72 * self.ctx.settings.text_size)
        if links:
            line, body = body.cut_top(height + 8, gap + 8)
            links = list(map(Widget.at, links, line.columns(len(links), gap + 8)))
        down = int((body.h + gap) // (height + gap))
        across = 2 if len(rows) > down and not self.ctx.canvas.tall else 1
        down = min(down, math.ceil(len(rows) / across))
        columns = body.columns(across, 32, 1000)
        places = [place for column in columns for place in column.rows(down, gap, height + 12)]
        return [*links, *map(Widget.at, self.paged(rows, max(1, down * across)), places)]


class Dialog(Screen):
    """A question over the screen below. Each button's action must close it, with `back`."""

    opaque = False
    width = 1000.0
    style = MARQUEE

    def __init__(
        self, ctx: Context, title: str, text: str = "", buttons: Sequence[Widget] = ()
    ) -> None:
        super().__init__(ctx)
        self.title, self.text = title, text
        self._buttons = buttons
        if self.style is MARQUEE and isinstance(below := ctx.scenes.top, Page):
            self.style = below.style

    def buttons(self) -> list[Widget]:
        return list(self._buttons) or [Button("ok", _("OK"), self.back, theme.GO)]

    @property
    def _width(self) -> float:
        return min(self.width * self.ctx.painter.zoom**0.8, self.ctx.canvas.box.w - 24)

    def body_height(self) -> float:
        return (
            self.ctx.painter.measure(self.text, theme.BODY, self._width - 96, 600).height
            if self.text
            else 0
        )

    def content(self, body: Box) -> list[Widget]:
        return []

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.text(self.text, body, theme.BODY)

    def footer_height(self, count: int) -> float:
        return max((1 if count <= 3 else math.ceil(count / 2)) * 102 - 18, 0) if count else 0

    def place(self, buttons: list[Widget], footer: Box) -> list[Widget]:
        across = len(buttons) if len(buttons) <= 3 else 2
        down = math.ceil(len(buttons) / max(across, 1))
        grid = footer.middle(across * 460 * self.ctx.painter.zoom).grid(across, down, 18)
        return list(map(Widget.at, buttons, grid))

    def build(self) -> list[Widget]:
        buttons = self.buttons()
        body, footer = self.body_height(), self.footer_height(len(buttons))
        self._frame = self.ctx.canvas.box.inset(12).middle(self._width, body + footer + 252)
        self._title, room = self._frame.inset(48, 40).cut_top(80, 16)
        places, room = room.cut_bottom(footer + 8, 4)
        self._status, self.body = room.cut_bottom(56)
        return [*self.content(self.body), *self.place(buttons, places.cut_top(footer)[0])]

    def refresh(self) -> None:
        super().refresh()
        if self.widgets and self.widget(self.focus) is None:
            self.focus = self.widgets[0].id

    def draw(self, painter: Painter) -> None:
        opened = self.entrance.progress
        painter.shade(0.7 * min(1, opened * 2))
        with painter.moved(dy=50 * (1 - SETTLE(opened))), painter.recoloured(self.style.colours):
            self.style.draw_board(painter, self._frame)
            painter.text(self.title, self._title, theme.TITLE.sized(50))
            self.paint_body(painter, self.body)
            self.draw_status(painter, self._status.inset(-30, 2))
            self.draw_widgets(painter)


class CardDialog(Dialog):
    """Its buttons are cards laid on felt."""

    style = FELT
    width = 1560.0

    def footer_height(self, count: int) -> float:
        return math.ceil(count / self._across) * 340 - 24

    def place(self, buttons: list[Widget], footer: Box) -> list[Widget]:
        return lay_cards(buttons, footer.inset(10, 0), self._across, 300)

    @property
    def _across(self) -> int:
        return 3 if self.ctx.canvas.tall else 5
