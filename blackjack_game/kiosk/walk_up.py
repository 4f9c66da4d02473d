"""A walk-up sitting: no names, fresh bankrolls and a set number of rounds. None of it is saved."""

from collections.abc import Callable

from blackjack_game.engine import Event, Phase, events
from blackjack_game.i18n import _
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.dialogs import EndGame
from blackjack_game.kiosk.summary import Summary
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.sitting.log import Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.ui.table.picture import Decor
from blackjack_game.words import results
from blackjack_game.words.dealers import Occasion


class WalkUp(Mode):
    def __init__(
        self, cabinet: Cabinet, table: Table, seats: int, again: Callable[[], None]
    ) -> None:
        names = (_("Player {number}").format(number=seat + 1) for seat in range(seats))
        log = Log(table, cabinet.ctx.new_seed(), tuple(map(Player, names)))
        super().__init__(cabinet.ctx, Sitting(log))
        for feature in cabinet.ctx.features:
            self.stage.plugins += feature.table_plugins(self.stage, saved=False)
        self.stage.listeners.append(self._shown)
        self.cabinet, self._again = cabinet, again
        self.rounds = cabinet.config.rounds
        self._round = 1
        self.stage.picture.dealer.remark(Occasion.GREETING)

    def decorate(self, decor: Decor) -> Decor:
        count = _("Round {number} of {count}").format(number=self._round, count=self.rounds)
        return decor._replace(subtitle=count)

    @property
    def _played_out(self) -> bool:
        return self.sitting.rounds >= self.rounds or not self.sitting.lineup

    @property
    def _at_result(self) -> bool:
        return self.stage.view.phase is Phase.RESULT

    def _shown(self, event: Event) -> None:
        if isinstance(event, events.TableCleared):
            self._round += 1
            self.stage.restyle()
            if self._round == self.rounds:
                self.stage.picture.dealer.say(_("Last round!"))

    def edit_buttons(self, buttons: TableButtons) -> None:
        buttons.relabel("new-game", _("See Results") if self._played_out else _("Next Round"))
        if self._at_result and self._played_out:
            buttons.keep("new-game")

    def status(self) -> str | None:
        view = self.stage.view
        return results.dealer(view) if self._at_result and len(view.seats) > 1 else None

    def next_round(self) -> None:
        if self._played_out:
            self.finish()
        else:
            super().next_round()

    def leave(self) -> None:
        self.ctx.scenes.push(EndGame(self.ctx, self.finish))

    def finish(self) -> None:
        self.cabinet.till.end()
        self.cabinet.ctx.scenes.show(Summary(self.cabinet, self.sitting, self._again))
