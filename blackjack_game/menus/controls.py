"""Shows the keys and pad buttons, and changes them."""

import math
from dataclasses import dataclass
from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input import remapping
from blackjack_game.ui.input.intents import Command, Device, Intent, Pressed
from blackjack_game.ui.input.keymaps import KeyMap
from blackjack_game.ui.input.legends import command_names
from blackjack_game.ui.motion import Span
from blackjack_game.ui.page import Dialog, Form
from blackjack_game.ui.page_styles import SWITCHBOARD
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Button, Choice, Look, Widget
from blackjack_game.ui.widgets.base import Pressable, draw_row

_LISTEN_SECONDS = 8


@dataclass(eq=False)
class Binding(Pressable):
    """A command, with its key as a square cap and its pad button as a round one."""

    key: str
    button: str

    @property
    def spoken(self) -> str:
        return _("{command}: key {key}, pad {button}").format(
            command=self.label, key=self.key or _("none"), button=self.button or _("none")
        )

    def draw(self, painter: Painter, look: Look) -> None:
        draw_row(painter, self.box, look)
        caps, name = self.box.inset(24, 6).cut_right(380, 8)
        painter.text(self.label, name, theme.BODY, LEFT)
        key, button = caps.middle(h=54).cut_left(220, 10)
        _draw_cap(painter, self.key, key, theme.RICH, 10)
        _draw_cap(painter, self.button, button, theme.COOL, 27)


def _draw_cap(painter: Painter, text: str, room: Box, tone: theme.Tone, radius: float) -> None:
    if not text:
        painter.panel(room.middle(22, 4), theme.PLAIN.edge, None, 2)
        return
    style = theme.STRONG.sized(28).tinted(tone.ink)
    cap = room.middle(max(room.h, painter.measure(text, style, room.w - 16, 44).width + 32))
    painter.plaque(cap, tone, radius)
    painter.text(text, cap.inset(8, 4), style)


class ControlsPage(Form):
    news = ""
    """What the last change did."""
    fixed_title = N_("Controls")

    @property
    def status(self) -> str:
        return self.news or super().status

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pressed):
            self.news = ""
        super().handle(intent)

    def rows(self) -> list[Widget]:
        controls = self.ctx.controls
        maps = Choice(
            "key-map",
            _("Keys"),
            {"desktop": _("Keyboard"), "cabinet": _("Arcade cabinet")},
            controls.keymap.name,
            lambda name: self._keep(remapping.recall(self.ctx.store, name)),
            about=_("A cabinet has a stick and buttons in place of letters and Esc."),
        )
        return [
            maps,
            *(
                Binding(
                    f"bind-{command}",
                    name,
                    partial(self._listen, command),
                    controls.legend(command, pad=False),
                    controls.legend(command, pad=True),
                    about=_("The key comes first, then the pad's button. Press to change either."),
                )
                for command, name in command_names().items()
            ),
        ]

    def buttons(self) -> list[Widget]:
        return [Button("reset", _("Reset"), self._reset)]

    def _listen(self, command: Command) -> None:
        self.ctx.scenes.push(Listening(self, command))

    def _reset(self) -> None:
        self._keep(KeyMap.named(self.ctx.controls.keymap.name))
        self.news = _("The keys and buttons are as they came.")

    def _keep(self, keymap: KeyMap) -> None:
        self.news = ""
        self.ctx.controls.use(keymap)
        remapping.remember(self.ctx.store, keymap)

    def rebind(self, command: Command, name: str, *, pad: bool) -> None:
        controls, names = self.ctx.controls, command_names()
        before = {other: controls.legend(other, pad=pad) for other in names}
        self._keep(remapping.rebind(controls.keymap, command, name, pad=pad))
        moved = [c for c in names if c != command and controls.legend(c, pad=pad) != before[c]]
        self.news = " ".join(
            (_("{command} is now {key}.") if key else _("{command} has none now.")).format(
                command=names[changed], key=key
            )
            for changed in (command, *moved[:3])
            for key in [controls.legend(changed, pad=pad)]
        )


class Listening(Dialog):
    """With time limits on it gives up by itself, as a pad has no button to spare for Cancel."""

    style = SWITCHBOARD

    def __init__(self, page: ControlsPage, command: Command) -> None:
        text = _("Press the key or the pad button that you want for this.")
        super().__init__(page.ctx, command_names()[command], text)
        self._page, self._command = page, command
        self._time = Span(self.ctx.clock, _LISTEN_SECONDS)

    def buttons(self) -> list[Widget]:
        return [Button("cancel", _("Cancel"), self.back)]

    def refresh(self) -> None:
        super().refresh()
        self.focus = None

    def body_height(self) -> float:
        return super().body_height() + 70

    def paint_body(self, painter: Painter, body: Box) -> None:
        lights, text = body.cut_bottom(26)[1].cut_bottom(14, 30)
        super().paint_body(painter, text)
        if not self.ctx.settings.decision_clock:
            return
        left = math.ceil(_LISTEN_SECONDS * (1 - self._time.progress))
        for second, light in enumerate(lights.columns(_LISTEN_SECONDS, 10, 50)):
            painter.panel(light, theme.CYAN if second < left else theme.RAISED, None, 7)

    def update(self, dt: float) -> None:
        if self._time.over and self.ctx.settings.decision_clock:
            self.back()

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pressed):
            super().handle(intent)
        elif intent.name == "esc":
            self.back()
        elif not intent.repeat and intent.device is not Device.MOUSE:
            self._take(intent.name, pad=intent.device is Device.PAD)

    def _take(self, name: str, *, pad: bool) -> None:
        if not name:
            self.refuse(_("That key cannot be used."))
            return
        try:
            self._page.rebind(self._command, name, pad=pad)
        except remapping.Reserved:
            text = _("{key} has a job that it must keep. Choose another.")
            self.refuse(text.format(key=self.ctx.controls.printed(name, pad=pad)))
        else:
            self.ctx.audio.play("press")
            self.back()
