"""Game pads and plain joysticks, as they come and go."""

import itertools
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.ui.input.names import JOYSTICK_ORDER

_MAPPED = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_PLAIN = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
EVENTS = (*_MAPPED, *_PLAIN, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_FULL_TILT = 32767
_PUSHED = {"low": 0.85, "normal": 0.6, "high": 0.35}
"""How far a stick or a trigger must go, at each sensitivity."""
_RELEASED = 0.58
"""A share of that, so that a stick that shakes near the threshold presses only once."""


class Opened(NamedTuple):
    instance: int
    guid: str
    mapped: bool
    """SDL knows which of its buttons is which."""
    handles: object = None
    """SDL closes a device when nothing refers to it."""
    name: str = ""


@dataclass
class Pad:
    number: int
    device: Opened
    tilt: list[float] = field(default_factory=lambda: [0.0, 0.0])
    held: dict[Hashable, str] = field(default_factory=dict)
    """The name that each stick, hat or button is pressing."""


class Change(NamedTuple):
    pad: Pad
    name: str
    down: bool


def open_device(index: int) -> Opened | None:
    try:
        joystick = pygame.joystick.Joystick(index)
        known = controller.Controller(index) if controller.is_controller(index) else None
        about = joystick.get_instance_id(), joystick.get_guid()
        name = joystick.get_name()
    except (pygame.error, RuntimeError):
        # It was unplugged again before its announcement was read.
        return None
    return Opened(*about, known is not None, (joystick, known), name)


class Pads:
    def __init__(self) -> None:
        self.open: Callable[[int], Opened | None] = open_device
        self.watchers: list[Callable[[int, bool], None]] = []
        """Told a pad's number, and whether it came or went."""
        self.sensitivity = "normal"
        self.distinct: set[int] = set()
        """Pads that different people hold, who may well press one button at the same moment."""
        self._pads: dict[int, Pad] = {}
        self._absent: dict[int, str] = {}

    @property
    def numbers(self) -> list[int]:
        return sorted(pad.number for pad in self._pads.values())

    def start(self) -> None:
        """SDL then announces the pads that are already plugged in. The game runs without them."""
        with suppress(pygame.error, RuntimeError):
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        """`pygame.quit` does not close this module, which then gets no events after a restart."""
        controller.quit()

    def read(self, event: pygame.event.Event) -> list[Change]:
        if event.type == pygame.JOYDEVICEADDED:
            self._add(self.open(event.device_index))
            return []
        pad = self._pads.get(event.instance_id)
        if pad and event.type == pygame.JOYDEVICEREMOVED:
            return self._remove(pad)
        # A mapped pad sends everything twice: once as a joystick.
        if pad is None or event.type not in (_MAPPED if pad.device.mapped else _PLAIN):
            return []
        part, name = _state(pad, event, _PUSHED.get(self.sensitivity, _PUSHED["normal"]))
        before = set(pad.held.values())
        pad.held[part] = name
        after = set(pad.held.values())
        return [Change(pad, n, n in after) for n in (*before - after, *after - before) if n]

    def _add(self, device: Opened | None) -> None:
        if device is None or device.instance in self._pads:
            return
        its_own = (number for number, guid in sorted(self._absent.items()) if guid == device.guid)
        # Keep a sleeping pad's number, and so its seat, while other numbers are free.
        unused = (n for n in range(1, MAX_SEATS + 1) if n not in {*self.numbers, *self._absent})
        free = (number for number in itertools.count(1) if number not in self.numbers)
        number = next(itertools.chain(its_own, unused, free))
        self._absent.pop(number, None)
        self._pads[device.instance] = Pad(number, device)
        for watcher in self.watchers:
            watcher(number, True)

    def _remove(self, pad: Pad) -> list[Change]:
        del self._pads[pad.device.instance]
        self._absent[pad.number] = pad.device.guid
        for watcher in self.watchers:
            watcher(pad.number, False)
        return [Change(pad, name, False) for name in pad.held.values() if name]


def _state(pad: Pad, event: pygame.event.Event, pushed: float) -> tuple[Hashable, str]:
    """The part of the pad that moved, and the name that it now presses, if any."""
    if event.type == pygame.JOYHATMOTION:
        hat = "hat", event.hat
        return hat, _direction(event.value[0], -event.value[1], pad.held.get(hat, ""), pushed)
    if event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
        value = event.value / _FULL_TILT if pad.device.mapped else event.value
        if event.axis < len(pad.tilt):
            pad.tilt[event.axis] = value
            return "stick", _direction(pad.tilt[0], pad.tilt[1], pad.held.get("stick", ""), pushed)
        # A plain joystick's other axes may be throttles, which rest at one end.
        trigger = TRIGGERS.get(event.axis, "") if pad.device.mapped else ""
        line = pushed * _RELEASED if pad.held.get(trigger) else pushed
        return trigger, trigger if value > line else ""
    known = BUTTONS if pad.device.mapped else dict(enumerate(JOYSTICK_ORDER))
    down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
    return event.button, known.get(event.button, "") if down else ""


def _direction(x: float, y: float, held: str, pushed: float) -> str:
    """One of four: a diagonal keeps the way that it began."""
    pushes = {"up": -y, "down": y, "left": -x, "right": x}
    if pushes.get(held, 0) > pushed * _RELEASED:
        return held
    way = max(pushes, key=pushes.__getitem__)
    return way if pushes[way] > pushed else ""
