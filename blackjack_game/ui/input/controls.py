"""Reads pygame's events, whichever device sent them."""

import math

import pygame
from msgspec.structs import replace

from blackjack_game.ui.geometry import Box, Canvas
from blackjack_game.ui.input import key_sets, keyboard, keymaps, legends, names, pads, pointer
from blackjack_game.ui.input.bursts import Bursts
from blackjack_game.ui.input.intents import (
    Closed,
    Command,
    Composing,
    Device,
    Intent,
    Pressed,
    Typed,
)
from blackjack_game.ui.input.keymaps import KeyMap
from blackjack_game.ui.input.text_input import TextInput, clipboard
from blackjack_game.ui.motion import Clock

_REPEATING = {Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.ERASE}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.1
_COIN_DOOR = set(keymaps.COIN_DOOR)
_NEVER_TYPED = {*_COIN_DOOR, Command.START}
_ECHO_SECONDS = 0.03
"""A driver or Steam can show one pad as two, and then each press comes from both."""
_WHEEL_SECONDS = 0.25
_REFOCUS_SECONDS = 0.1


class Controls:
    def __init__(self, clock: Clock, keymap: KeyMap) -> None:
        self.keymap = keymap
        self.device = self._keys
        """The one last used."""
        self.pads = pads.Pads()
        self.pad: pads.Pad | None = None
        """The one last used."""
        self.bursts = Bursts(clock)
        self.text = TextInput(clock)
        self._clock = clock
        self._pointer = pointer.Pointer(clock)
        self._held: tuple[object, Pressed] | None = None
        self._last_button: tuple[str, int, float] = "", 0, 0
        self._repeat_at = self._wheel_at = self._refocused_at = -math.inf
        self._mute_text = False

    @property
    def _keys(self) -> Device:
        return Device.CABINET if self.keymap.name == "cabinet" else Device.KEYBOARD

    @property
    def holding(self) -> bool:
        return self._held is not None

    @property
    def pad_in_use(self) -> int | None:
        return self.pad.number if self.pad and self.device is Device.PAD else None

    def use(self, keymap: KeyMap) -> None:
        self.keymap = keymap
        if self.device in (Device.KEYBOARD, Device.CABINET):
            self.device = self._keys

    def type_in(self, field: Box | None, scale: float) -> None:
        """`scale` turns logical units into the window's. A cabinet's keys type nothing."""
        if field is None or self._keys is Device.CABINET:
            self.text.follow(None)
        else:
            self.text.follow(pygame.Rect([round(length * scale) for length in field]))

    def hint(self, command: Command) -> str:
        """What a button shows as its key, on the device in use."""
        if self.device is Device.TOUCH:
            return ""
        return self.legend(command, pad=self.device is Device.PAD)

    def legend(self, command: Command, *, pad: bool) -> str:
        bound = (self.keymap.buttons if pad else self.keymap.keys).get(command)
        return self.printed(bound[0], pad=pad) if bound else ""

    def printed(self, name: str, *, pad: bool) -> str:
        if pad:
            return legends.of_button(name, self.pad.device if self.pad else None)
        return legends.of_key(name, cabinet=self._keys is Device.CABINET)

    def read(self, event: pygame.event.Event, canvas: Canvas) -> list[Intent]:
        if event.type == pygame.QUIT:
            return [Closed()]
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._refocused_at = self._clock.now
            self.text.apply_again()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            return self._pointer.let_go()
        intents = self._intents(event, canvas)
        for intent in intents:
            # A coin or a volume key does not show which device the player is using.
            if not isinstance(intent, Pressed) or intent.pad or intent.commands - _COIN_DOOR:
                self.device = getattr(intent, "device", self.device)
        return intents

    def repeats(self) -> list[Intent]:
        """Call it after a frame's events, so that a slow frame repeats nothing that was let go."""
        if self._held is None or self._clock.now < self._repeat_at:
            return []
        self._repeat_at = self._clock.now + _REPEAT_EVERY
        return [self._held[1]]

    def _intents(self, event: pygame.event.Event, canvas: Canvas) -> list[Intent]:
        if event.type in pointer.EVENTS:
            return self._pointer.read(event, canvas)
        if event.type in pads.EVENTS:
            return [press for change in self.pads.read(event) for press in self._button(change)]
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if event.type == pygame.KEYUP:
            self._release(event.key)
            self._mute_text = False
        elif event.type == pygame.TEXTINPUT and self.text.on:
            return [] if self._mute_text else [Typed(event.text)]
        elif event.type == pygame.TEXTEDITING and self.text.on:
            return [Composing(event.text)]
        elif event.type == pygame.MOUSEWHEEL:
            return self._wheel(event.y)
        return []

    def _key(self, event: pygame.event.Event) -> list[Intent]:
        cabinet = self._keys is Device.CABINET
        name = keyboard.key_name(event, by_place=cabinet)
        if name in names.MODIFIERS and self._clock.now < self._refocused_at + _REFOCUS_SECONDS:
            # SDL reports the Alt of the Alt+Tab that came back here as a new press.
            return []
        if self.text.on and keyboard.is_paste(event, name):
            return [Typed(clipboard())]
        keys, twin = self.keymap.keys, keyboard.twin(event, name, by_place=cabinet)
        commands = keymaps.commands(keys, name) or keymaps.commands(keys, twin)
        if cabinet and name in key_sets.FOURTH_STICK:
            commands = keymaps.commands(keys, name)  # Their twins are coins and Start buttons.
        has_character = bool(keyboard.character(event))
        self._mute_text = has_character and bool(commands & _NEVER_TYPED)
        types = has_character and not cabinet and not self._mute_text
        if (types or name == "tab") and keyboard.is_shortcut(event):
            commands, types = frozenset(), False
        press = Pressed(commands, types, self._keys, name)
        return [*self._hold(event.key, press), *self.text.of_key(event, press)]

    def _button(self, change: pads.Change) -> list[Intent]:
        number, now = change.pad.number, self._clock.now
        if not change.down:
            self._release((number, change.name))
            return []
        name, other, when = self._last_button
        at_once = name == change.name and other != number and now < when + _ECHO_SECONDS
        if at_once and not {number, other} <= self.pads.distinct:
            return []
        self.pad, self._last_button = change.pad, (change.name, number, now)
        commands = keymaps.commands(self.keymap.buttons, change.name)
        press = Pressed(commands, False, Device.PAD, change.name, number)
        return self._hold((number, change.name), press)

    def _hold(self, source: object, press: Pressed) -> list[Intent]:
        # Only these of its commands repeat: the button that erases is also the one that hits.
        again = replace(press, commands=press.commands & _REPEATING, repeat=True)
        self._held = (source, again) if again.commands else None
        self._repeat_at = self._clock.now + _REPEAT_AFTER
        return [press]

    def _release(self, source: object) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _wheel(self, turn: float) -> list[Intent]:
        if not turn or self._clock.now < self._wheel_at + _WHEEL_SECONDS:
            return []
        self._wheel_at = self._clock.now
        command = Command.PAGE_UP if turn > 0 else Command.PAGE_DOWN
        return [Pressed(frozenset({command}), device=Device.MOUSE)]
