"""How a feature announces itself. `app.py` lists the features, and none imports another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from blackjack_game.sitting.log import Player
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Change
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.service import Service
from blackjack_game.ui.widgets import Widget

if TYPE_CHECKING:
    from blackjack_game.scenes.plugin import TablePlugin
    from blackjack_game.scenes.stage import Stage


class Place(Enum):
    """Where on the title an entry goes."""

    DOOR = auto()
    """One of the ways to play. Its button is a `Door`."""
    STEP = auto()
    """In front of the doors: straight into a game. The first has the focus."""
    SCHOOL = auto()
    MORE = auto()


class TitleEntry(NamedTuple):
    place: Place
    order: int
    """Lower comes first."""
    button: Widget


class VisitReport(NamedTuple):
    """Shown to players who are leaving a table."""

    lines: Mapping[int, str]
    """By seat id."""
    button: Widget


class ListedScore(NamedTuple):
    """For a kiosk's operator."""

    name: str
    detail: str
    remove: Callable[[], object]


class Seller(Protocol):
    """A cabinet, to one of its games."""

    @property
    def tables(self) -> list[Table]: ...
    def price(self, seats: int) -> str: ...
    def sell(self, seats: int, start: Callable[[Sale], object]) -> None:
        """Calls `start` if the game is paid for. If not, the screen says why."""


class Sale(Protocol):
    """What a cabinet gives to the game that it has sold. The game stores itself only here."""

    seats: int

    @property
    def seller(self) -> Seller: ...

    def keep(self, state: object, played: float, *also: Change) -> PendingWrite:
        """After each step, and once before the game is shown: that write holds the charge.

        `state` is anything that msgspec can encode. `played` is the game's share, from 0 to 1.
        """

    def end(self, *also: Change) -> None: ...


class Unsaved:
    """In place of a `Sale`, for a demonstration."""

    def keep(self, state: object, played: float, *also: Change) -> PendingWrite:
        written = Future[None]()
        written.set_result(None)
        return written

    def end(self, *also: Change) -> None:
        pass


class Demonstration(Protocol):
    @property
    def over(self) -> bool: ...


class ResumableGame(Protocol):
    """A kind of game that a kiosk can bring back after an error or a restart."""

    kind: str
    """Its name in the save, and the id of its button."""

    def resume(self, state: Any, sale: Sale) -> None:
        """`state` is the last that was kept, as JSON values. It may raise if that is unusable."""

    def drop(self, state: Any) -> list[Change]:
        """The game will not go on. Returns the listing of its score, if that is still due."""


class CabinetGame(ResumableGame, Protocol):
    """A game that a feature gives a kiosk to sell."""

    setting: str
    """The operator's switch for it."""
    at_tables: bool
    """It is for a group, and needs one of the operator's tables with separate hands."""

    @property
    def name(self) -> str: ...
    @property
    def pitch(self) -> str:
        """A few words that sell it to a passer-by."""

    def demonstrate(self, seller: Seller, turn: int) -> Demonstration:
        """Starts the game's act of the attract loop. Each `turn` may show another."""

    def button(self, play: Callable[[], object], price: str) -> Widget: ...
    def choose(self, seller: Seller, seats: int) -> None:
        """Its door was pressed, or the Start button for that many players."""

    def score_board(self) -> Screen | None: ...
    def listed_scores(self) -> list[ListedScore]: ...
    def clear_scores(self) -> None: ...


class Feature(Service):
    """It overrides what it has to offer."""

    def title_entries(self) -> list[TitleEntry]:
        return []

    def settings_links(self) -> list[Widget]:
        return []

    def player_links(self, name: str) -> list[Widget]:
        """For a saved player's statistics."""
        return []

    def table_plugins(self, stage: Stage, *, saved: bool) -> list[TablePlugin]:
        """For ordinary play. `saved` rounds go into the history."""
        return []

    def visit_reports(self, players: Sequence[Player]) -> list[VisitReport]:
        return []

    def cabinet_games(self) -> list[CabinetGame]:
        return []


def entries_at(features: Iterable[Feature], place: Place) -> list[Widget]:
    entries = [entry for feature in features for entry in feature.title_entries()]
    entries.sort(key=lambda entry: entry.order)
    return [entry.button for entry in entries if entry.place is place]
