"""The coach at the table: hints, warnings, reviews and the count."""

from blackjack_game.coach import remarks
from blackjack_game.coach.choices import level_of, mode_of, system_of
from blackjack_game.coach.question import Question
from blackjack_game.coach.remarks import Mood, Remark
from blackjack_game.coach.screens import count
from blackjack_game.coach.screens.chart import ChartPage
from blackjack_game.coach.screens.indices_link import index_keeper
from blackjack_game.coach.screens.panel import OPENS_IN, draw_panel, draw_pointer
from blackjack_game.coach.screens.settings_link import coach_button
from blackjack_game.engine import Event, Phase, View, events
from blackjack_game.engine.view import Play, move_of
from blackjack_game.i18n import _
from blackjack_game.odds.coach import Level
from blackjack_game.odds.indices import Indices
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.plugin import TableButtons, TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.controllers import Person
from blackjack_game.sitting.sitting import Step
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets import Button, Tile
from blackjack_game.words import moves

PATIENCE = 4.0
"""Seconds that a press waits for its grade, before it is played without one."""
_DOUBLE_CLICK = 0.35
_DECIDING = (Phase.DEAL, Phase.EARLY_SURRENDER, Phase.INSURANCE, Phase.PLAYER_TURN)


class Coach(TablePlugin):
    def __init__(self, ctx: GameContext, stage: Stage) -> None:
        self.ctx, self.stage = ctx, stage
        self.remark: Remark | None = None
        self._opening = Span(ctx.clock)
        self._made_room = self._advising = False
        self._review: tuple[Question, Play] | None = None
        self._unshown: tuple[Question, Play] | None = None
        self._drawn_from: object = None
        self._question: Question | None = None
        self._start_decision(stage.sitting.view)
        stage.watchers.append(self._stepped)
        stage.listeners.append(self._shown)

    def _start_decision(self, view: View) -> None:
        """Forgets all about the last decision."""
        sitting = self.stage.sitting
        decider = view.turn and sitting.controller(sitting.order[view.turn[0]])
        self._decision = view if view.moves and isinstance(decider, Person) else None
        self._question = None
        self._hinted = False
        self._held: Play | None = None
        self._approved: Play | None = None
        self._warned: Play | None = None
        self._waiting = Span(self.ctx.clock)

    @property
    def _mode(self) -> str:
        return mode_of(self.ctx.settings)

    @property
    def _shown_decision(self) -> View | None:
        return None if self.stage.busy else self._decision

    def decorate(self, decor: Decor) -> Decor:
        # The room is kept once made, so that the cards do not jump at every hint.
        return decor._replace(panel=decor.panel or self._made_room or self._mode != "off")

    def _stepped(self, step: Step) -> None:
        if isinstance(step.entry, Play) and self._decision and self._mode == "review":
            self._unshown = self._ask(step.before), step.entry
        elif self._question:
            self._question.withdraw()
        self._start_decision(self.stage.sitting.view)

    def _shown(self, event: Event) -> None:
        # A review stays while rivals move.
        graded = isinstance(event, events.MoveMade) and self._unshown
        if graded or isinstance(event, events.TableCleared):
            self._review, self._unshown = self._unshown, None

    def allows(self, move: Play) -> bool:
        if self._mode != "warn" or not self._decision or move == self._approved:
            return True
        if self._held:
            return False
        if move == self._warned:
            return self._waiting.over
        if not self._ask(self._decision).answered:
            self._held, self._waiting = move, Span(self.ctx.clock, PATIENCE)
            return False
        return self._approves(move)

    def update(self, dt: float) -> None:
        if self._decision and (self._hinted or self._held or self._mode != "off"):
            # Ask while the cards are still moving, so that the answer is ready when they stop.
            question = self._ask(self._decision)
            if self._held and (question.answered or self._waiting.over or self._mode != "warn"):
                move, self._held = self._held, None
                if self._mode != "warn" or self._approves(move):
                    self._approved = move
                    self.stage.play(move)
        self._compose()

    def _ask(self, view: View) -> Question:
        asked, settings = self._question, self.ctx.settings
        level = level_of(settings)
        if not asked or (asked.level, asked.system) != (level, system_of(settings)):
            indices = self._indices()
            self._question, self._warned = Question(self.ctx.calculator, view, level, indices), None
        assert self._question
        return self._question

    def _indices(self) -> Indices:
        """Until all are ready, the calculator works out the few that a hand needs."""
        settings, rules = self.ctx.settings, self.stage.view.rules
        system, wanted = system_of(settings), level_of(settings) is Level.INDICES
        return (index_keeper(self.ctx).get(rules, system) if wanted else None) or Indices(system)

    def _approves(self, move: Play) -> bool:
        advice = self._question and self._question.advice
        if not advice or advice.grade(move).right:
            return True
        self._warned, self._waiting = move, Span(self.ctx.clock, _DOUBLE_CLICK)
        self.ctx.audio.play("refuse")
        return False

    def _subject(self) -> tuple[Question, Mood, Play | None] | None:
        """What the panel is about. It never runs ahead of the cards."""
        if self._shown_decision and self._question:
            if self._warned and self._mode == "warn":
                return self._question, Mood.WARNING, self._warned
            if self._hinted or self._mode == "always":
                return self._question, Mood.HINT, None
        if self._review and self._review[0].advice and self._mode == "review":
            return self._review[0], Mood.RIGHT, self._review[1]
        return None

    def _compose(self) -> None:
        subject = self._subject()
        self._advising = bool(subject and subject[0] is self._question)
        source = subject and (subject, subject[0].answered, self.ctx.settings)
        if source == self._drawn_from:
            return
        old, self._drawn_from = self.remark, source
        self.remark = _remark_on(*subject) if subject else None
        if self.remark != old:
            self._opening = Span(
                self.ctx.clock, 0 if self.ctx.settings.reduced_motion else OPENS_IN
            )
            if self.remark and self.remark.mood is Mood.WRONG:
                self.ctx.audio.play("mistake")
            self.ctx.scenes.refresh()

    def status(self) -> str | None:
        if self._held:
            return _("The coach is checking your move…")
        if self._warned and self._mode == "warn":
            text = _("Press {move} again to play it anyway, or choose another move.")
            return text.format(move=moves.name(self._warned, self._decision))
        return None

    def spoken(self) -> str:
        still, system = not self.stage.busy, system_of(self.ctx.settings)
        counted = count.spoken(self.stage.view, system) if self._counting and still else ""
        return f"{self.remark.spoken if self.remark else ''} {counted}".strip()

    @property
    def _counting(self) -> bool:
        return count.is_shown(self.ctx.settings)

    def edit_buttons(self, buttons: TableButtons) -> None:
        phase, chart = self.stage.view.phase, _("Strategy Chart")
        # Chart takes Hint's place once there is no hint left to ask for.
        if phase in _DECIDING and not (self._hinted or self._warned or self._mode == "always"):
            buttons.corner.append(
                Button("hint", _("Hint"), self.hint, theme.COOL, command=Command.HINT)
            )
        elif phase is not Phase.BETTING:
            buttons.corner.append(Button("hint", _("Chart"), self.open_chart, command=Command.HINT))
        if self.remark:
            box = self.stage.layout.panel
            buttons.felt.append(Tile("coach", chart, self.open_chart, _nothing, 18, box=box))
        buttons.menu += Button("chart", chart, self.open_chart), coach_button(self.ctx)

    def hint(self) -> None:
        self._hinted = self._made_room = True
        # As after a move: a stray Enter must not press whatever button takes this one's place.
        self.ctx.scenes.scene.focus = None

    def open_chart(self) -> None:
        reviewed = self._review[0].view if self._review else None
        table = self.stage.sitting.table
        self.ctx.scenes.push(ChartPage(self.ctx, table, self._shown_decision or reviewed))

    def draw(self, painter: Painter) -> None:
        if self._counting:
            count.draw_count(
                painter, self.stage.layout, self.stage.view, system_of(self.ctx.settings)
            )
        if not self.remark:
            return
        layout = self.stage.layout
        draw_panel(painter, layout.panel, self.remark, self._opening.progress, layout.panel_gap)
        if self._advising and self.remark.bars:
            button = self.ctx.scenes.scene.widget(move_of(self.remark.bars[0].move).value)
            if button:
                draw_pointer(painter, button.box)


def _remark_on(question: Question, mood: Mood, move: Play | None) -> Remark:
    view, advice = question.view, question.advice
    if not advice:
        return remarks.no_answer(view) if question.answered else remarks.thinking(view)
    if move is None:
        return remarks.hint(view, advice)
    return (remarks.warning if mood is Mood.WARNING else remarks.review)(view, advice, move)


def _nothing(painter: Painter, box: object) -> None:
    """The panel is drawn with the table; its tile only takes the press."""
