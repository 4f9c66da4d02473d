"""A player's receipts added up. Money is in cents. Saves hold this JSON, so it only gains keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from blackjack_game.engine import Move, View
from blackjack_game.engine.record import Record
from blackjack_game.engine.shoe import Counts
from blackjack_game.engine.view import Play
from blackjack_game.odds.coach import Level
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
    """From a full shoe; nothing at a table played for fun."""
    loss: float
    """In bets, at `level`."""
    level: Level
    unseen: Counts

    @cached_property
    def table(self) -> Table:
        return codec.table_from_json(self.table_json)

    @cached_property
    def record(self) -> Record:
        return Record.read(self.record_json)

    @property
    def move(self) -> Play:
        return self.record.moves[self.step]

    def view(self) -> View:
        """Just before the move, with the shoe as it then was."""
        return list(views_before(self.record))[self.step]._replace(unseen=self.unseen)


class Split(NamedTuple):
    """A result in whole cents that add up to it. A loss is negative."""

    edge: int
    short: int
    moves: int
    sides: int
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

    @property
    def accuracy(self) -> float | None:
        return self.right / self.decisions if self.decisions else None

    @property
    def split(self) -> Split:
        edge, short, moves = -round(self.edge - self.short), -round(self.short), -round(self.cost)
        sides = -round(self.side_edge)
        luck = self.net - edge - short - moves - sides - self.pots
        return Split(edge, short, moves, sides, luck, self.pots)

    def after(self, own: Sequence[Receipt], table: Table, record: Record, level: Level) -> "Tally":
        """With one more round, in which the player had these seats. Not for the frame loop."""
        tally = replace(self, rounds=self.rounds + 1)
        for receipt in own:
            tally = tally._with_seat(receipt, table, record, level)
        return tally

    def _with_seat(self, receipt: Receipt, table: Table, record: Record, level: Level) -> "Tally":
        made = (_mistake(decision, table, record, level) for decision in receipt.mistakes)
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
        )


def _mistake(decision: Decision, table: Table, record: Record, level: Level) -> Mistake:
    grade, cost = decision.grade, decision.cost if Stakes(table).has_money else 0.0
    step, unseen = decision.step, decision.view.unseen
    stored = codec.table_to_json(table), record.as_json()
    return Mistake(*stored, step, grade.best, cost, grade.loss, level, unseen)
