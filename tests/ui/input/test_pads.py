import pygame
import pytest

from blackjack_game.ui.input import claims, pads
from tools.devices import PLAYSTATION, Gamepad, Joystick

LOW_CARDS = "2H 2S 6D 3H 3S 9C 2C 2D 3C 3D 4H 4S 10H 10S"


@pytest.fixture
def table(launch_game):
    """Ann and Ben, with Ann to decide."""
    game = launch_game((320, 180))
    game.sit(LOW_CARDS, names=("Ann", "Ben"))
    game.clicks("deal")
    return game


def cards(game):
    return [len(seat.hands[0].cards) for seat in game.stage.view.seats]


def tap(pad, name):
    pad.tap(name)
    pad.driver.settle()


@pytest.mark.parametrize("kind", [Gamepad, Joystick])
def test_a_pad_plugged_in_mid_hand_plays_at_once(kind, table):
    pad = kind(table)
    assert table.app.pad_news.text == "Pad 1 is ready."
    tap(pad, "x")
    assert cards(table) == [3, 2]


def test_a_pad_announced_twice_is_one_pad(table):
    pad = Gamepad(table)
    pad.announce()
    assert table.app.controls.pads.numbers == [1]


def test_a_pad_that_shows_as_two_presses_once(game):
    one, other = Gamepad(game), Gamepad(game)
    game.top.focus = game.top.widgets[0].id
    game.frame(*one.events("right"), *other.events("right"))
    assert game.top.focus == game.top.widgets[1].id


def test_a_pad_that_is_gone_before_it_is_opened_is_passed_over(game):
    game.app.controls.pads.start()
    game.frame(pygame.event.Event(pygame.JOYDEVICEADDED, device_index=99))
    assert game.app.controls.pads.open is pads.open_device
    assert game.app.controls.pads.numbers == []


def test_unplugging_lets_go_of_the_stick(game):
    pad = Gamepad(game)
    pad.tilt(0, 1)
    pad.unplug()
    focus = game.top.focus
    game.run(1)
    assert (game.top.focus, game.app.pad_news.text) == (focus, "Pad 1 is unplugged.")


def test_the_last_events_of_an_unplugged_pad_do_nothing(table):
    pad = Gamepad(table)
    pad.unplug()
    pad.unplug()
    tap(pad, "x")
    assert cards(table) == [2, 2]


@pytest.mark.parametrize("kind", [Gamepad, Joystick])
def test_a_trembling_stick_moves_once_and_a_held_one_repeats(kind, game):
    pad, ids = kind(game), [widget.id for widget in game.top.widgets]
    game.top.focus = ids[0]
    for value in (0.3, 0.65, 0.55, 0.65, 0.5, 0.7):
        pad.tilt(0, value)
    assert game.top.focus == ids[1]
    game.frame(dt=0.45)
    assert game.top.focus == ids[2]


def test_a_held_hit_button_takes_one_card(table):
    table.frame(*Gamepad(table).events("x")[:2])
    table.run(5)
    assert cards(table) == [3, 2]


def test_a_lone_pad_plays_for_every_seat(table):
    pad = Gamepad(table)
    tap(pad, "b")
    tap(pad, "x")
    assert cards(table) == [2, 3]


def test_a_seat_claims_the_pad_that_moves_for_it(table):
    anns, bens = Gamepad(table), Gamepad(table)
    anns.tap("x")
    assert table.app.pad_news.text == "Pad 1 now plays for Ann."
    table.settle()
    tap(bens, "x")
    assert (cards(table), table.status) == ([3, 2], "This is for Ann to decide, on pad 1.")
    tap(anns, "b")
    tap(bens, "x")
    tap(anns, "x")
    assert cards(table) == [3, 3]


def test_a_claim_keeps_out_neither_the_keyboard_nor_the_menu(table):
    anns, bens = Gamepad(table), Gamepad(table)
    tap(anns, "x")
    table.keys("h")
    assert cards(table) == [4, 2]
    tap(bens, "start")
    assert table.top.widget("resume")


def test_a_pad_that_comes_back_with_a_new_id_keeps_its_seat(table):
    other, anns = Gamepad(table), Gamepad(table, PLAYSTATION)
    tap(anns, "x")
    anns.unplug()
    other.unplug()
    anns.plug()
    other.plug()
    tap(other, "x")
    assert (cards(table), table.status) == ([3, 2], "This is for Ann to decide, on pad 2.")
    tap(anns, "x")
    assert cards(table) == [4, 2]


def test_a_stranger_does_not_take_the_number_of_a_sleeping_pad(table):
    anns, bens = Gamepad(table, PLAYSTATION), Gamepad(table)
    tap(anns, "x")
    anns.unplug()
    Gamepad(table)
    anns.plug()
    assert table.app.pad_news.text == "Pad 1 is ready."
    tap(bens, "x")
    tap(anns, "x")
    assert cards(table) == [4, 2]


def test_another_pad_takes_over_from_one_that_is_unplugged(table):
    anns, bens = Gamepad(table), Gamepad(table)
    tap(anns, "x")
    anns.unplug()
    tap(bens, "x")
    assert cards(table) == [4, 2]


def test_another_pad_takes_over_from_one_that_stays_silent(table):
    anns, bens = Gamepad(table), Gamepad(table)
    tap(anns, "x")
    tap(bens, "x")
    table.frame(dt=claims.PATIENCE)
    tap(bens, "x")
    assert cards(table) == [4, 2]


def test_pads_are_shared_out_in_the_menu(table):
    first, second = Gamepad(table), Gamepad(table)
    second.presses("menu pads seat-1")
    first.presses("seat-2 done resume")
    assert [table.stage.claims.pad_of(seat) for seat in (1, 2)] == [2, 1]
    second.presses("menu pads seat-1")
    assert table.stage.claims.pad_of(1) is None


def test_the_pads_menu_follows_a_pad_that_is_unplugged(table):
    first, second = Gamepad(table), Gamepad(table)
    second.presses("menu pads seat-1")
    second.unplug()
    assert list(table.widget("seat-1").options) == [None, 1]
    first.presses("done resume hit")
    assert cards(table) == [3, 2]
