"""What a screen may use. The application provides it."""

from typing import Any, Protocol

from blackjack_game.storage.settings import Settings
from blackjack_game.storage.store import Store
from blackjack_game.ui.audio import Audio
from blackjack_game.ui.geometry import Canvas
from blackjack_game.ui.input.controls import Controls
from blackjack_game.ui.motion import Clock
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import TextField


class ScreenStack(Protocol):
    """It holds `Screen`s, which cannot be named here because they import this module."""

    @property
    def top(self) -> Any: ...
    def push(self, screen: Any) -> None: ...
    def pop(self) -> None: ...
    def refresh(self) -> None: ...
    def open_keyboard(self, field: TextField) -> None: ...


class Context(Protocol):
    canvas: Canvas
    painter: Painter
    clock: Clock
    audio: Audio
    controls: Controls
    store: Store
    settings: Settings

    @property
    def scenes(self) -> ScreenStack: ...
    def change_settings(self, **changes: Any) -> None: ...
