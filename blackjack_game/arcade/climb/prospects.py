"""What a hand could score, to help a person reason. It names no best move."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_game.arcade.climb.advice import Advice, Question, all_right, explained
from blackjack_game.arcade.climb.build import WIN, Build
from blackjack_game.engine import Move
from blackjack_game.odds.spot import Values, without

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

    drawn = [(*held, value) for value in chances]
    wins = {Move.STAND: _wins(build, [held], up, split), Move.HIT: _wins(build, drawn, up, split)}
    if Move.DOUBLE in view.moves:
        wins[Move.DOUBLE] = _wins(build, drawn, up, split, doubled=True)
    if Move.SPLIT in view.moves:
        wins[Move.SPLIT] = _wins(build, [(held[0], value) for value in chances], up, split=True)
    now, then = wins[Move.STAND].fired, wins[Move.HIT].fired
    outs = {
        slot: tuple(v for v, count in zip(chances, then[slot], strict=True) if count > now[slot][0])
        for slot in range(len(build.charms))
        if slot in now
    }
    can_win = dict(zip(chances, wins[Move.HIT].possible, strict=True))
    return Prospects(
        wins={move: (min(w.points), max(w.points)) for move, w in wins.items() if w.points},
        ready=tuple(slot for slot, (count,) in now.items() if count),
        outs=tuple(Out(slot, vs, sum(chances[v] for v in vs)) for slot, vs in outs.items() if vs),
        bust=sum(chance for value, chance in chances.items() if not can_win[value]),
    )


class _Wins(NamedTuple):
    points: list[float]
    """Of each way to win."""
    possible: list[bool]
    """By hand."""
    fired: dict[int, list[int]]
    """By slot and hand, the most times that it fires in any win."""


def _wins(
    build: Build, hands: Sequence[Values], up: int, split: bool, *, doubled: bool = False
) -> _Wins:
    # Imported here to keep numpy out of the game's own process.
    from blackjack_game.odds.scheduled.finishes import every_end

    finish = build.saved(every_end(build.rules, hands, up, doubled=doubled, split=split))
    won = finish.returned >= WIN
    fired = {f.slot: (f.count * won).max(axis=0).tolist() for f in build.firings(finish)}
    return _Wins(build.pay(finish).points[won].tolist(), won.any(axis=0).tolist(), fired)
