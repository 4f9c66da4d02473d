"""The end of a run: how it went, and the way to go again."""

from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.screens.initials import InitialsEntry
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.arcade.screens.standings import Standings
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget


class Finish(Interlude[Climb]):
    def __init__(self, mode: RunMode[Climb]) -> None:
        super().__init__(mode)
        self.places, self.focus = mode.scores.places(mode.entry), "go-on"

    @property
    def title(self) -> str:
        return _("You beat the Baron!") if self.run.cleared else _("Game over")

    def _go_on(self) -> None:
        self.ctx.scenes.pop()
        if self.places == (None, None):
            self._finish(None)
        else:
            self.ctx.scenes.push(InitialsEntry(self.mode, self.places, self._finish))

    def _finish(self, initials: str | None) -> None:
        self.ctx.scenes.push(Standings(self.mode, self.places))
        self.mode.finish(initials)
        self.ctx.scenes.refresh()

    def build(self) -> list[Widget]:
        self._title, self._score, foot = self.ctx.canvas.box.inset(60).rows(3)
        return [Button("go-on", _("Continue"), self._go_on, theme.GO).at(foot.middle(520, 100))]

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        painter.text(self.title, self._title, theme.TITLE.sized(100))
        painter.text(number(self.run.score), self._score, theme.TITLE.sized(140))
