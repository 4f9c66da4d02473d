"""Drives the real frame loop with a stepped clock, for tests, the gallery and the benchmarks."""

import os
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pygame

from blackjack_game.app import App, MakeHost
from blackjack_game.engine import Card
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.kiosk.config import ConfigFile
from blackjack_game.kiosk.kiosk import Kiosk
from blackjack_game.launch import Launch
from blackjack_game.menus.desktop import Desktop
from blackjack_game.menus.table_play import TablePlay
from blackjack_game.odds.worker import Calculator
from blackjack_game.real_time import RealTime
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import Log, Player
from blackjack_game.sitting.table import Table
from blackjack_game.ui.motion import Clock
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Widget

F = TypeVar("F")


def key_events(key: int, mod: int = 0) -> list[pygame.event.Event]:
    fields = {"key": key, "mod": mod, "unicode": "", "scancode": 0}
    return [pygame.event.Event(kind, fields) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


class SteppedTime(RealTime):
    """It follows the game's stepped clock, from noon today. It can serve one game after another."""

    def __init__(self, day: date | None = None) -> None:
        self.offset = datetime.combine(day or date.today(), time(12)).timestamp()
        """Change it to set the machine's date."""
        self._passed, self._clock = 0.0, Clock()

    def follow(self, clock: Clock) -> None:
        self._passed, self._clock = self.steady(), clock

    def skip(self, seconds: float) -> None:
        """Time in which no frame runs."""
        self._passed += seconds

    def now(self) -> float:
        return self.offset + self.steady()

    def steady(self) -> float:
        return self._passed + self._clock.now


class Driver:
    def __init__(
        self,
        data_dir: Path,
        size: tuple[int, int] = (800, 480),
        calculator: Calculator | None = None,
        config: ConfigFile | None = None,
        real_time: SteppedTime | None = None,
        **launch: Any,
    ) -> None:
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ["LANGUAGE"] = "en"
        os.environ.pop("NOTIFY_SOCKET", None)  # Keep test runs from notifying systemd.
        launch = {"windowed": True, "size": size, "seed": 1, "mute": True, **launch}
        host: MakeHost = partial(Kiosk, file=config) if launch.get("kiosk") else Desktop
        self.time = real_time or SteppedTime()
        calculator = calculator or Calculator(inline=True)
        self.app = App(Launch(data_dir, **launch), host, calculator, self.time)
        self.time.follow(self.app.clock)
        self.app.host.start()
        self.frame()

    def close(self) -> None:
        self.app.close()

    @property
    def top(self) -> Screen:
        return self.app.scenes.top

    @property
    def showing(self) -> str:
        return type(self.top).__name__

    @property
    def stage(self) -> Stage:
        assert self.app.scenes.stage, f"no table is open at {self.showing}"
        return self.app.scenes.stage

    @property
    def mode(self) -> Any:
        assert self.app.scenes.mode, f"no table is open at {self.showing}"
        return self.app.scenes.mode

    @property
    def kiosk(self) -> Kiosk:
        assert isinstance(self.app.host, Kiosk)
        return self.app.host

    def feature(self, kind: type[F]) -> F:
        return next(feature for feature in self.app.features if isinstance(feature, kind))

    @property
    def status(self) -> str:
        return self.top.complaint or self.top.status

    def frame(self, *events: pygame.event.Event, dt: float = 0) -> None:
        self.app.frame(events, dt)

    def run(self, seconds: float, rate: float = 10) -> None:
        for _ in range(round(seconds * rate)):
            self.app.store.flush().wait()
            self.frame(dt=1 / rate)

    def steps_until(self, done: Callable[[], object], most: int = 2000) -> Iterator[int]:
        """In place of `while not done()`, which would spin for ever on a game that is stuck."""
        for step in range(most):
            if done():
                return
            self.app.store.flush().wait()  # The table waits for the disk, and frames here do not.
            yield step
        raise AssertionError(f"still at {self.showing}: {self.status}")

    def until(self, done: Callable[[], object], dt: float = 0.5, most: int = 2000) -> None:
        for _ in self.steps_until(done, most):
            self.frame(dt=dt)

    def settle(self) -> None:
        """Until the table waits for someone, and what was moving has come to rest."""
        scenes = self.app.scenes
        self.until(
            lambda: (
                scenes.stack
                or not scenes.stage
                or not scenes.stage.busy
                or scenes.stage.director.waiting
            ),
            2,
        )
        self.frame(dt=1.2)

    def key(self, key: int, mod: int = 0) -> None:
        self.frame(*key_events(key, mod))

    def keys(self, names: str) -> None:
        """Presses each of "return h s", and lets the table settle after each."""
        for name in names.split():
            self.key(pygame.key.key_code(name))
            self.settle()

    def type(self, text: str) -> None:
        for letter in text:
            shift = pygame.KMOD_LSHIFT * letter.isupper()
            keys = key_events(ord(letter.lower()[0]), shift)
            self.frame(*keys[:1], pygame.event.Event(pygame.TEXTINPUT, text=letter), *keys[1:])

    def widget(self, id: str) -> Widget:
        widget = self.top.widget(id)
        assert widget, f"{self.showing} has no {id}, only {[w.id for w in self.top.widgets]}"
        return widget

    def click(self, id: str) -> None:
        pos = tuple(round(n * self.app.canvas.scale) for n in self.widget(id).box.centre)
        self.frame(
            pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1, touch=False),
            pygame.event.Event(pygame.MOUSEBUTTONUP, pos=pos, button=1, touch=False),
        )

    def clicks(self, ids: str) -> None:
        for id in ids.split():
            self.click(id)
            self.settle()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.frame(pygame.event.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))

    def sit(
        self,
        cards: str,
        table: Table | str = "vegas",
        names: Sequence[str] = ("Ann",),
        bankroll: int = FRESH_BANKROLL,
    ) -> None:
        """Opens the betting at a table whose shoe deals `cards`."""
        table = Table.built_in(table) if isinstance(table, str) else table
        log = Log(table, 0, tuple(Player(name, bankroll) for name in names))
        self.app.scenes.play(TablePlay(self.app, log, cards=map(Card.parse, cards.split())))
        self.settle()

    def pixels(self) -> bytes:
        return self.app.window.surface.get_buffer().raw
