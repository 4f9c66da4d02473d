"""The sums behind a receipt. It runs in the calculator's process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blackjack_game.coach.spot import Spot, spot_of
from blackjack_game.coach.tally import Tally
from blackjack_game.engine import View
from blackjack_game.engine.record import Record
from blackjack_game.engine.shoe import Counts
from blackjack_game.engine.view import bankroll_groups
from blackjack_game.odds.coach import Level
from blackjack_game.odds.receipt import receipts, views_before
from blackjack_game.sitting.table import Table

Tallies = dict[str, Tally]
"""By span: "career" and "visit"."""


@dataclass(frozen=True)
class Note:
    """What a round's record does not say."""

    level: Level = Level.BASIC
    unseen: tuple[Counts, ...] = ()
    """Before each move."""


def add_round(
    table: Table, record: Record, note: Note, books: Mapping[int, Tallies]
) -> dict[int, tuple[Tallies, list[Spot]]]:
    """For each seat in `books`: its tallies with this round added, and the hands to practise.

    A seat's further hands are added with it.
    """
    made = receipts(record, note.level, live_views(record, note.unseen))
    results = {}
    for seat, tallies in books.items():
        own = next(
            [made[n] for n in seats] for seats in bankroll_groups(record.seats) if seat in seats
        )
        added = {
            span: tally.after(own, table, record, note.level) for span, tally in tallies.items()
        }
        # Practice deals from a full shoe, where a play that only the count forbids is right.
        mistakes = [mistake for receipt in own for mistake in receipt.mistakes]
        missed = [spot_of(table, mistake.view) for mistake in mistakes if mistake.grade.cost]
        results[seat] = added, missed
    return results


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
