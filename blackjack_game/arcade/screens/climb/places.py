"""Where the run's displays lie on the table."""

from functools import lru_cache
from typing import NamedTuple

from blackjack_game.arcade.climb.editions import SLOTS, TRICK_SLOTS
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.table.table_layout import TableLayout


class Places(NamedTuple):
    board: Box
    """The target, the points, the chips and the combo."""
    slate: Box
    """The next card's chances while the player decides, and then the hand's sum."""
    charms: tuple[Box, ...]
    tricks: tuple[Box, ...]
    notice: Box
    total: Box


@lru_cache(maxsize=2)
def places(layout: TableLayout) -> Places:
    notice = layout.banner.middle(h=124).moved(0, -14)
    total = Box.around((layout.shape.middle, layout.dealer.centre[1]), 620, 170)
    if layout.tall:
        both = layout.panel._replace(y=layout.band.y, h=layout.panel.bottom - layout.band.y)
        lower, rack = both.cut_bottom(170, 6)
        board, slate = lower.cut_left(lower.w * 0.56, 10)
        cells = rack.columns(SLOTS, 6), layout.home.middle(h=88).columns(TRICK_SLOTS, 16)
        return Places(board, slate, tuple(cells[0]), tuple(cells[1]), notice, total)
    board = layout.panel._replace(w=min(layout.panel.w, 500), h=318)
    home = layout.home
    left = Box(board.x, board.bottom + 14, min(board.w, home.right - board.x), 0)
    tricks, slate = left._replace(h=min(home.bottom + 30 - left.y, 400)).cut_bottom(84, 14)
    bottom = min(layout.band.bottom + 50, layout.status.y - 8)
    top = max(layout.bubble.bottom + 6, bottom - 640)
    rack = layout.band._replace(y=top, h=bottom - top)
    rack = rack.cut_right(min(rack.w, 480))[0]
    start, end = max(notice.x, board.right + 12), min(notice.right, rack.x - 12)
    return Places(
        board=board,
        slate=slate,
        charms=tuple(rack.rows(SLOTS, 8)),
        tricks=tuple(tricks.columns(TRICK_SLOTS, 10)),
        notice=notice._replace(x=start, w=end - start),
        total=total,
    )
