"""A lesson's chalkboard: the owl, the lines, and a picture, a chart or the top indices."""

from concurrent.futures import Future
from functools import partial

from blackjack_game.coach import index_words
from blackjack_game.coach.chart_lines import Line
from blackjack_game.coach.school.asks import Setup, Sight
from blackjack_game.coach.school.steps import Step
from blackjack_game.coach.screens.indices_link import index_keeper
from blackjack_game.coach.screens.school import sights, small_chart
from blackjack_game.coach.screens.school.owl import draw_owl
from blackjack_game.i18n import _
from blackjack_game.odds.chart import Chart, chart
from blackjack_game.odds.worker import answer_of
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.words import moves


class Board:
    def __init__(self, ctx: GameContext, step: Step, setup: Setup) -> None:
        self._ctx, self._step, self._setup = ctx, step, setup
        self._picture = step.picture(setup)
        self._chart: Future[Chart] | None = None
        if step.section:
            self._chart = ctx.calculator.submit(chart, setup.table.rules)
        self._section: tuple[Line, ...] = ()
        self._indices: tuple[tuple[str, str], ...] = ()
        self.update()

    def shows(self, setup: Setup) -> bool:
        own = self._setup
        return (own.table, own.system, own.spread) == (setup.table, setup.system, setup.spread)

    def close(self) -> None:
        if self._chart:
            self._chart.cancel()

    def update(self) -> None:
        rules, step = self._setup.table.rules, self._step
        if step.section and self._chart and self._chart.done():
            found, self._chart = answer_of(self._chart), None
            self._section = small_chart.section(found, rules, step.section) if found else ()
        if step.indices and not self._indices:
            known = index_keeper(self._ctx).get(rules, self._setup.system)
            self._indices = tuple(
                (
                    index_words.situation(index, rules),
                    f"{moves.name(index.move)} {index_words.when(index)}",
                )
                for index in ((known and known.listed) or ())[: step.indices]
            )

    def spoken(self) -> str:
        listed = "".join(f"{hand}: {play}. " for hand, play in self._indices)
        return listed or ("" if self._step.section else sights.spoken(self._picture))

    def draw(self, painter: Painter, box: Box) -> None:
        lines = tuple(map(_, self._step.lines))
        state = box, self, lines, self._chart, self._indices
        painter.reuse("lesson", state, partial(self._draw, painter, box, lines))

    def _draw(self, painter: Painter, box: Box, lines: tuple[str, ...]) -> None:
        if painter.canvas.tall:
            top, words = box.cut_top(min(380, box.h * 0.45), 10)
            owl, picture = top.cut_left(260, 20)
        else:
            picture, rest = box.cut_right(box.w * (0.42 if self._step.indices else 0.33), 24)
            owl, words = rest.cut_left(rest.w * 0.18, 20)
        draw_owl(painter, owl)
        for line, row in zip(lines, words.rows(len(lines), 6, 150), strict=True):
            bullet, rest = row.cut_left(30, 14)
            painter.panel(bullet.middle(16, 16), theme.GOLD, None, 8)
            painter.text(line, rest, theme.BODY.sized(36), LEFT)
        if self._section:
            small_chart.draw_section(painter, picture, self._section)
        elif self._indices:
            _draw_indices(painter, picture, self._indices)
        elif not self._chart:
            four_colour = self._ctx.settings.four_colour
            sights.draw_things(painter, picture, self._picture, four_colour=four_colour)
            _draw_fan(painter, picture, self._picture)


def _draw_fan(painter: Painter, box: Box, sight: Sight) -> None:
    for hand in sight.hands:
        step = min(120, (box.w - 270) / (len(hand) - 1))
        for place, card in enumerate(hand):
            off = place - (len(hand) - 1) / 2
            centre = box.centre[0] + off * step, box.centre[1] + off * off * 5
            painter.card(card, centre, 300, -off * 24 / len(hand))


def _draw_indices(painter: Painter, box: Box, listed: tuple[tuple[str, str], ...]) -> None:
    for (hand, play), row in zip(listed, box.rows(len(listed), 3, 76), strict=True):
        painter.panel(row, theme.NAVY, theme.LINE, 12)
        left, right = row.inset(14, 0).cut_left(row.w * 0.44, 8)
        painter.text(hand, left, theme.BODY.sized(28), LEFT)
        painter.text(play, right, theme.STRONG.sized(28).tinted(theme.GOLD), LEFT)
