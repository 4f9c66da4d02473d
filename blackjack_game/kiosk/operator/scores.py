"""Every score that the cabinet shows. One can be removed, or all."""

import logging
from functools import partial

from blackjack_game.i18n import N_, _
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.scenes.features import ListedScore
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import SWITCHBOARD
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.questions import confirm
from blackjack_game.ui.widgets import Button, Tile, Widget
from blackjack_game.ui.widgets.pictured import draw_vacant

log = logging.getLogger(__name__)


class ScoresPage(Page):
    style = SWITCHBOARD
    fixed_title = N_("Top scores")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    @property
    def status(self) -> str:
        return super().status or (_("Choose a score to remove it.") if self._scores else "")

    def content(self, body: Box) -> list[Widget]:
        self._scores = [score for game in self.cabinet.games for score in game.listed_scores()]
        across, down = (2, 10) if self.ctx.canvas.tall else (4, 5)
        shown = self.paged(list(enumerate(self._scores)), across * down)
        tiles = (
            Tile(
                f"score-{n}",
                f"{score.name}, {score.detail}",
                partial(self._ask, score),
                partial(_paint_score, score),
            )
            for n, score in shown
        )
        cells = body.inset(0, 8).grid(across, down, 16)
        self._vacant = cells[len(shown) :] if shown else []
        return list(map(Widget.at, tiles, cells))

    def buttons(self) -> list[Widget]:
        label, about = _("Clear scores"), _("Empty both of the Arcade Run's top-ten lists.")
        ask = partial(confirm, self.ctx, label, about, label, self._clear)
        button = Button("clear-scores", label, ask, theme.STOP, about=about)
        return [button] if self._scores else []

    def paint_body(self, painter: Painter, body: Box) -> None:
        draw_vacant(painter, self._vacant)
        painter.text(self.spoken(), body, theme.BODY.sized(40))

    def spoken(self) -> str:
        return "" if self._scores else _("No scores yet")

    def _ask(self, score: ListedScore) -> None:
        def remove() -> None:
            log.info("The operator removed the score %s", score.name)
            score.remove()

        text = f"{score.name}, {score.detail}\n{_('The other scores stay.')}"
        confirm(self.ctx, _("Remove this score?"), text, _("Remove"), remove)

    def _clear(self) -> None:
        log.info("The operator cleared the scores")
        for game in self.cabinet.games:
            game.clear_scores()


def _paint_score(score: ListedScore, painter: Painter, box: Box) -> None:
    painter.panel(box, theme.NAVY, theme.BRASS, 20, 3)
    medal, words = box.inset(14, 8).cut_left(min(box.h - 16, 90), 10)
    painter.sprite("fx/crown", medal.middle(medal.w, medal.w))
    name, day = words.cut_top(words.h * 0.58)
    painter.text(score.name, name, theme.HEADING, LEFT)
    painter.text(score.detail, day, theme.SMALL, LEFT)
