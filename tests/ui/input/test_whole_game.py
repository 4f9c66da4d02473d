"""Each device, alone, from the title to a result and out again."""

import pytest

from blackjack_game.ui.input.intents import Device
from tools.devices import Cabinet, Finger, Gamepad, Joystick, Keyboard, Mouse, routes
from tools.gallery import TOURS, walk

HANDS = {
    Mouse: Device.MOUSE,
    Keyboard: Device.KEYBOARD,
    Finger: Device.TOUCH,
    Gamepad: Device.PAD,
    Joystick: Device.PAD,
    Cabinet: Device.CABINET,
}
SMALL = (320, 180)


@pytest.mark.slow
@pytest.mark.parametrize("kind", HANDS)
def test_one_device_plays_the_whole_game(kind, launch_game):
    game = launch_game(SMALL, seed=4)
    hand = kind(game)
    hand.presses("menu settings controls back back school how-to-play back back tables table-vegas")
    hand.enter("name-1", "Jo")
    hand.presses("sit-down deal-me-in chip-25 chip-5 undo deal hit menu resume stand")
    assert game.showing == "Result"
    hand.presses("new-game deal stand leave")
    first, second = (past.record.as_json() for past in reversed(game.app.store.history()))
    assert first["seats"] == [{"name": "Jo", "bankroll": 1000, "bet": 30}]
    assert (first["moves"], second["moves"]) == ("hit stand", "stand")
    hand.presses("leave")
    assert game.showing == "Title"
    hand.presses("menu quit")
    assert not game.app.running
    assert game.app.controls.device is HANDS[kind]


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Mouse, Finger, Gamepad, Cabinet])
def test_accents_and_cyrillic_need_no_keyboard(kind, launch_game):
    game = launch_game(SMALL)
    hand = kind(game)
    hand.presses("tables table-vegas count-2 name-1 key-z key-o key-x erase accents key-ë done")
    hand.presses("name-2 cyrillic key-я key-н done")
    assert game.top.names == ["Zoë", "Ян"]


@pytest.mark.parametrize("steer", ["down", "tab"])
def test_typing_replaces_a_suggestion_that_was_steered_to(steer, game):
    game.clicks("tables table-vegas count-2")
    game.keys(steer)
    game.type("Bo")
    assert game.top.names[1] == "Bo"


@pytest.mark.parametrize(
    "size",
    [
        pytest.param((400, 225), marks=pytest.mark.slow),
        pytest.param((270, 480), marks=pytest.mark.long),
    ],
)
@pytest.mark.parametrize("tour", TOURS)
def test_a_stick_reaches_every_widget_of_every_screen(tour, size, shared_pictures, no_pixels):
    missed = {
        (sight, widget.id)
        for sight, driver in walk(tour, size)
        for widget in driver.top.widgets
        if widget.id not in routes(driver.top)
    }
    assert not missed
