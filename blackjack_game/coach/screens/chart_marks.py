"""The colours of a chart's cells."""

from blackjack_game.coach.chart_letters import Mark
from blackjack_game.engine import Move
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

# The hues of the table's buttons, told apart by lightness too.
PAINTS = {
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
    Move.SURRENDER: ("#382c58", "#b4bcd8"),
    Move.RESCUE: ("#382c58", "#b4bcd8"),
}


def paint_mark(
    painter: Painter, mark: Mark, box: Box, style: theme.Style, *, dim: bool = False
) -> None:
    fill, ink = (_UNLIT if dim else _FREE if mark.free else PAINTS)[mark.moves[0]]
    painter.panel(box.inset(1.5), fill, None, 6)
    painter.text(mark.letters, box.inset(2, 0), style.tinted(ink))
