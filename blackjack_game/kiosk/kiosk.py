"""The kiosk sees every input first, sells the games, and notices when nobody is there."""

import logging
import math
import os
from collections.abc import Callable
from contextlib import suppress

from blackjack_game.kiosk import sales
from blackjack_game.kiosk.attract import Attract
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.config import ConfigFile
from blackjack_game.kiosk.dialogs import KioskPause, StillThere
from blackjack_game.kiosk.invitation import Invitation
from blackjack_game.kiosk.meter import Meter
from blackjack_game.kiosk.notice_badge import NoticeBadge
from blackjack_game.kiosk.operator.access import OperatorAccess, PinPad
from blackjack_game.kiosk.operator.input_test import InputTest
from blackjack_game.kiosk.operator.settings import CoinSlots
from blackjack_game.kiosk.out_of_order import OutOfOrder
from blackjack_game.kiosk.paid_game import Fate
from blackjack_game.kiosk.pointer import Pointer
from blackjack_game.kiosk.recovery import Recovery
from blackjack_game.kiosk.start_buttons import focus_way_on, start_game
from blackjack_game.kiosk.title import KioskTitle
from blackjack_game.kiosk.walk_up import WalkUp
from blackjack_game.kiosk.watchdog import Watchdog
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.host import Host
from blackjack_game.scenes.mode import Mode
from blackjack_game.storage import notices
from blackjack_game.ui.input.intents import (
    Closed,
    Command,
    Device,
    Intent,
    PointerDown,
    PointerMoved,
    Pressed,
    Typed,
)
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen

log = logging.getLogger(__name__)

_CREDITS = {Command.COIN, Command.SERVICE_CREDIT}
OPERATOR_IDLE = 120
PIN_IDLE = 15
"""Short, because the PIN pad takes the coin keys as digits."""
BETWEEN_GAMES_IDLE = 25
"""The least wait outside a game, which is longer than entering initials may take."""


class Kiosk(Host):
    def __init__(self, ctx: GameContext, file: ConfigFile | None = None) -> None:
        self.ctx = ctx
        self.cabinet = Cabinet(ctx, file)
        self.till = self.cabinet.till
        self.operator = OperatorAccess(self.cabinet)
        self.watchdog = Watchdog(os.environ)
        self._attract: Attract | None = None
        self._idle = 0.0
        self._top: object = None
        self._swallowed = False
        self._last_notice = ""
        self._unclaimed = False
        """A game of unknown age was resumed, and nobody has touched it."""
        self._meter, self._pointer = Meter(self.cabinet, self.operator), Pointer()
        self._notice_badge = NoticeBadge(self.cabinet)
        self._recovery = Recovery(self._recover)

    def start(self) -> None:
        self.cabinet.forget_visitor()
        self.go_home()
        self._pick_up_game()

    def run_frame(self, frame: Callable[[], bool], dt: float) -> bool:
        moving = self._recovery.attempt(frame, dt)
        if self.till.playing and self.till.game and self.till.game.resuming:
            self.till.keep(resuming=False)
        self.watchdog.feed(dt)
        return moving

    def close(self) -> None:
        if self.till.playing:
            self.till.keep(resuming=False, restarts=0)
        self.ctx.store.flush().wait()
        self.till.update_reserve()
        self.watchdog.close()

    def report(self, notice: str) -> None:
        # A fault that lasts is reported again each time that the save is tried.
        if notice != self._last_notice:
            log.warning("%s", notice)
        self._last_notice = notice
        if not notices.is_about_saving(notice):
            self.cabinet.notices.add(notice, self.till.today().isoformat())

    def go_home(self) -> None:
        self._clear_game()
        self._stop_attracting()
        home = OutOfOrder if self.cabinet.health.fault else KioskTitle
        self.ctx.scenes.show(home(self.cabinet))

    def pause(self, mode: Mode) -> None:
        end = mode.finish if isinstance(mode, WalkUp) else self.go_home
        self.ctx.scenes.push(KioskPause(self.ctx, mode.sitting.table, end))

    def attract(self) -> None:
        """Clears all that the last visitor left, but their credits."""
        self._clear_game()
        self._attract, self.cabinet.attracting = Attract(self.cabinet), True
        self.cabinet.forget_visitor()

    def _stop_attracting(self) -> None:
        if self._attract:
            self._attract, self.cabinet.attracting = None, False
            self.cabinet.apply_settings()

    def _clear_game(self) -> None:
        if self.till.playing:
            sales.drop(self.cabinet, Fate.LAPSE if self._unclaimed else None)
        self._idle, self._unclaimed = 0, False

    def _pick_up_game(self) -> None:
        """A stored game waits until the cabinet saves. It may also be another copy's."""
        if self.till.game and not self.till.playing and self.ctx.store.saving:
            self.go_home()
            self._unclaimed = sales.pick_up(self.cabinet) is Fate.OFFER
            if not self.till.playing:
                self.go_home()

    def _recover(self) -> None:
        # Drop the failed screen first, as it may fail again.
        with suppress(Exception):
            self.ctx.scenes.show(Screen(self.ctx))
        self._idle = 0
        sales.recover(self.cabinet)
        if not self.till.playing:
            self.attract()

    def intercept(self, intent: Intent) -> bool:
        self._pointer.notice(intent, self.ctx.canvas.box)
        self.cabinet.lull.notice(intent)
        match intent:
            case Closed():
                return True
            case Typed():
                return self._swallowed
            case Pressed(repeat=True):
                # A stuck stick must not count as someone playing.
                return self.cabinet.attracting or isinstance(self.ctx.scenes.top, StillThere)
            case Pressed():
                self._swallowed = self._pressed(intent)
                return self._swallowed
            case PointerDown() if self._wake():
                self.ctx.controls.bursts.add(intent)
                return True
            case PointerMoved() if self._pointer.travelled:
                return self._wake()
        return False

    def _pressed(self, press: Pressed) -> bool:
        commands, woke = press.commands, self._wake()
        top = self.ctx.scenes.top
        if isinstance(top, InputTest | CoinSlots):
            top.show(press)
            if commands & _CREDITS:
                return True
        if isinstance(top, PinPad) and top.digit(press):
            return False
        if self._types_a_digit(press):
            top.typed(press.name[-1])
        elif Command.COIN in commands:
            self.cabinet.take_coin(press)
            self._ring()
        elif Command.SERVICE_CREDIT in commands:
            self.till.give()
            self._ring()
        elif Command.SERVICE in commands:
            self.operator.toggle()
        elif Command.START in commands and not self.operator.is_open:
            if self.till.playing:
                return woke or not focus_way_on(top)
            if any(widget.command is Command.START for widget in top.widgets):
                return woke
            start_game(self.cabinet, top, press.name.removeprefix("keypad "))
        else:
            return Command.FULL_SCREEN in commands or (woke and Command.SPEECH not in commands)
        return True

    def _types_a_digit(self, press: Pressed) -> bool:
        """In a name that the operator types on a keyboard, 5 is not a coin."""
        typing = self.operator.is_open and self.ctx.scenes.top.text_field
        is_digit = press.device is Device.KEYBOARD and press.name.removeprefix("keypad ").isdigit()
        return bool(typing and is_digit and press.commands & _CREDITS)

    def _wake(self) -> bool:
        """True if the input was used up in ending the attract loop or the countdown."""
        self._idle, self._unclaimed = 0, False
        if self.cabinet.attracting:
            self.go_home()
        elif isinstance(self.ctx.scenes.top, StillThere):
            self.ctx.scenes.pop()
        else:
            return False
        return True

    def _ring(self) -> None:
        self._meter.ring()
        self.ctx.scenes.top.complaint = ""
        self.ctx.scenes.refresh()

    def update(self, dt: float) -> None:
        self.cabinet.lock.update(dt)
        if self._pointer.update(dt):
            self._wake()
            self.operator.toggle()
        self.till.update(dt, paused=self.operator.is_open)
        if not self.till.playing:
            self._follow_health()
        if self._attract:
            self._attract.update()
            return
        scenes = self.ctx.scenes
        if self.operator.is_open or self.till.playing or isinstance(scenes.top, OutOfOrder):
            self.cabinet.lull.require()
        # After a run, screens move on by themselves, and each gets its own time.
        if scenes.top is not self._top and not self.till.playing:
            self._top, self._idle = scenes.top, 0
        self._idle += dt
        if self._idle >= self._idle_limit() - 1e-6 and not isinstance(scenes.top, StillThere):
            self._time_out()

    def _follow_health(self) -> None:
        self.cabinet.health.update()
        if self.operator.is_open:
            return
        self._pick_up_game()
        scene, fault = self.ctx.scenes.scene, self.cabinet.health.fault
        # The results of the last game stay until they are left.
        if fault and (self._attract or isinstance(scene, KioskTitle)):
            log.warning("Out of order: %s", fault)
            self.go_home()
        elif not fault and isinstance(scene, OutOfOrder):
            log.info("In order again")
            self.go_home()

    def _idle_limit(self) -> float:
        if isinstance(self.ctx.scenes.top, OutOfOrder):
            return math.inf
        if isinstance(self.ctx.scenes.top, PinPad):
            return PIN_IDLE
        if self.operator.is_open:
            return OPERATOR_IDLE
        if isinstance(self.ctx.scenes.top, KioskTitle):
            return self.cabinet.config.attract_after
        return max(
            self.cabinet.config.walk_away_after, 0 if self.till.playing else BETWEEN_GAMES_IDLE
        )

    def _time_out(self) -> None:
        if self.operator.is_open:
            self.operator.close()
            self._idle = 0
        elif self.till.playing:
            self.ctx.scenes.push(StillThere(self.ctx, self.cabinet.config.countdown, self.attract))
        else:
            self.attract()

    @property
    def _overlay(self) -> Invitation | Meter:
        return self._attract.invitation if self._attract else self._meter

    def spoken(self) -> str:
        return "\n".join(filter(None, (self._overlay.spoken(), self._notice_badge.spoken())))

    def draw(self, painter: Painter) -> None:
        self._overlay.draw(painter)
        self._notice_badge.draw(painter)
