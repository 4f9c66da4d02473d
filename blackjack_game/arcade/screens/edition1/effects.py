"""The run's sights and sounds at the table. It follows the game, and decides nothing."""

from functools import partial

from blackjack_game.arcade.edition1 import words
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.screens.edition1 import hud, payout
from blackjack_game.arcade.screens.edition1.mode import ArcadeMode
from blackjack_game.arcade.screens.edition1.this_run import PerksHeld
from blackjack_game.engine import Phase
from blackjack_game.i18n import _, number
from blackjack_game.scenes.plugin import TableButtons, TablePlugin
from blackjack_game.ui import theme
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Sparks
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets import Button
from blackjack_game.words import results
from blackjack_game.words.dealers import Occasion

_TOP_CHIME = 7
_FLIGHT, _TICK = 0.45, 0.08


class RunEffects(TablePlugin):
    def __init__(self, mode: ArcadeMode) -> None:
        self._mode, self._ctx, self.stage = mode, mode.ctx, mode.stage
        self._hud = hud.Hud(mode.ctx.clock, mode.run)
        self._seen = mode.run
        self._sum = Span(mode.ctx.clock)
        self._notice = Span(mode.ctx.clock)
        self._terms = 0
        self._paying = self._noticed = False
        self._since_tick = 0.0
        self._seconds: int | None = None

    def edit_buttons(self, buttons: TableButtons) -> None:
        push = self._ctx.scenes.push
        buttons.menu.append(Button("perks", _("This Run"), lambda: push(PerksHeld(self._mode))))

    @property
    def _reduced_motion(self) -> bool:
        return self._ctx.settings.reduced_motion

    def update(self, dt: float) -> None:
        run, seen = self._mode.run, self._seen
        self._seen = run
        if len(run.mistakes) > len(seen.mistakes) and run.hand == seen.hand:
            self._show_mistake(run)
        if run.part is Part.SCORED and seen.part is Part.HAND:
            quick = self._ctx.settings.speed in ("fast", "instant")
            self._sum = Span(self._ctx.clock, payout.SECONDS / (1 + quick))
            self._terms, self._paying = 0, True
        if self._paying:
            self._pay(run, seen)
        elif run is not self._hud.run:
            self._hud.show(run, reduced_motion=self._reduced_motion)
        if self._noticed != bool(self._words()):
            self._noticed = not self._noticed
            self.stage.restyle()
        self._since_tick += dt
        if self._hud.counting and self._since_tick > _TICK:
            self._since_tick = 0
            self._ctx.audio.play("count")
        seconds = self._mode.seconds
        if seconds != self._seconds and seconds in (1, 2, 3):
            self._ctx.audio.play("clock")
        self._seconds = seconds

    def _show_mistake(self, run: Run) -> None:
        self._notice = Span(self._ctx.clock, 0 if self._reduced_motion else 0.3)
        self._ctx.audio.play("perk" if run.live_shields < run.shields else "mistake")
        self.stage.picture.dealer.remark(Occasion.MISTAKE)

    def _pay(self, run: Run, seen: Run) -> None:
        if run.part is not Part.SCORED:
            self._add_to_score(seen)
        elif self._sum.over:
            self._add_to_score(run)
        elif (terms := payout.terms_shown(self._sum.progress)) > self._terms:
            self._terms = terms
            self._ctx.audio.play("tick")

    def _add_to_score(self, run: Run) -> None:
        """Sends the finished total to the score, and updates the combo."""
        assert run.last
        before, hand, clock = self._hud.run, run.last, self._ctx.clock
        layout, picture = self.stage.layout, self.stage.picture
        self._paying = False
        self._hud.show(run, reduced_motion=self._reduced_motion)
        if hand.flawless:
            # It goes on rising with the streak once the combo is at its top.
            pitch = max(run.combo - 2, run.streak - 1)
            self._ctx.audio.play("combo", step=min(pitch, _TOP_CHIME))
        total, board = payout.total_box(layout.band), hud.board_box(layout)
        if not self._reduced_motion:
            if hand.points:
                picture.effects.append(payout.pop(Span(clock, _FLIGHT), hand.points, total, board))
            if hand.clock:
                span, dial = Span(clock, 1.3 * _FLIGHT), hud.clock_box(layout)
                picture.effects.append(payout.pop(span, hand.clock, dial, board, theme.CYAN))
            if hand.flawless:
                meter = hud.meter_box(layout).centre
                picture.effects.append(Sparks(Span(clock, 0.9), meter, 3 * run.combo, 420))
        if before.floor_points < run.target <= run.floor_points:
            self._ctx.audio.play("coin")
            picture.dealer.remark(Occasion.TARGET_MET)
        elif run.combo == run.top_combo > before.combo:
            picture.dealer.remark(Occasion.STREAK)

    def _words(self) -> tuple[str, theme.Tone] | None:
        """What the band says in place of its print."""
        run, hint = self._mode.run, self._mode.hint
        if hint:
            return words.hint(hint), theme.COOL
        if run.part is Part.HAND and run.mistakes:
            return words.mistake(run, run.mistakes[-1]), theme.STOP
        return None

    def decorate(self, decor: Decor) -> Decor:
        return decor._replace(print=("", "")) if self._noticed else decor

    def status(self) -> str | None:
        run, view = self._mode.run, self.stage.view
        if view.phase is not Phase.RESULT or self.stage.busy:
            return None
        if run.part is Part.HAND:
            return _("Checking your moves…")
        why = f"{results.reason(view, view.seats[0])}."
        if run.mistakes:
            worst = max(run.mistakes, key=lambda play: play.verdict.cost if play.verdict else 0)
            return f"{why} {words.mistake(run, worst)}"
        if run.last and run.last.result < 0:
            return f"{why} {_('You played it right, so the combo lives on.')}"
        if run.last and run.last.clock:
            return f"{why} {_('Clock bonus: {points}.').format(points=number(run.last.clock))}"
        return why

    def spoken(self) -> str:
        run, notice = self._mode.run, self._words()
        if run.part is not Part.SCORED or not run.last:
            return notice[0] if notice else ""
        text = _(
            "{points} points. Combo times {combo}. Score {score}. "
            "{won} of the target of {target}, after hand {hand} of {hands}."
        )
        return text.format(
            points=number(run.last.points),
            combo=run.combo,
            score=number(run.score),
            won=number(run.floor_points),
            target=number(run.target),
            hand=run.hand + 1,
            hands=run.hands,
        )

    def draw(self, painter: Painter) -> None:
        run, layout = self._mode.run, self.stage.layout
        self._hud.draw(painter, layout, self._mode.seconds)
        band = layout.band
        if run.part is Part.SCORED and run.last:
            progress = self._sum.progress
            draw = partial(
                payout.draw_sum,
                painter,
                band,
                run.last,
                progress,
                reduced_motion=self._reduced_motion,
            )
            painter.reuse("arcade-sum", (band, run.last, progress), draw)
            if bonus := run.last.clock:
                draw = partial(hud.draw_bonus, painter, hud.clock_box(layout), bonus)
                painter.reuse("arcade-bonus", (layout, bonus), draw)
        elif notice := self._words():
            opened = self._notice.progress
            draw = partial(payout.draw_notice, painter, band, *notice, opened)
            painter.reuse("arcade-notice", (band, notice, opened), draw)
