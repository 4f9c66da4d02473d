"""The input and sound test: every press and touch is shown, and none is acted on by accident."""

from collections import deque
from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input import legends
from blackjack_game.ui.input.intents import Command, Intent, PointerDown, PointerMoved, Pressed
from blackjack_game.ui.motion import Span
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import SWITCHBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget

_LIT = 0.5
_LEAVING = {Command.MENU, Command.BACK}


def _lamps() -> dict[Command, str]:
    names = legends.command_names() | {Command.START: _("Start"), Command.COIN: _("Coin")}
    shown = "up down left right confirm hit stand double split surrender start coin"
    return {command: names[command] for command in map(Command, shown.split())}


class InputTest(Page):
    style = SWITCHBOARD
    fixed_title = N_("Input and sound test")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet
        self.focus = "both"
        self._presses: deque[Pressed] = deque(maxlen=5)
        self._lit: dict[Command, Span] = {}
        self._point: Point | None = None

    @property
    def status(self) -> str:
        return _("Press every button, and touch the screen. Press Back twice to leave.")

    def spoken(self) -> str:
        last = [self._name(self._presses[-1])] if self._presses else []
        hint = self.ctx.controls.hint
        return "\n".join(
            [*last, *(f"{name} {hint(command)}" for command, name in _lamps().items())]
        )

    def show(self, press: Pressed) -> None:
        """Called by the kiosk, because coins never reach a screen. None is booked here."""
        self._presses.append(press)
        self._lit |= dict.fromkeys(press.commands, Span(self.ctx.clock, _LIT))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, PointerDown | PointerMoved):
            self._point = intent.point
        if isinstance(intent, Pressed) and intent.commands & _LEAVING:
            again = len(self._presses) > 1 and self._presses[-2] == intent
            if not again:
                return
        super().handle(intent)

    def content(self, body: Box) -> list[Widget]:
        sounds, self._board = body.cut_bottom(92, 24)
        speakers = (
            ("left", _("Left speaker"), -1),
            ("both", _("Both speakers"), 0),
            ("right", _("Right speaker"), 1),
        )
        return [
            Button(id, label, partial(self.ctx.audio.play, "win", pan), theme.COOL, sound=None).at(
                box
            )
            for (id, label, pan), box in zip(speakers, sounds.columns(3, 20, 480), strict=True)
        ]

    def paint_body(self, painter: Painter, body: Box) -> None:
        tall = painter.canvas.tall
        recent, board = self._board.cut_bottom(380 if tall else 96, 22)
        cells = board.grid(3, 4, 18) if tall else board.grid(4, 3, 18)
        for (command, name), cell in zip(_lamps().items(), cells, strict=True):
            span = self._lit.get(command)
            tone = theme.GO if span and not span.over else theme.PLAIN if span else theme.OFF
            painter.panel(cell, tone.dark, tone.edge, 18, 6 if span else 2)
            upper, lower = cell.inset(12).middle(h=110).cut_top(62)
            painter.text(name, upper, theme.LABEL.tinted(tone.ink))
            painter.text(self.ctx.controls.hint(command), lower, theme.SMALL.tinted(tone.ink))
        painter.panel(recent, theme.NAVY, theme.BRASS, 18)
        room, most = recent.inset(12), self._presses.maxlen or 1
        slots = room.rows(most, 8) if tall else room.columns(most, 10)
        for age, (press, slot) in enumerate(zip(reversed(self._presses), slots, strict=False)):
            painter.text(self._name(press), slot, theme.SMALL if age else theme.HEADING)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self._point:
            painter.panel(Box.around(self._point, 70, 70), None, theme.PINK, 35, 6)

    def _name(self, press: Pressed) -> str:
        if Command.COIN in press.commands:
            slot, tariff = self.cabinet.slot_of(press), self.cabinet.tariff
            name, cents = _("Slot {number}").format(number=slot + 1), tariff.slots[slot]
            return f"{name}: {tariff.money(cents)}" if cents else name
        if press.pad is None:
            return legends.of_key(press.name) or "?"
        return _("Pad {number}: {button}").format(number=press.pad, button=press.name.upper())
