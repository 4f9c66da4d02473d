"""The score lists after a run, with the way to go again."""

from typing import Any

from blackjack_game.arcade.screens import scores
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.arcade.words.codes import invitation
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget


class Standings(Interlude[Any]):
    """The lists, with this run's place lit."""

    goes_back = True
    length = 0.4

    def __init__(self, mode: RunMode[Any], places: tuple[int | None, int | None]) -> None:
        super().__init__(mode)
        self.places, self.focus = places, "again"

    @property
    def title(self) -> str:
        return _("Your score: {score}").format(score=number(self.run.score))

    @property
    def status(self) -> str:
        return invitation(self.run) if self.mode.shows_code else ""

    def spoken(self) -> str:
        return scores.spoken(self._scores)

    def back(self) -> None:
        self.mode.leave()

    def build(self) -> list[Widget]:
        canvas, detail = self.ctx.canvas, self.mode.venue.again_detail
        self._scores = self.mode.scores
        room = canvas.box.inset(44, 30).middle(w=1560)
        self._title, room = room.cut_top(96, 10)
        footer, room = room.cut_bottom(110, 6)
        self._status, self._lists = room.cut_bottom(84 if canvas.tall else 56, 8)
        about = detail() if detail else _("Fresh cards")
        buttons = [
            Button("again", _("Go Again"), self.mode.again, theme.GO, about),
            Button("done", _("Done"), self.mode.leave, command=Command.MENU),
        ]
        return list(map(Widget.at, buttons, footer.columns(2, 24, 480)))

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        painter.text(self.title, self._title, theme.TITLE.sized(68))
        scores.draw_lists(painter, self._lists, self._scores, self.places, self.moving(0, 0.8))
        self.draw_status(painter, self._status)
