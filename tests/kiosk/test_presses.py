"""A credit is spent only by a fresh, deliberate press, and only a real coin is booked as one."""

from dataclasses import replace

import pygame
import pytest

from blackjack_game.arcade.climb import floors, shop
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.saves import Board
from blackjack_game.kiosk import pin
from tests.kiosk.playing import play_until, skip_to_last_hand

Event = pygame.event.Event
pytestmark = pytest.mark.usefixtures("no_pixels")


def move_mouse(game, x, y, dt=0.0):
    game.frame(Event(pygame.MOUSEMOTION, pos=(x, y), rel=(1, 0), buttons=(0, 0, 0)), dt=dt)


def tap_way_on(game):
    game.click(next(id for id in ("again", "done", "go-on", "new-game") if game.top.widget(id)))


MASHES = {
    "enter": lambda game: game.key(pygame.K_RETURN),
    "start": lambda game: game.key(pygame.K_1),
    "mouse": tap_way_on,
}


@pytest.mark.parametrize(
    ("choice", "mash", "gap"),
    [
        ("arcade", "enter", 0.4),
        ("arcade", "start", 1),
        ("arcade", "mouse", 1),
        ("quick-play", "enter", 1.9),
        ("quick-play", "start", 0.4),
        ("quick-play", "mouse", 1),
    ],
)
def test_mashing_past_the_end_of_a_game_spends_nothing_and_enters_no_initials(
    cabinet, choice, mash, gap
):
    game = cabinet(free_play=False, rounds=1, key_map="cabinet")
    game.keys("5 5")
    game.clicks(choice)
    if choice == "arcade":
        skip_to_last_hand(game)
    play_until(game, lambda: game.showing == ("Finish" if choice == "arcade" else "Result"))
    for _ in range(round(30 / gap)):
        game.frame(dt=gap)
        MASHES[mash](game)
    assert game.till.credits == 1 and "for a moment" in game.status
    listed = game.kiosk.cabinet.games[0].saves.scores(Board.KIOSK, game.till.today()).all_time
    assert [entry.initials for entry in listed] == ["???"] * (choice == "arcade")
    game.frame(dt=2)
    MASHES[mash](game)
    assert (game.till.credits, game.till.playing) == (0, True)


def test_a_press_too_many_on_leaving_the_operators_menu_spends_nothing(cabinet):
    game = cabinet(free_play=False)
    game.keys("5 f2")
    game.key(pygame.K_RETURN)
    game.frame(dt=1)
    game.key(pygame.K_RETURN)
    assert (game.showing, game.till.credits) == ("KioskTitle", 1)


@pytest.mark.parametrize(
    ("focus", "mode"),
    [
        ("language-de", "ClimbMode"),
        ("how-to-play", "ClimbMode"),
        ("tables", "ClimbMode"),
        ("quick-play", "WalkUp"),
    ],
)
def test_start_1_starts_a_game_for_one_whatever_has_the_focus(cabinet, focus, mode):
    game = cabinet(key_map="cabinet")
    game.top.focus = focus
    game.keys("1")
    assert (type(game.mode).__name__, game.app.settings.language) == (mode, "system")


def test_start_1_buys_one_seat_where_four_are_chosen(cabinet):
    game = cabinet(free_play=False, key_map="cabinet")
    game.keys("5 5 5 5")
    game.clicks("tables seats-4")
    game.top.focus = "table-1"
    game.keys("1")
    sitting = game.stage.sitting
    assert (sitting.table.name, len(sitting.players), game.till.credits) == ("downtown", 1, 3)


def test_in_a_game_start_only_deals_and_continues(cabinet):
    game = cabinet(free_play=False, key_map="cabinet")
    game.keys("5 5")
    game.clicks("quick-play")
    game.top.focus = "menu"
    game.keys("1")
    assert game.showing == "PlayerTurn"
    before, game.top.focus = game.stage.sitting.view, "hit"
    game.keys("1 2")
    game.clicks("menu")
    game.top.focus = "end-game"
    game.keys("1")
    assert (game.showing, game.stage.sitting.view, game.till.credits) == ("KioskPause", before, 1)


def test_start_deals_with_the_chosen_dealer_and_leaves_a_shop_without_buying(cabinet):
    game = cabinet(key_map="cabinet")
    game.keys("1")
    run = floors.chosen(game.mode.run, game.top.rivals[0])
    game.mode.go_on(shop.stocked(replace(run, part=Part.SHOP, coins=20)))
    game.settle()
    game.keys("1 right")
    assert (game.showing, game.mode.run.coins) == ("DealerChoice", 20)
    second = game.top.rivals[1]
    game.keys("1")
    assert (game.mode.run.floor, game.mode.run.dealer) == (1, second)


@pytest.mark.parametrize("key_map", ["desktop", "cabinet"])
def test_no_digit_of_a_pin_is_booked(cabinet, key_map):
    game = cabinet(free_play=False, key_map=key_map)
    pin.save("156789", game.app.store.data_dir)
    game.keys("f2")
    assert game.status == "Insert no coins now: they would count as digits."
    game.keys("1 5 6 7 8 9 return")
    assert (game.showing, game.till.credits, game.till.takings.days) == ("OperatorMenu", 0, {})


def test_a_coin_key_that_is_no_digit_counts_at_the_pin_pad_which_soon_closes(cabinet):
    game = cabinet(free_play=False)
    pin.save("1234", game.app.store.data_dir)
    game.keys("f2 insert")
    assert (game.showing, game.till.credits) == ("PinPad", 1)
    game.frame(dt=15)
    game.keys("5")
    assert (game.showing, game.till.credits) == ("KioskTitle", 2)


def test_the_input_test_books_nothing(cabinet):
    game = cabinet(free_play=False, key_map="cabinet")
    game.kiosk.operator.unlock()
    game.clicks("trial")
    game.keys("5 6 7 8 9 1 2")
    assert (game.showing, game.till.credits, game.till.takings.days) == ("InputTest", 0, {})


@pytest.mark.parametrize("path", [lambda n: n % 2, lambda n: n], ids=["jitter", "drift"])
def test_a_pointer_that_moves_by_itself_keeps_nothing_alive(cabinet, path):
    game = cabinet()
    game.clicks("quick-play")
    for step in range(130):
        move_mouse(game, 100 + path(step), 100, dt=0.5)
    assert game.kiosk.cabinet.attracting and not pygame.mouse.get_visible()
    move_mouse(game, 300, 200)
    assert game.showing == "KioskTitle"
