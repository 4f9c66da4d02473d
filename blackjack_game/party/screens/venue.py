"""What differs between a match at home and one at a cabinet."""

from collections.abc import Mapping
from typing import Protocol

from blackjack_game.party.setup import Setup
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Change


class Keeper(Protocol):
    """Stores the match in play. A kiosk's `Sale` is one."""

    def keep(self, state: object, played: float, *also: Change) -> PendingWrite: ...
    def end(self, *also: Change) -> None: ...


class Venue(Protocol):
    public: bool
    """Nobody types a name, and a match that is left cannot be taken up again."""

    @property
    def tables(self) -> list[Table]:
        """The first is offered first."""

    def price(self, people: int) -> str: ...
    def tally(self) -> Mapping[str, int]: ...
    def open_lobby(self, last: Setup | None = None) -> None: ...
    def begin(self, setup: Setup) -> None: ...
    def record(self, after: Setup) -> list[Change]:
        """What to store of a finished match, whose winners have it in their tally."""
