"""Quick-fire practice: one decision after another, each graded at once."""

from collections.abc import Hashable, Sequence

from blackjack_game.coach import remarks, weak_spots
from blackjack_game.coach.drill import HANDS, QUICK_SECONDS, Drill
from blackjack_game.coach.practice_hands import Cell
from blackjack_game.coach.question import Question
from blackjack_game.coach.remarks import Remark
from blackjack_game.coach.screens import practice_table as look
from blackjack_game.coach.screens.chart import ChartPage
from blackjack_game.coach.screens.panel import OPENS_IN, draw_panel
from blackjack_game.coach.screens.practice_result import PracticeResult
from blackjack_game.engine import Move
from blackjack_game.i18n import _, number
from blackjack_game.odds.coach import Advice
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.dealer import HOSTS, Dealer, Mood
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.table.effects import Banner, Effect, Sparks
from blackjack_game.ui.table.table_layout import lay_out_table
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.moves import ever_offered, move_button
from blackjack_game.words import moves, tables

_DEALING, _APPLAUSE, _DOUBLE_PRESS = 0.25, 0.7, 0.25


def drill_cells(ctx: GameContext, table: Table, name: str, cells: Sequence[Cell]) -> None:
    """Opens a drill of these cells of the chart, for the player called `name`."""
    ctx.scenes.push(Practice(ctx, table, name, cells))


class Practice(Screen):
    ctx: GameContext
    in_play = True

    def __init__(
        self, ctx: GameContext, table: Table, name: str, cells: Sequence[Cell] = ()
    ) -> None:
        super().__init__(ctx)
        self.table, self.name, self._cells = table, name, cells
        self._dealer = Dealer(ctx.clock, ctx.clock, HOSTS[table.based_on])
        self.begin()

    def begin(self) -> None:
        weak = weak_spots.recall(self.ctx.store, self.name)
        self.drill = Drill(self.table, weak, self.ctx.new_seed(), self._cells)
        self._effects: list[Effect] = []
        self._deal()

    def _deal(self) -> None:
        self.ask = self.drill.ask()
        self._question = Question(self.ctx.calculator, self.ask.view)
        self._pressed: Move | None = None
        self.right: bool | None = None
        self.remark: Remark | None = None
        self._seconds_taken = 0.0
        self._moment = self._span(_DEALING)
        self._double_press = Span(self.ctx.clock, _DOUBLE_PRESS)
        self.focus, self.complaint = None, ""
        self.ctx.audio.play("slide")

    @property
    def _timed(self) -> bool:
        return self.ctx.settings.decision_clock

    def _span(self, seconds: float) -> Span:
        return Span(self.ctx.clock, 0 if self.ctx.settings.reduced_motion else seconds)

    def update(self, dt: float) -> None:
        if self.right is None and self._pressed is None:
            self._seconds_taken += dt
        elif self.right is None and self._pressed and self._question.answered:
            self._grade(self._pressed, self._question.advice)
            self.refresh()
        elif self.right and self._applause.over:
            self._next()

    def _press(self, move: Move) -> None:
        self._pressed = self._pressed or move

    def _grade(self, move: Move, advice: Advice | None) -> None:
        if not advice:
            self._deal()
            self.refuse(_("The odds could not be worked out for this hand."))
            return
        times, self.right = self.drill.times, advice.grade(move).right
        points = self.drill.answer(
            self.ask.spot, self.right, self._seconds_taken, timed=self._timed
        )
        self.ctx.store.put(weak_spots.SPOTS, self.drill.weak.as_json(), player=self.name)
        self._double_press = Span(self.ctx.clock, _DOUBLE_PRESS)
        if self.right:
            self._applaud(points, raised=self.drill.times > times)
        else:
            self.remark = remarks.review(self.ask.view, advice, move)
            self._moment, self.focus = self._span(OPENS_IN), "next"
            self._dealer.react(Mood.SORRY)
            self.ctx.audio.play("mistake")

    def _applaud(self, points: int, *, raised: bool) -> None:
        band, self._applause = self.layout.banner, Span(self.ctx.clock, _APPLAUSE)
        text = number(points, signed=True)
        self._effects = [Banner(self._applause, text, band, theme.RICH)]
        if raised and not self.ctx.settings.reduced_motion:
            self._effects.append(Sparks(Span(self.ctx.clock, 1), band.centre))
        self._dealer.react(Mood.RATTLED if raised else Mood.PLEASED, 1)
        self.ctx.audio.play("combo", step=min(self.drill.streak - 1, 7))

    def _next(self) -> None:
        self._effects = self._effects[1:]
        if self.drill.over:
            self.ctx.scenes.push(PracticeResult(self.ctx, self.drill, self.name, self.begin))
        else:
            self._deal()
            self.refresh()

    @property
    def busy(self) -> bool:
        return bool(self.right) or not self._double_press.over

    def hurry(self) -> None:
        if self._double_press.over:
            self._next()

    @property
    def subject(self) -> Hashable:
        return self._question

    def unhandled(self, commands: frozenset[Command]) -> None:
        for move in Move:
            if self.right is None and move is not Move.RESCUE and Command(move.value) in commands:
                self.refuse(moves.why_not(self.ask.view, move) or "")

    def build(self) -> list[Widget]:
        self.layout = layout = lay_out_table(
            self.ctx.canvas, 1, with_panel=True, zoom=self.ctx.settings.text_size / 100
        )
        bar = self._after_a_miss() if self.right is False else self._move_buttons()
        done = Button("done", _("Done"), self.back, command=Command.MENU)
        place = layout.corner.columns(2, 12)[1]
        return [*map(Widget.at, bar, layout.slots(len(bar))), done.at(place)]

    def _after_a_miss(self) -> list[Widget]:
        def chart() -> None:
            self.ctx.scenes.push(ChartPage(self.ctx, self.table, self.ask.view))

        return [
            Button("next", _("Next Hand"), self._next, theme.GO, command=Command.CONFIRM),
            Button("chart", _("Chart"), chart, command=Command.HINT),
        ]

    def _move_buttons(self) -> list[Widget]:
        view = self.ask.view
        shown = ever_offered(self.table.rules) if Move.HIT in view.moves else view.moves
        return [move_button(view, move, self._press) for move in shown]

    @property
    def status(self) -> str:
        if self.remark and self._pressed:
            return _("You chose {move}; {best} was best.").format(
                move=moves.name(self._pressed, self.ask.view), best=self.remark.bars[0].name
            )
        if self.right:
            return _("Correct")
        if self._pressed:
            return _("The coach is checking your move…")
        if self.ask.missed_before:
            text = _("{situation}. You missed this one before: what now?")
        else:
            text = _("{situation}. What is the best move?")
        return text.format(situation=moves.situation(self.ask.view))

    def spoken(self) -> str:
        drill, cards = self.drill, self.ask.view.seats[0].hands[-1].cards
        place = _("Hand {place} of {count}").format(
            place=len(drill.answers) + (self.right is None), count=HANDS
        )
        said = [_("Practice"), self._subtitle, f"{_('Score')} {number(drill.score)}"]
        said += [look.streak(drill), f"{place}: {', '.join(map(moves.rank, cards))}"]
        return ". ".join(said) + f". {self.remark.sentence if self.remark else ''}"

    @property
    def _subtitle(self) -> str:
        return f"{tables.title(self.table)} · {self.name}"

    def paint(self, painter: Painter) -> None:
        layout, felt = self.layout, self.table.based_on
        backdrop.draw_table(painter, layout.shape, felt)
        self._dealer.draw_body(painter, layout.bust)
        self._dealer.draw_hands(painter, layout.bust)
        racing = self._timed and self.right is None
        quick = max(0, 1 - self._seconds_taken / QUICK_SECONDS) if racing else 0
        look.draw_scoreboard(painter, layout, self._subtitle, self.drill)
        look.draw_progress(painter, layout, self.drill.answers, quick)
        dealt = self._moment.progress if self.right is None else 1
        look.draw_cards(painter, layout, self.ask, dealt)
        if self.remark:
            draw_panel(painter, layout.panel, self.remark, self._moment.progress)
        for effect in self._effects:
            if not effect.span.over:
                effect.draw(painter)
        self.draw_status(painter, layout.status)
