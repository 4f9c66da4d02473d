"""The final test: ten rounds at a full table. It has no journal, so it touches no bankroll."""

from collections.abc import Callable
from functools import partial

from blackjack_game.coach import weak_spots
from blackjack_game.coach.school import drills
from blackjack_game.coach.school.asks import Setup, figure
from blackjack_game.coach.school.exam import ASKED_AFTER, Exam, Part
from blackjack_game.coach.school.progress import Pupil
from blackjack_game.coach.school.shoe_asks import spread_signs
from blackjack_game.coach.screens.count_check import CountCheck
from blackjack_game.coach.screens.school.result import DrillResult, Figures, Ways, recorded
from blackjack_game.engine import Event, Phase, events
from blackjack_game.engine.view import Play, move_of
from blackjack_game.i18n import N_, _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.guests import Guests, guests
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.scenes.rival_reactions import RivalReactions
from blackjack_game.sitting.log import Deal
from blackjack_game.sitting.rivals import RIVALS
from blackjack_game.sitting.sitting import Sitting, Step
from blackjack_game.ui import theme
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.picture import Decor

ROUNDS = ASKED_AFTER[-1]
_PARTS = {Part.BETS: N_("Bets"), Part.MOVES: N_("Moves"), Part.COUNTS: N_("Counts")}


def start_final_test(ctx: GameContext, setup: Setup, pupil: Pupil) -> None:
    _sit(ctx, setup, pupil, ctx.scenes.set_aside())


def _sit(ctx: GameContext, setup: Setup, pupil: Pupil, go_back: Callable[[], None]) -> None:
    setup.chance.seed(ctx.new_seed())
    test = FinalTest(ctx, Exam(setup), pupil, go_back)
    ctx.scenes.play(test)
    running = figure(setup.system.count_in(test.sitting.view).running)
    text = _("You have been watching this shoe. Count on from here, and bet by your spread.")
    ctx.scenes.push(Dialog(ctx, f"{_('Running count')} {running}", text))


class FinalTest(Mode):
    ctx: GameContext

    def __init__(
        self, ctx: GameContext, exam: Exam, pupil: Pupil, go_back: Callable[[], None]
    ) -> None:
        self.exam, self._pupil, self._go_back = exam, pupil, go_back
        self._round, self._ending = 1, False
        self._correction = ""
        """The round's last. The dealer may be cut short, so the result repeats it."""
        super().__init__(ctx, Sitting(exam.opening(pupil.name, guests(RIVALS, [pupil.name]))))
        self._seat = self.sitting.players[-1].id
        self._guests = Guests(self.stage, ctx.calculator)
        self.stage.plugins += self._guests, RivalReactions(self.stage)
        self.stage.watchers.append(self._stepped)
        self.stage.listeners.append(self._shown)

    def decorate(self, decor: Decor) -> Decor:
        place = _("Round {place} of {count}").format(place=self._round, count=ROUNDS)
        return decor._replace(title=_("Final test"), subtitle=place, counts_shoe=False)

    def _stepped(self, step: Step) -> None:
        order, turn = self.sitting.order, step.before.turn
        if isinstance(step.entry, Deal) and self._seat in order:
            self.exam.bet(step.before, step.entry.bets[order.index(self._seat)])
        elif isinstance(step.entry, Play) and turn and order[turn[0]] == self._seat:
            self.exam.move(step.before, move_of(step.entry))

    def _shown(self, event: Event) -> None:
        if isinstance(event, events.TableCleared):
            if self._round in ASKED_AFTER:
                setup, marked = self.exam.setup, partial(self.exam.mark, Part.COUNTS)
                check = CountCheck(self.ctx, setup.system, event.view, setup.chance, marked)
                self.ctx.scenes.push(check)
            self._ending = self._round == ROUNDS
            self._round = min(self._round + 1, ROUNDS)
            self.stage.restyle()

    def update(self, dt: float) -> None:
        exam = self.exam
        exam.update()
        if exam.corrections:
            self._correction = exam.corrections.popleft()
            self.stage.picture.dealer.say(self._correction, 5)
            self.stage.picture.dealer.react(Mood.SORRY)
            self.ctx.audio.play("mistake")
            self.ctx.store.put(weak_spots.SPOTS, exam.setup.weak.as_json(), player=self._pupil.name)
        if self._ending and not (exam.marking or self.ctx.scenes.stack):
            self._ending = False
            table, again = exam.setup.table, partial(_sit, self.ctx, exam.setup, self._pupil)
            outcome = recorded(
                drills.FINAL, table, exam.score, self._pupil, self._figures(), timed=False
            )
            ways = Ways(partial(again, self._go_back), self._go_back)
            self.ctx.scenes.push(DrillResult(self.ctx, outcome, ways))

    def edit_buttons(self, buttons: TableButtons) -> None:
        if self.stage.view.phase is Phase.RESULT:
            buttons.keep("leave", "new-game")  # Deal Again would place a bet unasked.
            buttons.relabel("new-game", _("Next"))
        elif self._ending:
            buttons.keep()

    def status(self) -> str | None:
        if self.stage.view.phase is Phase.RESULT:
            return self._correction
        if self.stage.view.phase is not Phase.BETTING or self.stage.busy:
            return None
        setup = self.exam.setup
        bets = "  ·  ".join(map(" ".join, spread_signs(setup.table.rules, setup.spread)[:6]))
        return _("Your spread: {bets}").format(bets=bets)

    def next_round(self) -> None:
        self._correction = ""
        super().next_round()
        self._guests.rebuy()

    def leave(self) -> None:
        self._go_back()

    def _figures(self) -> Figures:
        marks = self.exam.marks
        return [(_(_PARTS[part]), f"{sum(marks[part])}/{len(marks[part])}") for part in Part]

    def spoken(self) -> str:
        return "\n".join(map(": ".join, self._figures()))

    def draw(self, painter: Painter) -> None:
        heading = self.stage.layout.heading
        box = Box(heading.x, heading.bottom + 8, min(heading.w, 420), 84)
        painter.reuse("marks", (box, *self._figures()), partial(self._draw_marks, painter, box))

    def _draw_marks(self, painter: Painter, box: Box) -> None:
        painter.panel(box, theme.NAVY, theme.BRASS, 14)
        for (name, marks), cell in zip(self._figures(), box.inset(6).columns(3), strict=True):
            upper, lower = cell.cut_top(30)
            painter.text(name, upper, theme.SMALL.sized(24))
            painter.text(marks, lower, theme.STRONG.sized(34).tinted(theme.GOLD))
