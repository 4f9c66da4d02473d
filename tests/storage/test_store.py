from dataclasses import replace

import pytest

from blackjack_game.engine import TABLES, Move
from blackjack_game.sitting.log import Clear, Join, Leave, Player, StartOver
from blackjack_game.sitting.names import BadName
from blackjack_game.sitting.table import Table
from blackjack_game.storage.career import CHART_POINTS, Account, Career
from blackjack_game.storage.settings import Settings
from blackjack_game.storage.store import StillPlaying
from tests.storage.playing import (
    BLACKJACK,
    CREDITS,
    LOSS,
    PUSH,
    VEGAS,
    WIN,
    audit,
    deal,
    finish,
    play,
    play_at_random,
    resume,
    sit,
    sql,
    untyped,
)


def test_a_bankroll_follows_its_player_across_tables_and_launches(launch, tmp_path):
    play(launch(), "Zoë", BLACKJACK, dollars=5)
    play(launch(), "ZOË", LOSS, table=Table.built_in("five-card"))
    assert launch().players() == [Player("Zoë", 99_750)]
    assert audit(tmp_path) == {"Zoë": 99_750}


def test_looking_a_name_up_does_not_save_it(launch):
    assert launch().player(" Ann ") == Player("Ann", 100_000)
    assert launch().players() == []


def test_players_come_most_recent_first(launch):
    for name in ("Ann", "Bob", "Cy", "Bob"):
        play(launch(), name, WIN)
    assert [player.name for player in launch().players()] == ["Bob", "Cy", "Ann"]


@pytest.mark.parametrize("name", TABLES)
def test_an_open_round_resumes_with_the_same_shoe(launch, tmp_path, name):
    sitting = sit(launch(), "Ann", "Bob", table=Table.built_in(name), seed=2**63 - 1)
    play_at_random(sitting, 3)
    while not sitting.view.moves:
        if deal(sitting, 5) and not sitting.view.moves:
            sitting.submit(Clear())
    store = launch()
    resumed = resume(store, "BOB")
    assert resumed.view == sitting.view
    for each in (sitting, resumed):
        finish(each)
        each.submit(Clear())
        play_at_random(each, 2)
    assert resumed.players == sitting.players
    assert launch().open_log() is None
    assert audit(tmp_path) == {player.name: player.bankroll for player in sitting.players}


def test_a_round_that_ended_is_not_played_again_from_the_same_seed(launch):
    sitting = sit(launch(), "Ann", seed=3)
    deal(sitting)
    finish(sitting)
    store = launch()
    assert store.open_log(["Ann"]) is None
    assert sit(store, "Ann", seed=3).players[0].bankroll == sitting.players[0].bankroll != 100_000
    assert len(store.history()) == 1


def test_several_sittings_can_each_have_an_open_round(launch):
    for name in ("Ann", "Bob"):
        deal(sit(launch(), name))
    play(launch(), "Cy", WIN, table=Table.built_in("downtown"))
    store = launch()
    assert store.last_log().table.name == "downtown"
    assert store.open_log().players[0].name == "Bob"
    assert store.open_log(["Cy", "ann"]).players[0].name == "Ann"
    assert store.open_log(["Cy"]) is None
    finish(resume(store))
    assert launch().open_log().players[0].name == "Ann"


def test_joining_saves_a_player_and_leaving_keeps_the_bankroll(launch, tmp_path):
    sitting = play(launch(), "Ann", WIN)
    sitting.submit(Join("Bob"))
    sitting.submit(Leave(1))
    assert [player.name for player in launch().last_log().players] == ["Bob"]
    assert audit(tmp_path) == {"Ann": 101_000, "Bob": 100_000}


def test_rounds_for_fun_are_tallied_and_move_no_money(launch, tmp_path):
    play(launch(), "Ann", WIN, WIN, table=VEGAS.played_for_fun(True))
    store = launch()
    assert (store.account("Ann").career.wins, store.history()[0].table.for_fun) == (2, True)
    assert sql(tmp_path, "SELECT kind, amount FROM ledger") == [("opening", 100_000)]
    assert audit(tmp_path) == {"Ann": 100_000}


def test_the_ledger_shows_what_a_start_over_added(launch, tmp_path):
    play(launch(), "Ann", LOSS, LOSS, dollars=499).submit(StartOver(1))
    assert launch().account("Ann").career.start_overs == 1
    assert sql(tmp_path, "SELECT kind, amount FROM ledger")[-1] == ("start_over", 99_800)
    assert audit(tmp_path) == {"Ann": 100_000}


def test_pruning_carries_the_balance_forward_and_keeps_the_totals(launch, tmp_path):
    play(launch(keep_rounds=10), "Cy", WIN)
    sitting = sit(launch(keep_rounds=10), "Ann", "Bob")
    play_at_random(sitting, 40)
    store = launch()
    assert [past.id for past in store.history(limit=99)] == list(range(41, 31, -1))
    assert store.account("Ann").career.rounds == 40
    assert store.round(1) is None
    assert sql(tmp_path, "SELECT count(*) FROM ledger WHERE kind = 'carried'") == [(3,)]
    assert audit(tmp_path) == {"Cy": 101_000} | {p.name: p.bankroll for p in sitting.players}


def test_a_career_counts_what_happened(launch):
    play(launch(), "Ann", WIN, PUSH, BLACKJACK, WIN, LOSS, LOSS, WIN)
    account = launch().account("Ann")
    career = account.career
    assert (career.rounds, career.wins, career.pushes, career.losses) == (7, 4, 1, 2)
    assert (career.blackjacks, career.best_streak, career.peak) == (1, 3, 103_500)
    dollars = [1000, 1010, 1010, 1025, 1035, 1025, 1015, 1025]
    assert account.chart() == list(enumerate(100 * each for each in dollars))


def test_a_long_chart_is_thinned_evenly_and_ends_at_the_present():
    career = Career.opening(0)
    for played in range(1, 5001):
        career = career.paid(1, played)
    points = Account(1, "Ann", 5000, 0, career).chart()
    assert CHART_POINTS / 2 < len(points) <= CHART_POINTS + 1
    assert all(played == cents for played, cents in points)
    assert (points[0], points[-1]) == ((0, 0), (5000, 5000))


def test_history_pages_through_stored_and_queued_rounds_alike(launch):
    play(launch(), "Ann", WIN, LOSS)
    play(launch(), "Bob", PUSH)
    store = launch()
    play(store, "Ann", WIN, WIN)
    assert [past.id for past in store.history(limit=4)] == [5, 4, 3, 2]
    assert [past.id for past in store.history("ann", before=5)] == [4, 2, 1]
    assert [past.id for past in store.history("ann", after=1, limit=2)] == [4, 2]
    assert store.history("Nobody") == []
    assert store.round(2).nets == (-1000,)


def test_a_rename_reaches_the_open_round_the_history_and_the_documents(launch, tmp_path):
    store = launch()
    play(store, "Ann", WIN)
    store.put(untyped("coach"), [1], player="Ann")
    deal(sit(store, "Ann", "Bob"))
    with pytest.raises(BadName, match="already taken"):
        store.rename("Ann", "BOB")
    store.rename("Ann", "ANN")
    store.rename("Ann", "Анна")
    store = launch()
    assert store.history()[0].record.seats[0].name == "Анна"
    assert (
        store.get(untyped("coach"), player="анна"),
        store.get(untyped("coach"), player="Ann"),
    ) == ([1], None)
    finish(resume(store, "Анна"))
    store.close()
    assert audit(tmp_path).keys() == {"Анна", "Bob"}


def test_deleting_a_player_keeps_only_the_rounds_that_were_shared(launch, tmp_path):
    store = launch()
    play(store, "Ann", WIN)
    play_at_random(sit(store, "Ann", "Bob"), 1)
    play(store, "Ann", WIN)
    store.put(untyped("coach"), [1], player="Ann")
    store.delete("ann")
    assert [past.id for past in store.history()] == [2]
    store = launch()
    assert [seat.name for seat in store.history()[0].record.seats] == ["Ann", "Bob"]
    assert audit(tmp_path).keys() == {"Bob"}
    play(store, "Ann", PUSH)
    assert [past.id for past in store.history("Ann")] == [4]
    assert (store.player("Ann").bankroll, store.get(untyped("coach"), player="Ann")) == (
        100_000,
        None,
    )
    store.delete("Bob").wait()
    assert sql(tmp_path, "SELECT id FROM rounds") == [(4,)]


def test_deleting_a_player_cannot_spare_another_a_bad_hand(launch):
    store = launch()
    deal(sit(store, "Ann", "Bob"))
    with pytest.raises(StillPlaying, match="Finish it first"):
        store.delete("Ann")
    assert Move.HIT in resume(launch(), "Ann").view.moves


def test_settings_are_remembered_and_missing_ones_take_their_default(launch):
    chosen = replace(Settings(), music_volume=5, full_screen=False, dealer_waits="never")
    launch().save_settings(chosen)
    assert launch().settings == chosen
    launch().put(untyped("settings"), {"speed": "fast", "unheard_of": 1})
    store = launch()
    assert (store.settings, store.notices()) == (Settings(speed="fast"), [])


def test_documents_are_copies_and_go_in_together_or_not_at_all(launch):
    store, game, gone = launch(), untyped("game"), untyped("gone")
    store.put_all(CREDITS.change(3), game.change({"moves": []}), gone.change(1))
    store.put(gone, None)
    store.get(game)["moves"].append("hit")
    with pytest.raises(TypeError):
        store.put_all(CREDITS.change(2), game.change(object()))
    with pytest.raises(ValueError, match="Expected `int`"):
        store.put(CREDITS, "two")
    for each in (store, launch()):
        assert [each.get(document) for document in (CREDITS, game, gone)] == [
            3,
            {"moves": []},
            None,
        ]
