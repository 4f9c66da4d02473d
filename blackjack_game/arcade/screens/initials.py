"""Three letters on three reels: turned by a stick, typed, or tapped on the letters below."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from blackjack_game.arcade import initials
from blackjack_game.arcade.initials import LENGTH, LETTERS
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.i18n import _, number
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input.intents import Command, Intent, Pressed
from blackjack_game.ui.input.lull import Lull
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter, Size
from blackjack_game.ui.widgets import Button, Tile, Widget

_LULL_SECONDS = 1.5


class InitialsEntry(Interlude[Any]):
    length = 0.3

    def __init__(
        self,
        mode: RunMode[Any],
        places: tuple[int | None, int | None],
        done: Callable[[str], None],
    ) -> None:
        super().__init__(mode)
        last = None if mode.venue.public else mode.saves.initials
        self.letters = list(last or "A" * LENGTH)
        self._places, self._done = places, done
        self._touched = False
        self._go_to(LENGTH if last else 0)
        # Presses that were hurrying the tally must not enter AAA.
        self._lull = Lull(self.ctx.clock, _LULL_SECONDS)
        if mode.venue.public:
            self._lull.require()

    @property
    def title(self) -> str:
        all_time, today = self._places
        if all_time is not None:
            return _("Number {place} of all time!").format(place=all_time + 1)
        return _("Number {place} today!").format(place=(today or 0) + 1)

    @property
    def status(self) -> str:
        return _("Enter your initials: pick letters, or turn them with up and down.")

    def spoken(self) -> str:
        return f"{_('Score')} {number(self.run.score)}. {' '.join(self.letters)}."

    @property
    def _seconds(self) -> int | None:
        limit = self.mode.venue.initials_seconds
        return None if limit is None else max(0, math.ceil(limit - self.time))

    @property
    def _blocked(self) -> bool:
        return initials.is_blocked("".join(self.letters), self.mode.venue.blocked)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._seconds == 0:
            chosen = (self._touched or self._place) and not self._blocked
            self._leave("".join(self.letters) if chosen else initials.UNKNOWN)

    def _go_to(self, place: int) -> None:
        self._place = min(max(place, 0), LENGTH)
        self.focus = "done" if self._place == LENGTH else f"reel-{self._place}"

    def _put(self, letter: str) -> None:
        # On Done, a letter starts the initials afresh only if they are still last time's.
        place = self._place if self._place < LENGTH else 0 if not self._touched else LENGTH - 1
        self.letters[place], self._touched = letter, True
        self._go_to(place + 1)

    def _accept(self) -> None:
        if self._blocked:
            self._go_to(0)
            self.refuse(_("Please choose other initials."))
        else:
            self._leave("".join(self.letters))

    def _leave(self, text: str) -> None:
        self.ctx.scenes.pop()
        self._done(text)

    def typed(self, text: str) -> None:
        for letter in initials.letters_in(text[:LENGTH]):
            self._put(letter)
            self.complaint = ""
            self.ctx.audio.play("press")
        self.refresh()

    def handle(self, intent: Intent) -> None:
        self._lull.notice(intent)
        # A letter's key is also a command's, such as H for Hit; here it only types.
        if not (
            isinstance(intent, Pressed) and intent.types and Command.CONFIRM not in intent.commands
        ):
            super().handle(intent)

    def _refuses_mashing(self) -> bool:
        if mashing := not (self._lull.over or self._touched):
            self.refuse(_("Stop pressing for a moment, and then choose."))
        return mashing

    def pressed(self, commands: frozenset[Command]) -> None:
        turn = (Command.UP in commands) - (Command.DOWN in commands)
        on_reel = self._place < LENGTH
        if commands & {Command.CONFIRM, Command.START} and self._refuses_mashing():
            return
        if commands & {Command.LEFT, Command.PREVIOUS, Command.ERASE, Command.BACK}:
            self._go_to(self._place - 1)
        elif on_reel and commands & {Command.RIGHT, Command.NEXT, Command.CONFIRM, Command.START}:
            self._go_to(self._place + 1)
        elif turn and on_reel:
            place = LETTERS.index(self.letters[self._place]) + turn
            self.letters[self._place] = LETTERS[place % len(LETTERS)]
            self._touched = True
        elif turn or commands & {Command.RIGHT, Command.NEXT}:
            self._go_to(0)
        else:
            super().pressed(commands)
            return
        self.complaint = ""
        self.ctx.audio.play("tick")
        self.refresh()

    def clicked(self, widget: Widget, point: Point) -> None:
        # Done lies where the tally's Continue was.
        if widget.id != "done" or not self._refuses_mashing():
            self.activate(widget, point)

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        room = canvas.box.inset(44, 30).middle(1400, 1600 if canvas.tall else 1040)
        self._title, room = room.cut_top(96)
        self._score, room = room.cut_top(100, 44)
        done, room = room.cut_bottom(96, 6)
        self._status, room = room.cut_bottom(90 if canvas.tall else 56, 8)
        reels, keys = room.cut_top(230, 56)
        self._reels = reels.columns(LENGTH, 28, 200)
        self._timer = Box.around((self._reels[-1].right + 96, reels.centre[1]), 120, 120)
        cells = keys.grid(6, 6, 12) if canvas.tall else keys.grid(12, 3, 12)
        return [
            *(
                Tile(
                    f"reel-{n}",
                    self.letters[n],
                    partial(self._go_to, n),
                    partial(self._reel, n),
                    box=box,
                )
                for n, box in enumerate(self._reels)
            ),
            *(
                Button(f"letter-{letter}", letter, partial(self._put, letter), box=cell)
                for letter, cell in zip(LETTERS, cells, strict=True)
            ),
            Button("done", _("Done"), self._accept, theme.GO, box=done.middle(w=520)),
        ]

    def _reel(self, place: int, painter: Painter, box: Box) -> None:
        here = place == self._place
        painter.panel(box, parts.WELL, theme.CYAN if here else theme.BRASS, 20, 4)
        parts.big(painter, self.letters[place], box, 170, theme.GOLD)
        for up in (True, False) if here else ():
            arrow = Box.around((box.centre[0], box.y - 26 if up else box.bottom + 26), 48, 24)
            painter.picture(("reel-arrow", up), arrow, partial(_arrow, up))

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        painter.text(self.title, self._title, theme.TITLE.sized(68))
        parts.counter(painter, self.run.score, self._score, 88, theme.IVORY)
        if (seconds := self._seconds) is not None:
            painter.panel(self._timer, theme.NAVY, theme.BRASS, 60, 3)
            parts.counter(
                painter, seconds, self._timer, 52, theme.ROSE if seconds < 6 else theme.CYAN
            )
        self.draw_status(painter, self._status)


def _arrow(up: bool, size: Size) -> pygame.Surface:
    tip, base = (0, size[1]) if up else (size[1], 0)
    path = f"M0 {base}L{size[0] / 2} {tip}L{size[0]} {base}Z"
    return shapes.picture(size, f'<path d="{path}" fill="{theme.CYAN}"/>')
