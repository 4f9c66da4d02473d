"""Before the bet: the next round's edge, the bet of the player's own spread, and the risk."""

from concurrent.futures import Future
from functools import partial

from blackjack_game.coach import bet_words
from blackjack_game.coach.bet_words import BetFacts
from blackjack_game.coach.choices import spread_of, system_of
from blackjack_game.coach.screens.panel import SENTENCE
from blackjack_game.engine import Phase
from blackjack_game.odds import next_round
from blackjack_game.odds.counting import System
from blackjack_game.odds.spread_risk import ByCount, by_count
from blackjack_game.odds.worker import answer_of
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import Player, people
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table.picture import Decor


class BeforeTheBet(TablePlugin):
    def __init__(self, ctx: GameContext, stage: Stage) -> None:
        self.ctx, self.stage = ctx, stage
        self._edge: tuple[tuple[int, ...], Future[float]] | None = None
        self._tables: dict[System, Future[ByCount]] = {}
        self.facts: BetFacts | None = None
        self._made_from: object = None

    @property
    def _wanted(self) -> bool:
        """The odds of a shared pot are not known."""
        stakes, players = self.stage.stakes, self.stage.sitting.players
        shared = stakes.has_pot and len(players) > 1
        return self.ctx.settings.coach_bets and stakes.has_money and not shared

    @property
    def _bettor(self) -> Player | None:
        lineup = self.stage.sitting.lineup
        chosen = (player for player in lineup if player.id == self.stage.picture.chosen)
        return next(chosen, next(iter(people(lineup)), None))

    def decorate(self, decor: Decor) -> Decor:
        return decor._replace(panel=decor.panel or self._wanted)

    def update(self, dt: float) -> None:
        sitting, settings = self.stage.sitting, self.ctx.settings
        betting = self._wanted and self.stage.view.phase is Phase.BETTING and not self.stage.busy
        if not (betting and (player := self._bettor)):
            self.facts = self._made_from = None
            if self._edge and self._edge[1].cancel():
                self._edge = None
            return
        rules, unseen, system = sitting.table.rules, self.stage.view.unseen, system_of(settings)
        if not self._edge or self._edge[0] != unseen:
            self._edge = unseen, self.ctx.calculator.submit(next_round.edge, rules, unseen)
        if system not in self._tables:
            self._tables[system] = self.ctx.calculator.submit(by_count, rules, system)
        edge, table = answer_of(self._edge[1]), answer_of(self._tables[system])
        if (source := (edge, table, player, unseen, settings)) != self._made_from:
            spread, true = spread_of(settings), system.count(rules, unseen).true
            self._made_from = source
            self.facts = BetFacts(
                edge=bet_words.edge(edge),
                bet=bet_words.bet(rules, spread, true, sitting.limits(player)[1]),
                risk=bet_words.risk(rules, table, spread, player.bankroll),
            )

    def spoken(self) -> str:
        return self.facts.spoken if self.facts else ""

    def draw(self, painter: Painter) -> None:
        if self.facts:
            box = self.stage.layout.panel
            painter.reuse("bet", (box, self.facts), partial(_draw, painter, box, self.facts))


def _draw(painter: Painter, box: Box, facts: BetFacts) -> None:
    """A good edge gets no colour of its own, which would urge a bet."""
    painter.panel(box, theme.NAVY, theme.CYAN, 18, 3)
    room = box.inset(16, 10)
    if box.w > 3 * box.h:
        figures, words = room.cut_left(room.w * 0.5, 22)
    else:
        figures, words = room.cut_top(room.h * 0.5, 6)
    for (name, figure), cell in zip(facts.figures, figures.columns(2, 10), strict=True):
        painter.panel(cell, theme.PANEL, theme.LINE, 12, 1)
        upper, lower = cell.inset(8, 6).rows(2)
        painter.text(name, upper, theme.SMALL)
        painter.text(figure, lower, theme.STRONG.sized(52))
    painter.text(facts.risk, words, SENTENCE, LEFT)
