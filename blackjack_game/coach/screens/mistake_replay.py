"""A mistake played again, with a stop at the decision to show its odds."""

from collections.abc import Callable

from blackjack_game.coach import receipt_words, remarks
from blackjack_game.coach.question import Question
from blackjack_game.coach.remarks import Remark
from blackjack_game.coach.screens.count import draw_count
from blackjack_game.coach.screens.indices_link import index_keeper
from blackjack_game.coach.screens.panel import draw_panel
from blackjack_game.coach.tally import Mistake
from blackjack_game.engine import Shoe
from blackjack_game.engine.record import Record
from blackjack_game.odds.coach import Level
from blackjack_game.odds.counting import system_named
from blackjack_game.odds.indices import Indices
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.replay import ReplayToDecision
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.picture import Decor


def watch(ctx: GameContext, mistake: Mistake) -> None:
    """Afterwards all is as it was, even a round in play."""
    ctx.scenes.play(MistakeReplay(ctx, mistake, ctx.scenes.set_aside()))


class MistakeReplay(ReplayToDecision):
    def __init__(self, ctx: GameContext, mistake: Mistake, done: Callable[[], None]) -> None:
        self._mistake, self._system = mistake, system_named(mistake.system)
        super().__init__(ctx, mistake.record, mistake.step, done, mistake.table)
        self._choice = receipt_words.told(mistake).choice
        kept = index_keeper(ctx).ready(mistake.record.rules, self._system)
        asked = mistake.view(), mistake.level, kept or Indices(self._system)
        self._question = Question(ctx.calculator, *asked)

    def _cards(self, record: Record) -> Shoe:
        return self._mistake.shoe()

    def _open(self, place: int) -> Sitting:
        self.remark: Remark | None = None
        return super()._open(place)

    def decorate(self, decor: Decor) -> Decor:
        return super().decorate(decor)._replace(panel=True)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.reached and not self.remark and (advice := self._question.advice):
            self.remark = remarks.review(self._question.view, advice, self._mistake.move)

    def status(self) -> str | None:
        return self._choice if self.reached and self.at_decision else None

    def spoken(self) -> str:
        return self.remark.spoken if self.remark else ""

    def draw(self, painter: Painter) -> None:
        if self._mistake.level is not Level.BASIC:
            draw_count(painter, self.stage.layout, self.stage.view, self._system)
        if self.remark:
            layout = self.stage.layout
            draw_panel(painter, layout.panel, self.remark, gap=layout.panel_gap)
