"""What the coach's panel holds: a hint, a warning, or the review of a move."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_game.coach import sentences
from blackjack_game.engine import View
from blackjack_game.engine.view import Play
from blackjack_game.i18n import _, number
from blackjack_game.odds.coach import TOSS_UP, Advice
from blackjack_game.words import moves


class Mood(Enum):
    HINT = auto()
    WARNING = auto()
    RIGHT = auto()
    WRONG = auto()


class Bar(NamedTuple):
    move: Play
    name: str
    value: float
    """In bets."""
    figure: str


class Remark(NamedTuple):
    mood: Mood
    heading: str
    situation: str
    sentence: str
    bars: tuple[Bar, ...] = ()
    """The best first."""
    chosen: Play | None = None

    @property
    def spoken(self) -> str:
        parts = [f"{self.heading}: {self.situation}."]
        if self.bars:
            parts.append(_("The best move is {move}.").format(move=self.bars[0].name))
        return " ".join([*parts, self.sentence])


def hint(view: View, advice: Advice) -> Remark:
    return _remark(Mood.HINT, _("Coach"), view, advice, sentences.reason(view, advice))


def thinking(view: View) -> Remark:
    return Remark(Mood.HINT, _("Coach"), moves.situation(view), _("Working out the odds…"))


def no_answer(view: View) -> Remark:
    text = _("The odds could not be worked out for this hand.")
    return Remark(Mood.HINT, _("Coach"), moves.situation(view), text)


def warning(view: View, advice: Advice, move: Play) -> Remark:
    if advice.count_decides(move):
        text = sentences.objection(view, advice, move)
    else:
        text = sentences.loss(view, advice.grade(move))
    return _remark(Mood.WARNING, _("Careful"), view, advice, text, move)


def review(view: View, advice: Advice, move: Play) -> Remark:
    """`view` is from just before the move."""
    grade = advice.grade(move)
    if not grade.graded:
        return hint(view, advice)
    if not grade.right:
        text = sentences.objection(view, advice, move)
        return _remark(Mood.WRONG, _("Mistake"), view, advice, text, move)
    heading = _("Correct")
    text = sentences.beyond_best(advice, move) or sentences.reason(view, advice)
    if advice.ladder and advice.by_the_book(move):
        heading = heading if advice.chart in (move, None) else _("Count play")
    elif 0 < grade.loss < TOSS_UP:
        heading, text = _("Toss-up"), sentences.toss_up(view, grade.best, move)
    elif advice.ladder:
        text = sentences.beats_the_book(view, grade)
    elif grade.loss and move is advice.chart:
        text = sentences.by_chart(view, grade)
    elif grade.loss:
        heading, text = _("Count play"), sentences.by_count(view, grade)
    return _remark(Mood.RIGHT, heading, view, advice, text, move)


def _remark(
    mood: Mood, heading: str, view: View, advice: Advice, text: str, chosen: Play | None = None
) -> Remark:
    order: list[Play] = [*sentences.ranked(advice.odds)]
    ev = {move: advice.value(move) for move in (*order, chosen or order[0])}
    if chosen and chosen not in order:
        order.insert(sum(ev[move] >= ev[chosen] for move in order), chosen)
    best, second = ev[order[0]], ev[order[:2][-1]]
    places = 2 if abs(best - second) < TOSS_UP else sentences.places_apart(best, second)
    bars = tuple(
        Bar(move, moves.name(move, view), ev[move], number(ev[move], places, signed=True))
        for move in order
    )
    return Remark(mood, heading, moves.situation(view), text, bars, chosen)
