"""A walk-up sitting: no names, fresh bankrolls and a set number of rounds. It joins no history."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec

from blackjack_game.engine import Event, Phase, events
from blackjack_game.i18n import _
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.dialogs import EndGame
from blackjack_game.kiosk.summary import Summary
from blackjack_game.scenes.features import Sale
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.sitting.log import Log, Player
from blackjack_game.sitting.sitting import PendingWrite, Sitting, Step
from blackjack_game.sitting.table import Table
from blackjack_game.storage import codec
from blackjack_game.storage.documents import Change
from blackjack_game.ui.table.picture import Decor
from blackjack_game.words import results
from blackjack_game.words.dealers import Occasion


@dataclass(frozen=True)
class _Stored:
    log: dict[str, Any]
    rounds: int


class TableGame:
    kind = "table"

    def __init__(self, cabinet: Cabinet, sell: Callable[[Table, int], None]) -> None:
        self._cabinet, self._sell = cabinet, sell

    def start(self, table: Table, sale: Sale) -> None:
        names = (_("Player {number}").format(number=seat + 1) for seat in range(sale.seats))
        log = Log(table, self._cabinet.ctx.new_seed(), tuple(map(Player, names)))
        rounds = self._cabinet.config.rounds
        sale.keep(_Stored(codec.log_to_json(log), rounds), 0)
        self._play(log, rounds, sale)

    def resume(self, state: Any, sale: Sale) -> None:
        stored = msgspec.convert(state, _Stored)
        self._play(codec.log_from_json(stored.log), stored.rounds, sale)

    def drop(self, state: Any) -> list[Change]:
        return []

    def _play(self, log: Log, rounds: int, sale: Sale) -> None:
        again = partial(self._sell, log.table, sale.seats)
        self._cabinet.ctx.scenes.play(WalkUp(self._cabinet, log, rounds, sale, again))


class WalkUp(Mode):
    def __init__(
        self, cabinet: Cabinet, log: Log, rounds: int, sale: Sale, again: Callable[[], None]
    ) -> None:
        self.rounds = rounds
        super().__init__(cabinet.ctx, Sitting(log, self))
        for feature in cabinet.ctx.features:
            self.stage.plugins += feature.table_plugins(self.stage, saved=False)
        self.stage.listeners.append(self._shown)
        self.cabinet, self._sale, self._again = cabinet, sale, again
        self._round = log.rounds + 1
        self.stage.picture.dealer.remark(Occasion.GREETING)

    def write(self, step: Step, log: Log) -> PendingWrite:
        """As the sitting's journal: the screen shows no card until this has been stored."""
        played = 1 if self._played_out else self.sitting.rounds / self.rounds
        return self._sale.keep(_Stored(codec.log_to_json(log), self.rounds), played)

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
        self._sale.end()
        self.cabinet.ctx.scenes.show(Summary(self.cabinet, self.sitting, self._again))
