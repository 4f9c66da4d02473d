"""The strategy chart of a table: one move for each total and up card, from a full shoe."""

from typing import NamedTuple

from blackjack_game.engine import Move, Rules, View
from blackjack_game.odds.spot import Kind, spot_in, total_of

__all__ = ["UP_CARDS", "Cell", "Chart", "Kind", "Row", "chart", "chart_move"]

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
"""The columns. 1 is the ace."""
Cell = tuple[Move, ...]
"""Play the first of these that is allowed."""


class Row(NamedTuple):
    kind: Kind
    total: int
    """For a pair, the value of one card."""
    cells: tuple[Cell, ...]
    cards: range | None = None
    """The numbers of cards that the row is for, where a Charlie gives its total several rows."""


class Chart(NamedTuple):
    rows: tuple[Row, ...]

    def place(self, view: View) -> tuple[int, int] | None:
        """The row and the column of the hand that is waiting to be played."""
        if Move.STAND not in view.moves:
            return None
        kind, total, cards, up = _chart_key(view)
        for place, row in enumerate(self.rows):
            if (row.kind, row.total) == (kind, total) and (not row.cards or cards in row.cards):
                return place, UP_CARDS.index(up)
        return None


def chart(rules: Rules) -> Chart:
    from blackjack_game.odds.exact.charting import column

    columns = [column(rules, up) for up in UP_CARDS]
    totals: dict[tuple[Kind, int], list[Row]] = {}
    for key in sorted(columns[0], key=_printed_order):
        kind, total, cards = key
        row = Row(kind, total, tuple(cells[key] for cells in columns), range(cards, cards + 1))
        rows = totals.setdefault((kind, total), [])
        if rows and rows[-1].cards and _fallback_moves(rows[-1]) == _fallback_moves(row):
            rows[-1] = rows[-1]._replace(cards=range(rows[-1].cards.start, cards + 1))
        else:
            rows.append(row)
    groups = (rows if rows[1:] else [rows[0]._replace(cards=None)] for rows in totals.values())
    return Chart(tuple(row for rows in groups for row in rows))


def chart_move(view: View) -> Move:
    """The chart's move for the waiting decision. A chart never insures."""
    from blackjack_game.odds.exact.charting import column

    kind, total, cards, up = _chart_key(view)
    if Move.DECLINE in view.moves:
        return Move.DECLINE
    by_cards = cards if view.rules.charlie and kind is not Kind.PAIR else 0
    cell = column(view.rules, up)[kind, total, by_cards]
    return next((move for move in cell if move in view.moves), Move.STAND)


def _chart_key(view: View) -> tuple[Kind, int, int, int]:
    """The kind of row, its total, the number of cards in the hand, and the up card."""
    spot = spot_in(view, full_shoe=True)
    if Move.SPLIT in view.moves:
        return Kind.PAIR, spot.hand[0], 2, spot.up
    total, soft = total_of(spot.hand)
    return Kind.SOFT if soft else Kind.HARD, total, len(spot.hand), spot.up


def _printed_order(key: tuple[Kind, int, int]) -> tuple[int, int, int]:
    kind, total, cards = key
    return list(Kind).index(kind), 11 if total == 1 else total, cards


def _fallback_moves(row: Row) -> list[Move]:
    return [cell[-1] for cell in row.cells]
