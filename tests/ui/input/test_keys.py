"""Key maps, remapping, and the hints that follow them."""

import pygame
import pytest

from blackjack_game.ui.input import keymaps, remapping
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.input.keymaps import KeyMap
from blackjack_game.ui.input.names import JOYSTICK_ORDER, BadBinding
from tests.storage.playing import untyped
from tools.devices import PLAYSTATION, SWITCH, Cabinet, Finger, Gamepad, Joystick, Keyboard

EIGHTS = "8H 9S 8D 8S 2C 2D 4H 10S 10H"
SMALL = (320, 180)


@pytest.fixture
def game(launch_game):
    return launch_game(SMALL)


def deal(game):
    game.sit(EIGHTS)
    game.clicks("deal")


def hints(game):
    return [game.top.key_hint(game.widget(id)) for id in ("hit", "stand", "double")]


def cards(game):
    return len(game.stage.view.seats[0].hands[0].cards)


def test_hints_follow_the_device_in_use(game):
    deal(game)
    for hand, wanted in (
        (Gamepad(game), ["X", "B", "Y"]),
        (Keyboard(game), ["H", "S", "D"]),
        (Gamepad(game, PLAYSTATION), ["Square", "Circle", "Triangle"]),
        (Joystick(game), ["3", "2", "4"]),
    ):
        hand.tap("right")
        assert hints(game) == wanted
    Finger(game).presses("menu resume")
    assert hints(game) == ["", "", ""]
    Cabinet(game).tap("right")
    assert hints(game) == ["B2", "B3", "B4"]


def test_a_switch_pad_shows_its_own_legends(game):
    Gamepad(game, SWITCH).tap("right")
    printed = [game.app.controls.printed(name, pad=True) for name in JOYSTICK_ORDER[:10]]
    assert printed == ["A", "B", "X", "Y", "L", "R", "ZL", "ZR", "−", "+"]


@pytest.mark.parametrize(
    ("key", "move"),
    [("left alt", "hit"), ("space", "stand"), ("left shift", "double"), ("z", "split")],
)
def test_a_cabinets_buttons_are_moves(key, move, game):
    deal(game)
    Cabinet(game).tap(key)
    game.settle()
    while game.stage.view.moves:
        game.clicks("stand")
    assert game.app.store.history()[0].record.as_json()["moves"].split()[0] == move


def test_only_those_who_can_type_are_asked_to(game):
    game.sit(EIGHTS)
    assert "type your bet" in game.status
    Gamepad(game).tap("left")
    assert game.status == "Ann: choose chips, $5 to $500. Then deal."


def test_a_cabinet_ignores_player_two_and_accidental_chords(game):
    deal(game)
    Cabinet(game).tap("s, d, r, a, esc, tab, f11")
    game.key(pygame.K_RETURN, pygame.KMOD_LALT)
    game.settle()
    assert (game.showing, cards(game), game.app.window.full_screen) == ("PlayerTurn", 2, False)


def test_a_cabinets_coin_types_no_bet(game):
    game.sit(EIGHTS)
    Cabinet(game)
    game.type("55")
    assert game.top.wagers.bet(game.top.wagers.chosen) == 500


def test_a_cabinets_keys_go_by_place_on_any_layout(game):
    deal(game)
    Cabinet(game)
    german_y = {"key": pygame.K_y, "scancode": pygame.KSCAN_Z, "mod": 0}
    game.frame(pygame.event.Event(pygame.KEYDOWN, german_y))
    game.settle()
    assert len(game.stage.view.seats[0].hands) == 2


def test_a_systems_shortcut_is_not_a_move(game):
    deal(game)
    game.key(pygame.K_h, pygame.KMOD_LGUI)
    game.settle()
    assert cards(game) == 2


def test_a_new_key_and_button_work_and_are_remembered(game, launch_game):
    game.clicks("menu settings controls bind-hit")
    game.keys("j")
    game.clicks("bind-hit")
    Gamepad(game).tap("lt")
    game = launch_game(SMALL)
    deal(game)
    game.keys("h")
    assert (cards(game), hints(game)[0]) == (2, "J")
    game.keys("j")
    Gamepad(game).tap("lt")
    game.settle()
    assert (cards(game), hints(game)[0]) == (4, "LT")


def test_taking_another_moves_key_swaps_them_and_reset_undoes_it(game):
    game.clicks("menu settings controls bind-hit")
    game.keys("s")
    assert game.status == "Hit is now S. Stand is now H."
    game.clicks("reset")
    assert game.app.controls.keymap == KeyMap.named("desktop")


def test_the_keys_of_the_menus_cannot_be_taken(game):
    game.clicks("menu settings controls bind-hit")
    game.keys("return")
    assert game.status == "Enter has a job that it must keep. Choose another."
    game.frame(dt=8)
    assert (game.showing, game.app.controls.keymap) == ("ControlsPage", KeyMap.named("desktop"))


def test_the_cabinet_map_is_chosen_and_left_with_the_keys_that_both_have(game, launch_game):
    game.clicks("menu settings controls")
    game.keys("right")
    game = launch_game(SMALL)
    assert game.app.controls.keymap.name == "cabinet"
    Keyboard(game).presses("menu settings controls")
    game.keys("right")
    assert game.app.controls.keymap.name == "desktop"


@pytest.mark.parametrize("pad", [False, True])
@pytest.mark.parametrize("name", keymaps.KEY_MAPS)
def test_every_change_is_read_back_as_it_was_made(name, pad, game):
    usual, store = KeyMap.named(name), game.app.store
    bindings = usual.buttons if pad else usual.keys
    for command in (Command.HIT, Command.UNDO, Command.CONFIRM, Command.MENU, Command.BACK):
        for taken in sorted({key for keys in bindings.values() for key in keys}):
            try:
                changed = remapping.rebind(usual, command, taken, pad=pad)
            except remapping.Reserved:
                continue
            remapping.remember(store, changed)
            assert remapping.recall(store) == changed, (command, taken)


@pytest.mark.parametrize("saved", [7, {"map": "abacus"}, {"desktop": {"up": []}, "pad": [1]}])
def test_saved_nonsense_gives_the_usual_keys(saved, game):
    game.app.store.put(untyped("input.bindings"), saved)
    assert remapping.recall(game.app.store) == KeyMap.named("desktop")


def test_keys_are_understood_as_people_write_them():
    keys = KeyMap.named("cabinet").with_keys({"Hit": ["Right_Ctrl", "KP 1"], "coin": 0}).keys
    assert (keys[Command.HIT], keys[Command.COIN]) == (("right ctrl", "keypad 1"), ("0",))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hit": "spase"}, "did you mean 'space'"),
        ({"hitt": "h"}, "did you mean 'hit'"),
        ({"hit": "q", "stand": "q"}, "cannot be both hit and stand"),
        ({"hit": "up"}, "nothing is left for up"),
    ],
)
def test_a_bad_binding_names_its_cause(changes, cause):
    with pytest.raises(BadBinding, match=cause):
        KeyMap.named("desktop").with_keys(changes)
