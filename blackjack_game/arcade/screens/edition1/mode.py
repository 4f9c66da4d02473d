"""Takes a run of edition 1 from part to part."""

from collections.abc import Callable, Mapping

from blackjack_game.arcade.edition1 import hands, score, words
from blackjack_game.arcade.edition1.decision_clock import DecisionClock
from blackjack_game.arcade.edition1.grading import Shortfalls, all_right, shortfalls
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.grader import Grader
from blackjack_game.arcade.saves import Attempt
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.arcade.venue import Venue
from blackjack_game.engine import Move, Phase, View
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.sitting.controllers import Person
from blackjack_game.sitting.log import Log
from blackjack_game.sitting.sitting import PendingWrite, Sitting, Step
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import dealers
from blackjack_game.words.dealers import Occasion

Screens = Mapping[Part, Callable[["ArcadeMode"], Screen]]
"""What is shown in each part of the run that is not a hand."""


class ArcadeMode(RunMode[Run]):
    _grader: Grader[View, Shortfalls]

    def __init__(
        self, ctx: GameContext, venue: Venue, attempt: Attempt[Run], screens: Screens
    ) -> None:
        self._screens = screens
        super().__init__(ctx, venue, attempt)
        for decision, view in enumerate((*hands.decisions_of(self.run), self.sitting.view)):
            if view.moves:
                self._grader.ask(decision, view)
        # Quitting must not give decision time back.
        self._clock = DecisionClock(ctx.real_time, used_up=True)

    def _sitting(self, *, dealt: bool = False) -> Sitting:
        self._grader = Grader(self.ctx.calculator, shortfalls, all_right)
        log = hands.log_of(self.run, _("Arcade Run"), _("Player"), dealt=dealt)
        return Sitting(log, self, controllers=[Person(score.STAKE)])

    def write(self, step: Step, log: Log) -> PendingWrite:
        """As the sitting's journal: the screen shows no card until this has been stored."""
        run = self.run
        if isinstance(step.entry, Move):
            run = run.played(step.entry, self._seconds_left)
        self._clock = DecisionClock(self.ctx.real_time)
        if self.sitting.view.moves:
            self._grader.ask(len(run.plays), self.sitting.view)
        return self.keep(run)

    @property
    def _seconds_left(self) -> int:
        return self._clock.seconds if self.ctx.settings.decision_clock else 0

    @property
    def seconds(self) -> int | None:
        """What the clock shows, while it runs."""
        return self._seconds_left if self.deciding and self.ctx.settings.decision_clock else None

    @property
    def hint(self) -> Move | None:
        if self.held_up or not self.deciding or self.run.hinted != len(self.run.plays):
            return None
        answer = self._grader.answer(len(self.run.plays))
        return answer.best if answer and not self._grader.gave_up else None

    def update(self, dt: float) -> None:
        self._clock.update(dt, dealing=self.stage.busy)
        self._collect_grades()
        if self.stage.busy or self.over or self.ctx.scenes.stack:
            return
        part, phase = self.run.part, self.stage.view.phase
        if part is Part.HAND and phase is Phase.RESULT and self.run.graded:
            self.keep(self.run.scored(self.stage.view, clock=self.ctx.settings.decision_clock))
            self.ctx.scenes.refresh()
        elif part in self._screens:
            self.ctx.scenes.push(self._screens[part](self))

    def _judged(self, place: int, answer: Shortfalls) -> Run:
        return self.run.judged(place, answer.verdict(self.run.plays[place].move))

    def next_round(self) -> None:
        if self.run.part is Part.SCORED:
            self.keep(self.run.onward())
            self.stage.change_sitting(self._sitting())

    def go_on(self, perk: Perk | None = None) -> None:
        """Closes a floor's card, its verdict or the choice of perks."""
        self.keep(self.run.picked(perk) if perk else self.run.onward())
        self.ctx.scenes.pop()
        if self.run.part is Part.HAND:
            self.stage.change_sitting(self._sitting())
            self.stage.picture.dealer.remark(Occasion.CHALLENGE)
        else:
            self.ctx.scenes.push(self._screens[self.run.part](self))
        self.ctx.scenes.open_blinds()

    def decorate(self, decor: Decor) -> Decor:
        run, twist = self.run, words.TWISTS[self.run.dealer.key]
        return decor._replace(
            title=words.floor(run),
            subtitle=dealers.name(run.dealer.key),
            felt=run.dealer.felt,
            dealer=run.dealer.key,
            print=decor.print if words.overruled(run) else (_(twist.headline), decor.print[1]),
            pace=1.1,
            intensity=(run.combo - 1) / (score.TOP_COMBO - 1),
            plates=False,
            verdicts=False,
            panel=True,
        )

    def edit_buttons(self, buttons: TableButtons) -> None:
        if self.stage.view.phase is Phase.RESULT:
            last = self.run.hand + 1 == self.run.hands
            buttons.keep("new-game")
            buttons.relabel("new-game", _("Finish Floor") if last else _("Next Hand"))
        if Perk.HINTS in self.run.perks:
            buttons.corner.append(self._hint_button())

    def _hint_button(self) -> Widget:
        refusal = None
        if not self.stage.view.moves:
            refusal = _("No hand is waiting for a move.")
        elif not self.run.hints and self.run.hinted != len(self.run.plays):
            refusal = _("You have no hints left.")
        label = _("Hint {count}").format(count=number(self.run.hints))
        return Button("hint", label, self._ask, theme.COOL, command=Command.HINT, refusal=refusal)

    def _ask(self) -> None:
        if self.run.hinted != len(self.run.plays):
            self.keep(self.run.with_hint())
