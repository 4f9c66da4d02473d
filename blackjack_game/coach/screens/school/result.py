"""How a drill or the final test went."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blackjack_game.coach.school.drills import Drill
from blackjack_game.coach.school.go import Go
from blackjack_game.coach.school.progress import Pupil
from blackjack_game.coach.school.score import Score
from blackjack_game.coach.screens.school.stars import draw_star, stars_of
from blackjack_game.i18n import _, ngettext, number, percent
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SPRING, Span
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Sparks
from blackjack_game.ui.widgets import Button, Widget

Figures = list[tuple[str, str]]
_STAR_EVERY = 0.35


class Outcome(NamedTuple):
    title: str
    stars: int
    figures: Figures
    note: str


class Ways(NamedTuple):
    """Each is called once the result has closed."""

    again: Callable[[], None]
    done: Callable[[], None]
    onward: Callable[[], None] | None = None
    """Called after `done`."""


def hands_left(count: int) -> str:
    if not count:
        return _("No missed hand is waiting to come back.")
    text = ngettext(
        "{count} missed hand will come back.", "{count} missed hands will come back.", count
    )
    return text.format(count=number(count))


def recorded(
    drill: Drill, table: Table, score: Score, pupil: Pupil, figures: Figures, *, timed: bool
) -> Outcome:
    """Saves the stars, and says what they mean."""
    stars, rank = drill.stars(score, timed=timed), pupil.rank
    seconds = score.seconds_each if drill.raced and score.share == 1 else 0
    beaten = pupil.record(drill, table, stars, score.points, seconds)
    title = _("A new best!") if beaten and stars else _(drill.title)
    if pupil.rank != rank:
        title = _("Promoted: {rank}!").format(rank=_(pupil.rank))
    if stars == len(drill.shares):
        note = _("Faultless. A higher speed scores more.") if drill.paced else _("Faultless.")
    elif score.share < drill.shares[stars]:
        note = _("The next star takes {share} right.").format(share=percent(drill.shares[stars]))
    else:
        note = _("The next star takes {count} seconds a deck.").format(count=drill.pars[stars])
    return Outcome(title, stars, figures, note)


def outcome_of(go: Go, pupil: Pupil) -> Outcome:
    score = go.score
    figures = [
        (_("Score"), number(score.points)),
        (_("Correct"), f"{sum(score.answers)}/{len(score.answers)}"),
        (_("Best streak"), number(score.best_streak)),
        (_("Seconds each"), number(score.seconds_each, 1)),
    ]
    return recorded(go.drill, go.setup.table, score, pupil, figures, timed=go.timed)


class DrillResult(Dialog):
    style = CHALKBOARD
    width = 1160.0

    def __init__(self, ctx: GameContext, outcome: Outcome, ways: Ways) -> None:
        super().__init__(ctx, outcome.title)
        self.outcome, self._ways = outcome, ways
        time = not ctx.settings.reduced_motion
        delays = [time * _STAR_EVERY * (star + 1) for star in range(outcome.stars)]
        self._stars = [Span(ctx.clock, time * 0.3, delay) for delay in delays]
        self._sparks = [Span(ctx.clock, time * 0.9, delay) for delay in delays]
        self._rung = 0
        self.focus = "onward" if ways.onward and outcome.stars else "again"
        if not outcome.stars:
            ctx.audio.play("push")

    def update(self, dt: float) -> None:
        if self._rung < len(self._stars) and self._stars[self._rung].begun:
            self._rung += 1
            if self._rung == 3:
                self.ctx.audio.play("fanfare")
            else:
                self.ctx.audio.play("combo", step=2 * self._rung)

    def buttons(self) -> list[Widget]:
        ways = self._ways
        buttons: list[Widget] = [
            Button("done", _("Done"), self.back, command=Command.MENU),
            Button("again", _("Again"), partial(self._close, ways.again), theme.COOL),
        ]
        if ways.onward:
            onward = partial(self._close, ways.done, ways.onward)
            buttons.append(Button("onward", _("Next"), onward, theme.GO))
        return buttons

    def back(self) -> None:
        self._close(self._ways.done)

    def _close(self, *then: Callable[[], None]) -> None:
        self.ctx.scenes.pop()
        for action in then:
            action()

    @property
    def status(self) -> str:
        return self.outcome.note

    def spoken(self) -> str:
        return ". ".join([stars_of(self.outcome.stars, 3), *map(": ".join, self.outcome.figures)])

    def body_height(self) -> float:
        return 370

    def paint_body(self, painter: Painter, body: Box) -> None:
        stars, row = body.cut_top(190, 24)
        figures = self.outcome.figures
        for (name, value), cell in zip(figures, row.columns(len(figures), 12), strict=True):
            painter.panel(cell, theme.PANEL, theme.LINE, 16)
            upper, lower = cell.inset(10, 8).cut_top(76)
            painter.text(value, upper, theme.HEADING.sized(46))
            painter.text(name, lower, theme.SMALL)
        for place, cell in enumerate(stars.columns(3, 16, 190)):
            draw_star(painter, cell.middle(160, 160), 0)
            if place < len(self._stars):
                if grown := round(SPRING(self._stars[place].progress) * 10):
                    draw_star(painter, Box.around(cell.centre, grown * 18, grown * 18), 1)
                if not self._sparks[place].over:
                    Sparks(self._sparks[place], cell.centre, 16 + 16 * place, 260).draw(painter)
