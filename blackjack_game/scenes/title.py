"""The title: the casino's front, with the doors and the entries that the features offer."""

import math
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Place, entries_at
from blackjack_game.scenes.usual import expect_table, usual_names, usual_table
from blackjack_game.ui import theme
from blackjack_game.ui.backdrop.front import casino_front
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.marquee import Crest, draw_marquee
from blackjack_game.ui.music import LOBBY
from blackjack_game.ui.page import CardDialog
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.pictured import DOOR_HEIGHT, PLAQUE_HEIGHT, centred_rows

_STEP_HEIGHT = 96


class Title(Screen):
    ctx: GameContext
    status_plate = True

    def opened(self) -> None:
        super().opened()
        self.focus = self.first().id
        self._lift()
        self.ctx.audio.music(LOBBY)

    def doors(self) -> list[Widget]:
        return entries_at(self.ctx.features, Place.DOOR)

    def steps(self) -> list[Widget]:
        """The buttons in front of the doors."""
        more = partial(self.ctx.scenes.push, MoreMenu(self.ctx))
        about = _("Players, history, settings and the way out.")
        menu = Button("menu", _("More"), more, command=Command.MENU, about=about)
        return [*entries_at(self.ctx.features, Place.STEP), menu]

    def first(self) -> Widget:
        """What has the focus when the title opens."""
        return self.steps()[0]

    def crest(self) -> Crest | None:
        return None

    def build(self) -> list[Widget]:
        doors, steps, canvas = self.doors(), self.steps(), self.ctx.canvas
        across = 2 if canvas.tall else max(4, len(doors), len(steps))
        self._usual = usual_table(self.ctx), len(usual_names(self.ctx))
        self._status, room = canvas.box.inset(40, 14).cut_bottom(90 if canvas.tall else 54, 12)
        near, room = room.cut_bottom(math.ceil(len(steps) / across) * (_STEP_HEIGHT + 24) - 24, 26)
        front, sign = room.cut_bottom(math.ceil(len(doors) / across) * (DOOR_HEIGHT + 24) - 24, 6)
        self._sign = sign.cut_bottom(min(sign.h, 560))[0]
        self._front = casino_front(canvas.box, front.y, front.bottom - PLAQUE_HEIGHT)
        door_width, step_width = (440, 480) if canvas.tall else (324, 400)
        return [
            *map(Widget.at, doors, centred_rows(len(doors), front, across, door_width)),
            *map(Widget.at, steps, centred_rows(len(steps), near, across, step_width)),
        ]

    def draw(self, painter: Painter) -> None:
        expect_table(painter, *self._usual)
        painter.backdrop(self._front)
        # Under a dialog, each step of the lights would redraw the dialog too.
        still = self.ctx.settings.reduced_motion or self.ctx.scenes.top is not self
        draw_marquee(painter, self._sign, self.ctx.clock.now, still=still, crest=self.crest())
        self.draw_status(painter, self._status)
        if hint := self.ctx.speech.switch_hint():
            painter.reuse("speech-hint", hint, partial(_draw_hint, painter, hint))
        self.draw_widgets(painter)

    @property
    def status(self) -> str:
        return super().status or _("Play money only.")

    def back(self) -> None:
        self.focus = self.first().id


def _draw_hint(painter: Painter, hint: str) -> None:
    fitted = painter.measure(hint, theme.SMALL, 300, 90)
    plate = Box(20, 20, fitted.width + 32, fitted.height + 12)
    painter.panel(plate, theme.NAVY + "d8", None, 16)
    painter.text(hint, Box.around(plate.centre, 300, 90), theme.SMALL)


class MoreMenu(CardDialog):
    """All that is not a way to play. It closes as an entry is chosen."""

    ctx: GameContext

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx, _("More"))

    def buttons(self) -> list[Widget]:
        return [
            *entries_at(self.ctx.features, Place.MORE),
            Button("quit", _("Quit"), self.ctx.quit, theme.STOP),
            Button("back", _("Back"), lambda: None),
        ]

    def activate(self, widget: Widget, point: Point | None = None) -> None:
        self.back()
        super().activate(widget, point)
