"""The top-ten lists."""

from functools import partial

from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.scores import PLACES, Entry, Scores
from blackjack_game.arcade.screens import parts
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.screen import Screen

_MEDALS = (theme.GOLD, theme.CYAN, "#ffb27a")


def titles() -> tuple[str, str]:
    return _("All time"), _("Today")


def spoken(scores: Scores) -> str:
    return " ".join(
        f"{title}: "
        + (", ".join(f"{e.initials} {number(e.score)}" for e in entries) or _("No scores yet"))
        + "."
        for title, entries in zip(titles(), scores, strict=True)
    )


def draw_lists(
    painter: Painter,
    box: Box,
    scores: Scores,
    lit: tuple[int | None, int | None] = (None, None),
    opened: float = 1,
) -> None:
    """Both lists: side by side, or one above the other in a tall box."""
    cells = box.rows(2, 20) if box.h > box.w else box.columns(2, 28, 780)
    for title, entries, place, cell in zip(titles(), scores, lit, cells, strict=True):
        draw = partial(draw_list, painter, cell, title, entries, place, opened)
        painter.reuse(("scores", title), (cell, entries, place, opened), draw)


def draw_list(
    painter: Painter,
    box: Box,
    title: str,
    entries: tuple[Entry, ...],
    lit: int | None = None,
    opened: float = 1,
) -> None:
    painter.panel(box, theme.NAVY, theme.BRASS, 26, 3)
    head, rest = box.inset(20, 14).cut_top(58, 4)
    painter.text(title, head, theme.HEADING.sized(42).tinted(theme.ROSE))
    for place, row in enumerate(rest.rows(PLACES, 3)):
        entered = min(1, max(0, opened * 2 - place / PLACES))
        with painter.moved(dx=40 * (1 - SETTLE(entered)), alpha=entered * 2):
            _draw_row(painter, row, place, entries[place : place + 1], lit=place == lit)


def _draw_row(painter: Painter, row: Box, place: int, held: tuple[Entry, ...], lit: bool) -> None:
    colour = _MEDALS[place] if place < len(_MEDALS) else theme.IVORY
    if lit:
        painter.glow(row, theme.PINK, 12, 14, 0.8)
        painter.plaque(row, theme.HOT, 12)
    elif place % 2 == 0:
        painter.panel(row, theme.PANEL, None, 12)
    colour = theme.IVORY if lit else colour if held else theme.OFF.ink
    size, wide = min(40, row.h * 0.72), row.w > 600
    rank, rest = row.inset(12 if wide else 6, 0).cut_left(64 if wide else 48, 20 if wide else 12)
    initials, rest = rest.cut_left(140 if wide else 124)
    grade, rest = rest.cut_right(48 if wide else 34, 10 if wide else 2)
    floor, points = rest.cut_right(60 if wide else 46, 20 if wide else 6)
    parts.counter(painter, place + 1, rank, size * 0.8, colour, RIGHT)
    for entry in held:
        painter.text(entry.initials, initials, theme.Style("display", size, colour), LEFT)
        parts.counter(painter, entry.score, points, size, colour, RIGHT)
        parts.big(painter, entry.grade, grade, size * 0.8, colour)
        if entry.cleared:
            painter.sprite("fx/crown", floor.middle(size * 1.1, size * 1.1))
    if not held:
        parts.big(painter, "· · ·", initials._replace(w=90), size * 0.8, colour)


class TopScores(Screen):
    """For the attract loop. It leaves the foot of the screen free."""

    def __init__(self, ctx: GameContext, board: Board) -> None:
        super().__init__(ctx)
        self.board = board
        self.scores = Saves(ctx.store).scores(board, ctx.real_time.today())
        self._opening = Span(ctx.clock, 0 if ctx.settings.reduced_motion else 1)

    @property
    def title(self) -> str:
        if self.board is Board.EDITION_1:
            return f"{_('Top scores')}: {_('First edition')}"
        return _("Arcade Run: top scores")

    def spoken(self) -> str:
        return spoken(self.scores)

    def back(self) -> None:
        pass

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        title, lists = painter.canvas.box.inset(44, 30).cut_bottom(130)[1].cut_top(110, 12)
        painter.text(self.title, title, theme.TITLE.sized(76))
        draw_lists(painter, lists, self.scores, opened=self._opening.progress)
