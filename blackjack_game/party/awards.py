"""One true award for each seat. Only a seat that was best, or equal best, at a thing gets it."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby, product
from typing import NamedTuple

from blackjack_game.engine.view import SeatView, Status
from blackjack_game.party import race
from blackjack_game.party.match import Match
from blackjack_game.party.review import Play


class Award(Enum):
    """The most coveted first."""

    BEST_PLAYED = auto()
    COMEBACK = auto()
    BIGGEST_WIN = auto()
    FRONT_RUNNER = auto()
    HOT_STREAK = auto()
    BLACKJACKS = auto()
    BOLDEST = auto()
    DAREDEVIL = auto()
    SURE_FOOTED = auto()
    HARD_LUCK = auto()
    GOOD_SPORT = auto()
    """For a seat that was best at nothing. Its figure is the hands that it played."""


class Prize(NamedTuple):
    award: Award
    figure: int


class Story(NamedTuple):
    """One seat's match."""

    rounds: list[SeatView]
    rounds_in_lead: int
    play: Play | None


def _comeback(story: Story) -> int:
    """From the lowest stack, if that was below the start. Last-chance chips are not winnings."""
    low = min(range(len(story.rounds)), key=lambda n: story.rounds[n].bankroll)
    return sum(seat.net for seat in story.rounds[low:]) if low else 0


def _streak(story: Story) -> int:
    runs = (len(list(run)) for won, run in groupby(story.rounds, lambda s: s.net > 0) if won)
    return max((run for run in runs if run > 1), default=0)


def _hands(story: Story, *statuses: Status) -> int:
    return sum(hand.status in statuses for seat in story.rounds for hand in seat.hands)


def _raises(story: Story) -> int:
    return sum(len(s.hands) - 1 + sum(hand.doubled for hand in s.hands) for s in story.rounds)


_FIGURES: Mapping[Award, Callable[[Story], int]] = {
    Award.BEST_PLAYED: lambda story: story.play.right if story.play else 0,
    Award.COMEBACK: _comeback,
    Award.BIGGEST_WIN: lambda story: max(seat.net for seat in story.rounds),
    Award.FRONT_RUNNER: lambda story: story.rounds_in_lead,
    Award.HOT_STREAK: _streak,
    Award.BLACKJACKS: lambda story: _hands(story, Status.NATURAL),
    Award.BOLDEST: lambda story: sum(h.bet for seat in story.rounds for h in seat.hands),
    Award.DAREDEVIL: _raises,
    Award.SURE_FOOTED: lambda story: 0 if _hands(story, Status.BUST) else len(story.rounds),
    Award.HARD_LUCK: lambda story: sum(seat.net < 0 for seat in story.rounds),
}


def prizes(match: Match, plays: Sequence[Play] | None) -> list[Prize]:
    """By seat. Without `plays`, nobody is called the best player."""
    stories = [_story(match, player.id, plays) for player in match.round.players]
    earned = [[*_earned(s, stories), Prize(Award.GOOD_SPORT, len(s.rounds))] for s in stories]
    return list(min(product(*earned), key=_dullness))


def _story(match: Match, seat: int, plays: Sequence[Play] | None) -> Story:
    played = match.rounds[: match.setup.rounds]
    tables = [race.leaders(race.standings(each.players)) for each in played]
    return Story(
        [each.view.seats[each.order.index(seat)] for each in played],
        sum(leaders == [seat] for leaders in tables),
        plays[seat - 1] if plays else None,
    )


def _earned(story: Story, everyone: Sequence[Story]) -> list[Prize]:
    def merit(award: Award, other: Story) -> float:
        by_cost = award is Award.BEST_PLAYED and other.play
        return -round(other.play.cost, 6) if by_cost and other.play else _FIGURES[award](other)

    return [
        Prize(award, figure(story))
        for award, figure in _FIGURES.items()
        if figure(story) > 0 and all(merit(award, story) >= merit(award, o) for o in everyone)
    ]


def _dullness(handed_out: Sequence[Prize]) -> tuple[int, ...]:
    awards = [prize.award for prize in handed_out]
    repeats = len(awards) - len(set(awards))
    return awards.count(Award.GOOD_SPORT), repeats, *sorted(award.value for award in awards)
