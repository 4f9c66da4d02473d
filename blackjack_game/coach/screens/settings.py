"""When the coach speaks and which cards it counts, with a sample of what it would say."""

from random import Random

from blackjack_game.coach import remarks
from blackjack_game.coach.choices import LEVELS, MODES, level_of, mode_of
from blackjack_game.coach.practice_hands import deal
from blackjack_game.coach.question import Question
from blackjack_game.coach.screens.panel import draw_panel
from blackjack_game.coach.spot import Spot
from blackjack_game.engine import TABLES, Move
from blackjack_game.i18n import N_, _
from blackjack_game.odds.coach import Level
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Choice, Widget, switch

_SAMPLE = Spot("vegas", (4, 7), 6)


class CoachSettings(Page):
    style = CHALKBOARD
    fixed_title = N_("Coach")

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        view = deal(_SAMPLE, TABLES[_SAMPLE.table], Random(0))
        assert view
        self._question = Question(ctx.calculator, view)

    def update(self, dt: float) -> None:
        if not self._sample and self._question.advice:
            self.refresh()

    def content(self, body: Box) -> list[Widget]:
        rows, rest = body.middle(1000, 740).cut_top(min(308, body.h - 400), 22)
        self._caption, rest = rest.cut_top(40, 6)
        self._panel = rest.middle(w=720 * self.ctx.painter.zoom)._replace(h=min(rest.h, 330))
        self._sample = self._remark()
        return list(map(Widget.at, self.rows(), rows.rows(3, 16)))

    def _remark(self) -> remarks.Remark | None:
        view, advice = self._question.view, self._question.advice
        speak = {"warn": remarks.warning, "review": remarks.review}.get(mode_of(self.ctx.settings))
        return advice and (speak(view, advice, Move.HIT) if speak else remarks.hint(view, advice))

    def spoken(self) -> str:
        return f"{_('For example')}. {self._sample.spoken}" if self._sample else ""

    def paint_body(self, painter: Painter, body: Box) -> None:
        if self._sample:
            painter.text(_("For example"), self._caption, theme.BODY)
            draw_panel(painter, self._panel, self._sample)

    def rows(self) -> list[Widget]:
        settings, change = self.ctx.settings, self.ctx.change_settings
        mode, level = mode_of(settings), level_of(settings)
        counts = switch(
            "coach_counts",
            _("Hi-Lo count"),
            settings.coach_counts and level is Level.COUNTER,
            lambda on: change(coach_counts=on),
            _("2 to 6 count +1, tens and aces −1. The true count is per deck left."),
        )
        if level is Level.BASIC:
            counts.refusal = counts.about = _("The count is for the Counter level.")
        return [
            Choice(
                "coach",
                _("Advice"),
                {key: _(name) for key, (name, about) in MODES.items()},
                mode,
                lambda new: change(coach=new),
                about=_(MODES[mode][1]),
            ),
            Choice(
                "coach_level",
                _("Level"),
                {key: _(name) for key, (name, about) in LEVELS.items()},
                level,
                lambda new: change(coach_level=new.value),
                about=_(LEVELS[level][1]),
            ),
            counts,
        ]
