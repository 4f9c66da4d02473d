"""The strategy chart of a table: one move for each hand and dealer, from a full shoe."""

from typing import NamedTuple

from blackjack_game.engine import Move, Rules, View
from blackjack_game.odds import chart_keys
from blackjack_game.odds.chart_keys import UP_CARDS, UP_COLUMNS, Against, Key, Kind, against, key_of
from blackjack_game.odds.spot import spot_in

__all__ = ["UP_CARDS", "Against", "Cell", "Chart", "Kind", "Row", "chart", "chart_move", "move_in"]

ANY_MORE = 22
"""Where a row's `cards` stop at this, it is for that many cards or more."""
Cell = tuple[Move, ...]
"""Play the first of these that is allowed."""


class Row(NamedTuple):
    kind: Kind
    total: int
    """For a pair, the value of one card."""
    cells: tuple[Cell, ...]
    cards: range | None = None
    """The numbers of cards that the row is for, where its total has several rows."""


class Chart(NamedTuple):
    rows: tuple[Row, ...]
    columns: tuple[Against, ...] = UP_COLUMNS

    def place(self, view: View) -> tuple[int, int] | None:
        """The row and the column of the hand that is waiting to be played."""
        if not view.moves or Move.INSURE in view.moves:
            return None
        spot = spot_in(view, full_shoe=True)
        key = key_of(spot)._replace(cards=len(spot.hand))
        return self.place_of(key, against(view.rules, spot.dealer))

    def place_of(self, key: Key, heading: Against) -> tuple[int, int] | None:
        for place, row in enumerate(self.rows if heading in self.columns else ()):
            if row[:2] == key[:2] and (not row.cards or key.cards in row.cards):
                return place, self.columns.index(heading)
        return None


def chart(rules: Rules) -> Chart:
    from blackjack_game.odds.exact.charting import column

    headings = chart_keys.columns(rules)
    columns = [column(rules, heading) for heading in headings]
    totals: dict[tuple[Kind, int], list[Row]] = {}
    for key in sorted(columns[0], key=_printed_order):
        kind, total, cards = key
        stop = ANY_MORE if cards == chart_keys.counted_cards(rules) else cards + 1
        row = Row(kind, total, tuple(cells[key] for cells in columns), range(cards, stop))
        rows = totals.setdefault((kind, total), [])
        if rows and rows[-1].cards and _after_a_hit(rules, rows[-1]) == _after_a_hit(rules, row):
            rows[-1] = rows[-1]._replace(cards=range(rows[-1].cards.start, stop))
        else:
            rows.append(row)
    groups = (rows if rows[1:] else [rows[0]._replace(cards=None)] for rows in totals.values())
    return Chart(tuple(row for rows in groups for row in rows), headings)


def chart_move(view: View) -> Move:
    """The chart's move for the waiting decision. A chart never insures."""
    from blackjack_game.odds.exact.charting import column

    spot = spot_in(view, full_shoe=True)
    if Move.INSURE in view.moves:
        return Move.DECLINE
    return move_in(column(view.rules, against(view.rules, spot.dealer))[key_of(spot)], view)


def move_in(cell: Cell, view: View) -> Move:
    if Move.DECLINE in view.moves:
        return Move.SURRENDER if cell[0] is Move.SURRENDER else Move.DECLINE
    return next((move for move in cell if move in view.moves), Move.STAND)


def _printed_order(key: Key) -> tuple[int, int, int]:
    return list(Kind).index(key.kind), 11 if key.total == 1 else key.total, key.cards


def _after_a_hit(rules: Rules, row: Row) -> list[list[Move]]:
    """The row's cells, less the moves that only two cards allow."""
    gone = (Move.SURRENDER,) if rules.double_cards == "any" else (Move.SURRENDER, Move.DOUBLE)
    return [[move for move in cell if move not in gone] for cell in row.cells]
