"""Takes a run from part to part: it deals its hands, has them graded, and opens its screens."""

from collections.abc import Callable, Mapping

from blackjack_game import heap
from blackjack_game.arcade.climb import advice, floors, hands, prospects
from blackjack_game.arcade.climb.prospects import Answer
from blackjack_game.arcade.climb.state import Climb, Part, Trick
from blackjack_game.arcade.grader import Grader
from blackjack_game.arcade.saves import Attempt
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.arcade.venue import Venue
from blackjack_game.arcade.words import run as words
from blackjack_game.engine import Move, Phase
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.log import Log
from blackjack_game.sitting.sitting import PendingWrite, Sitting, Step
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.table.picture import Decor
from blackjack_game.words import dealers
from blackjack_game.words.dealers import Occasion

Screens = Mapping[Part, Callable[["ClimbMode"], Screen]]
"""What is shown in each part of the run that is not a hand."""
_LOOK_SECONDS = 0.35
"""An obvious stand waits this long, so that the hand is seen."""
_STRONG_TOTAL = 19
_HOTTEST_COMBO = 50
"""In tenths. The lights and the music are at their height from here on."""


def heat(run: Climb) -> float:
    """From 0 to 1, for the lights and the music."""
    return min(1, (run.live_combo - 10) / (_HOTTEST_COMBO - 10))


class ClimbMode(RunMode[Climb]):
    _grader: Grader[advice.Question, Answer]

    def __init__(
        self, ctx: GameContext, venue: Venue, attempt: Attempt[Climb], screens: Screens
    ) -> None:
        self._screens = screens
        self._asked, self._looked = True, 0.0
        super().__init__(ctx, venue, attempt)

    def _sitting(self, *, dealt: bool = False) -> Sitting:
        run = self.run
        self._grader = Grader(self.ctx.calculator, prospects.answer, prospects.no_answer)
        sitting = hands.sitting(run, _("Arcade Run"), _("Player"))
        if run.part is Part.HAND:
            self.ctx.calculator.submit(advice.prepare, run.deck, run.build)
        if dealt and run.part is Part.HAND:
            for decision, view in enumerate(hands.played_out(run, sitting)):
                if view.moves:
                    self._grader.ask(decision, hands.question(run, view, decision))
        sitting.journal = self
        return sitting

    def write(self, step: Step, log: Log) -> PendingWrite:
        """As the sitting's journal: the screen shows no card until this has been stored."""
        run = self.run
        if isinstance(step.entry, Move):
            run = hands.played(run, step.entry, asked=self._asked)
        self._looked = 0
        self._ask(run)
        return self.keep(run)

    def _ask(self, run: Climb) -> None:
        if (view := self.sitting.view).moves:
            self._grader.ask(len(run.plays), hands.question(run, view, len(run.plays)))

    @property
    def answer(self) -> Answer | None:
        """For the decision on the screen, once the calculator has answered."""
        if self.run.part is not Part.HAND or self.held_up or not self.deciding:
            return None
        answer = self._grader.answer(len(self.run.plays))
        return None if self._grader.gave_up else answer

    def update(self, dt: float) -> None:
        self._collect_grades()
        if self.stage.busy or self.over or self.ctx.scenes.stack:
            return
        run = self.run
        if run.part is Part.HAND and self.stage.view.phase is Phase.RESULT and run.graded:
            self.keep(hands.scored(run, self.stage.view))
            self.ctx.scenes.refresh()
        elif run.part is Part.SCORED:
            # A resumed run has no cards on the table, as its hand was paid before.
            if not self.waits_for_press or self.stage.view.phase is not Phase.RESULT:
                self.next_round()
        elif run.part in self._screens:
            self.ctx.scenes.push(self._screens[run.part](self))
        elif self.stands_unasked:
            self._stand_unasked(dt)

    @property
    def waits_for_press(self) -> bool:
        """Between hands, so that speech is not cut short."""
        return self.ctx.speech.on

    @property
    def stands_unasked(self) -> bool:
        """A player who holds a trick may want to use it, so is still asked."""
        if self.run.setup.gentle and not self.run.floor:
            return False  # Otherwise a newcomer could clear the first floor without a press.
        obvious = bool((answer := self.answer) and answer.advice.plays_itself)
        return obvious and self.ctx.settings.obvious_stands and not self._has_use_for_a_trick

    def _stand_unasked(self, dt: float) -> None:
        self._looked += dt * self.stage.director.speed
        if self._looked >= _LOOK_SECONDS:
            self._asked = False
            self.stage.submit(Move.STAND)
            self._asked = True

    @property
    def _has_use_for_a_trick(self) -> bool:
        hand = self.stage.view.hand
        strong = bool(hand and hand.total >= _STRONG_TOTAL)
        return Trick.MATCH in self.run.tricks if strong else Trick.SWAP in self.run.tricks

    def _judged(self, place: int, answer: Answer) -> Climb:
        return hands.judged(self.run, place, answer.advice)

    def use_trick(self, slot: int) -> None:
        trick, view = self.run.tricks[slot], self.stage.view
        write = self.keep(hands.with_trick(self.run, slot, view))
        if trick in (Trick.SWAP, Trick.SPARE_CHIPS):
            sitting = self._sitting(dealt=True)
            sitting.last_write, happened = write, sitting.events
            swapped = trick is Trick.SWAP
            self.stage.go_on_at(
                sitting, hands.thrown_back(view, happened) if swapped else happened[-1:]
            )
        else:
            self.sitting.last_write = write
            self._ask(self.run)

    def next_round(self) -> None:
        if self.run.part is Part.SCORED:
            self.keep(run := floors.onward(self.run))
            if run.part is Part.HAND:
                heap.trim()  # If the build has changed, the calculator now needs 10 MB more.
                self.stage.change_sitting(self._sitting())
            else:
                self.ctx.scenes.push(self._screens[self.run.part](self))
                self.ctx.scenes.open_blinds()

    def go_on(self, run: Climb) -> None:
        """Closes the screen of one part, and goes on with `run`, which is in the next."""
        self.keep(run)
        self.ctx.scenes.pop()
        if run.part is Part.HAND:
            self.stage.change_sitting(self._sitting())
            self.stage.picture.dealer.remark(Occasion.CHALLENGE)
        else:
            self.ctx.scenes.push(self._screens[run.part](self))
        self.ctx.scenes.open_blinds()

    def decorate(self, decor: Decor) -> Decor:
        run = self.run
        dealer = run.dealer if run.dealers else floors.rivals(run)[0]
        twist = [words.twist_name(run.twist)] if run.twist else []
        return decor._replace(
            title=words.floor(run.floor),
            subtitle=" · ".join([dealers.name(dealer.key), *twist]),
            felt=dealer.felt,
            dealer=dealer.key,
            print=("", ""),
            stakes=Stakes(self.sitting.table.played_for_fun(True)),
            pace=1.2,
            results=False,
            tense=run.part is Part.HAND and run.chips == 1,
            intensity=max(run.at_boss * 0.7, heat(run)),
            plates=False,
            verdicts=False,
            panel=True,
        )
