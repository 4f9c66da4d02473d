"""What keys and pad buttons are called in saves and config files. It needs no pygame."""

import difflib
import re
import string
from collections.abc import Collection, Mapping

from blackjack_game.engine import spelling

DIRECTIONS = ("up", "down", "left", "right")
MODIFIERS = tuple(f"{side} {key}" for side in ("left", "right") for key in ("ctrl", "alt", "shift"))
KEYS = (
    *string.ascii_lowercase,
    *string.digits,
    *"`-=[]\\;',./",
    *DIRECTIONS,
    *MODIFIERS,
    *(f"f{number}" for number in range(1, 13)),
    *(f"keypad {key}" for key in (*string.digits, *"/*-+.", "enter")),
    *("enter", "space", "esc", "tab", "backspace", "insert", "delete", "pause"),
    *("home", "end", "page up", "page down", "shift+tab", "alt+enter"),
)
JOYSTICK_ORDER = (
    *("a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs"),
    *(f"button {number}" for number in range(13, 33)),
)
"""What a plain joystick's buttons stand for, from its first."""
BUTTONS = (*DIRECTIONS, *JOYSTICK_ORDER)

_OTHER_KEYS = {
    "return": "enter",
    "alt+return": "alt+enter",
    "escape": "esc",
    "spacebar": "space",
    "del": "delete",
    "ins": "insert",
    "pgup": "page up",
    "pgdn": "page down",
    **{f"{way}arrow": way for way in DIRECTIONS},
    **{name[0] + name.split()[1]: name for name in MODIFIERS},
    **{name: f"left {name}" for name in ("ctrl", "alt", "shift")},
    **{f"{side}control": f"{side} ctrl" for side in ("left", "right")},
    **{
        short + name.split()[1]: name
        for name in KEYS
        for short in ("kp", "num", "numpad")
        if name.startswith("keypad")
    },
}
_OTHER_BUTTONS = {
    **dict(zip(("cross", "circle", "square", "triangle"), "abxy", strict=True)),
    "l1": "lb",
    "r1": "rb",
    "l2": "lt",
    "r2": "rt",
    "l3": "ls",
    "r3": "rs",
    "select": "back",
    "l": "lb",
    "r": "rb",
    "zl": "lt",
    "zr": "rt",
    "minus": "back",
    "plus": "start",
    **{
        f"{word}{number}": name
        for number, name in enumerate(JOYSTICK_ORDER, 1)
        for word in ("", "button")
    },
}


class BadBinding(ValueError):
    """The message names the cause, for whoever wrote the file."""


def key(written: object) -> str:
    """The name of the key that someone wrote as "Left_Ctrl", "Return" or 5."""
    return known(written, "key", KEYS, _OTHER_KEYS)


def button(written: object) -> str:
    return known(written, "pad button", BUTTONS, _OTHER_BUTTONS)


def known(written: object, kind: str, names: Collection[str], others: Mapping[str, str]) -> str:
    spellings = {**others, **{_bare(name): str(name) for name in names}}
    text = _bare(str(written)[:40])
    if type(written) in (str, int) and text in spellings:
        return spellings[text]
    near = difflib.get_close_matches(text, spellings, 1)
    advice = f"; did you mean {spellings[near[0]]!r}?" if near else ""
    raise BadBinding(f"there is no {kind} called {str(written)[:40]!r}{advice}")


def _bare(text: str) -> str:
    text = spelling.plain(text)
    return re.sub(r"[\s_]|(?<=\w)-(?=\w)", "", text)
