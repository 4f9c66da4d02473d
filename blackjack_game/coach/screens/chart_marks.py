"""What a chart's cell shows: its letters, their meaning, and their colours."""

from typing import NamedTuple

from blackjack_game.coach.chart_lines import Line
from blackjack_game.engine import Move
from blackjack_game.i18n import _
from blackjack_game.odds.chart import Cell
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter
from blackjack_game.words import moves

# The letters are the same in every language, as on printed charts, and the key explains them.
_LETTERS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.RESCUE: "X",
}
# The hues of the table's buttons, told apart by lightness too.
_PAINTS = {
    Move.HIT: ("#053a25", theme.IVORY),
    Move.STAND: ("#d42241", theme.IVORY),
    Move.DOUBLE: (theme.GOLD, theme.NAVY),
    Move.SPLIT: ("#86aaff", theme.NAVY),
    Move.SURRENDER: ("#e6ccfb", theme.NAVY),
    Move.RESCUE: ("#e6ccfb", theme.NAVY),
}
_FREE = {Move.DOUBLE: ("#fff2c2", theme.NAVY), Move.SPLIT: ("#c4e9ff", theme.NAVY)}
_UNLIT = {
    Move.HIT: ("#0c2424", "#b4bcd8"),
    Move.STAND: ("#421630", "#b4bcd8"),
    Move.DOUBLE: ("#403a30", "#b4bcd8"),
    Move.SPLIT: ("#222e58", "#b4bcd8"),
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


def paint_mark(
    painter: Painter, mark: Mark, box: Box, style: theme.Style, *, dim: bool = False
) -> None:
    fill, ink = (_UNLIT if dim else _FREE if mark.free else _PAINTS)[mark.moves[0]]
    painter.panel(box.inset(1.5), fill, None, 6)
    painter.text(mark.letters, box.inset(2, 0), style.tinted(ink))
