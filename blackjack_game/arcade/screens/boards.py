"""The score lists that a player at home can look through."""

from functools import partial

from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.screens import scores
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget


class Boards(Page):
    ctx: GameContext

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        saves, today = Saves(ctx.store), ctx.real_time.today()
        self._lists = {board: saves.scores(board, today) for board in Board}
        self.board = Board.RUNS
        self.focus = self.board.value

    def _names(self) -> dict[Board, str]:
        names = {Board.RUNS: _("Runs"), Board.DAILY: _("Daily runs")}
        old = self._lists[Board.EDITION_1].all_time
        return names | ({Board.EDITION_1: _("First edition")} if old else {})

    @property
    def title(self) -> str:
        return f"{_('Top scores')}: {self._names()[self.board]}"

    def spoken(self) -> str:
        return scores.spoken(self._lists[self.board])

    def buttons(self) -> list[Widget]:
        return [
            Button(board.value, name, partial(self._show, board), self._tone(board))
            for board, name in self._names().items()
        ]

    def _tone(self, board: Board) -> theme.Tone:
        return theme.RICH if board is self.board else theme.COOL

    def _show(self, board: Board) -> None:
        self.board = board
        self.opened()

    def paint_body(self, painter: Painter, body: Box) -> None:
        scores.draw_lists(painter, body, self._lists[self.board])
