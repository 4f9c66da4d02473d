"""What a screen may use if it starts games, asks for odds or lists the features."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from blackjack_game.launch import Launch
from blackjack_game.odds.worker import Calculator
from blackjack_game.real_time import RealTime
from blackjack_game.scenes.features import Feature
from blackjack_game.scenes.host import Host
from blackjack_game.ui.context import Context, ScreenStack
from blackjack_game.ui.pad_news import PadNews
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.service import Service
from blackjack_game.ui.window import Window
from blackjack_game.words.edges import Edges

if TYPE_CHECKING:
    from blackjack_game.scenes.mode import Mode
    from blackjack_game.scenes.stage import Stage


class Scenes(ScreenStack, Protocol):
    """See `SceneManager`."""

    scene: Screen
    stack: list[Screen]

    @property
    def top(self) -> Screen: ...
    @property
    def stage(self) -> Stage | None: ...
    def show(self, scene: Screen) -> None: ...
    def play(self, mode: Mode) -> None: ...
    def set_aside(self) -> Callable[[], None]: ...
    def open_blinds(self) -> None: ...


class Speaker(Protocol):
    """See `speech.service.Speech`."""

    silenced: bool

    @property
    def on(self) -> bool: ...
    def switch(self, on: bool) -> None: ...
    def say(self, text: str) -> None: ...
    def switch_hint(self) -> str: ...
    def keys(self) -> str: ...


class GameContext(Context, Protocol):
    launch: Launch
    host: Host
    features: list[Feature]
    services: list[Service]
    calculator: Calculator
    real_time: RealTime
    edges: Edges
    window: Window
    pad_news: PadNews

    @property
    def scenes(self) -> Scenes: ...
    @property
    def speech(self) -> Speaker: ...
    def new_seed(self) -> int: ...
    def quit(self) -> None: ...
