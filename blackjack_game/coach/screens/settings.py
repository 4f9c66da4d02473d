"""When the coach speaks and which cards it counts, with a sample of what it would say."""

from random import Random

from blackjack_game.coach import remarks
from blackjack_game.coach.choices import LEVELS, MODES, level_of, mode_of, system_of
from blackjack_game.coach.index_keeper import IndexKeeper
from blackjack_game.coach.practice_hands import deal
from blackjack_game.coach.question import Question
from blackjack_game.coach.screens.count import is_shown
from blackjack_game.coach.screens.indices_link import indices_button
from blackjack_game.coach.screens.panel import draw_panel
from blackjack_game.coach.screens.spread import SpreadPage
from blackjack_game.coach.spot import Spot
from blackjack_game.engine import TABLES, Move
from blackjack_game.i18n import N_, _, number, percent
from blackjack_game.odds.chart_keys import UP_CARDS
from blackjack_game.odds.coach import Level
from blackjack_game.odds.counting import SYSTEMS, System
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import usual_table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Choice, Widget, switch

_SAMPLE = Spot("vegas", (4, 7), 6)


class CoachSettings(Page):
    ctx: GameContext
    style = CHALKBOARD
    fixed_title = N_("Coach")

    def __init__(self, ctx: GameContext, keeper: IndexKeeper) -> None:
        super().__init__(ctx)
        self._keeper = keeper
        view = deal(_SAMPLE, TABLES[_SAMPLE.table], Random(0))
        assert view
        self._question = Question(ctx.calculator, view)
        self._rules = usual_table(ctx).rules

    def update(self, dt: float) -> None:
        if not self._sample and self._question.advice:
            self.refresh()
        if level_of(self.ctx.settings) is Level.INDICES:
            self._keeper.get(self._rules, system_of(self.ctx.settings))

    @property
    def status(self) -> str:
        settings, keeper = self.ctx.settings, self._keeper
        wanted = self._rules, system_of(settings)
        if (
            level_of(settings) is not Level.INDICES
            or keeper.ready(*wanted)
            or keeper.failed(*wanted)
        ):
            return super().status
        share = percent(int(keeper.progress(*wanted) * 10) / 10)
        working = _("Working out this table's indices: {share}").format(share=share)
        return f"{super().status} {working}"

    def content(self, body: Box) -> list[Widget]:
        rows, across = self.rows(), 1 if self.ctx.canvas.tall else 2
        down = -(-len(rows) // across)
        grid, rest = body.middle(w=850 * across + 150).cut_top(min(down * 104, body.h - 350), 14)
        self._caption, rest = rest.cut_top(40, 6)
        self._panel = rest.middle(w=720 * self.ctx.painter.zoom)._replace(h=min(rest.h, 330))
        self._sample = self._remark()
        places = [place for column in grid.columns(across, 28) for place in column.rows(down, 12)]
        return list(map(Widget.at, rows, places))

    def buttons(self) -> list[Widget]:
        def show() -> None:
            self.ctx.scenes.push(SpreadPage(self.ctx))

        about = _("Your bet for each true count, and its risk.")
        spread = Button("spread", _("Your spread"), show, theme.COOL, about=about)
        return [indices_button(self.ctx), spread]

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
        mode, level, system = mode_of(settings), level_of(settings), system_of(settings)
        counts = switch(
            "coach_counts",
            _("Show the count"),
            is_shown(settings),
            lambda on: change(coach_counts=on),
            _("The true count is the running count for each deck left."),
        )
        if level is Level.BASIC:
            counts.refusal = counts.about = _("The count is for the levels above Basic.")
        elif settings.coach_asks:
            counts.refusal = counts.about = _("The count is hidden while the coach asks for it.")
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
            Choice(
                "count_system",
                _("Counting system"),
                {key: each.name for key, each in SYSTEMS.items()},
                system.key,
                lambda new: change(count_system=new),
                about=_tags(system),
            ),
            counts,
            switch(
                "coach_asks",
                _("Ask for the count"),
                settings.coach_asks,
                lambda on: change(coach_asks=on),
                _("Every few rounds, the coach asks you for the running count."),
            ),
            switch(
                "coach_bets",
                _("Before the bet"),
                settings.coach_bets,
                lambda on: change(coach_bets=on),
                _("Shows the next round's exact edge, your spread's bet, and the risk."),
            ),
        ]


def _tags(system: System) -> str:
    """Such as "+1: 2, 3, 4, 5, 6 · −1: 10, A"."""
    cards: dict[float, list[str]] = {}
    for value in UP_CARDS:
        cards.setdefault(system.tags[value - 1], []).append("A" if value == 1 else str(value))
    return "  ·  ".join(
        f"{number(tag, int(tag % 1 > 0), signed=True)}: {', '.join(cards[tag])}"
        for tag in sorted(filter(None, cards), reverse=True)
    )
