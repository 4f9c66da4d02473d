"""Opens the operator's menu with the PIN, and closes it."""

import logging
import math
from collections.abc import Callable
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.kiosk import pin, words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.operator.menu import OperatorMenu
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command, Intent, Pressed
from blackjack_game.ui.input.keymaps import COIN_DOOR
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget

log = logging.getLogger(__name__)


class OperatorAccess:
    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self._scenes = cabinet.ctx.scenes
        self._first: Screen | None = None

    @property
    def is_open(self) -> bool:
        """The PIN is being asked for, or the menu is open."""
        return self._first in self._scenes.stack

    def toggle(self) -> None:
        """The service key, which also closes what it opened."""
        if self.is_open:
            self.close()
            return
        self.cabinet.lock.reload()
        self._enter(
            PinPad(self.cabinet, self.unlock) if self.cabinet.lock.is_set else NoPin(self.cabinet)
        )

    def unlock(self) -> None:
        log.info("The operator's menu was opened")
        self.close()
        self._enter(OperatorMenu(self.cabinet))

    def close(self) -> None:
        while self.is_open:
            self._scenes.pop()

    def _enter(self, screen: Screen) -> None:
        self._first = screen
        self._scenes.push(screen)


class NoPin(Dialog):
    def __init__(self, cabinet: Cabinet) -> None:
        # Translators: "blackjack pin" and "--data-dir" are typed, and stay as they are.
        text = _(
            "This menu stays shut until it has a PIN. To set one, run “blackjack pin” on this "
            "computer, with the same --data-dir as the kiosk if it has one."
        )
        super().__init__(cabinet.ctx, _("No PIN is set"), text)


class PinPad(Dialog):
    width = 760

    def __init__(self, cabinet: Cabinet, unlock: Callable[[], None]) -> None:
        super().__init__(cabinet.ctx, _("Operator's PIN"))
        self.cabinet = cabinet
        self._unlock, self._digits = unlock, ""
        self.focus = "digit-5"

    @property
    def status(self) -> str:
        if wait := math.ceil(self.cabinet.lock.wait):
            return _("Wrong PIN. Try again in {time}.").format(time=words.seconds(wait))
        keys = self.ctx.controls.keymap.keys
        if any(key.isdigit() for command in COIN_DOOR for key in keys.get(command, ())):
            return _("Insert no coins now: they would count as digits.")
        return ""

    def body_height(self) -> float:
        return 540

    def content(self, body: Box) -> list[Widget]:
        self._display, pad = body.cut_top(84, 22)
        keys: list[Widget] = [
            Button(f"digit-{digit}", digit, partial(self._add, digit)) for digit in "1234567890"
        ]
        keys.insert(9, Button("erase", _("Erase"), self._erase))
        keys.append(Button("ok", _("OK"), self._try, theme.GO))
        return list(map(Widget.at, keys, pad.grid(3, 4, 16)))

    def buttons(self) -> list[Widget]:
        return [Button("back", _("Back"), self.back, command=Command.MENU)]

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.panel(self._display, "#060917", theme.BRASS, 16)
        for dot in self._display.middle(h=30).columns(len(self._digits) or 1, 18, 30):
            painter.panel(dot, theme.GOLD if self._digits else None, theme.PLAIN.edge, 15)

    def digit(self, press: Pressed) -> Widget | None:
        # By the key's name, as a cabinet's key map types nothing.
        return self.widget(f"digit-{press.name.removeprefix('keypad ')}")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pressed) and (digit := self.digit(intent)):
            self.focus = "ok"
            self.activate(digit)
        else:
            super().handle(intent)

    def unhandled(self, commands: frozenset[Command]) -> None:
        if Command.ERASE in commands:
            self._erase()

    def _add(self, digit: str) -> None:
        self._digits = (self._digits + digit)[: pin.LONGEST]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        lock, digits = self.cabinet.lock, self._digits
        self._digits = ""
        if lock.wait or not digits:
            self.ctx.audio.play("refuse")
        elif lock.opens_with(digits):
            self._unlock()
        else:
            log.warning("A wrong PIN was tried")
            self.refuse("" if lock.wait else _("Wrong PIN."))
