"""The player's own spread: a bet for each true count."""

from functools import partial

from blackjack_game.coach import bet_words
from blackjack_game.coach.choices import spread_of, system_of
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.i18n import N_, _, number
from blackjack_game.odds.spread_risk import by_count
from blackjack_game.odds.worker import answer_of
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import usual_table
from blackjack_game.storage.settings import Settings
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Choice, Widget
from blackjack_game.words import tables

_STEPS = 10
_NAMES = N_("True count below {count}"), N_("True count {count}"), N_("True count from {count}")
_UNITS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 25, 30, 40, 50)


class SpreadPage(Page):
    ctx: GameContext
    style = CHALKBOARD
    fixed_title = N_("Your spread")

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        self._table = usual_table(ctx)
        self._future = ctx.calculator.submit(by_count, self._table.rules, system_of(ctx.settings))
        self._waiting = True

    def update(self, dt: float) -> None:
        if self._waiting and self._future.done():
            self.refresh()

    @property
    def _bets(self) -> list[int]:
        spread = spread_of(self.ctx.settings)
        return [*spread, *[spread[-1]] * _STEPS][:_STEPS]

    def _set(self, step: int, units: int) -> None:
        """The higher counts that had the same bet as the highest one go on having it."""
        bets = self._bets
        run = _STEPS - step if len(set(bets[step:])) == 1 else 1
        bets[step : step + run] = [units] * run
        while bets[1:] and bets[-1] == bets[-2]:
            bets.pop()
        if any(bets):
            self.ctx.change_settings(bet_spread=",".join(map(str, bets)))
        else:
            self.refuse(_("A spread needs a bet at some count."))

    def content(self, body: Box) -> list[Widget]:
        self._waiting, tall = not self._future.done(), self.ctx.canvas.tall
        self._card, rows = body.middle(w=1600).cut_bottom(300 if tall else 190, 18)
        columns = rows.columns(1 if tall else 2, 28)
        places = [box for column in columns for box in column.rows(_STEPS // len(columns), 12, 96)]
        return list(map(Widget.at, map(self._row, range(_STEPS), self._bets), places))

    def _row(self, step: int, units: int) -> Widget:
        name = _NAMES[(step > 0) + (step == _STEPS - 1)]
        name = _(name).format(count=number(max(step, 1), signed=True))
        options = {n: f"×{number(n)}" if n else _("No bet") for n in sorted({*_UNITS, units})}
        about = _("Your bet at this true count, in units of the table's minimum.")
        return Choice(f"bet-{step}", name, options, units, partial(self._set, step), about=about)

    def buttons(self) -> list[Widget]:
        reset = partial(self.ctx.change_settings, bet_spread=Settings.bet_spread)
        return [Button("reset", _("Reset"), reset)]

    def spoken(self) -> str:
        rules, spread = self._table.rules, spread_of(self.ctx.settings)
        table = answer_of(self._future)
        risk = bet_words.risk(rules, table, spread, FRESH_BANKROLL)
        if not table:
            return f"{_('Working out the odds…')} {risk}" if self._waiting else risk
        where = f"{tables.title(self._table)} · {system_of(self.ctx.settings).name}"
        return f"{where}. {bet_words.outlook(rules, table, spread)} {risk}"

    def paint_body(self, painter: Painter, body: Box) -> None:
        def paint() -> None:
            painter.panel(self._card, theme.NAVY, theme.BRASS, 20)
            painter.text(self.spoken(), self._card.inset(28, 12), theme.BODY.sized(32))

        painter.reuse(self, (self._card, self._waiting, self.ctx.settings), paint)
