from dataclasses import replace
from datetime import date, timedelta

import pytest

from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.build import Effect, Firing, Tally
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.decks import STARTING_DECKS
from blackjack_game.arcade.climb.editions import EDITIONS, NEWEST, Setup
from blackjack_game.arcade.climb.state import Dealt, HandScore, Part, Takings
from blackjack_game.arcade.progress import DECK_BADGES, FIRST_CHARMS, UNLOCK_ORDER, Gains, Progress
from blackjack_game.arcade.saves import PROGRESS
from blackjack_game.arcade.words import progress as words
from blackjack_game.engine.cards import DECK
from blackjack_game.storage.documents import BadDocument

EDITION = EDITIONS[NEWEST]
TOP = len(EDITION.stakes) - 1
MONDAY = date(2030, 1, 7)
START = floors.begin(Setup(1))
LOST = replace(START, part=Part.VERDICT, lives=0)


def cleared(floor, **changes):
    changes = {"hand": 3, "lives": 2, "decisions": 9, "right": 8, **changes}
    return replace(START, part=Part.VERDICT, floor=floor - 1, takings=Takings(), **changes)


def won(deck="standard", stakes=0, **changes):
    return cleared(START.setup.floors, cleared=True, setup=Setup(1, deck, stakes), **changes)


def hand(points=20, cards=2, slots=()):
    tally = Tally(20, tuple(Firing(slot, Effect.ADD, 5) for slot in slots), 1, points, 0)
    last = HandScore((tally,), 1, points, DECK[:cards], Dealt(0, "vera", "", (), (), ()))
    return replace(START, part=Part.SCORED, last=last, best=last)


def after(*runs):
    progress = Progress()
    for run in runs:
        progress = progress.after(run, count=True)[0]
    return progress


def test_every_charm_is_there_from_the_start_or_is_unlocked_once():
    assert sorted([*FIRST_CHARMS, *UNLOCK_ORDER]) == sorted(EDITION.charms)
    assert set(EDITION.gifts) <= set(FIRST_CHARMS)
    assert sum(CHARMS[key].times > 1 for key in FIRST_CHARMS) >= 5


def test_only_the_first_run_is_gentle():
    assert Progress().setup(3) == Setup(3, locked=UNLOCK_ORDER, gentle=True)
    assert after(LOST).setup(3) == Setup(3, locked=UNLOCK_ORDER[3:])


def test_lost_runs_unlock_every_charm_a_few_at_a_time():
    progress, counts = Progress(), []
    for _ in range(15):
        progress, new = progress.after(LOST, count=True)
        counts.append(len(new.charms))
    assert not progress.locked
    assert sum(counts) == len(UNLOCK_ORDER)
    assert max(counts) <= 4


def test_a_run_that_is_not_counted_again_earns_nothing_again():
    progress = after(won())
    assert progress.after(won(), count=False) == (progress, Gains())


def test_each_stakes_opens_by_clearing_the_one_below():
    assert [after(won(stakes=level)).gains.stakes for level in (0, 1, TOP)] == [1, 2, TOP]
    assert after(won(stakes=2), won(stakes=0)).gains.stakes == 3
    assert after(cleared(START.setup.floors - 1)).gains.stakes == 0


def test_a_deck_comes_with_its_badge_and_brings_its_charm():
    assert {EDITION.decks[0], *DECK_BADGES} == set(EDITION.decks) == set(words.DECKS)
    progress, new = Progress().after(won(), count=False)
    assert progress.decks == ("standard", "sevens", "court")
    assert set(new.charms) == {STARTING_DECKS[deck].charm for deck in new.decks}


def goal(key):
    return BADGES[key].goal


JUST_SHORT_AND_ENOUGH = {
    "first-floor": (LOST, cleared(1)),
    "heights": (cleared(goal("heights") - 1), cleared(goal("heights"))),
    "baron": (cleared(START.setup.floors - 1), won()),
    "endless": (cleared(goal("endless") - 1), cleared(goal("endless"))),
    "unhurt": (won(), won(lives=START.lives)),
    "last-life": (cleared(START.setup.floors + 1, cleared=True, lives=1), won(lives=1)),
    "spotless": (won(), won(right=9)),
    "high-stakes": (won(stakes=goal("high-stakes") - 2), won(stakes=goal("high-stakes") - 1)),
    "top-stakes": (won(stakes=TOP - 1), won(stakes=TOP)),
    "big-hand": (hand(goal("big-hand") - 1), hand(goal("big-hand"))),
    "huge-hand": (hand(goal("huge-hand") - 1), hand(goal("huge-hand"))),
    "long-hand": (hand(0, cards=5), hand(cards=5)),
    "all-fire": (hand(slots=(0, 0, 1, 2, 3, -1)), hand(slots=range(5))),
    "one-hand": (cleared(goal("one-hand"), hand=1), cleared(goal("one-hand"), hand=0)),
    "off-chart": tuple(replace(START, inspired=goal("off-chart") + n) for n in (-1, 0)),
    "rich": tuple(replace(START, coins=goal("rich") + n) for n in (-1, 0)),
    "slim": tuple(replace(START, deck=DECK[goal("slim") + n :]) for n in (-1, 0)),
}


@pytest.mark.parametrize("key", JUST_SHORT_AND_ENOUGH)
def test_a_badge_takes_what_it_says(key):
    assert [key in after(run).gains.badges for run in JUST_SHORT_AND_ENOUGH[key]] == [False, True]


def test_the_badges_for_many_runs():
    wins = [won(deck) for deck in EDITION.decks]
    assert "every-deck" not in after(*wins[1:], wins[1]).gains.badges
    assert "every-deck" in after(*wins).gains.badges
    assert ["regular" in after(*[LOST] * n).gains.badges for n in (4, 5)] == [False, True]
    weeks = (Progress(streak=days).after(LOST, count=False)[1].badges for days in (6, 7))
    assert list(weeks) == [(), ("week",)]


def test_every_badge_is_tested_and_has_words_and_a_picture_of_its_own():
    assert {*JUST_SHORT_AND_ENOUGH, "every-deck", "regular", "week"} == set(BADGES)
    assert set(words.BADGE_WORDS) == set(BADGES)
    assert len({badge.charm for badge in BADGES.values()} & set(CHARMS)) == len(BADGES)


def test_each_stakes_is_described_by_how_it_differs():
    assert len({words.stakes_meaning(level) for level in range(TOP + 1)}) == TOP + 1


@pytest.mark.parametrize(
    ("days", "today", "streak"),
    [
        ((0, 1, 2), 2, 3),
        ((0, 1, 2), 3, 3),
        ((0, 1, 2), 4, 0),
        ((0, 0, 1, 1), 1, 2),
        ((0, 1, 3), 3, 1),
        ((0, 1, 2, 1, 3), 3, 4),  # A flight west.
        ((400, 0, 1), 1, 2),  # A clock that was wrong.
    ],
)
def test_the_streak_counts_days_in_a_row(days, today, streak):
    progress = Progress()
    for day in days:
        progress = progress.with_daily(MONDAY + timedelta(day))
    assert progress.streak_on(MONDAY + timedelta(today)) == streak


@pytest.mark.parametrize(
    "text", ['{"deck": "red"}', '{"stakes": 1}', '{"gains": {"badges": ["x"]}}', '{"runs": "1"}']
)
def test_progress_that_cannot_be_used_is_refused_on_reading(text):
    with pytest.raises(BadDocument):
        PROGRESS.read(text)
