"""Indices: the true counts at which the chart's move gives way to another.

docs/counting.md has the method.
"""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_game.engine import Move, Rules, View
from blackjack_game.odds import chart_keys
from blackjack_game.odds.chart_keys import Against, Kind
from blackjack_game.odds.counting import System
from blackjack_game.odds.ladder import LADDER, STEPS, Index, Ladder
from blackjack_game.odds.spot import spot_in

__all__ = [
    "STEPS",
    "Index",
    "Indices",
    "Ladder",
    "by_worth",
    "column_indices",
    "indices",
    "prepare",
]


class Indices(NamedTuple):
    system: System
    listed: tuple[Index, ...] | None = None
    """The most valuable first. If they are not given, each is worked out when it is needed."""

    def ladder(self, view: View) -> Ladder:
        """For the waiting decision. It needs the chart, so it is not for the frame loop."""
        from blackjack_game.odds.exact.charting import column

        rules, spot, legal = view.rules, spot_in(view, full_shoe=True), list(view.moves)
        heading = chart_keys.against(rules, spot.dealer)
        listed = column_indices(rules, self.system, heading) if self.listed is None else self.listed
        known = {(each.hand, each.question): each for each in listed if each.dealer == heading}
        if Move.INSURE in legal:
            insurance = known.get((None, Move.INSURE))
            return Ladder((insurance,) if insurance else (), Move.DECLINE)
        cells, key, steps = column(rules, heading), chart_keys.key_of(spot), []
        usual = list(cells[key])
        for question in (move for move in LADDER if move in view.moves):
            if question in (Move.DOUBLE, Move.STAND) and key.kind is Kind.PAIR:
                # A pair that is not split is played as its total.
                key = chart_keys.key_of(spot._replace(moves=()))
                usual += cells[key]
            if Move.DECLINE in legal:
                charted = usual[0]
            else:
                charted = next((move for move in usual if move in legal), Move.STAND)
            if index := known.get((key, question)):
                steps.append(index)
            elif charted is question:
                return Ladder(tuple(steps), question)
            legal.remove(question)
        return Ladder(tuple(steps), legal[0] if legal else Move.STAND)

    def move(self, view: View) -> Move:
        return self.ladder(view).move_at(self.system.count_in(view).true)


def column_indices(rules: Rules, system: System, heading: Against) -> tuple[Index, ...]:
    from blackjack_game.odds.exact import departures

    return departures.column_indices(rules, system, heading)


def prepare(rules: Rules, system: System, heading: Against, step: int) -> None:
    """One short slice of `column_indices`, whose result the process remembers."""
    from blackjack_game.odds.exact import departures

    departures.sample(rules, system, heading, step)


def indices(rules: Rules, system: System, headings: Iterable[Against] | None = None) -> Indices:
    """`headings` are the chart's columns, for a caller that shows progress as they are taken."""
    headings = chart_keys.columns(rules) if headings is None else headings
    columns = (column_indices(rules, system, heading) for heading in headings)
    return Indices(system, by_worth(index for column in columns for index in column))


def by_worth(found: Iterable[Index]) -> tuple[Index, ...]:
    return tuple(sorted(found, key=lambda index: (-index.worth, abs(index.count))))
