"""Gives a key's event its name and its character, on any layout."""

import string
import sys

import pygame

from blackjack_game.ui.input import names

_CONSTANTS = {
    "enter": "RETURN",
    "esc": "ESCAPE",
    **{name: (name[0] + name.split()[1]).upper() for name in names.MODIFIERS},
    **{f"keypad {key}": f"KP_{key.upper()}" for key in (*string.digits, "enter")},
    "keypad /": "KP_DIVIDE",
    "keypad *": "KP_MULTIPLY",
    "keypad -": "KP_MINUS",
    "keypad +": "KP_PLUS",
    "keypad .": "KP_PERIOD",
}
_CHORDS = {
    "tab": (pygame.KMOD_SHIFT, "shift+tab"),
    "enter": (pygame.KMOD_ALT, "alt+enter"),
    "keypad enter": (pygame.KMOD_ALT, "alt+enter"),
}
_LATIN = range(0x21, 0x250)
_SIGNS_FOR_LETTERS = {("q", ";"), ("q", "/"), ("w", "'")}
"""Greek and Hebrew layouts have these signs at those letters' places."""
_WITHOUT_NUM_LOCK = {
    "keypad 8": "up",
    "keypad 2": "down",
    "keypad 4": "left",
    "keypad 6": "right",
    "keypad 9": "page up",
    "keypad 3": "page down",
    "keypad 7": "home",
    "keypad 1": "end",
    "keypad 0": "insert",
    "keypad .": "delete",
}


def _code(name: str) -> int:
    if len(name) == 1:
        return ord(name)
    return int(getattr(pygame, "K_" + _CONSTANTS.get(name, name.replace(" ", "").upper())))


CODES = {name: _code(name) for name in names.KEYS if name not in ("shift+tab", "alt+enter")}
_BY_CODE = {code: name for name, code in CODES.items()} | {
    ord("\N{LATIN SMALL LETTER DOTLESS I}"): "i"
}
_BY_PLACE = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\\\;'`,./", pygame.KSCAN_MINUS)),
}


def key_name(event: pygame.event.Event, *, by_place: bool) -> str:
    """Empty for an unknown key. An encoder knows no layouts, so its keys go `by_place`."""
    place = _BY_PLACE.get(getattr(event, "scancode", 0), "")
    name = place if place and by_place else _on_layout(event.key, place)
    modifier, chord = _CHORDS.get(name, (0, name))
    return chord if _held(event, modifier) else name


def _on_layout(code: int, place: str) -> str:
    """What is printed on the key or, where that has no name, its place on a US keyboard."""
    printed = _BY_CODE.get(code, "")
    # French has its digits above signs, and one-handed Dvorak has letters in that row.
    if (place.isdigit() and not printed.isalnum()) or (place, printed) in _SIGNS_FOR_LETTERS:
        return place
    # A Latin layout has every letter somewhere, so its Ğ or Ö must not stand for one.
    return printed or ("" if place.isalpha() and code in _LATIN else place)


def twin(event: pygame.event.Event, name: str, *, by_place: bool) -> str:
    """The same key on another part of the keyboard, whose commands an unbound key has."""
    if name in names.MODIFIERS:
        side, key = name.split()
        return f"{'left' if side == 'right' else 'right'} {key}"
    if name in _WITHOUT_NUM_LOCK and not (by_place or _has_num_lock(event)):
        return _WITHOUT_NUM_LOCK[name]
    return name.removeprefix("keypad ")


def character(event: pygame.event.Event) -> str:
    """What the key types. SDL does not tell which sign a key has with Shift."""
    name = key_name(event, by_place=False)
    if name.startswith("keypad "):
        sign = name.removeprefix("keypad ")
        return sign if len(sign) == 1 and (_has_num_lock(event) or sign in "/*-+") else ""
    if name == ";" and is_shifted(event) and event.key == pygame.K_SEMICOLON:
        return "."  # The French full stop.
    if event.key in _LATIN and not name.isalnum():
        name = chr(event.key)
    typed = " " if name == "space" else name if len(name) == 1 else ""
    return typed.upper() if is_shifted(event) else typed


def is_shifted(event: pygame.event.Event) -> bool:
    return _held(event, pygame.KMOD_SHIFT)


def is_shortcut(event: pygame.event.Event) -> bool:
    """Ctrl+S, Cmd+H and Alt+Tab are meant for something else."""
    return _held(event, pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT)


def is_paste(event: pygame.event.Event, name: str) -> bool:
    if name == "v":
        # Windows reports AltGr as Ctrl and Alt.
        held = _held(event, pygame.KMOD_CTRL | pygame.KMOD_GUI)
        return held and not _held(event, pygame.KMOD_ALT)
    return is_shifted(event) and "insert" in (name, twin(event, name, by_place=False))


def _has_num_lock(event: pygame.event.Event) -> bool:
    """A Mac has no such key, and its keypad always types."""
    return _held(event, pygame.KMOD_NUM) or sys.platform == "darwin"


def _held(event: pygame.event.Event, modifiers: int) -> bool:
    return bool(getattr(event, "mod", 0) & modifiers)
