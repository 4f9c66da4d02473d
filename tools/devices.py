"""Stand-ins for each input device, which send a `Driver` the events that SDL would."""

import itertools
from collections import deque

import pygame
from pygame.event import Event

from blackjack_game.ui import focus
from blackjack_game.ui.input import keyboard, pads
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.input.keymaps import KeyMap
from blackjack_game.ui.input.names import JOYSTICK_ORDER
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Widget
from tools.driver import Driver, key_events

PLAYSTATION = "030000004c050000cc09000000000000"
SWITCH = "030000007e0500000920000000000000"
_INSTANCES = itertools.count(100)
_HAT = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def routes(screen: Screen) -> dict[str, list[Command]]:
    """The shortest way by stick from the focus to each widget that can be reached."""
    start = screen.widget(screen.focus)
    found: dict[str, list[Command]] = {start.id: []} if start else {}
    queue: deque[Widget | None] = deque([start] if screen.widgets else [])
    while queue:
        widget = queue.popleft()
        # Such a widget keeps left and right for its value.
        turns = widget and widget.refusal is None and type(widget).adjust is not Widget.adjust
        for way, (sideways, _down) in focus.DIRECTIONS.items():
            reached = screen.neighbour(widget, way)
            if not (sideways and turns) and reached.id not in found:
                found[reached.id] = [*(found[widget.id] if widget else []), way]
                queue.append(reached)
    return found


class Hand:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def press(self, id: str) -> None:
        raise NotImplementedError

    def presses(self, ids: str) -> None:
        for id in ids.split():
            self.press(id)
            self.driver.settle()

    def enter(self, field: str, text: str) -> None:
        """Plain letters, on the on-screen keyboard."""
        self.presses(" ".join([field, *(f"key-{letter}" for letter in text.lower()), "done"]))


class Mouse(Hand):
    def press(self, id: str) -> None:
        self.driver.click(id)


class Finger(Hand):
    def finger(self, kind: int, id: str, finger: int = 1, screen: int = 7) -> Event:
        (x, y), box = self.driver.widget(id).box.centre, self.driver.app.canvas.box
        return Event(kind, touch_id=screen, finger_id=finger, x=x / box.w, y=y / box.h)

    def twin(self, kind: int, id: str, *, marked: bool) -> Event:
        scale = self.driver.app.canvas.scale
        pos = tuple(round(n * scale) for n in self.driver.widget(id).box.centre)
        button = {} if kind == pygame.MOUSEMOTION else {"button": 1}
        return Event(kind, {"pos": pos, "touch": marked, **button})

    def press(self, id: str) -> None:
        self.driver.frame(
            self.twin(pygame.MOUSEMOTION, id, marked=True),
            self.twin(pygame.MOUSEBUTTONDOWN, id, marked=True),
            self.finger(pygame.FINGERDOWN, id),
            self.twin(pygame.MOUSEBUTTONUP, id, marked=True),
            self.finger(pygame.FINGERUP, id),
        )


class Stick(Hand):
    """Presses a widget by steering the focus to it."""

    confirm = "enter"

    def events(self, name: str) -> list[Event]:
        """Down, and then up."""
        return key_events(keyboard.CODES[name])

    def tap(self, names: str) -> None:
        for name in names.split(", "):
            self.driver.frame(*self.events(name), dt=0.05)

    def steer(self, id: str) -> None:
        self.driver.widget(id)
        self.driver.frame(*(e for way in routes(self.driver.top)[id] for e in self.events(way)))
        assert self.driver.top.focus == id, f"the stick reached {self.driver.top.focus}, not {id}"

    def press(self, id: str) -> None:
        self.steer(id)
        self.tap(self.confirm)


class Keyboard(Stick):
    def enter(self, field: str, text: str) -> None:
        self.steer(field)
        self.driver.type(text)


class Cabinet(Stick):
    confirm = "left ctrl"

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        driver.app.controls.use(KeyMap.named("cabinet"))


class Joystick(Stick):
    """One that SDL has no mapping for. It is plugged in at once."""

    confirm = "a"
    mapped = False

    def __init__(self, driver: Driver, guid: str = "0" * 32) -> None:
        super().__init__(driver)
        self.guid = guid
        self.plug()

    def plug(self) -> None:
        self.instance = next(_INSTANCES)
        self.announce()

    def announce(self) -> None:
        opened = pads.Opened(self.instance, self.guid, self.mapped)
        self.driver.app.controls.pads.open = lambda index: opened
        self.driver.frame(Event(pygame.JOYDEVICEADDED, device_index=0))

    def unplug(self) -> None:
        self.driver.frame(Event(pygame.JOYDEVICEREMOVED, instance_id=self.instance))

    def events(self, name: str) -> list[Event]:
        if name in _HAT:
            return [
                Event(pygame.JOYHATMOTION, instance_id=self.instance, hat=0, value=value)
                for value in (_HAT[name], (0, 0))
            ]
        return [
            Event(kind, instance_id=self.instance, button=JOYSTICK_ORDER.index(name))
            for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
        ]

    def tilt(self, axis: int, value: float) -> None:
        events = [Event(pygame.JOYAXISMOTION, instance_id=self.instance, axis=axis, value=value)]
        if self.mapped:
            fields = {"instance_id": self.instance, "axis": axis, "value": round(value * 32767)}
            events.append(Event(pygame.CONTROLLERAXISMOTION, fields))
        self.driver.frame(*events)


class Gamepad(Joystick):
    """It sends each press as a joystick too."""

    mapped = True

    def events(self, name: str) -> list[Event]:
        for axis, trigger in pads.TRIGGERS.items():
            if trigger == name:
                return [
                    Event(
                        pygame.CONTROLLERAXISMOTION, instance_id=self.instance, axis=axis, value=n
                    )
                    for n in (32767, 0)
                ]
        button = next(number for number, known in pads.BUTTONS.items() if known == name)
        down, up = (
            Event(kind, instance_id=self.instance, button=button)
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        )
        raw_down, raw_up = super().events(name)
        return [down, raw_down, up, raw_up]
