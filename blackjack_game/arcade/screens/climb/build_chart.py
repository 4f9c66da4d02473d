"""The strategy chart of the player's build, lit where it differs from the usual one."""

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.chart import OwnChart, own_chart
from blackjack_game.arcade.climb.decks import Deck
from blackjack_game.arcade.grading import HOUSE_RULES
from blackjack_game.coach import chart_lines
from blackjack_game.coach.screens.chart import ChartSheet
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext


class BuildChart(ChartSheet[OwnChart]):
    def __init__(self, ctx: GameContext, deck: Deck, build: Build) -> None:
        super().__init__(ctx, ctx.calculator.submit(own_chart, deck, build))

    @property
    def title(self) -> str:
        return _("Your own chart")

    def read(self, answer: OwnChart) -> None:
        self.lines = chart_lines.lines_of(answer.chart, HOUSE_RULES, answer.changed)

    @property
    def status(self) -> str:
        if any(line.lit for line in self.lines):
            return _("For your first two cards. Lit: your charms and deck change the usual move.")
        return _("So far, the usual chart is right for your first two cards.") if self.lines else ""
