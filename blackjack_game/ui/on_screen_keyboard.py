"""Fills in a text field by taps, clicks, a pad or a stick."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.ui import focus, theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command, Device, Intent, PointerDown, Typed
from blackjack_game.ui.input.text_input import clipboard
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, TextField, Widget
from blackjack_game.ui.widgets.key import Key

ALPHABETS = {
    "latin": (N_("ABC"), "1234567890-" "qwertyuiop'" "asdfghjkl.&" "zxcvbnm,_!?"),
    "accents": ("ÀÉÜ", "àáâäãåąæçćč" "èéêëęěìíîïł" "ñńòóôöõøőœř" "śšşßùúûüýżž"),
    "cyrillic": ("АБВ", "йцукенгшщзх" "фывапролджэ" "ячсмитьбюъё" "іїєґўђјљњћџ"),
}  # fmt: skip
_ACROSS, _DOWN = 11, 4
_GAP = 12
_SIGNS = theme.Tone("#232c5c", "#192046", "#565f9f")


class OnScreenKeyboard(Screen):
    """It edits a copy of the field, and hands the text back however it is closed."""

    opaque = False

    def __init__(self, ctx: Context, field: TextField) -> None:
        super().__init__(ctx)
        self._original = field
        self.field = replace(field, change=self._changed)
        self.title = field.label
        self._alphabet = "latin"
        self._shifted = False
        self._edited = False

    def opened(self) -> None:
        super().opened()
        steering = self.ctx.controls.device in (Device.PAD, Device.CABINET)
        middle = ALPHABETS[self._alphabet][1][_ACROSS * 2 + 4]
        self.focus = f"key-{middle}" if steering else "done"

    @property
    def _capitals(self) -> bool:
        """Each word begins with one, unless Shift says otherwise."""
        begins = self.field.selected or self.field.text[-1:] in ("", " ", "-")
        return begins != self._shifted

    def spoken(self) -> str:
        return self.field.spoken

    @property
    def status(self) -> str:
        return self.field.about

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        self._frame = canvas.box.inset(10).middle(1400, 1010)
        self._title, room = self._frame.inset(26 if canvas.tall else 40, 30).cut_top(70, 12)
        line, room = room.cut_top(104, 6)
        self._status, keys = room.cut_top(84, 6)
        erase, self.field.box = line.cut_right(150, 20)
        key = Key("erase", _("Erase"), self.field.erase, theme.STOP, "erase", command=Command.ERASE)
        return [*self._letters(keys.rows(_DOWN + 1, _GAP + 2)), key.at(erase)]

    def _letters(self, rows: list[Box]) -> list[Widget]:
        cells = [cell for row in rows[:-1] for cell in row.columns(_ACROSS, _GAP)]
        letters = map(Widget.at, map(self._key, ALPHABETS[self._alphabet][1]), cells)
        unit = cells[0].w + _GAP
        shift, rest = rows[-1].cut_left(unit - _GAP, _GAP)
        tabs, rest = rest.cut_left(unit * 4 - _GAP, _GAP)
        done, rest = rest.cut_right(unit * 2.5 - _GAP, _GAP)
        paste, space = rest.cut_right(unit - _GAP, _GAP)
        lit = {True: theme.RICH, False: theme.COOL}
        return [
            *letters,
            Key("shift", _("Capitals"), self._shift, lit[self._capitals], "shift", box=shift),
            *(
                Key(name, _(label), partial(self._show, name), lit[name == self._alphabet], box=tab)
                for (name, (label, _letters)), tab in zip(
                    ALPHABETS.items(), tabs.columns(len(ALPHABETS), _GAP), strict=True
                )
            ),
            Key("space", _("Space"), partial(self.typed, " "), box=space, sound="tick"),
            Key("paste", _("Paste"), self._paste, icon="paste", box=paste),
            Button("done", _("Done"), partial(self._close, self._original.done), theme.GO).at(done),
        ]

    def _key(self, letter: str) -> Widget:
        capital = letter.upper()
        shown = capital if self._capitals and len(capital) == 1 else letter
        tone = theme.PLAIN if letter.isalpha() else _SIGNS
        return Key(f"key-{letter}", shown, partial(self.typed, shown), tone, sound="tick")

    def key_hint(self, widget: Widget) -> str:
        if widget.id == "erase" and self.ctx.controls.device not in (Device.PAD, Device.CABINET):
            return ""
        return super().key_hint(widget)

    def neighbour(self, focused: Widget | None, command: Command) -> Widget:
        return focus.neighbour(self.widgets, focused, command, around=True)

    def draw(self, painter: Painter) -> None:
        opened = self.entrance.progress
        painter.shade(0.7 * min(1, opened * 2))
        with painter.moved(dy=90 * (1 - SETTLE(opened))):
            painter.panel(self._frame, theme.NAVY, theme.BRASS, 28, 3)
            painter.text(self.title, self._title, theme.TITLE.sized(50))
            self.field.draw_text(painter, caret=True)
            self.draw_status(painter, self._status)
            self.draw_widgets(painter)

    def take(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            # The player is using a real keyboard, and will end with Enter.
            self.focus = "done"
        if isinstance(intent, PointerDown) and not self._frame.contains(intent.point):
            self.back()
        else:
            super().take(intent)

    def pressed(self, commands: frozenset[Command]) -> None:
        turn = (Command.PAGE_DOWN in commands) - (Command.PAGE_UP in commands)
        if turn:
            names = list(ALPHABETS)
            self._show(names[(names.index(self._alphabet) + turn) % len(names)])
        else:
            super().pressed(commands)

    @property
    def text_field(self) -> TextField:
        return self.field

    def _paste(self) -> None:
        if text := clipboard():
            self.typed(text)
        else:
            self.refuse(_("There is no text to paste."))

    def back(self) -> None:
        self._close(None)

    def _close(self, then: Callable[[], object] | None) -> None:
        if self._edited:
            self._original.change(self.field.text)
        self.ctx.scenes.pop()
        if then:
            then()

    def _changed(self, text: str) -> None:
        self.field.text, self.field.selected = text, False
        self._shifted, self._edited = False, True

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _show(self, alphabet: str) -> None:
        place = next((n for n, w in enumerate(self.widgets) if w.id == self.focus), 0)
        self._alphabet = alphabet
        self.refresh()
        self.focus = self.widgets[place].id
