"""Whether a move is right for a build, and why the usual one may not be.

`advise`, `explained` and `prepare` calculate, so the window sends them to the calculator.
"""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.decks import Deck
from blackjack_game.arcade.climb.state import Verdict
from blackjack_game.arcade.climb.worth import chip_worth
from blackjack_game.arcade.grading import HOUSE_RULES, PARTS, SLACK, usual_move
from blackjack_game.engine import Move, View
from blackjack_game.odds.chart import chart
from blackjack_game.odds.pays import Finish, Pay, Schedule
from blackjack_game.odds.spot import spot_in

USUAL_SLACK = PARTS // 10
"""The usual chart's move is right unless it is this far behind, as nobody can run a solver."""


class Question(NamedTuple):
    view: View
    deck: Deck
    build: Build
    hole: int = 0
    next_card: int = 0
    needed: float = inf
    """The points, before the combo, that would meet the target."""


class Advice(NamedTuple):
    view: View
    usual: Move
    costs: dict[Move, int]
    """What each legal move gives up against the best, in parts of a chip's worth."""
    cause: str = ""
    safe: tuple[Move, ...] = ()
    """Right for a player who wants the target and no points beyond it."""

    @property
    def best(self) -> Move:
        return min(self.costs, key=lambda move: (self.costs[move], move is not self.usual))

    @property
    def obvious(self) -> bool:
        hand = self.view.hand
        plain = bool(hand and not hand.soft and not 8 < hand.total < 17)
        return plain and self.best is self.usual

    @property
    def plays_itself(self) -> bool:
        return self.obvious and self.best is Move.STAND

    def verdict(self, move: Move) -> Verdict:
        up = self.view.dealer.cards[0]
        assert self.view.hand and up
        return Verdict(
            cards=self.view.hand.cards,
            up=up.value,
            best=self.best,
            usual=self.usual,
            cost=self.costs[move],
            right=move in self.safe
            or self.costs[move] <= (USUAL_SLACK if move is self.usual else SLACK),
            off_chart=self.costs[self.usual] > USUAL_SLACK,
            obvious=self.obvious,
            cause=self.cause,
        )


class _Capped(NamedTuple):
    build: Build
    most: float

    @property
    def pays_busts(self) -> bool:
        return self.build.pays_busts

    def pay(self, hand: Finish) -> Pay:
        points, chips = self.build.pay(hand)
        return Pay(points - (points > self.most) * (points - self.most), chips)


def advise(question: Question) -> Advice:
    return Advice(question.view, usual_move(question.view), _costs(question))


def explained(question: Question) -> Advice:
    """As `advise`, with the safe moves, and the cause: what most harms the usual move."""
    advice = advise(question)._replace(safe=_safe(question))
    if advice.costs[advice.usual] <= SLACK:
        return advice
    without = {key: question._replace(build=less) for key, less in _lesser(question.build).items()}
    if question.hole or question.next_card or question.build.boost != 1:
        without["trick"] = Question(question.view, question.deck, replace(question.build, boost=1))
    costs: dict[str, int] = {}
    for key, each in without.items():
        costs[key] = _costs(each)[advice.usual]
        if not costs[key]:
            break  # Without this one the usual move is the best, so no other can harm it more.
    costs["deck"] = advice.costs[advice.usual] - SLACK // 2
    return advice._replace(cause=min(costs, key=costs.__getitem__))


def all_right(question: Question) -> Advice:
    return Advice(question.view, Move.STAND, dict.fromkeys(question.view.moves, 0))


def prepare(deck: Deck, build: Build) -> None:
    """Does the work that all the decisions of a hand share, so that none of them waits for it."""
    for each in (build, *_lesser(build).values()):
        chip_worth(deck, each)
    chart(HOUSE_RULES)


def values(question: Question) -> dict[Move, float]:
    """Each legal move's expected points, less the worth of any chip that it stakes."""
    return _values(question, question.build, _chip(question))


def _values(question: Question, schedule: Schedule, chip: float) -> dict[Move, float]:
    # Imported here to keep numpy out of the game's own process.
    from blackjack_game.odds.scheduled import decision

    view, _deck, build, hole, next_card, _needed = question
    spot = spot_in(view, full_shoe=True)._replace(rules=build.rules, unseen=view.unseen)
    return decision.values(spot, schedule, chip, hole=hole, next_card=next_card)


def _safe(question: Question) -> tuple[Move, ...]:
    if question.needed == inf:
        return ()
    # A fresh hand wins less than half the time, so its chip is worth no more than this.
    chip = min(_chip(question), question.needed / 2)
    worths = _values(question, _Capped(question.build, question.needed), chip)
    good = max(worths.values()) - chip * SLACK / PARTS
    return tuple(move for move, worth in worths.items() if worth >= good)


def _chip(question: Question) -> float:
    return chip_worth(question.deck, Build(question.build.charms, question.build.twist))


def _costs(question: Question) -> dict[Move, int]:
    worths, chip = values(question), _chip(question)
    most = max(worths.values())
    return {move: round((most - worth) / chip * PARTS) for move, worth in worths.items()}


def _lesser(build: Build) -> dict[str, Build]:
    """The build without each of its charms, and without its twist."""
    asleep, charms = build.asleep, build.charms
    if asleep is not None:
        charms = charms[:asleep] + charms[asleep + 1 :]
        build = replace(build, charms=charms, twist="")
    lesser = {
        held.key: replace(build, charms=charms[:slot] + charms[slot + 1 :])
        for slot, held in enumerate(charms)
    }
    return lesser | ({"twist": replace(build, twist="")} if build.twist else {})
