"""A player's receipts added up. Money is in cents. Saves hold this JSON, so it only gains keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from blackjack_game.engine import Move, View
from blackjack_game.engine.record import Record
from blackjack_game.engine.shoe import Counts, Shoe, StackedShoe, deck_of
from blackjack_game.engine.view import Play
from blackjack_game.odds.coach import Level
from blackjack_game.odds.counting import HI_LO, system_named
from blackjack_game.odds.receipt import Decision, Receipt, views_before
from blackjack_game.odds.values import house_edge
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.sitting.table import Table
from blackjack_game.storage import codec

COSTLIEST = 3


class Mistake(msgspec.Struct, frozen=True, dict=True):
    """It carries its round, so that it outlives the history."""

    table_json: dict[str, Any] = msgspec.field(name="table")
    record_json: dict[str, Any] = msgspec.field(name="record")
    step: int
    best: Move
    cost: float
    """`loss` in cents; nothing at a table played for fun."""
    loss: float
    """In bets, at `level`."""
    level: Level
    unseen: Counts
    system: str = HI_LO.key
    by_count: bool | None = None
    """None in release 1, which gave a mistake of counting no cost."""

    @classmethod
    def of(cls, decision: Decision, table: Table, record: Record) -> "Mistake":
        grade, advice, view = decision.grade, decision.advice, decision.view
        assert view.turn
        return cls(
            table_json=codec.table_to_json(table),
            record_json=record.as_json(),
            step=decision.step,
            best=grade.best,
            cost=grade.loss * Stakes(table).money(record.seats[view.turn[0]].bet),
            loss=grade.loss,
            level=advice.level,
            unseen=view.unseen,
            system=advice.system.key,
            by_count=advice.count_decides(grade.move),
        )

    @cached_property
    def table(self) -> Table:
        return codec.table_from_json(self.table_json)

    @cached_property
    def record(self) -> Record:
        return Record.read(self.record_json)

    @property
    def move(self) -> Play:
        return self.record.moves[self.step]

    @property
    def true_count(self) -> float | None:
        """Where it takes the count to see the mistake."""
        if self.by_count is None:
            counted = Stakes(self.table).has_money and not self.cost
        else:
            counted = self.by_count
        rules = self.record.rules
        return system_named(self.system).count(rules, self.unseen).true if counted else None

    def view(self) -> View:
        """Just before the move, with the shoe as it then was."""
        return self._as_first_round._replace(unseen=self.unseen)

    def shoe(self) -> Shoe:
        """It deals the round, after the cards of earlier rounds have gone to the tray."""
        rules, fresh = self.record.rules, self._as_first_round.unseen
        one_of = {card.value: card for card in deck_of(rules)}
        gone = [
            one_of[value]
            for value, (had, left) in enumerate(zip(fresh, self.unseen, strict=True), 1)
            for _ in range(had - left)
        ]
        shoe = StackedShoe(rules, [*gone, *self.record.cards])
        shoe.wind_to((0, len(gone)))
        return shoe

    @cached_property
    def _as_first_round(self) -> View:
        return list(views_before(self.record))[self.step]


class Split(NamedTuple):
    """A result in whole cents that add up to it. A loss is negative."""

    edge: int
    short: int
    moves: int
    sides: int
    betting: int
    count_plays: int
    luck: int
    pots: int


@dataclass(frozen=True)
class Tally:
    rounds: int = 0
    bets: int = 0
    net: int = 0
    edge: float = 0.0
    short: float = 0.0
    """The part of `edge` from doubles and splits that the bankroll could not cover."""
    cost: float = 0.0
    pots: int = 0
    """The part of `net` from shared pots, whose odds the coach does not know."""
    decisions: int = 0
    right: int = 0
    mistakes: tuple[Mistake, ...] = ()
    """The costliest, worst first."""
    side_bets: int = 0
    """Staked on them. `bets` and `edge` leave them out."""
    side_edge: float = 0.0
    betting_gain: float = 0.0
    count_gain: float = 0.0

    @property
    def accuracy(self) -> float | None:
        return self.right / self.decisions if self.decisions else None

    @property
    def split(self) -> Split:
        edge, short, moves = -round(self.edge - self.short), -round(self.short), -round(self.cost)
        known = edge, short, moves, -round(self.side_edge)
        gains = round(self.betting_gain), round(self.count_gain)
        return Split(*known, *gains, self.net - sum(known) - sum(gains) - self.pots, self.pots)

    def after(self, own: Sequence[Receipt], table: Table, record: Record) -> "Tally":
        """With one more round, in which the player had these seats. Not for the frame loop."""
        tally = replace(self, rounds=self.rounds + 1)
        for receipt in own:
            tally = tally._with_seat(receipt, table, record)
        return tally

    def _with_seat(self, receipt: Receipt, table: Table, record: Record) -> "Tally":
        made = (Mistake.of(decision, table, record) for decision in receipt.mistakes)
        worst = sorted((*self.mistakes, *made), key=lambda each: (-each.cost, -each.loss))
        tally = replace(
            self,
            decisions=self.decisions + len(receipt.decisions),
            right=self.right + len(receipt.decisions) - len(receipt.mistakes),
            mistakes=tuple(worst[:COSTLIEST]),
        )
        if not Stakes(table).has_money:
            return tally
        if not receipt.graded:
            return replace(tally, net=self.net + receipt.net, pots=self.pots + receipt.net)
        return replace(
            tally,
            bets=self.bets + receipt.bet,
            net=self.net + receipt.net,
            edge=self.edge + receipt.edge,
            short=self.short + max(0, receipt.edge - house_edge(record.rules) * receipt.bet),
            cost=self.cost + receipt.cost,
            side_bets=self.side_bets + receipt.side_bets,
            side_edge=self.side_edge + receipt.side_edge,
            betting_gain=self.betting_gain + receipt.betting_gain,
            count_gain=self.count_gain + receipt.count_gain,
        )
