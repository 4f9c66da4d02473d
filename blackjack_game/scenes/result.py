"""Who won, how much, and why."""

from functools import partial

from blackjack_game.i18n import _
from blackjack_game.scenes.table_scene import TableScene
from blackjack_game.sitting.log import Player, SitOut, without_rivals
from blackjack_game.sitting.wagers import Wagers
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command, Typed
from blackjack_game.ui.motion import SPRING, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.table.verdicts import Verdict, draw_verdict
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import results, seats, stakes

_REFUSAL_SECONDS = 3


class Result(TableScene):
    skippable = True
    _refusal: Span | None = None

    def opened(self) -> None:
        self.focus = "new-game"
        super().opened()
        if self.stage.deals_again and self.widget("deal-again"):
            self.focus = "deal-again"
            self.refresh()

    def refuse(self, reason: str) -> None:
        """The refusal is shown briefly, as it covers the result."""
        super().refuse(reason)
        self._refusal = Span(self.ctx.clock, _REFUSAL_SECONDS)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._refusal and self._refusal.over:
            self.complaint, self._refusal = "", None

    def bar(self) -> list[Widget]:
        leave = Button("leave", _("Leave Table"), self.mode.leave, command=Command.LEAVE)
        new_game = Button(
            "new-game", _("New Game"), self.new_game, theme.GO, command=Command.CONFIRM
        )
        if not self.mode.sitting.asks_for_bets:
            return [leave, new_game]
        again = Button(
            "deal-again",
            _("Deal Again"),
            self._deal_again,
            theme.RICH,
            stakes.bets(self.stage.stakes, self._bettors()),
            command=Command.DEAL_AGAIN,
        )
        return [leave, new_game, again]

    def key_hint(self, widget: Widget) -> str:
        if widget.id == "new-game" and self.focus != widget.id:
            return self.ctx.controls.hint(Command.NEW_GAME)
        if widget.id == self.focus == "deal-again":
            return self.ctx.controls.hint(Command.CONFIRM)
        return super().key_hint(widget)

    def _bettors(self) -> list[Player]:
        shown = self.stage.picture.shown
        return [player for player in without_rivals(shown.players) if player.id in shown.order]

    def new_game(self) -> None:
        if not self.stage.busy:
            self.mode.next_round()

    def _deal_again(self) -> None:
        last = self.stage.picture.shown
        self.stage.deals_again = True
        self.mode.next_round()
        if self.ctx.scenes.stage is not self.stage:
            return
        sitting = self.mode.sitting
        if reason := stakes.why_not_again(sitting, last.order):
            self._open_betting().refuse(reason)
            return
        for again in (SitOut(player.id) for player in last.players if player.sits_out):
            if sitting.allows(again):
                self.stage.submit(again)
        wagers = Wagers(sitting)
        wagers.repeat_side_bets()
        if deal := wagers.deal():
            self.stage.submit(deal)

    def type_bet(self, typed: Typed) -> None:
        """A digit opens the betting, and begins a bet there."""
        betting = self.widget("deal-again") and self.stage.stakes.has_money
        if betting and typed.text.isdecimal() and not (self.stage.busy or self.ctx.launch.kiosk):
            self.mode.next_round()
            if self.ctx.scenes.stage is self.stage:
                scene = self._open_betting()
                # The amount may have begun while the cards were still moving.
                for key in self.ctx.controls.text.lately:
                    scene.take(key)

    def _open_betting(self) -> Screen:
        self.stage.director.advance(0)  # Clearing the table takes no time.
        return self.ctx.scenes.scene

    @property
    def prompt(self) -> str:
        view = self.stage.view
        if len(view.seats) > 1:
            several = [own for own in seats.by_bankroll(view) if own[1:]]
            if several and self.stage.stakes.has_money:
                return " ".join([results.dealer(view), *map(seats.sum_of_hands, several)])
            return f"{results.dealer(view)} {_('Play again, or leave the table.')}"
        return results.in_full(view, view.seats[0], self.stage.stakes)

    def spoken(self) -> str:
        return "\n".join(self.stage.picture.headlines)

    def paint_felt(self, painter: Painter) -> None:
        if self.stage.busy or not self.stage.decor.verdicts:
            return
        picture, view = self.stage.picture, self.stage.view
        with painter.moved(dy=30 * (1 - SPRING(self.entrance.progress))):
            for id, seat in picture.shown.seats.items():
                box, big = picture.table.seats[id].verdict, picture.is_big(view, seat)
                verdict = Verdict(view, seat, picture.looks[id], self.stage.stakes, big)
                draw = partial(draw_verdict, painter, box, verdict)
                painter.reuse(("verdict", id), (box, verdict), draw)
