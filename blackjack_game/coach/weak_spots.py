"""The hands that a player has got wrong, and how much practice each still needs."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from blackjack_game.coach.spot import Moment, Spot
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store


class Row(NamedTuple):
    """A spot, and the right answers that it is owed. Saves hold this, so it only gains fields."""

    table: str
    hand: tuple[int, ...]
    up: int
    insurance: bool
    owed: int
    moment: Moment = Moment.TURN
    """Unless it is insurance."""
    exposed: int = 0
    suit: str = ""
    true_count: int | None = None
    system: str = ""

    @classmethod
    def of(cls, spot: Spot, owed: int) -> "Row":
        insurance = spot.moment is Moment.INSURANCE
        moment = Moment.TURN if insurance else spot.moment
        return cls(spot.table, spot.hand, spot.up, insurance, owed, moment, *spot[4:])

    def shortened(self) -> "Row":
        """Without the last fields, while they have their defaults. Only for storing."""
        row = tuple(self)
        while row[-1] == self._field_defaults.get(self._fields[len(row) - 1]):
            row = row[:-1]
        return cast(Row, row)

    @property
    def spot(self) -> Spot:
        moment = Moment.INSURANCE if self.insurance else self.moment
        rest = self.exposed, self.suit, self.true_count, self.system
        return Spot(self.table, self.hand, self.up, moment, *rest)


SPOTS = Document[list[Row]]("coach.weak_spots", list[Row], [])
MOST_SPOTS = 120
_PER_MISS, _MOST_OWED = 2, 6


class WeakSpots:
    """Each miss is worked off by two right answers."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._owed = {row.spot: row.owed for row in rows}

    def at(self, table: Table) -> dict[Spot, int]:
        """The right answers that each is owed."""
        return {spot: owed for spot, owed in self._owed.items() if spot.table == table.name}

    def missed(self, spot: Spot) -> None:
        self._owed[spot] = min(self._owed.pop(spot, 0) + _PER_MISS, _MOST_OWED)
        if len(self._owed) > MOST_SPOTS:
            self.forget(min(self._owed, key=self._owed.__getitem__))

    def answered(self, spot: Spot) -> None:
        if self._owed.get(spot, 0) > 1:
            self._owed[spot] -= 1
        else:
            self.forget(spot)

    def forget(self, spot: Spot) -> None:
        self._owed.pop(spot, None)

    def as_json(self) -> list[Row]:
        return [Row.of(spot, owed).shortened() for spot, owed in self._owed.items()]


def recall(store: Store, name: str) -> WeakSpots:
    return WeakSpots(store.get(SPOTS, player=name))
