"""Every bet and move goes to the engine, the save and the watchers from here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from blackjack_game.engine import Event, IllegalMove, Phase, Round, Seat, Shoe, View, events
from blackjack_game.engine.cards import Card
from blackjack_game.engine.legality import Refusal
from blackjack_game.engine.record import Record
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.engine.view import DealerView, Play, SeatView
from blackjack_game.sitting.controllers import Controller, Person
from blackjack_game.sitting.log import Clear, Deal, Entry, Log, Player, Reseating, hands_of
from blackjack_game.sitting.names import BadName
from blackjack_game.sitting.seating import reseated
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.sitting.table import Table


class Step(NamedTuple):
    """One accepted entry, and what came of it."""

    entry: Entry
    before: View
    events: tuple[Event, ...]
    players: tuple[Player, ...]
    record: Record | None
    """The round, if this entry finished it."""


class PendingWrite(Protocol):
    def done(self) -> bool:
        """True once the step is safely stored, or storing it has failed."""


class RoundInPlay(Protocol):
    """A `Round`, or several that are played side by side and have no hand record."""

    @property
    def view(self) -> View: ...
    @property
    def events(self) -> tuple[Event, ...]: ...
    @property
    def finished(self) -> bool: ...
    def play(self, move: Play) -> tuple[Event, ...]: ...


class Journal(Protocol):
    def write(self, step: Step, log: Log) -> PendingWrite:
        """Starts to store the step, and returns at once."""


class Sitting:
    """Starts from `log`, so the same call opens a new sitting and resumes an old one."""

    def __init__(
        self,
        log: Log,
        journal: Journal | None = None,
        *,
        cards: Iterable[Card] | Shoe | None = None,
        controllers: Sequence[Controller] = (),
    ) -> None:
        """`cards` are dealt in place of a shuffled shoe. A seat with no controller has a person."""
        self.watchers: list[Callable[[Step], None]] = []
        self.stakes = Stakes(log.table)
        self.players = tuple(p._replace(id=p.id or n) for n, p in enumerate(log.players, 1))
        self.rounds = log.rounds
        self.last_write: PendingWrite | None = None
        """The screen shows no card of a step until that is stored."""
        self._controllers = {p.id: c for p, c in zip(self.players, controllers, strict=False)}
        self.journal = journal
        self._log = log._replace(players=self.players, entries=())
        self._round: RoundInPlay | None = None
        self._dealt_in: tuple[Player, ...] = ()
        if cards is None:
            self._shoe = Shoe(log.table.rules, log.seed)
            self._shoe.wind_to(log.shoe)
        else:
            self._shoe = cards if isinstance(cards, Shoe) else StackedShoe(log.table.rules, cards)
        for entry in log.entries:
            self._apply(entry)

    @property
    def table(self) -> Table:
        return self._log.table

    @property
    def view(self) -> View:
        if self._round:
            return self._round.view
        return View(
            rules=self.table.rules,
            phase=Phase.BETTING,
            seats=tuple(SeatView(player.name, player.bankroll) for player in self.lineup),
            dealer=DealerView(),
            turn=None,
            moves=(),
            unseen=self._shoe.unseen,
            cards_left=len(self._shoe),
            discarded=self._shoe.discarded,
        )

    @property
    def events(self) -> tuple[Event, ...]:
        """Of the round on the table."""
        return self._round.events if self._round else ()

    @property
    def lineup(self) -> tuple[Player, ...]:
        """Who plays the next round, in playing order. Not those who are broke or sit it out."""
        return self.stakes.lineup(self.players, self.rounds)

    @property
    def order(self) -> tuple[int, ...]:
        """The id of each of `view.seats`."""
        return tuple(player.id for player in (self._dealt_in if self._round else self.lineup))

    def controller(self, seat: int) -> Controller:
        return self._controllers.get(seat, Person())

    def hand_over(self, seat: int, controller: Controller) -> None:
        self._controllers[seat] = controller

    @property
    def has_people(self) -> bool:
        return any(isinstance(self.controller(player.id), Person) for player in self.players)

    @property
    def asks_for_bets(self) -> bool:
        return any(self.controller(player.id).stake is None for player in self.players)

    def can_start_over(self, player: Player) -> bool:
        return self.stakes.can_start_over(player)

    def limits(self, player: Player) -> tuple[int, int]:
        return self.stakes.limits(player, self.lineup)

    def hands_of(self, player: Player) -> tuple[Player, ...]:
        return hands_of(self.players, player)

    def allows(self, entry: Reseating) -> bool:
        """Between rounds."""
        try:
            self._reseated(entry)
        except (IllegalMove, BadName):
            return False
        return True

    def _reseated(self, entry: Reseating) -> tuple[Player, ...]:
        used = [*self._controllers, *(player.id for player in self.players)]
        return reseated(self.players, entry, self.stakes, max(used, default=0) + 1)

    def submit(self, entry: Entry) -> Step:
        """Raises IllegalMove or BadName, and changes nothing, if `entry` is refused."""
        before = self.view
        happened = self._apply(entry)
        record = None
        if isinstance(self._round, Round) and isinstance(happened[-1], events.RoundEnded):
            record = Record(table=self.table.name, **self._round.transcript()._asdict())
        step = Step(entry, before, happened, self.players, record)
        if self.journal:
            self.last_write = self.journal.write(step, self._log)
        for watcher in self.watchers:
            watcher(step)
        return step

    def _apply(self, entry: Entry) -> tuple[Event, ...]:
        if isinstance(entry, Clear):
            return self._clear()
        if isinstance(entry, Play):
            if not self._round:
                raise IllegalMove(Refusal.NO_DECISION.value)
            happened = self._round.play(entry)
        elif self._round:
            raise IllegalMove("the round must be finished and cleared first")
        elif isinstance(entry, Deal):
            seats = self.stakes.seats(self.players, self.lineup, entry)
            self._round, self._dealt_in = self._deal(seats), self.lineup
            happened = self._round.events
        else:
            self.players = self._reseated(entry)
            self._restart_log()
            return (events.SeatsChanged(self.view),)
        self._log = self._log._replace(entries=(*self._log.entries, entry))
        if self._round.finished:
            self._tally(self._round.view)
        return happened

    def _deal(self, seats: Sequence[Seat]) -> RoundInPlay:
        return Round(self.table.rules, self._shoe, seats)

    def _tally(self, view: View) -> None:
        seats = dict(zip(self.order, view.seats, strict=True))
        self.rounds += 1
        self.players = tuple(self._after(player, seats) for player in self.players)

    def _after(self, player: Player, seats: Mapping[int, SeatView]) -> Player:
        """The tallies are each seat's own, and the bankroll is that of all the player's hands."""
        money, own = self.stakes.money, hands_of(self.players, player)
        won = sum(money(seats[hand.id].net) for hand in own if hand.id in seats)
        player = player._replace(bankroll=player.bankroll + won)
        if (seat := seats.get(player.id)) is None:
            return player
        return player._replace(
            wins=player.wins + (seat.net > 0),
            pushes=player.pushes + (seat.net == 0),
            losses=player.losses + (seat.net < 0),
            net=player.net + money(seat.net),
            last_bet=money(seat.hands[0].first_bet) or player.last_bet,
            last_side_bets=tuple((side.name, side.bet) for side in seat.side_bets),
        )

    def _clear(self) -> tuple[Event, ...]:
        if not self._round or not self._round.finished:
            raise IllegalMove("only a finished round can be cleared")
        last, self._round = self._round.view, None
        self.players = tuple(player._replace(sits_out=False) for player in self.players)
        shuffled = self._shoe.clear_table()
        self._restart_log()
        if not shuffled:
            return (events.TableCleared(self.view),)
        swept = self.view._replace(
            unseen=last.unseen, cards_left=last.cards_left, discarded=last.discarded
        )
        return events.TableCleared(swept), events.Shuffled(self.view)

    def _restart_log(self) -> None:
        self._log = Log(self.table, self._log.seed, self.players, self.rounds, self._shoe.position)
