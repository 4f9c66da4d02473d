"""What a hand could score, to help a person reason. It names no best move."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_game.arcade.climb.advice import Advice, Question, all_right, explained
from blackjack_game.arcade.climb.build import PER_CHIP, WIN, Build, Tally
from blackjack_game.engine import Move
from blackjack_game.odds.pays import DEALER_BUST, MOST_BUST_CARDS, Finish
from blackjack_game.odds.spot import Values, total_of, without

_VALUES = range(1, 11)


class Out(NamedTuple):
    """The next cards that would fire a charm, or fire it once more."""

    slot: int
    values: Values
    chance: float


class Prospects(NamedTuple):
    wins: dict[Move, tuple[float, float]]
    """The least and the most that a win scores before the combo, with at most one more card."""
    ready: tuple[int, ...] = ()
    """The slots that may fire if the hand stands and wins."""
    outs: tuple[Out, ...] = ()
    bust: float = 0


class Answer(NamedTuple):
    advice: Advice
    prospects: Prospects


def answer(question: Question) -> Answer:
    """This calculates."""
    return Answer(explained(question), prospects(question))


def no_answer(question: Question) -> Answer:
    return Answer(all_right(question), Prospects({}))


def prospects(question: Question) -> Prospects:
    view, _deck, build, hole, next_card, _needed = question
    assert view.hand and view.dealer.cards[0]
    held, up = tuple(card.value for card in view.hand.cards), view.dealer.cards[0].value
    split, unseen = len(view.seats[0].hands) > 1, without(view.unseen, (hole,) * bool(hole))
    chances = {value: n / sum(unseen) for value, n in zip(_VALUES, unseen, strict=True) if n}
    chances = {next_card: 1.0} if next_card else chances

    def wins(hand: Values, *, doubled: bool = False, split: bool = split) -> list[Tally]:
        tallies = map(build.tally, _finishes(build, hand, up, doubled=doubled, split=split))
        return [tally for tally in tallies if tally.base >= WIN * PER_CHIP]

    drawn = {value: wins((*held, value)) for value in chances}
    tallies = {Move.STAND: wins(held), Move.HIT: [t for each in drawn.values() for t in each]}
    if Move.DOUBLE in view.moves:
        tallies[Move.DOUBLE] = [t for v in chances for t in wins((*held, v), doubled=True)]
    if Move.SPLIT in view.moves:
        tallies[Move.SPLIT] = [t for v in chances for t in wins((held[0], v), split=True)]
    now, then = _fired(tallies[Move.STAND]), {v: _fired(each) for v, each in drawn.items()}
    outs = {
        slot: tuple(v for v in chances if then[v].get(slot, 0) > now.get(slot, 0))
        for slot in range(len(build.charms))
    }
    points = {move: [tally.points for tally in each] for move, each in tallies.items() if each}
    return Prospects(
        wins={move: (min(each), max(each)) for move, each in points.items()},
        ready=tuple(now),
        outs=tuple(Out(slot, vs, sum(chances[v] for v in vs)) for slot, vs in outs.items() if vs),
        bust=sum(chance for value, chance in chances.items() if not drawn[value]),
    )


def _finishes(build: Build, hand: Values, up: int, **how: bool) -> Iterator[Finish]:
    """Each way in which the dealer may end against these cards."""
    rules, (total, soft) = build.rules, total_of(hand)
    counts = [hand.count(value) for value in _VALUES]
    finish = Finish(
        counts, len(hand), total, soft, up=up, dealer=0, bust_cards=0, returned=0, **how
    )
    if total > 21 or len(hand) == rules.charlie:
        yield finish._replace(returned=WIN * (total <= 21))
        return
    for cards in range(3, MOST_BUST_CARDS + 1):
        yield finish._replace(dealer=DEALER_BUST, bust_cards=cards, returned=WIN)
    for dealer in range(rules.dealer_stands_on, 22):
        yield finish._replace(dealer=dealer, returned=WIN * (total > dealer))


def _fired(tallies: list[Tally]) -> dict[int, int]:
    """By slot, the most times that it fires in any of them."""
    firings = sorted((f.count, f.slot) for tally in tallies for f in tally.firings)
    return {slot: count for count, slot in firings}
