from dataclasses import replace
from datetime import date, timedelta

import msgspec
import pytest

from blackjack_game.arcade import initials, saves
from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.edition1 import bots
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.saves import Attempt, Board, Saves
from blackjack_game.arcade.scores import Entry
from tests.storage.playing import untyped
from tests.storage.saving import launch  # noqa: F401

MONDAY, TUESDAY = date(2030, 1, 7), date(2030, 1, 8)
BOARD = Board.EDITION_1


@pytest.fixture
def reopen(launch):  # noqa: F811
    return lambda: Saves(launch())


def finish(kept, name, points, day=MONDAY):
    kept.add(BOARD, Entry.of(Run(1, Part.OVER, lives=0, points=points), day, name))


def attempt(seed):
    return Attempt(Run(seed), True)


def names(entries):
    return [entry.initials for entry in entries]


def test_every_state_of_a_run_is_stored_whole(reopen):
    kept, run, parts = reopen(), Run(5), set()
    while run.part is not Part.OVER:
        if run.part is Part.HAND:
            run = bots.play_hand(run, BOTS["casual"])
        else:
            run = run.picked(run.offer[0]) if run.part is Part.PERKS else run.onward()
        kept.keep(Attempt(run, True))
        assert kept.load().run == run
        parts.add(run.part)
    assert parts == set(Part)
    assert reopen().load() == Attempt(run, True)


def test_only_a_first_attempt_is_ranked_even_if_it_was_abandoned(reopen):
    kept = reopen()
    assert kept.begin(attempt(5)).ranked
    kept.abandon()
    kept.clear_scores()
    assert [reopen().begin(attempt(seed)).ranked for seed in (5, 6, 6)] == [0, 1, 0]


def test_the_seeds_played_longest_ago_are_forgotten(reopen, monkeypatch):
    monkeypatch.setattr(saves, "MOST_SEEN", 2)
    kept = reopen()
    for seed in (1, 2, 1, 3):
        kept.begin(attempt(seed))
    assert [kept.has_seen(Code(1, seed)) for seed in (1, 2, 3)] == [True, False, True]


@pytest.mark.parametrize(
    "damage",
    [{"floor": 9}, {"part": "lunch"}, {"perks": ["wings"]}, {"plays": [["insure", 0, None]] * 2}],
)
def test_a_run_that_cannot_be_played_is_not_offered(launch, damage, caplog):  # noqa: F811
    store, data = launch(), msgspec.to_builtins(Attempt(Run(5, Part.HAND), True))
    store.put(untyped(saves.RUN.key), {**data, "run": data["run"] | damage})
    assert Saves(store).load() is None
    assert "cannot be read: arcade.run" in caplog.text
    assert "Not restored: Arcade Run progress" in store.notices()[0]


def test_a_list_keeps_the_best_ten_and_the_earlier_of_equals_leads(reopen):
    kept = reopen()
    for place, points in enumerate([500, 900, 500, 100, 200, 300, 400, 600, 700, 800, 150, 150]):
        finish(kept, "ABCDEFGHIJKL"[place], points)
    listed = reopen().scores(BOARD, MONDAY)
    assert "".join(names(listed.all_time)) == "".join(names(listed.today)) == "BJIHACGFEK"
    newcomers = [Entry("NEW", points, 1, False, "D", "") for points in (901, 900, 151, 150)]
    assert [listed.with_entry(new).places(new)[0] for new in newcomers] == [0, 1, 9, None]


def test_todays_list_starts_afresh_each_day(reopen):
    kept = reopen()
    finish(kept, "MON", 900)
    assert kept.scores(BOARD, TUESDAY).today == ()
    finish(kept, "TUE", 100, TUESDAY)
    listed = kept.scores(BOARD, TUESDAY)
    assert (names(listed.all_time), names(listed.today)) == (["MON", "TUE"], ["TUE"])
    assert [listed.rival(points).initials for points in (50, 100, 101)] == ["TUE", "TUE", "MON"]
    assert listed.rival(901) is None


def test_listing_a_run_takes_it_out_of_the_save(reopen):
    kept = reopen()
    run = replace(kept.begin(attempt(5)).run, part=Part.OVER)
    kept.add(BOARD, Entry.of(run, MONDAY))
    kept.sign(BOARD, Entry.of(run, MONDAY), "ANN")
    kept = reopen()
    assert (kept.load(), kept.initials, len(kept.scores(BOARD, MONDAY).all_time)) == (
        None,
        "ANN",
        1,
    )
    kept.clear_scores()
    assert reopen().scores(BOARD, MONDAY) == ((), ())


def test_a_score_of_nothing_is_not_listed(reopen):
    finish(reopen(), "NIL", 0)
    assert reopen().scores(BOARD, MONDAY) == ((), ())


def test_moving_the_date_and_back_loses_no_list(reopen):
    kept = reopen()
    for name, day in (("MON", MONDAY), ("TUE", TUESDAY), ("AGN", MONDAY)):
        finish(kept, name, 100, day)
    kept = reopen()
    assert [names(kept.scores(BOARD, day).today) for day in (MONDAY, TUESDAY)] == [
        ["MON", "AGN"],
        ["TUE"],
    ]


def test_the_days_played_longest_ago_are_forgotten_whatever_their_dates(reopen):
    kept = reopen()
    for days in range(saves.MOST_DAYS):
        finish(kept, "FUT", 100, date(2099, 1, 1) + timedelta(days))
    finish(kept, "MON", 100)
    finish(kept, "TUE", 100, TUESDAY)
    boards = kept.boards()
    assert len(boards) == 1 + saves.MOST_DAYS
    assert "day-2030-01-07" in boards and "day-2099-01-02" not in boards


def test_typed_initials_keep_only_plain_letters_and_digits():
    assert initials.letters_in("é-ñ 7\n€") == "EN7"


@pytest.mark.parametrize(("text", "blocked"), [("ASS", 1), ("A55", 1), ("5EX", 1), ("ANN", 0)])
def test_the_block_list_sees_through_digits(text, blocked):
    assert initials.is_blocked(text, initials.BLOCKED) == blocked
