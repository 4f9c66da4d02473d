"""All that goes on a printed chart: its cells, its indices, and how another table's differs."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_game.coach.chart_letters import Mark
from blackjack_game.coach.chart_lines import Line, lines_of
from blackjack_game.odds.chart import ANY_MORE, Against, Chart, Row, chart
from blackjack_game.odds.indices import Indices
from blackjack_game.sitting.table import Table

_ANY_LENGTH = range(2, ANY_MORE)


class Entry(NamedTuple):
    """One cell. Equal rows are not merged here."""

    row: Row
    cards: str
    """As `Line.cards`."""
    dealer: Against
    mark: Mark
    other: Mark | None = None
    """The other table's, where it has this hand and plays it differently."""


class PrintedChart:
    """It works out the charts, so it is not for the game's own process."""

    def __init__(self, table: Table, indices: Indices | None, other: Table | None) -> None:
        self.table, self.indices, self.other = table, indices, other
        ours = chart(table.rules)
        theirs: dict[object, list[Entry]] = {}
        for _, each in _entries(chart(other.rules), other) if other else ():
            theirs.setdefault((each.row[:2], each.dealer), []).append(each)
        self.columns, self.entries, lit = ours.columns, list[Entry](), []
        for place, entry in _entries(ours, table):
            alike = theirs.get((entry.row[:2], entry.dealer), ())
            differing = next((each.mark for each in alike if _differ(entry, each)), None)
            self.entries.append(entry._replace(other=differing))
            lit += [place] if differing else []
        self.lines: list[Line] = lines_of(ours, table.rules, lit)

    @property
    def differences(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.other]


def _entries(of: Chart, table: Table) -> Iterator[tuple[tuple[int, int], Entry]]:
    """Each with its row and column, in the chart's order."""
    lines = {place: line for line in lines_of(of, table.rules) for place in line.rows}
    for place, line in sorted(lines.items()):
        for column, (heading, cell) in enumerate(zip(of.columns, line.cells, strict=True)):
            yield (place, column), Entry(of.rows[place], line.cards, heading, Mark.of(cell, line))


def _differ(ours: Entry, theirs: Entry) -> bool:
    """A row is compared for its shortest hand."""
    shortest = (ours.row.cards or _ANY_LENGTH).start
    return shortest in (theirs.row.cards or _ANY_LENGTH) and ours.mark != theirs.mark
