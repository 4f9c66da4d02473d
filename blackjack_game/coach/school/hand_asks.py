"""Questions whose answer is a move: by the chart, or by the count and its index."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from blackjack_game.coach import remarks
from blackjack_game.coach.practice_hands import deal, fresh_spot, spot_in_cell
from blackjack_game.coach.question import Question
from blackjack_game.coach.school.asks import (
    Answer,
    Ask,
    Decision,
    Setup,
    Sight,
    Verdict,
    figure,
)
from blackjack_game.coach.spot import Moment, Spot
from blackjack_game.engine import Move, View
from blackjack_game.i18n import _
from blackjack_game.odds import chart_keys
from blackjack_game.odds.chart_keys import Kind
from blackjack_game.odds.counting import system_named
from blackjack_game.odds.indices import Index, Indices, Ladder
from blackjack_game.odds.spot import surrenders_first, total_of
from blackjack_game.odds.worker import answer_of
from blackjack_game.words import moves

_RESTS_FOR = 3
"""Hands before the same one may come again, so that it is recalled and not just repeated."""
_LEAST_SHARE, _MOST_SHARE = 0.3, 0.6
_FROM_AN_INDEX = (-3, -2, -1, 1, 2, 3)
_FROM_A_CELL = (-3, -1, 0, 0, 0, 0, 0, 0, 0, 1, 3, 5)
"""Columns. Without others of its row, a drill of one cell would have one answer."""


@dataclass
class ByChart(Decision):
    question: Question

    @property
    def ready(self) -> bool:
        return self.question.answered

    def verdict(self, answer: Answer) -> Verdict | None:
        assert isinstance(answer, Move)
        if not (advice := self.question.advice):
            return None
        remark = remarks.review(self.view, advice, answer)
        line = _better(self.view, answer, remark.bars[0].name)
        return Verdict(advice.grade(answer).right, line, remark)


@dataclass
class ByIndex(Decision):
    ladder: Future[Ladder]

    @property
    def ready(self) -> bool:
        return self.ladder.done()

    def verdict(self, answer: Answer) -> Verdict | None:
        true = self.spot.true_count
        assert isinstance(answer, Move) and true is not None
        if not (ladder := answer_of(self.ladder)):
            return None
        best = ladder.move_at(true)
        # People learn an index as a whole number, so at that number either move is right.
        right = any(answer is ladder.move_at(true + off) for off in (-0.5, 0, 0.5))
        why = rule_of(ladder.deciding(answer, best))
        return Verdict(right, _better(self.view, answer, moves.name(best, self.view)), why)


def rule_of(index: Index | None) -> str:
    if not index:
        return _("No index changes that: follow the chart.")
    high, low = (index.move, index.usual) if index.above else (index.usual, index.move)
    text = _("{high} at a true count of {count} or more. Below that: {low}.")
    return text.format(high=moves.name(high), count=figure(index.whole), low=moves.name(low))


def _better(view: View, move: Move, best: str) -> str:
    return _("You chose {move}; {best} was best.").format(move=moves.name(move, view), best=best)


def any_hands(setup: Setup) -> Iterator[Ask]:
    return _asks(setup, partial(fresh_spot, setup.table, setup.chance), lambda spot: True)


def hands_of(kind: Kind, setup: Setup) -> Iterator[Ask]:
    def fits(spot: Spot) -> bool:
        plain = spot.moment is Moment.TURN and spot.true_count is None
        paired = len(spot.hand) == 2 and spot.hand[0] == spot.hand[1]
        return plain and kind is (Kind.PAIR if paired else Kind.of(soft=total_of(spot.hand)[1]))

    spots = iter(partial(fresh_spot, setup.table, setup.chance), None)
    return _asks(setup, partial(next, filter(fits, spots)), fits)


def cells(setup: Setup) -> Iterator[Ask]:
    table, chance, columns = setup.table, setup.chance, chart_keys.columns(setup.table.rules)

    def choose() -> Spot:
        key, heading = chance.choice(setup.cells)
        place = columns.index(heading) + chance.choice(_FROM_A_CELL)
        spot = spot_in_cell(table, (key, columns[place % len(columns)]), chance)
        # Now and then any hand, so that a cell which cannot be dealt holds nothing up.
        return spot if spot and chance.random() < 0.95 else fresh_spot(table, chance)

    return _asks(setup, choose, lambda spot: False, rests_for=1)


def index_plays(most: int, setup: Setup) -> Iterator[Ask]:
    """On the `most` valuable indices, at counts to either side."""
    assert setup.indices
    listed, table, chance = (setup.indices.listed or ())[:most], setup.table, setup.chance

    def choose() -> Spot:
        if not listed or chance.random() < 0.05:
            spot, near = fresh_spot(table, chance), 0
        else:
            index = chance.choice(listed)
            spot, near = _spot_for(setup, index), index.whole
        true = near + chance.choice(_FROM_AN_INDEX)
        return spot._replace(true_count=true, system=setup.system.key)

    return _asks(setup, choose, lambda spot: spot.system == setup.system.key)


def _spot_for(setup: Setup, index: Index) -> Spot:
    table, (up, *exposed) = setup.table, index.shown
    if index.hand is None:
        return Spot(table.name, (7, 10), 1, Moment.INSURANCE)
    cell = spot_in_cell(table, (index.hand, index.dealer), setup.chance)
    moment = cell.moment if cell else Moment.TURN
    if index.question is Move.SURRENDER and surrenders_first(table.rules, up):
        moment = Moment.EARLY_SURRENDER
    hand = (*sorted(index.cards[:2]), *index.cards[2:])
    return Spot(table.name, hand, up, moment, sum(exposed))


def _asks(
    setup: Setup,
    fresh: Callable[[], Spot],
    returns: Callable[[Spot], bool],
    rests_for: int = _RESTS_FOR,
) -> Iterator[Ask]:
    """Fresh hands, mixed with those missed before that `returns` lets in."""
    table, weak, chance = setup.table, setup.weak, setup.chance
    recent: deque[Spot] = deque(maxlen=rests_for)
    while True:
        due = {s: owed for s, owed in weak.at(table).items() if returns(s) and s not in recent}
        share = min(_LEAST_SHARE + 0.03 * sum(due.values()), _MOST_SHARE)
        again = due and chance.random() < share
        spot = chance.choices(list(due), list(due.values()))[0] if again else fresh()
        if (view := deal(spot, table.rules, chance)) is None:
            weak.forget(spot)
        elif spot not in recent:
            recent.append(spot)
            yield _decision(setup, spot, view)


def _decision(setup: Setup, spot: Spot, view: View) -> Decision:
    assert view.hand
    if spot in setup.weak.at(setup.table):
        text = _("{situation}. You missed this one before: what now?")
    else:
        text = _("{situation}. What is the best move?")
    prompt = text.format(situation=moves.situation(view))
    sight = Sight((view.hand.cards,), view.dealer.cards, totals=True)
    if spot.true_count is None:
        return ByChart(prompt, sight, spot, view, Question(setup.calculator, view))
    system = system_named(spot.system)
    known = setup.indices if setup.indices and setup.indices.system == system else Indices(system)
    sign = f"{_('True count')} · {system.name}", figure(spot.true_count)
    ladder = setup.calculator.submit(known.ladder, view)
    return ByIndex(prompt, sight._replace(signs=(sign,)), spot, view, ladder)
