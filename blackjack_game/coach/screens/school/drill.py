"""The one screen of every drill: one question after another, each marked at once."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from blackjack_game.coach import weak_spots
from blackjack_game.coach.practice_hands import Cell
from blackjack_game.coach.school import drills
from blackjack_game.coach.school.asks import Decision, Pick, Setup
from blackjack_game.coach.school.drills import Drill
from blackjack_game.coach.school.go import Go
from blackjack_game.coach.school.progress import Pupil
from blackjack_game.coach.screens.answers import answer_buttons, typed_answer
from blackjack_game.coach.screens.chart import ChartPage
from blackjack_game.coach.screens.panel import OPENS_IN, draw_panel
from blackjack_game.coach.screens.school import scoreboard, sights
from blackjack_game.coach.screens.school.felt import FLIGHT, Felt
from blackjack_game.coach.screens.school.owl import draw_correction
from blackjack_game.coach.screens.school.result import DrillResult, Ways, outcome_of
from blackjack_game.coach.screens.school.setups import setup_for
from blackjack_game.engine import Move
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.input.intents import Command, Intent, Pressed
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.table.effects import Banner, Effect, Sparks
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.moves import command_of, ever_offered, move_button
from blackjack_game.words import moves, tables

_APPLAUSE, _DOUBLE_PRESS = 0.7, 0.25
_ARROWS = (Command.LEFT, Command.UP, Command.RIGHT)


def drill_cells(ctx: GameContext, table: Table, name: str, cells: Sequence[Cell]) -> None:
    """Opens a drill of these cells of the chart, for the player called `name`."""
    setup = setup_for(ctx, table, name, cells=cells)
    ctx.scenes.push(DrillScreen(ctx, drills.CELLS, setup, Pupil(ctx.store, name)))


class DrillScreen(Screen):
    ctx: GameContext
    in_play = True
    status_plate = True

    def __init__(
        self,
        ctx: GameContext,
        drill: Drill,
        setup: Setup,
        pupil: Pupil,
        onward: Callable[[], None] | None = None,
    ) -> None:
        """`onward` goes to what follows on the path."""
        super().__init__(ctx)
        self.drill, self._setup, self._pupil, self._onward = drill, setup, pupil, onward
        self._felt = Felt(ctx, setup.table)
        self._double_press = self._opening = self._applause = Span(ctx.clock)
        self.begin()

    def begin(self) -> None:
        self._setup.chance.seed(self.ctx.new_seed())
        timed = self.ctx.settings.decision_clock
        self.go = Go(self.drill, self._setup, self._pupil.speed, timed=timed)
        self._effects: list[Effect] = []
        self._show()

    def _show(self) -> None:
        go, flash = self.go, self.go.flash
        seconds = min(FLIGHT, 0.15 if self.drill.raced else go.speed.seconds * 0.4)
        fresh = self._felt.show(go.sight, sweep=not flash or flash.sweeps, seconds=seconds)
        if flash and any(fresh) and self.ctx.speech.on:
            self.ctx.speech.say(sights.ranks(fresh))  # Even where it repeats the last card.
        self.focus, self.complaint = "turn" if flash else None, ""
        self.refresh()

    def update(self, dt: float) -> None:
        go, flashed = self.go, self.go.flashed
        go.advance(dt)
        if go.flashed != flashed:
            self._show()
        elif go.can_mark:
            self._mark()
        elif self._applauding and self._applause.over:
            self._next()

    def _turn(self) -> None:
        self.go.turn()
        self._show()

    def _mark(self) -> None:
        go, times = self.go, self.go.score.times
        if not (verdict := go.mark()):
            self._show()
            self.refuse(_("The odds could not be worked out for this hand."))
            return
        if isinstance(go.ask, Decision):
            self.ctx.store.put(weak_spots.SPOTS, go.setup.weak.as_json(), player=self._pupil.name)
        if go.over:
            self._outcome = outcome_of(go, self._pupil)
        self._double_press = Span(self.ctx.clock, _DOUBLE_PRESS)
        if verdict.right:
            self._applaud(raised=go.score.times > times)
        else:
            self._opening = Span(self.ctx.clock, OPENS_IN * (not self.ctx.settings.reduced_motion))
            self._felt.show(go.sight, sweep=False)
            self._felt.dealer.react(Mood.SORRY)
            self.ctx.audio.play("mistake")
            self.focus = "next"
        self.refresh()

    def _applaud(self, *, raised: bool) -> None:
        band, clock = self._felt.places.table.banner, self.ctx.clock
        self._applause = Span(clock, min(_APPLAUSE, self.drill.quick / 4))
        points = number(self.go.earned, signed=True)
        self._effects = [Banner(Span(clock, _APPLAUSE), points, band, theme.RICH)]
        if raised and not self.ctx.settings.reduced_motion:
            self._effects.append(Sparks(Span(clock, 1), band.centre))
        self._felt.dealer.react(Mood.RATTLED if raised else Mood.PLEASED, 1)
        self.ctx.audio.play("combo", step=min(self.go.score.streak - 1, 7))

    def _next(self) -> None:
        if self.go.over:
            self._effects = []
            ways = Ways(self.begin, self.back, self._onward)
            self.ctx.scenes.push(DrillResult(self.ctx, self._outcome, ways))
        else:
            self.go.ask_next()
            self._show()

    @property
    def _applauding(self) -> bool:
        return bool(self.go.verdict and self.go.verdict.right)

    @property
    def busy(self) -> bool:
        return self._applauding or not self._double_press.over

    def hurry(self) -> None:
        if self._double_press.over:
            self._next()

    @property
    def subject(self) -> Hashable:
        if self._by_arrows and not self.go.missed:
            return self.go  # Quick fire: no answer is a stray press.
        return self.go, id(self.go.ask), bool(self.go.flash)

    @property
    def _by_arrows(self) -> bool:
        ask = self.go.ask
        return self.drill.arrows and isinstance(ask, Pick) and len(ask.choices) == len(_ARROWS)

    def handle(self, intent: Intent) -> None:
        if not (isinstance(intent, Pressed) and intent.repeat and self._by_arrows):
            super().handle(intent)

    def typed(self, text: str) -> None:
        go = self.go
        if text.strip() and isinstance(go.ask, Pick) and not (go.flash or go.verdict):
            self.focus = typed_answer(self.ctx, go.ask.choices)

    def neighbour(self, focused: Widget | None, command: Command) -> Widget:
        if not focused and isinstance(self.go.ask, Pick):
            return self.widgets[(len(self.widgets) - 1) // 2]
        return super().neighbour(focused, command)

    def unhandled(self, commands: frozenset[Command]) -> None:
        if isinstance(ask := self.go.ask, Decision) and not self.go.verdict:
            for move in Move:
                if move is not Move.RESCUE and command_of(move) in commands:
                    self.refuse(moves.why_not(ask.view, move) or "")

    def build(self) -> list[Widget]:
        self._felt.refit()
        layout, bar = self._felt.places.table, self._bar()
        done = Button("done", _("Done"), self.back, command=Command.MENU)
        places = layout.slots(len(bar)) if bar else []
        return [*map(Widget.at, bar, places), done.at(layout.corner.columns(2, 12)[1])]

    def _bar(self) -> list[Widget]:
        go, ask = self.go, self.go.ask
        if go.flash:
            turn = Button("turn", _("Deal"), self._turn, theme.GO, command=Command.CONFIRM)
            turn.sound = None
            return [turn] if go.by_hand else []
        if go.missed:
            bar: list[Widget] = [
                Button("next", _("Next"), self._next, theme.GO, command=Command.CONFIRM)
            ]
            if isinstance(ask, Decision):
                chart = partial(self._open_chart, ask)
                bar.append(Button("chart", _("Chart"), chart, command=Command.HINT))
            return bar
        if isinstance(ask, Decision):
            shown = ever_offered(ask.view.rules) if Move.HIT in ask.view.moves else ask.view.moves
            return [move_button(ask.view, move, go.give) for move in shown]
        assert isinstance(ask, Pick)
        bar = answer_buttons(ask.choices, go.give)
        for button, arrow in zip(bar, _ARROWS if self._by_arrows else (), strict=False):
            button.command = arrow
        return bar

    def _open_chart(self, ask: Decision) -> None:
        self.ctx.scenes.push(ChartPage(self.ctx, self._setup.table, ask.view))

    @property
    def status(self) -> str:
        go = self.go
        if go.flash:
            return _("Keep the count.")
        if go.verdict:
            return _("Correct") if go.verdict.right else go.verdict.line
        return (
            go.ask.prompt
            if go.ask.ready or go.answer is None
            else _("The coach is checking your move…")
        )

    def spoken(self) -> str:
        go, score = self.go, self.go.score
        place = _("Question {place} of {count}").format(
            place=len(score.answers) + (not go.verdict), count=self.drill.length
        )
        said = [_(self.drill.title), self._subtitle, f"{_('Score')} {number(score.points)}"]
        shown = "" if go.flash and go.flashed else sights.spoken(go.sight)
        why = go.verdict.sentence if go.verdict and go.missed else ""
        return ". ".join([*said, scoreboard.streak(score), place, shown + why])

    @property
    def _subtitle(self) -> str:
        detail = _(self.go.speed.name) if self.drill.paced else tables.title(self._setup.table)
        return f"{detail} · {self._pupil.name}"

    def paint(self, painter: Painter) -> None:
        go, places = self.go, self._felt.places
        self._felt.draw(painter)
        title, under = places.table.heading.cut_top(58)
        painter.text(_(self.drill.title), title, theme.TITLE.sized(46), LEFT)
        painter.text(self._subtitle, under, theme.SMALL, LEFT)
        racing = go.timed and not go.verdict and (self.drill.raced or not go.flash)
        quick = max(0, 1 - go.seconds / self.drill.quick) if racing else 0
        stopwatch = min(int(go.seconds), 999) if racing and self.drill.raced else None
        scoreboard.draw_score(painter, places.score, go.score, stopwatch)
        scoreboard.draw_lights(painter, places.lights, go.score.answers, self.drill.length, quick)
        if go.verdict and go.missed:
            why, opened = go.verdict.why, self._opening.progress
            if isinstance(why, str):
                draw_correction(painter, places.correction, why, opened)
            else:
                draw_panel(painter, places.panel, why, opened)
        for effect in self._effects:
            if not effect.span.over:
                effect.draw(painter)
        self.draw_status(painter, places.table.status)
