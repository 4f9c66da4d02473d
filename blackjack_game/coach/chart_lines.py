"""A strategy chart as it is printed: equal rows merged, in sections, in columns."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from blackjack_game.engine import Move, Rules
from blackjack_game.odds.chart import ANY_MORE, Cell, Chart, Kind, Row
from blackjack_game.odds.terms import doubles_free, split_stake


class Line(NamedTuple):
    kind: Kind
    label: str
    cards: str
    """The numbers of cards that it is for; empty for any number."""
    cells: tuple[Cell, ...]
    rows: tuple[int, ...]
    """The chart's rows that it stands for."""
    lit: tuple[int, ...] = ()
    """The columns that stand out."""
    free: tuple[Move, ...] = ()
    """The moves that the house pays for."""


Block = tuple[Line, ...]
"""Lines of one kind, under one heading."""
Column = list[Block]
HEADING = 2
"""A block's heading is as tall as this many lines."""


def lines_of(chart: Chart, rules: Rules, lit: Sequence[tuple[int, int]] = ()) -> list[Line]:
    """`lit` has the row and the column of each cell that stands out."""
    numbered = [(place, row) for place, row in enumerate(chart.rows) if _is_played(row, rules)]
    totals = [list(rows) for _, rows in groupby(numbered, lambda each: each[1][:2])]
    lines = []
    for _, group in groupby(totals, partial(_pattern, rules, lit)):
        alike = list(group)
        first, last = alike[0][0][1], alike[-1][0][1]
        for same in zip(*alike, strict=True):
            row = same[0][1]
            places = tuple(place for place, _ in same)
            label, marks = _label(first, last), (_lit_in(lit, places[0]), _free_moves(row, rules))
            lines.append(Line(row.kind, label, _cards(row), row.cells, places, *marks))
    return lines


def in_columns(lines: Sequence[Line], room: int, *, stacked: bool) -> list[Column]:
    """`room` is in lines. `stacked` lets sections share a column."""
    columns: list[Column] = []
    for _, section in groupby(lines, lambda line: line.kind):
        for block in _split(tuple(section), room - HEADING):
            if stacked and columns and height([*columns[-1], block]) <= room:
                columns[-1].append(block)
            else:
                columns.append([block])
    return columns


def height(column: Column) -> int:
    return sum(HEADING + len(block) for block in column)


def _split(section: Block, most: int) -> Iterator[Block]:
    """Into about equal parts, keeping each total's lines together."""
    parts = -(-len(section) // most)
    even, block = -(-len(section) // parts), list[Line]()
    for _, group in groupby(section, lambda line: line.label):
        total = list(group)
        if block and (len(block) >= even or len(block) + len(total) > most):
            yield tuple(block)
            block = []
        block += total
    yield tuple(block)


def _is_played(row: Row, rules: Rules) -> bool:
    """Without splits, a two-card 21 is always a natural."""
    two_card_21 = (row.kind, row.total, row.cards) == (Kind.SOFT, 21, range(2, 3))
    return not (two_card_21 and not rules.has_pot and rules.max_split_hands == 1)


def _lit_in(lit: Sequence[tuple[int, int]], place: int) -> tuple[int, ...]:
    return tuple(column for row, column in lit if row == place)


def _pattern(rules: Rules, lit: Sequence[tuple[int, int]], rows: list[tuple[int, Row]]) -> object:
    first = rows[0][1]
    pair = first.total if first.kind is Kind.PAIR else None
    cells = [(row.cards, row.cells, _lit_in(lit, place)) for place, row in rows]
    return first.kind, pair, _free_moves(first, rules), cells


def _free_moves(row: Row, rules: Rules) -> tuple[Move, ...]:
    pair, soft = row.kind is Kind.PAIR, row.kind in (Kind.SOFT, Kind.FREE_SOFT)
    two_cards = not row.cards or 2 in row.cards
    doubles = two_cards and doubles_free(rules, row.total * (1 + pair), soft)
    splits = pair and bool(split_stake(rules, row.total).free)
    return (Move.DOUBLE,) * doubles + (Move.SPLIT,) * splits


def _cards(row: Row) -> str:
    if not row.cards:
        return ""
    return f"{row.cards[0]}+" if row.cards.stop == ANY_MORE else _span(row.cards[0], row.cards[-1])


def _label(first: Row, last: Row) -> str:
    if first.kind is Kind.PAIR:
        return "{0},{0}".format("A" if first.total == 1 else first.total)
    return _span(first.total, last.total)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
