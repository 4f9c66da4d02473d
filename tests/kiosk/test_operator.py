from datetime import timedelta

import pygame

from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import INITIALS, Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.kiosk import pin
from blackjack_game.kiosk.config import Config

Event = pygame.event.Event


def test_without_a_pin_it_stays_shut_and_says_how_to_set_one(cabinet):
    game = cabinet()
    game.keys("f2")
    assert "blackjack pin" in " ".join(game.top.text.split())
    game.keys("return")
    assert game.showing == "KioskTitle"


def test_a_long_press_in_a_corner_asks_for_the_pin(cabinet):
    game = cabinet()
    pin.save("1234", game.app.store.data_dir)

    def hold(x, y, seconds):
        finger = {"x": x, "y": y, "finger_id": 1, "touch_id": 1}
        game.frame(Event(pygame.FINGERDOWN, finger))
        game.frame(dt=seconds)
        game.frame(Event(pygame.FINGERUP, finger))
        game.frame(dt=4)
        return game.showing

    assert hold(0.02, 0.02, 2) == hold(0.5, 0.02, 4) == "KioskTitle"
    game.frame(dt=20)
    assert hold(0.98, 0.98, 3) == "PinPad"
    game.clicks("digit-1 digit-2 digit-9 erase digit-3 digit-4 ok")
    assert game.showing == "OperatorMenu"


def test_the_keypad_is_a_coin_door_except_while_it_types_the_pin(cabinet):
    game = cabinet(key_map="cabinet", free_play=False)
    pin.save("5078", game.app.store.data_dir)
    game.key(pygame.K_KP_5)
    for key in (pygame.K_F2, pygame.K_KP_5, pygame.K_KP_0, pygame.K_KP_7, pygame.K_KP_8):
        game.key(key)
    game.key(pygame.K_KP_ENTER)
    assert (game.showing, game.till.credits) == ("OperatorMenu", 1)


def test_a_stick_and_one_button_enter_the_pin(cabinet):
    game = cabinet(key_map="cabinet")
    pin.save("5566", game.app.store.data_dir)
    game.keys("f2 return return right return return down down return")
    assert game.showing == "OperatorMenu"


def test_wrong_tries_are_slowed_down(cabinet):
    game = cabinet()
    pin.save("1234", game.app.store.data_dir)
    game.keys("f2 1 return 2 return 3 return")
    game.type("1234")
    game.key(pygame.K_RETURN)
    assert (game.showing, game.status) == ("PinPad", "Wrong PIN. Try again in 4 seconds.")
    game.frame(dt=4)
    game.keys("1 2 3 4 return")
    assert game.showing == "OperatorMenu"


def test_changes_take_effect_at_once_and_outlast_a_restart(operator, cabinet):
    game = operator(tables=("riviera", "vegas"))
    game.clicks("pricing free_play")
    game.keys("down right escape")
    game.clicks("cabinet")
    game.top.focus = "countdown"
    game.keys("right escape")
    game.clicks("games arcade_run table-vegas table-riviera")
    assert game.status == "At least one game must stay on."
    game.clicks("back cabinet attract_sound back looks")
    game.keys("down down down right")
    game.keys("f2 5")
    assert game.till.credits == 1 and not game.top.widget("arcade")
    game = cabinet(tables=("riviera", "vegas"))
    assert game.kiosk.cabinet.config == Config(
        free_play=False,
        credits_per_seat=2,
        countdown=20,
        arcade_run=False,
        tables=("riviera",),
        attract_sound=True,
    )
    assert game.app.settings.card_back == "midnight"


def test_it_pauses_a_game_and_closes_by_itself(operator):
    game = operator()
    game.keys("f2")
    game.frame(dt=2)
    game.clicks("quick-play")
    game.keys("f2 1 2 3 4 return")
    game.clicks("books")
    game.frame(dt=110)
    assert game.showing == "BooksPage"
    game.frame(dt=10)
    assert game.showing == "Betting"
    game.app.host.go_home()
    assert game.till.takings.totals["play_seconds"] < 10


def test_the_books_are_exported_or_it_says_why_not(operator, tmp_path):
    game = operator(free_play=False, export_folder=str(tmp_path / "usb"))
    game.keys("5 5")
    game.clicks("books export")
    assert "No such file" in game.top.text
    (tmp_path / "usb").mkdir()
    game.clicks("ok export")
    row = (tmp_path / "usb/blackjack-books.csv").read_text().splitlines()[1]
    assert row.startswith(f"{game.till.today()},2,0,")


def test_the_input_test_shows_presses_and_plays_each_speaker(operator, monkeypatch):
    game = operator(key_map="cabinet")
    pans = []
    monkeypatch.setattr(game.app.audio, "play", lambda name, pan=0: pans.append(pan))
    game.clicks("trial")
    for key, shown in (("space", "Space"), ("6", "Slot 2")):
        game.keys(key)
        assert game.top.spoken().splitlines()[0] == shown
    pans.clear()
    game.clicks("left right")
    assert pans == [-1, 1]
    game.keys("space space")
    assert game.showing == "OperatorMenu"


def test_scores_and_credits_are_cleared_and_the_game_closed_only_when_confirmed(operator):
    game = operator(free_play=False)
    today = game.till.today()
    game.kiosk.cabinet.games[0].saves.add(Board.KIOSK, Entry.of(Run(1, points=500), today, "ANN"))
    game.keys("5")
    game.clicks("scores clear-scores cancel back clear-credits cancel exit cancel")
    assert (
        game.kiosk.cabinet.games[0].saves.scores(Board.KIOSK, today).all_time
        and game.till.credits
        and game.app.running
    )
    game.clicks("scores clear-scores confirm back clear-credits confirm exit confirm")
    assert not (
        game.kiosk.cabinet.games[0].saves.scores(Board.KIOSK, today).all_time
        or game.till.credits
        or game.app.running
    )


def test_one_score_is_removed_from_every_list_and_the_eleventh_moves_up(operator):
    game = operator()
    saves, today = Saves(game.app.store), game.till.today()
    for points in range(1, 11):
        saves.add(Board.KIOSK, Entry.of(Run(1, points=points), today - timedelta(1), "OLD"))
    for initials in ("BUM", "ANN", "ANN"):
        saves.add(Board.KIOSK, Entry.of(Run(1, points=500), today, initials))
    game.app.store.put(INITIALS, "BUM")
    game.clicks("scores score-0 cancel score-0 confirm score-0 confirm")
    lists = saves.scores(Board.KIOSK, today)
    assert [entry.initials for entry in lists.today] == ["ANN"]
    assert [entry.score for entry in lists.all_time] == [500, *range(10, 1, -1)]
    assert saves.initials is None


def test_the_names_reach_the_marquee_the_export_and_the_next_start(operator, cabinet):
    game = operator(free_play=False)
    game.clicks("names")
    for key, name in (("name", "../Bar 259"), ("venue", "The  Crown")):
        game.clicks(key)
        game.type(name)
        game.clicks("ok")
    game.clicks("back books export")
    assert (game.app.store.data_dir / "blackjack-books-bar-259.csv").exists()
    assert (game.till.credits, cabinet().top.spoken()) == (0, "The Crown")
