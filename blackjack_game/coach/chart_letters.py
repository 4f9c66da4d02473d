"""What a chart prints: each cell's letters and their meaning, and the headings."""

from typing import NamedTuple

from blackjack_game.coach.chart_lines import Line
from blackjack_game.engine import Move
from blackjack_game.i18n import N_, _
from blackjack_game.odds.chart import Against, Cell, Kind
from blackjack_game.words import moves

KINDS = {
    Kind.HARD: N_("Hard totals"),
    Kind.SOFT: N_("Soft totals"),
    Kind.PAIR: N_("Pairs"),
    Kind.FREE_HARD: N_("Hard, on a free chip"),
    Kind.FREE_SOFT: N_("Soft, on a free chip"),
    Kind.DOUBLED: N_("After a double"),
}
# The letters are the same in every language, as on printed charts, and the key explains them.
_LETTERS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.RESCUE: "X",
}


class Mark(NamedTuple):
    moves: Cell
    free: bool
    """The house pays for the first."""

    @classmethod
    def of(cls, cell: Cell, line: Line) -> "Mark":
        """A third choice is too rare to print. So is a second, after a move that costs nothing."""
        free = cell[0] in line.free
        return cls(cell[: 2 - free], free)

    @property
    def letters(self) -> str:
        letters = "".join(_LETTERS[move] for move in self.moves)
        return f"F{letters}" if self.free else letters.capitalize()

    @property
    def meaning(self) -> str:
        first, *others = map(moves.name, self.moves)
        if self.free:
            first = _("Free double") if self.moves[0] is Move.DOUBLE else _("Free split")
        return _("{move}, else {other}").format(move=first, other=others[0]) if others else first


def marks_in(lines: list[Line]) -> list[Mark]:
    used = {Mark.of(cell, line) for line in lines for cell in line.cells}
    return sorted(used, key=lambda mark: ([list(Move).index(m) for m in mark.moves], mark.free))


def short(heading: Against) -> str:
    """A soft total is written as its cards, such as A4."""
    if not heading.soft:
        return str(heading.total)
    return {11: "A", 12: "A,A"}.get(heading.total, f"A{heading.total - 11}")
