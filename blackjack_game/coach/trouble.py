"""Where a player goes wrong: every mistake at a table, added up by the chart's cell."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from blackjack_game.coach.tally import COSTLIEST, Mistake
from blackjack_game.engine import Move, View
from blackjack_game.odds.chart_keys import Against, Key, against, key_of
from blackjack_game.odds.spot import spot_in
from blackjack_game.sitting.table import Table
from blackjack_game.storage import codec
from blackjack_game.storage.documents import Document

MOST_TABLES, MOST_HANDS = 16, 100


class Cell(NamedTuple):
    hand: Key | None
    """None for insurance."""
    dealer: Against


@dataclass(frozen=True)
class Trouble:
    """The mistakes in one cell. Saves hold this, so it only gains keys."""

    cell: Cell
    times: int = 0
    cost: float = 0.0
    """In cents."""
    loss: float = 0.0
    """In bets, which a table played for fun has too."""
    hands: tuple[Mistake, ...] = ()
    """The latest few, the newest first."""


class Group(NamedTuple):
    """Cells that are shown as one, as where a printed chart has one line for 13 to 16."""

    troubles: tuple[Trouble, ...]

    @property
    def times(self) -> int:
        return sum(each.times for each in self.troubles)

    @property
    def cost(self) -> int:
        return round(sum(each.cost for each in self.troubles))

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.troubles)

    @property
    def hands(self) -> list[Mistake]:
        return [hand for each in self.troubles for hand in each.hands][:COSTLIEST]

    @property
    def cells(self) -> list[tuple[Key, Against]]:
        """For a drill, which cannot be one of insurance."""
        return [(hand, dealer) for hand, dealer in (each.cell for each in self.troubles) if hand]


@dataclass(frozen=True)
class AtTable:
    table_json: dict[str, Any]
    """As it was at the latest mistake."""
    troubles: tuple[Trouble, ...] = ()

    @property
    def table(self) -> Table:
        return codec.table_from_json(self.table_json)


Troubles = dict[str, AtTable]
"""By the table's name. Here and within a table, the latest mistake's comes first."""


def _check(troubles: Troubles | None) -> None:
    for each in (troubles or {}).values():
        _parsed = each.table, [hand.move for trouble in each.troubles[:1] for hand in trouble.hands]


TROUBLES = Document[Troubles | None]("coach.troubles", Troubles, None, _check)


def cell_of(view: View) -> Cell:
    spot = spot_in(view, full_shoe=True)
    hand = None if Move.INSURE in view.moves else key_of(spot)
    return Cell(hand, against(view.rules, spot.dealer))


def added(troubles: Troubles, mistakes: Iterable[tuple[Cell, Mistake]]) -> Troubles:
    for cell, mistake in mistakes:
        name = mistake.table.name
        cells = {each.cell: each for each in troubles[name].troubles} if name in troubles else {}
        old = cells.pop(cell, Trouble(cell))
        hands = (mistake, *old.hands)[:COSTLIEST]
        new = Trouble(cell, old.times + 1, old.cost + mistake.cost, old.loss + mistake.loss, hands)
        others = {key: each for key, each in troubles.items() if key != name}
        troubles = {name: AtTable(mistake.table_json, (new, *cells.values())), **others}
    return _trimmed(troubles)


def _trimmed(troubles: Troubles) -> Troubles:
    """The cells that have gone longest without a mistake keep their sums, but not their hands."""
    kept, room = {}, MOST_HANDS
    for name, at_table in list(troubles.items())[:MOST_TABLES]:
        cells = []
        for trouble in at_table.troubles:
            cells.append(replace(trouble, hands=trouble.hands[:room]))
            room -= len(cells[-1].hands)
        kept[name] = replace(at_table, troubles=tuple(cells))
    return kept
