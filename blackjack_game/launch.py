"""What the command line asks of the window."""

from dataclasses import dataclass
from pathlib import Path

from blackjack_game.engine.record import Record
from blackjack_game.sitting.table import Table


class CannotStart(Exception):
    """The message says what is wrong and how to mend it."""


class Crashed(Exception):
    """An unexpected error ended the game. The message names the log."""


@dataclass(frozen=True)
class Launch:
    data_dir: Path
    windowed: bool = False
    size: tuple[int, int] | None = None
    table: Table | None = None
    """None unless `--table` or `--rule` was given."""
    players: tuple[str, ...] = ()
    seed: int | None = None
    mute: bool = False
    speak: bool = False
    kiosk: bool = False
    replays: tuple[Record, ...] = ()
