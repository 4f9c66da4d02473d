"""The sums behind a receipt. It runs in the calculator's process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blackjack_game.coach.spot import Spot, spot_of
from blackjack_game.coach.tally import Mistake, Tally
from blackjack_game.coach.trouble import Cell, cell_of
from blackjack_game.engine import View
from blackjack_game.engine.record import Record
from blackjack_game.engine.shoe import Counts
from blackjack_game.engine.view import bankroll_groups
from blackjack_game.odds.coach import Level
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.indices import Indices
from blackjack_game.odds.receipt import Decision, receipts, views_before
from blackjack_game.sitting.table import Table

Tallies = dict[str, Tally]
"""By span: "career" and "visit"."""


@dataclass(frozen=True)
class Note:
    """What a round's record does not say."""

    level: Level = Level.BASIC
    unseen: tuple[Counts, ...] = ()
    """Before each move."""
    system: str = HI_LO.key
    shoe: Counts = ()
    """Before the deal, if the bets are to be valued from it."""


class Added(NamedTuple):
    """One player's round."""

    tallies: Tallies
    to_practise: list[Spot]
    mistakes: list[tuple[Cell, Mistake]]


def add_round(
    table: Table, record: Record, note: Note, indices: Indices, books: Mapping[int, Tallies]
) -> dict[int, Added]:
    """For each seat in `books`. A seat's further hands are added with it."""
    made = receipts(record, note.level, live_views(record, note.unseen), note.shoe, indices)
    results = {}
    for seat, tallies in books.items():
        own = next(
            [made[n] for n in seats] for seats in bankroll_groups(record.seats) if seat in seats
        )
        wrong = [decision for receipt in own for decision in receipt.mistakes]
        results[seat] = Added(
            {span: tally.after(own, table, record) for span, tally in tallies.items()},
            [spot for each in wrong if (spot := _to_practise(table, each, indices))],
            [(cell_of(each.view), Mistake.of(each, table, record)) for each in wrong],
        )
    return results


def _to_practise(table: Table, mistake: Decision, indices: Indices) -> Spot | None:
    """None if neither a full shoe nor the count tells the move from the best one."""
    spot, advice, move = spot_of(table, mistake.view), mistake.advice, mistake.grade.move
    if advice.count_decides(move):
        ladder, true = advice.ladder or indices.ladder(mistake.view), round(advice.true)
        if ladder.steps and ladder.move_at(true) is not move:
            return spot._replace(true_count=true, system=advice.system.key)
    return spot if mistake.grade.cost else None


def live_views(record: Record, unseen: Sequence[Sequence[int]]) -> list[View]:
    """The view before each move. `unseen` may lack the first moves of a resumed round."""
    views = list(views_before(record))
    missing = len(views) - len(unseen)
    if not unseen or missing < 0:
        return views
    gone = [fresh - live for fresh, live in zip(views[missing].unseen, unseen[0], strict=True)]
    earlier = [
        [max(0, count - less) for count, less in zip(view.unseen, gone, strict=True)]
        for view in views[:missing]
    ]
    shoes = [*earlier, *unseen]
    return [view._replace(unseen=tuple(shoe)) for view, shoe in zip(views, shoes, strict=True)]
