"""One true award for each seat, and where it can be, for a thing at which that seat was best."""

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
    """For a seat that has nothing else. Its figure is the rounds that it played."""


_ONLY_FOR_THE_BEST = {Award.BEST_PLAYED, Award.BIGGEST_WIN, Award.FRONT_RUNNER, Award.BOLDEST}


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
    won_back = sum(seat.net for seat in story.rounds[low:])
    # A few chips after a long fall are no comeback.
    return won_back if low and 2 * won_back >= race.STACK - story.rounds[low].bankroll else 0


def _streak(story: Story) -> int:
    runs = (len(list(run)) for won, run in groupby(story.rounds, lambda s: s.net > 0) if won)
    return max((run for run in runs if run > 1), default=0)


def _losses(story: Story) -> int:
    """Only where they were most of its rounds."""
    lost = sum(seat.net < 0 for seat in story.rounds)
    return lost if 2 * lost > len(story.rounds) else 0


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
    Award.HARD_LUCK: _losses,
}


def prizes(match: Match, plays: Sequence[Play] | None) -> list[Prize]:
    """By seat. Without `plays`, nobody is called the best player."""
    stories = [_story(match, player.id, plays) for player in match.round.players]
    handed_out = min(product(*(_claims(story, stories) for story in stories)), key=_dullness)
    return [claim.prize for claim in handed_out]


def _story(match: Match, seat: int, plays: Sequence[Play] | None) -> Story:
    played = match.rounds[: match.setup.rounds]
    tables = [race.leaders(race.standings(each.players)) for each in played]
    return Story(
        [each.view.seats[each.order.index(seat)] for each in played],
        sum(leaders == [seat] for leaders in tables),
        plays[seat - 1] if plays else None,
    )


class _Claim(NamedTuple):
    outdone: bool
    """Another seat did more of it."""
    prize: Prize


def _claims(story: Story, everyone: Sequence[Story]) -> list[_Claim]:
    """Its strongest, and enough of them for every seat to get a different one."""
    claims = []
    for award, figure in _FIGURES.items():
        outdone = any(_merit(award, other) > _merit(award, story) for other in everyone)
        if figure(story) > 0 and not (outdone and award in _ONLY_FOR_THE_BEST):
            claims.append(_Claim(outdone, Prize(award, figure(story))))
    claims.sort(key=lambda claim: claim.outdone)
    return [*claims, _Claim(True, Prize(Award.GOOD_SPORT, len(story.rounds)))][: len(everyone)]


def _merit(award: Award, story: Story) -> float:
    if award is Award.BEST_PLAYED and story.play:
        return -round(story.play.cost, 6)
    return _FIGURES[award](story)


def _dullness(claims: Sequence[_Claim]) -> tuple[int, ...]:
    awards = [claim.prize.award for claim in claims]
    repeats, outdone = len(awards) - len(set(awards)), sum(claim.outdone for claim in claims)
    return repeats, outdone, *sorted(award.value for award in awards)
