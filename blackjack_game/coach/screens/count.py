"""The running and true counts, on a plate of their own."""

from functools import partial

from blackjack_game.coach.choices import level_of
from blackjack_game.engine import View
from blackjack_game.i18n import _, number, pgettext
from blackjack_game.odds.coach import Level
from blackjack_game.odds.counting import System
from blackjack_game.storage.settings import Settings
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.table_layout import TableLayout

_WIDTH, _HEIGHT = 250, 78


def is_shown(settings: Settings) -> bool:
    wanted = settings.coach_counts and not settings.coach_asks
    return wanted and level_of(settings) is not Level.BASIC


def spoken(view: View, system: System) -> str:
    running, true = _figures(view, system)
    return _("Running count {running}, true count {true}.").format(running=running, true=true)


def draw_count(painter: Painter, layout: TableLayout, view: View, system: System) -> None:
    box = count_box(layout)
    painter.reuse("count", (box, view.unseen, system), partial(_draw, painter, box, view, system))


def count_box(layout: TableLayout) -> Box:
    if not layout.tall:
        return Box(layout.corner.right - _WIDTH, layout.shape.far - 70, _WIDTH, _HEIGHT)
    return Box(8, layout.shape.far + 24, layout.tray.x - 16, 2 * _HEIGHT)


def _draw(painter: Painter, box: Box, view: View, system: System) -> None:
    painter.panel(box, theme.NAVY, theme.BRASS, 14)
    cells = box.inset(6, 5).grid(*((2, 1) if box.w > box.h else (1, 2)))
    names = pgettext("card count", "Running"), pgettext("card count", "True")
    for cell, name, figure in zip(cells, names, _figures(view, system), strict=True):
        upper, lower = cell.cut_top(28)
        painter.text(name, upper, theme.SMALL.sized(24))
        painter.text(figure, lower, theme.STRONG.sized(36).tinted(theme.GOLD))


def _figures(view: View, system: System) -> tuple[str, str]:
    count = system.count_in(view)
    return number(count.running, system.decimals, signed=True), number(count.true, 1, signed=True)
