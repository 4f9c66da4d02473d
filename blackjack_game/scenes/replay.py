"""Plays hand records on the table, with pause and step."""

from collections import deque
from collections.abc import Callable, Sequence

from blackjack_game.engine import Card, Event, Phase, Shoe, events
from blackjack_game.engine.record import Record
from blackjack_game.i18n import _, pgettext
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.sitting.controllers import Recording
from blackjack_game.sitting.log import Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets import Button

_BETWEEN_ROUNDS = 2.6
_STOPS = (
    events.CardDealt,
    events.DealerDealt,
    events.HoleRevealed,
    events.DealerDrew,
    events.RoundEnded,
)


class Replay(Mode):
    def __init__(
        self,
        ctx: Context,
        records: Sequence[Record],
        done: Callable[[], None],
        table: Table | None = None,
        faces: tuple[str, ...] = (),
    ) -> None:
        """`table` gives what a record lacks: the look, and whether it was played for fun."""
        self._records, self._done, self._table = records, done, table
        self._faces = faces
        super().__init__(ctx, self._open(0))
        self._paused = self._stepping = False
        self.stage.listeners.append(self._shown)

    def _open(self, place: int) -> Sitting:
        record = self._records[place]
        self._place, self._waited, self._moves = place, 0.0, deque(record.moves)
        table = self._table or Table.of_record(record)
        players = tuple(
            Player(seat.name, seat.bankroll, further=seat.same_bankroll) for seat in record.seats
        )
        recordings = [Recording(seat.bet, self._moves, seat.side_bets) for seat in record.seats]
        return Sitting(Log(table, 0, players), cards=self._cards(record), controllers=recordings)

    def _cards(self, record: Record) -> Sequence[Card] | Shoe:
        return record.cards

    def decorate(self, decor: Decor) -> Decor:
        count = _("Replay {place} of {count}").format(
            place=self._place + 1, count=len(self._records)
        )
        return decor._replace(subtitle=count, faces=self._faces)

    @property
    def _at_end(self) -> bool:
        over = self.stage.view.phase is Phase.RESULT and not self.stage.busy
        return over and self._place + 1 == len(self._records)

    def update(self, dt: float) -> None:
        if self.stage.busy or self.stage.director.held or self._at_end:
            return
        if self._stepping:
            self.stage.thinking_left = -1
        if self.stage.view.phase is Phase.RESULT:
            self._waited += dt
            if self._stepping or self._waited > _BETWEEN_ROUNDS:
                self.stage.change_sitting(self._open(self._place + 1))

    def _shown(self, event: Event) -> None:
        if self._stepping and isinstance(event, _STOPS):
            self._stepping, self.stage.director.held = False, True

    def edit_buttons(self, buttons: TableButtons) -> None:
        buttons.focus = "play"
        over = _("The replay is over.") if self._at_end else None
        if over:
            play = Button("play", _("Again"), self._again, theme.GO)
        else:
            label = pgettext("a replay", "Play") if self._paused else _("Pause")
            play = Button("play", label, self._toggle, theme.GO)
        buttons.bar = [
            play,
            Button("step", _("Step"), self._step, theme.COOL, command=Command.STAND, refusal=over),
            Button("done", _("Done"), self.leave, command=Command.LEAVE),
        ]
        for button in buttons.bar:
            button.anytime = True

    def _toggle(self) -> None:
        self.stage.director.held = self._paused = not self._paused
        self._stepping, self.stage.director.overlaps = False, True

    def _step(self) -> None:
        self._paused = self._stepping = True
        self.stage.director.held = self.stage.director.overlaps = False

    def _again(self) -> None:
        self.stage.director.held = self._paused = False
        self.stage.change_sitting(self._open(0))

    def leave(self) -> None:
        self._done()


class ReplayToDecision(Replay):
    """One round, with a stop at the decision that follows `step` moves."""

    def __init__(
        self,
        ctx: Context,
        record: Record,
        step: int,
        done: Callable[[], None],
        table: Table | None = None,
    ) -> None:
        self._moves_left = len(record.moves) - step
        super().__init__(ctx, [record], done, table)

    def _open(self, place: int) -> Sitting:
        self.reached = False
        return super()._open(place)

    @property
    def at_decision(self) -> bool:
        waiting = not self.stage.busy and bool(self.stage.view.moves)
        return waiting and len(self._moves) == self._moves_left

    def update(self, dt: float) -> None:
        if self.at_decision and not self.reached:
            self.reached = self._paused = self.stage.director.held = True
            self._stepping = False
            self.ctx.scenes.refresh()
        super().update(dt)
