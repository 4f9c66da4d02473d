"""What the monkey does: aimed presses that get it somewhere, and wild ones that should not."""

from collections.abc import Callable
from random import Random

import pygame
from pygame.event import Event

from blackjack_game.ui.input import keyboard, pads
from tools.devices import Finger, Gamepad, Joystick
from tools.driver import Driver, key_events
from tools.monkey.curiosity import Curiosity

PIN = "2580"
SIZES = [(320, 240), (400, 225), (480, 300), (560, 240), (270, 480), (333, 333), (800, 480)]
_ODD_SIZES = [(1, 1), (40, 900), (900, 30), (1280, 720)]
_TEXTS = [
    *"0123456789abcXYZ -.,'$",
    *["Zoë", "Борис", "e\u0301", "\u0301", "\u202e", "😀", "李", "٣", "²", "ß", "İ", "\t", "\0"],
    *["=1+1", "{name}", "%s", "../x", "CON", '"', "\\", "W" * 40, "9" * 40, "500", "1000"],
]
_MODIFIERS = [0] * 12 + [pygame.KMOD_SHIFT, pygame.KMOD_ALT, pygame.KMOD_CTRL]
_USEFUL_KEYS = "h s d p i n t m enter enter space tab up down left right backspace".split()  # noqa: SIM905
_PAD_BUTTONS = [*pads.BUTTONS.values(), "a", "a", "up", "down", "left", "right"]
_WINDOW_NEWS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWLEAVE,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWEXPOSED,
]
_LONG_GAMES = ("arcade", "practice", "start")
_FOCUSED = ("operator", "practice", "guided")
"""Lives that are there to reach screens from which wild presses would soon lead away."""
WAYS_OUT = ("leave", "end-game", "quit", "exit", "menu", "back", "cancel")


class Monkey:
    def __init__(self, driver: Driver, chance: Random, curiosity: Curiosity, mode: str) -> None:
        self.driver, self.chance, self._curiosity = driver, chance, curiosity
        self._pads: list[Joystick] = []
        # Some launches stay at the table, to see games end. The others explore the menus.
        self._keen = mode == "practice" or (mode not in _FOCUSED and chance.random() < 0.5)
        wild = 0.1 if mode in _FOCUSED else chance.choice((0.1, 0.3, 1))
        wild *= 0.3 if self._keen else 1
        self._gestures: dict[Callable[[], None], float] = {
            self._aim: 50,
            self._wait: 12,
            self._key: 25 * wild,
            self._poke: 10 * wild,
            self._touch: 6 * wild,
            self._pad: 12 * wild,
            self._type: 8 * wild,
            self._wheel: 2 * wild,
            self._window_news: 2 * wild,
            self._jump: 0.6 * wild,
            self._resize: 0.15 * wild,
            self._close: 0.02 * wild,
        }
        if driver.app.launch.kiosk:
            self._gestures |= {self._coin: 3, self.service: 0 if self._keen else 2}

    def act(self) -> None:
        self.chance.choices(list(self._gestures), list(self._gestures.values()))[0]()

    def _aim(self) -> None:
        driver, screen = self.driver, self.driver.showing
        ids = [widget.id for widget in driver.top.widgets]
        if not ids:
            self._key()
            return
        self._curiosity.saw(screen, ids)
        id = self.chance.choices(ids, [self._appeal(id) for id in ids])[0]
        if self.chance.random() < 0.8:
            driver.click(id)
        else:
            Finger(driver).press(id)
        self._curiosity.pressed(screen, id, driver.showing)

    def _appeal(self, id: str) -> float:
        driver = self.driver
        if id == "quit":
            return 1e-4
        if not self._keen or not (driver.app.scenes.stage or driver.showing == "DrillScreen"):
            return self._curiosity.about(driver.showing, id) + (self._keen and id in _LONG_GAMES)
        if id in WAYS_OUT or (driver.showing, id) == ("DrillScreen", "done"):
            return 1e-3
        return 9 if id in (driver.top.focus, "stand", "deal", "new-game", "max") else 1

    def _wait(self) -> None:
        self.driver.frame(dt=self.chance.choice((0.3, 1, 4)))

    def _jump(self) -> None:
        for _ in range(self.chance.choice((1, 1, 8))):
            self.driver.frame(dt=self.chance.choice((9, 21, 61, 86_400)))

    def _key(self) -> None:
        chance = self.chance
        name = chance.choice(_USEFUL_KEYS if chance.random() < 0.6 else list(keyboard.CODES))
        down, up = key_events(keyboard.CODES[name], chance.choice(_MODIFIERS))
        text = [Event(pygame.TEXTINPUT, text=name)] if len(name) == 1 else []
        self.driver.frame(down, *text, *[up] * (chance.random() < 0.95))

    def _type(self) -> None:
        self.driver.frame(Event(pygame.TEXTINPUT, text=self.chance.choice(_TEXTS)))

    def _poke(self) -> None:
        """Half a click, as often as not, and sometimes outside the window."""
        chance = self.chance
        pos = tuple(chance.randint(-9, side + 9) for side in self.driver.app.canvas.size)
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        fields = {"pos": pos, "button": chance.choice((1, 1, 1, 2, 3)), "touch": False}
        self.driver.frame(*(Event(kind, fields) for kind in kinds if chance.random() < 0.75))

    def _touch(self) -> None:
        chance = self.chance
        x, y = (chance.choice((0, 1, chance.random(), chance.random())) for _ in "xy")
        fields = {"touch_id": 7, "finger_id": chance.randrange(3), "x": x, "y": y}
        kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        self.driver.frame(*(Event(kind, fields) for kind in kinds if chance.random() < 0.75))

    def _wheel(self) -> None:
        self.driver.frame(Event(pygame.MOUSEWHEEL, x=0, y=self.chance.randint(-2, 2)))

    def _pad(self) -> None:
        chance, roll = self.chance, self.chance.random()
        if not self._pads or (roll < 0.02 and len(self._pads) < 5):
            self._pads.append(chance.choice((Gamepad, Joystick))(self.driver, chance.choice("ab")))
        pad = chance.choice(self._pads)
        if roll > 0.92:
            chance.choice((pad.unplug, pad.plug, pad.announce))()
        elif roll > 0.75:
            pad.tilt(chance.randrange(6), chance.choice((0, 0, -1, 1, chance.uniform(-1, 1))))
        else:
            pad.tap(chance.choice(_PAD_BUTTONS))

    def _window_news(self) -> None:
        self.driver.frame(Event(self.chance.choice(_WINDOW_NEWS)))

    def _resize(self) -> None:
        if self.chance.random() < 0.3:
            self.driver.resize(self.chance.choice(_ODD_SIZES))
        self.driver.resize(self.chance.choice(SIZES))

    def _close(self) -> None:
        self.driver.frame(Event(pygame.QUIT))

    def _coin(self) -> None:
        self.driver.key(pygame.K_5)

    def service(self) -> None:
        """Like an operator who knows the PIN."""
        self.driver.key(pygame.K_F2)
        for id in (*(f"digit-{digit}" for digit in PIN), "ok"):
            if self.driver.showing == "PinPad":
                self.driver.click(id)
