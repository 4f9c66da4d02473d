"""Bets, coins and text, typed on any layout and on any part of the keyboard."""

import pygame
import pytest
from pygame.event import Event

from blackjack_game.arcade import codes
from blackjack_game.arcade.screens.lobby import CodeEntry
from blackjack_game.sitting.table import Table
from blackjack_game.ui import on_screen_keyboard
from blackjack_game.ui.input import controls, keyboard
from blackjack_game.ui.input.intents import Command, Pressed
from blackjack_game.ui.input.keymaps import KeyMap
from tools.driver import key_events

CARDS = "8H 9S 8D 8S 2C 2D 4H 10S 10H"
NUM_LOCK = pygame.KMOD_NUM


@pytest.fixture
def game(launch_game):
    game = launch_game((320, 180))
    game.sit(CARDS, Table.built_in("first-to-21"), bankroll=20_000_00)
    return game


def down(code, place=0, mod=0):
    code = ord(code) if isinstance(code, str) else code
    return Event(pygame.KEYDOWN, key=code, scancode=place, mod=mod)


def dealt(game):
    game.keys("return")
    return game.mode.sitting.view.seats[0].hands[0].bet // 100


def test_a_typed_bet_is_dealt_as_it_was_meant(game):
    meant = {"5.00": 5, "5,00": 5, "1,000": 1000, "1.000": 1000, "10 000": 10_000, "1.5k": 1500}
    for text, dollars in (meant | {"$25": 25, "25 $": 25, "25,-": 25, "007": 7}).items():
        game.sit(CARDS, "first-to-21", bankroll=20_000_00)
        game.type(text)
        assert dealt(game) == dollars, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7.5", "Bets are in whole dollars, with no cents."),
        ("5.0001", "Bets are in whole dollars, with no cents."),
        ("-25", "Your bet must be between $5 and $20,000."),
        ("21k", "Your bet must be between $5 and $20,000."),
        ("1" * 15, "Your bet must be between $5 and $20,000."),
        ("5o0", "“5o0” is not an amount. Write it like 25 or 1,000."),
        ("5h0", "“5h0” is not an amount"),
        ("5." + "0" * 30 + "1", "is not an amount"),
    ],
)
def test_another_bet_is_refused_with_the_cause_and_can_be_typed_again(text, cause, game):
    game.type(text)
    game.keys("return")
    assert game.showing == "Betting" and cause in game.status
    game.type("30")
    assert dealt(game) == 30


def test_erase_mends_a_typed_bet_and_a_second_space_deals(game):
    game.type("7.5")
    game.keys("backspace backspace")
    game.type("5  ")
    assert game.mode.sitting.view.seats[0].hands[0].bet == 75_00


@pytest.mark.parametrize(
    ("keys", "dollars"), [("^4 2 5", 25), ("2 5 ^4", 25), ("^4 ^2 ^5", 425), ("^2 ^4", 24)]
)
def test_shift_and_4_is_a_dollar_sign_unless_every_digit_needs_shift(keys, dollars, game):
    game.frame(*(down(key[-1], mod=pygame.KMOD_LSHIFT * ("^" in key)) for key in keys.split()))
    assert dealt(game) == dollars


def test_a_bet_that_begins_before_the_result_is_not_cut_short(game):
    game.sit(CARDS)
    game.keys("return")
    game.key(pygame.K_s)
    game.type("2")
    game.until(lambda: not game.stage.busy, 0.05)
    game.type("50")
    assert dealt(game) == 250


def test_the_keypad_types_with_num_lock_and_steers_without(game):
    game.frame(*(down(keyboard.CODES[f"keypad {key}"], mod=NUM_LOCK) for key in "40.0"))
    game.frame(down(pygame.K_KP_4))
    assert game.top.focus != "deal"
    game.frame(down(pygame.K_KP_6), down(pygame.K_KP_ENTER))
    assert game.mode.sitting.view.seats[0].hands[0].bet == 40_00


@pytest.mark.parametrize(
    ("printed", "place", "name"),
    [
        ("é", "2", "2"),  # French, where SDL leaves the top row as it is.
        ("-", "6", "6"),
        (",", "M", ","),
        ("ř", "5", "5"),  # Czech
        ("ภ", "4", "4"),  # Thai
        ("m", "6", "m"),  # Dvorak for the left hand
        ("4", "9", "4"),
        ("р", "H", "h"),  # Russian
        ("ı", "R", "i"),  # Turkish F
        ("ğ", "E", ""),
        (";", "Q", "q"),  # Greek
    ],
)
def test_a_key_goes_by_its_print_or_else_by_its_place(printed, place, name):
    event = down(printed, getattr(pygame, f"KSCAN_{place}"))
    assert keyboard.key_name(event, by_place=False) == name


@pytest.mark.parametrize(
    ("keymap", "key", "mod", "command"),
    [
        ("cabinet", "keypad 5", 0, Command.COIN),
        ("cabinet", "keypad 3", NUM_LOCK, Command.START),
        ("cabinet", "keypad enter", 0, Command.CONFIRM),
        ("cabinet", "right shift", 0, Command.DOUBLE),
        ("desktop", "keypad 0", 0, Command.COIN),
        ("desktop", "keypad 3", 0, Command.PAGE_DOWN),
        ("desktop", "keypad enter", pygame.KMOD_RALT, Command.FULL_SCREEN),
    ],
)
def test_a_key_works_on_every_part_of_the_keyboard(keymap, key, mod, command, game):
    game.app.controls.use(KeyMap.named(keymap))
    [press] = game.app.controls.read(down(keyboard.CODES[key], mod=mod), game.app.canvas)
    assert isinstance(press, Pressed) and command in press.commands


def test_text_input_is_on_only_in_a_text_field(game, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    game.type("25")
    assert calls == []
    game.app.scenes.push(CodeEntry(game.app, print))
    game.frame()
    assert calls == ["start"]
    game.frame(Event(pygame.TEXTEDITING, text="wang"))
    assert game.top.text_field.spoken == "Challenge code: wang"
    game.keys("escape")
    assert calls == ["start", "stop"]


@pytest.mark.parametrize(
    "keys",
    [(pygame.K_v, pygame.KMOD_RCTRL), (pygame.K_v, pygame.KMOD_LGUI), (pygame.K_INSERT, 1), None],
)
def test_a_challenge_code_can_be_pasted(keys, game, monkeypatch):
    for module in (controls, on_screen_keyboard):
        monkeypatch.setattr(
            module, "clipboard", lambda: f"Beat my 28,910: {codes.write(codes.Code(1, 7))}!"
        )
    started = []
    game.app.scenes.push(CodeEntry(game.app, started.append))
    game.frame()
    if keys:
        game.frame(*key_events(*keys))
        game.keys("return")
    else:
        game.clicks("field paste done")
    assert started == [codes.Code(1, 7)]
