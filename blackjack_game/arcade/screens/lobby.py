"""The way into a run: fresh cards, today's, or a friend's."""

from collections.abc import Callable
from functools import partial

from blackjack_game.arcade import codes
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.screens import scores
from blackjack_game.arcade.screens.start import (
    home,
    resume_run,
    start_coded,
    start_daily,
    start_fresh,
)
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words.codes import bad_code
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog, Page
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, TextField, Widget, switch
from blackjack_game.ui.widgets.pictured import as_card


class ArcadeLobby(Page):
    ctx: GameContext

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        self._saves = Saves(ctx.store)

    @property
    def title(self) -> str:
        return _("Arcade Run")

    def spoken(self) -> str:
        return scores.spoken(self._scores)

    def content(self, body: Box) -> list[Widget]:
        self._scores = self._saves.scores(Board.RUNS, self.ctx.real_time.today())
        runs, clock = self._run_buttons(), self._clock()
        if self.ctx.canvas.tall:
            menu, self._lists = body.cut_top(340, 20)
            row, menu = menu.cut_bottom(84, 16)
            places = menu.grid(2, 2, 16)
            if len(runs) == 3:
                places = [menu.rows(2, 16)[0], *places[2:]]
        else:
            menu, self._lists = body.cut_left(min(body.w - 1110, 520), 26)
            row, menu = menu.cut_bottom(110, 20)
            places = menu.rows(len(runs), 20)
        return [*map(Widget.at, map(as_card, runs), places), clock.at(row)]

    def _run_buttons(self) -> list[Widget]:
        ctx, daily = self.ctx, Code.of(codes.daily(self.ctx.real_time.today()))
        played = self._saves.has_seen(daily)
        runs: list[Widget] = [
            Button(
                "new-run",
                _("New Run"),
                partial(self._start, self._new_run),
                theme.HOT,
                _("Fresh cards"),
                about=_("Five floors, five minutes. Skill sets the score."),
            ),
            Button(
                "daily",
                _("Daily Run"),
                partial(self._start, partial(start_daily, ctx)),
                theme.COOL,
                _("Played: not ranked") if played else _("One ranked try"),
                about=_("Today's cards are the same for everyone. Only a first attempt is ranked."),
            ),
            Button(
                "code",
                _("Enter a Code"),
                lambda: ctx.scenes.push(
                    CodeEntry(ctx, lambda code: self._start(partial(start_coded, ctx, code)))
                ),
                theme.PLUM,
                _("A friend's cards"),
                about=_("Every run ends with a code that deals the same cards on any machine."),
            ),
        ]
        if attempt := self._saves.load():
            detail = f"{words.floor(attempt.run.floor)} · {number(attempt.run.score)}"
            resume = partial(resume_run, ctx)
            runs.insert(0, Button("resume", _("Continue"), resume, theme.RICH, detail))
        return runs

    def _clock(self) -> Widget:
        ctx = self.ctx
        about = _("Quick decisions earn a small bonus. It never counts toward a target.")
        on = ctx.settings.decision_clock
        return switch(
            "clock", _("Clock"), on, lambda new: ctx.change_settings(decision_clock=new), about
        )

    def _new_run(self) -> None:
        ctx = self.ctx
        # `--seed` repeats a run only from the lobby. Play Again always gets new cards.
        if ctx.launch.seed is not None and ctx.store.saving:
            start_coded(ctx, Code.of(codes.fresh(ctx.new_seed())))
        else:
            start_fresh(ctx, home(ctx), codes.fresh())

    def _start(self, start: Callable[[], object]) -> None:
        ctx = self.ctx
        if not self._saves.load() or not ctx.store.saving:
            start()
            return
        buttons = [
            Button("keep", _("Keep It"), ctx.scenes.pop, theme.GO),
            Button("abandon", _("Start Anew"), start, theme.STOP),
        ]
        text = _("Your unfinished run will be lost, and its cards will not be ranked again.")
        ctx.scenes.push(Dialog(ctx, _("Abandon your run?"), text, buttons))

    def paint_body(self, painter: Painter, body: Box) -> None:
        scores.draw_lists(painter, self._lists, self._scores)


class CodeEntry(Dialog):
    def __init__(self, ctx: GameContext, start: Callable[[Code], None]) -> None:
        super().__init__(ctx, _("Challenge code"))
        self._start, self._code = start, ""

    def body_height(self) -> float:
        return 120

    def content(self, body: Box) -> list[Widget]:
        limit = 3 * codes.LENGTH
        field = TextField("field", self.title, self._code, self._change, limit, done=self._play)
        field.pick = codes.picked_out
        return [field.at(body.middle(w=760))]

    def buttons(self) -> list[Widget]:
        return [
            Button("play", _("Play"), self._play, theme.GO, command=Command.CONFIRM),
            Button("back", _("Back"), self.back, command=Command.MENU),
        ]

    def _change(self, text: str) -> None:
        self._code = text.upper()

    def _play(self) -> None:
        try:
            code = codes.read(self._code)
        except codes.BadCode as bad:
            self.refuse(bad_code(bad.fault))
        else:
            self.back()
            self._start(code)
