"""Switches speech on and off, and answers its keys."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from blackjack_game import i18n
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.speech.programs import VoiceSettings
from blackjack_game.speech.voice import Line, Voice
from blackjack_game.ui.input.intents import (
    Command,
    Intent,
    PointerDown,
    PointerMoved,
    PointerUp,
    Pressed,
    Typed,
)
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.service import Service
from blackjack_game.ui.widgets import TextField

if TYPE_CHECKING:
    from blackjack_game.speech.narrator import Narrator

_LOOK_EVERY = 0.2
_MUSIC_WAITS = 1.0
"""Seconds that the music stays low after speech, so that it does not swell between lines."""


class Speech(Service):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.make_voice: Callable[[], Voice] = Voice
        self._talk: tuple[Voice, Narrator] | None = None
        self._flag = self._from_flags()
        """What `--speak` or `--mute` says, until the player chooses otherwise."""
        self.silenced = False
        """Set during a kiosk's silent attract loop."""
        self._due = 0.0
        self._hovered: str | None = None

    @property
    def on(self) -> bool:
        return self.ctx.settings.speech if self._flag is None else self._flag

    def switch(self, on: bool) -> None:
        self._flag = None
        self.ctx.change_settings(speech=on)

    def say(self, text: str, kept: bool = False) -> None:
        if self._talk and text.strip():
            from blackjack_game.speech import commentary

            settings = self.ctx.settings
            voice_settings = VoiceSettings(
                i18n.language(), settings.speech_rate, settings.speech_volume
            )
            self._talk[0].say(Line(commentary.pronounceable(text), voice_settings, kept))

    def switch_hint(self) -> str:
        """For the title."""
        key = self.ctx.controls.hint(Command.SPEECH)
        text = _("Press {key} to turn speech off.") if self.on else _("Press {key} for speech.")
        return text.format(key=key) if key else ""

    def keys(self) -> str:
        hint = self.ctx.controls.hint
        text = _("{screen} reads the screen, {hand} your hand, and {dealer} the dealer's.")
        return text.format(
            screen=hint(Command.SAY_SCREEN),
            hand=hint(Command.SAY_HAND),
            dealer=hint(Command.SAY_DEALER),
        )

    def intercept(self, intent: Intent) -> bool:
        screen = self.ctx.scenes.top
        commands = intent.commands if isinstance(intent, Pressed) else frozenset()
        if isinstance(intent, Pressed) and intent.types:
            typing = isinstance(screen.widget(screen.focus), TextField)
            commands = frozenset() if typing else commands
        if Command.SPEECH in commands:
            self.switch(not self.on)
            return True
        if not self._talk:
            return False
        voice, narrator = self._talk
        if isinstance(intent, PointerMoved):
            under = next((w for w in screen.widgets if w.box.contains(intent.point)), None)
            if under and under.id != self._hovered:
                voice.hush()
                self.say(narrator.describe(under))
            self._hovered = under.id if under else None
            return False
        if isinstance(intent, Pressed | PointerDown):
            voice.hush()
        if answer := self._answer(commands, narrator):
            self.say(answer)
            return True
        if isinstance(intent, Pressed | PointerUp):
            narrator.pressed()
        if isinstance(intent, Pressed | PointerUp | Typed):
            self._due = 0
        return False

    def update(self, dt: float) -> None:
        if self.silenced:
            # The kiosk is idle: reset speech to the operator's choice.
            self._flag = self._from_flags()
            self.close()
            return
        if self.on and not self._talk:
            from blackjack_game.speech.narrator import Narrator

            self._talk = self.make_voice(), Narrator(self.ctx, self.say)
            self._due = 0
            self.say(f"{_('Speech is on.')} {self.keys()}")
        if not self._talk:
            return
        voice, narrator = self._talk
        if not self.on:
            self.close()
        elif voice.missing:
            self.close()
            self.switch(False)
            text = _("This computer has no speech program that works. Install espeak-ng.")
            self.ctx.scenes.push(Dialog(self.ctx, _("No voice"), text))
        elif self.ctx.clock.now >= self._due:
            self._due = self.ctx.clock.now + _LOOK_EVERY
            narrator.look()
            if voice.busy:
                self.ctx.audio.duck(_MUSIC_WAITS)
        else:
            narrator.follow_stage()

    def close(self) -> None:
        for part in self._talk or ():
            part.close()
        self._talk = None

    def _from_flags(self) -> bool | None:
        launch = self.ctx.launch
        return True if launch.speak else False if launch.mute else None

    def _answer(self, commands: frozenset[Command], narrator: Narrator) -> str:
        from blackjack_game.speech import commentary

        stage = self.ctx.scenes.stage
        if Command.SAY_SCREEN in commands:
            return narrator.everything()
        if Command.SAY_HAND in commands:
            hands = stage and commentary.hands(stage.view, stage.stakes)
            return (hands or "").strip() or _("No cards are dealt yet.")
        if Command.SAY_DEALER in commands:
            return commentary.dealer(stage.view) if stage else _("No cards are dealt yet.")
        return ""
