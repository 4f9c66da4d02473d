"""A cabinet's four sets of controls, as a keyboard encoder sends them. It needs no pygame."""

from msgspec.structs import replace

from blackjack_game.ui.input import keymaps
from blackjack_game.ui.input.intents import Device, Pressed
from blackjack_game.ui.input.names import DIRECTIONS

_FIRST = (*DIRECTIONS, *keymaps.CABINET_BUTTONS)
_OTHERS = {
    2: ("r", "f", "d", "g", "a", "s", "q", "w", "e"),
    3: ("i", "k", "j", "l", "right ctrl", "right shift", "enter"),
    4: tuple(f"keypad {key}" for key in (*"8246", "0", ".", "enter")),
}
"""The stick's up, down, left and right, and then the buttons."""
KEYS = {
    key: (number, like)
    for number, keys in _OTHERS.items()
    for key, like in zip(keys, _FIRST, strict=False)
}
"""Each key's set, and the key of the first set that it stands for."""
FOURTH_STICK = _OTHERS[4][: len(DIRECTIONS)]


def with_its_set(press: Pressed, keymap: keymaps.KeyMap) -> Pressed:
    """A cabinet's press with its set, and with the commands of that place in the first set."""
    if press.device is not Device.CABINET:
        return press
    bound = keymaps.commands(keymap.keys, press.name)
    # A key that the operator has given another job is the first player's.
    if press.name not in KEYS or bound != keymaps.commands(keymaps.CABINET, press.name):
        return replace(press, key_set=1)
    number, like = KEYS[press.name]
    return replace(press, commands=keymaps.commands(keymaps.CABINET, like), key_set=number)
