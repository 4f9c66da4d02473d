"""The coach asks for the running count between rounds."""

from collections.abc import Callable
from random import Random

from blackjack_game.coach.choices import system_of
from blackjack_game.coach.school.asks import figure
from blackjack_game.coach.school.count_asks import running_choices
from blackjack_game.coach.screens.answers import answer_buttons, typed_answer
from blackjack_game.engine import Event, View, events
from blackjack_game.i18n import _, number
from blackjack_game.odds.counting import System
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.ui import theme
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget

ROUNDS_APART = 2, 5


class CountCheck(Dialog):
    """A right answer closes it at once. After any other it stays, and gives the count."""

    style = CHALKBOARD
    width = 1400.0
    in_play = True

    def __init__(
        self,
        ctx: GameContext,
        system: System,
        view: View,
        chance: Random,
        answered: Callable[[bool], None],
    ) -> None:
        super().__init__(ctx, _("What is the running count?"))
        self.count, self._system, self._answered = system.count_in(view), system, answered
        self._choices = running_choices(system, self.count.running, chance)
        self._told = False

    @property
    def subject(self) -> bool:
        return self._told

    @property
    def status(self) -> str:
        if self._told:
            text = _("Running count {running}, true count {true}.")
            true = number(self.count.true, 1, signed=True)
            return text.format(running=figure(self.count.running), true=true)
        return _("In {system}, with every card since the shuffle.").format(system=self._system.name)

    def body_height(self) -> float:
        return 230 if self.ctx.canvas.tall else 120

    def content(self, body: Box) -> list[Widget]:
        if self._told:
            return []
        buttons = answer_buttons(self._choices, self._give)
        places = body.columns(len(buttons), 12)
        if self.ctx.canvas.tall:
            upper, lower = body.rows(2, 16)
            places = upper.columns(5, 12) + lower.columns(4, 12)
        return list(map(Widget.at, buttons, places))

    def buttons(self) -> list[Widget]:
        if self._told:
            return [Button("on", _("Count on"), self.back, theme.GO, command=Command.CONFIRM)]
        return [Button("lost", _("I lost count"), self.back, command=Command.MENU)]

    def refresh(self) -> None:
        focus = self.focus
        super().refresh()
        # As at a decision, a stray Enter must not answer.
        self.focus = "on" if self._told else focus

    def neighbour(self, focused: Widget | None, command: Command) -> Widget:
        middle = self.widgets[len(self.widgets) // 2 - 1]
        return super().neighbour(focused, command) if focused else middle

    def typed(self, text: str) -> None:
        if text.strip() and not self._told:
            self.focus = typed_answer(self.ctx, self._choices)

    def back(self) -> None:
        if self._told:
            self.ctx.scenes.pop()
        else:
            self._give(None)
            self.refresh()

    def _give(self, running: float | None) -> None:
        right = running == self.count.running
        self.ctx.audio.play("combo" if right else "mistake")
        if right:
            self.ctx.scenes.pop()
        self._told = not right
        self._answered(right)

    def paint_body(self, painter: Painter, body: Box) -> None:
        if self._told:
            painter.text(figure(self.count.running), body, theme.TITLE.sized(100))


class CountChecks(TablePlugin):
    """Now and then at an ordinary table, if the settings ask for it."""

    def __init__(self, ctx: GameContext, stage: Stage) -> None:
        self._ctx, self._stage = ctx, stage
        self._chance = Random(ctx.launch.seed)
        self._due_in, self._streak = ROUNDS_APART[0], 0
        stage.listeners.append(self._shown)

    def _shown(self, event: Event) -> None:
        if not (isinstance(event, events.TableCleared) and self._ctx.settings.coach_asks):
            return
        self._due_in -= 1
        # After a shuffle there is nothing to ask.
        if self._due_in <= 0 and self._stage.sitting.view.discarded:
            self._due_in = self._chance.randint(*ROUNDS_APART)
            ctx, system = self._ctx, system_of(self._ctx.settings)
            ctx.scenes.push(CountCheck(ctx, system, event.view, self._chance, self._answered))

    def _answered(self, right: bool) -> None:
        self._streak = self._streak + 1 if right else 0
        if right:
            dealer, text = self._stage.picture.dealer, _("Right. That is {count} in a row.")
            dealer.react(Mood.RATTLED if self._streak > 2 else Mood.PLEASED)
            dealer.say(text.format(count=self._streak) if self._streak > 1 else _("Correct"))
