"""Continue, the players, the history and the notices, pressed as a player would."""

import threading

import pygame

from blackjack_game.engine import Phase
from blackjack_game.menus.bankroll_chart import levels
from blackjack_game.sitting.table import Table
from blackjack_game.storage.folder import SAVE
from blackjack_game.storage.store import Store
from blackjack_game.storage.writer import Writer
from tools.past_play import leave_a_round_open, play_rounds


def listed(game):
    return [int(w.id.removeprefix("round-")) for w in game.top.widgets if w.id.startswith("round-")]


def test_continue_resumes_the_hand_that_was_quit(launch_game):
    game = launch_game(players=("Ann",))
    game.keys("return")
    before = game.stage.view
    assert before.moves
    game = launch_game(seed=99)
    assert game.top.focus == "continue"
    game.keys("return")
    assert game.stage.view == before
    game.keys("s")
    assert launch_game().top.widget("continue") is None


def test_an_open_round_is_finished_before_another_table_is_joined(launch_game):
    launch_game(players=("Ann",)).keys("return")
    game = launch_game(players=("ANN",), table=Table.built_in("riviera"))
    assert (game.stage.sitting.table.name, game.showing) == ("vegas", "PlayerTurn")
    game.keys("s return")
    assert (game.stage.sitting.table.name, game.showing) == ("riviera", "Betting")
    assert game.stage.view.seats[0][:2] == game.app.store.player("ann")[:2]


def test_on_a_stalled_disk_the_bet_is_taken_at_once_and_its_cards_wait(launch_game, monkeypatch):
    game = launch_game(players=("Ann",))
    game.settle()
    commit, disk = Writer._commit, threading.Event()
    monkeypatch.setattr(Writer, "_commit", lambda writer: disk.wait(20) and commit(writer))
    game.key(pygame.K_RETURN)
    for _ in range(3):
        game.frame(dt=2)
    assert game.showing == "Deal" and not game.stage.view.seats[0].hands[0].cards
    disk.set()
    game.settle()
    assert len(game.stage.view.seats[0].hands[0].cards) == 2


def test_a_seat_is_filled_from_the_saved_players(game):
    for name in ("Cy", "Bob", "Ann"):
        play_rounds(game.app.store, [name], 1)
    game.clicks("tables table-vegas count-2 pick-2 player-Ann")
    assert game.status == "Ann already has a seat."
    game.clicks("player-Cy")
    assert game.top.names == ["Ann", "Cy"]


def test_a_player_is_added_renamed_and_deleted_after_a_confirmation(game):
    store = game.app.store
    play_rounds(store, ["Ann"], 1)
    game.clicks("menu players new-player")
    game.type("Bob")
    game.clicks("ok player-Bob rename")
    game.type("ANN")
    game.clicks("ok")
    assert game.status == "The name ANN is already taken."
    game.type("a")
    game.clicks("ok")
    assert game.top.title == "ANNa"
    game.clicks("delete")
    game.keys("return")
    assert [player.name for player in store.players()] == ["ANNa", "Ann"]
    game.clicks("delete confirm")
    assert [player.name for player in store.players()] == ["Ann"]
    assert (game.showing, game.top.widget("player-ANNa")) == ("Roster", None)


def test_a_player_in_a_shared_round_cannot_be_deleted(game):
    leave_a_round_open(game.app.store, ["Ann", "Bob"])
    game.clicks("menu players player-Bob delete")
    assert "unfinished round" in game.status


def test_the_statistics_give_the_career(game):
    play_rounds(game.app.store, ["Ann"], 60, bet=50)
    game.clicks("menu players player-Ann")
    assert game.top.spoken() == (
        "Bankroll: $1,125. Rounds: 60. Blackjacks: 5. Best streak: 5. Peak bankroll: $1,300. "
        "Wins: 27. Pushes: 4. Losses: 29."
    )


def test_the_charts_rules_are_round_and_enclose_the_line():
    assert list(levels(95_000, 130_000)) == [90_000, 100_000, 110_000, 120_000, 130_000]
    assert list(levels(100_000, 100_000)) == [100_000, 100_100]
    assert list(levels(250, 100_050)) == [0, 50_000, 100_000, 150_000]


def test_the_history_pages_jumps_and_picks_a_player(launch_game):
    store = launch_game().app.store
    play_rounds(store, ["Bob"], 2)
    play_rounds(store, ["Ann"], 10)
    game = launch_game()
    game.clicks("menu history older")
    assert listed(game) == [7, 6, 5, 4, 3]
    game.clicks("older older")
    assert (listed(game), game.status) == ([2, 1], "There are no older rounds.")
    game.clicks("go-to")
    game.type("#4")
    game.clicks("ok")
    assert (listed(game), game.top.focus) == ([4, 3, 2, 1], "round-4")
    game.clicks("newer")
    assert listed(game) == [9, 8, 7, 6, 5]
    game.top.focus = "whose"
    game.keys("right right")
    assert listed(game) == [2, 1]


def test_a_past_round_replays_step_by_step_and_changes_nothing(game):
    store = game.app.store
    play_rounds(store, ["Ann", "Bob"], 2, Table.built_in("game-21").played_for_fun(True))
    before = store.accounts()
    game.clicks("menu history")
    game.click("round-2")
    for cards in (1, 2):
        game.click("step")
        game.run(6, rate=1)
        assert sum(len(hand.cards) for s in game.stage.view.seats for hand in s.hands) == cards
    game.click("play")
    game.until(lambda: game.stage.view.phase is Phase.RESULT)
    assert game.stage.view.seats == store.round(2).record.play().view.seats
    assert not game.stage.decor.stakes.has_money
    game.settle()
    game.clicks("done")
    assert (listed(game), store.accounts()) == ([2, 1], before)


def test_the_player_is_told_of_a_restored_save(launch_game, tmp_path):
    play_rounds(launch_game().app.store, ["Ann"], 1)
    launch_game().app.store.close()
    (tmp_path / "data" / SAVE).write_bytes(b"")
    game = launch_game(players=("Ann",))
    assert "The save was damaged" in game.top.text


def test_a_game_that_is_not_saving_says_so_and_keeps_saying_so(launch_game, tmp_path):
    def top_edge(game):
        game.settle()
        return game.pixels()[: 800 * 4 * 16]

    first = Store(tmp_path / "data")
    game = launch_game(players=("Ann",))
    assert "not saving" in game.top.text
    game.clicks("ok")
    badged = top_edge(game)
    game.keys("return s")
    assert game.showing == "Result"
    first.close()
    assert top_edge(launch_game(players=("Ann",))) != badged


def test_settings_are_there_after_a_relaunch(launch_game):
    game = launch_game()
    before = game.app.settings
    names = ["effects_volume", "music_volume", "speed", "dealer_waits", "card_back"]
    game.clicks("menu settings")
    for name in names:
        game.top.focus = name
        game.key(pygame.K_LEFT)
    after = launch_game().app.settings
    assert [name for name in names if getattr(after, name) == getattr(before, name)] == []
