"""What is printed on keys and pad buttons."""

from blackjack_game.i18n import N_, _, pgettext
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.input.keymaps import CABINET_BUTTONS
from blackjack_game.ui.input.names import DIRECTIONS, JOYSTICK_ORDER
from blackjack_game.ui.input.pads import Opened

_ARROWS = dict(zip(DIRECTIONS, "↑↓←→", strict=True))
_SONY, _NINTENDO = "4c05", "7e05"
"""The makers' USB numbers, as they stand in SDL's GUID."""
_SWITCH = {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "back": "−", "start": "+"}
"""SDL reports a Switch pad's A, B, X and Y by their labels, so those need no change."""
_JOY_CON = {"lb": "SL", "rb": "SR"}
_JOY_CONS = {"0620": {**_JOY_CON, "start": "−"}, "0720": _JOY_CON}
"""The left and the right one, each held sideways by itself."""
_SONY_SHOULDERS = {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3"}
_SONY_SHAPES = {
    N_("Cross"): ("M5 5L19 19M19 5L5 19", "#8fb8ff"),
    N_("Circle"): ("M4 12A8 8 0 1 0 20 12A8 8 0 1 0 4 12", "#ff8a8a"),
    N_("Square"): ("M5 5H19V19H5Z", "#ffa3e0"),
    N_("Triangle"): ("M12 4L21 19H3Z", "#5fe8c0"),
}


def shape(legend: str) -> str:
    """As SVG, where the button carries a sign that the fonts lack. Speech says the word."""
    for word, (path, colour) in _SONY_SHAPES.items():
        if legend == _(word):
            line = f'fill="none" stroke="{colour}" stroke-width="3" stroke-linejoin="round"'
            return f'<svg viewBox="0 0 24 24"><path d="{path}" {line}/></svg>'
    return ""


def of_key(name: str, *, cabinet: bool = False) -> str:
    if cabinet and name in CABINET_BUTTONS:
        return f"B{CABINET_BUTTONS.index(name) + 1}"
    if len(name) == 1:
        return name.title()
    words = {"enter": _("Enter"), "esc": _("Esc"), "space": _("Space"), **_ARROWS}
    words["backspace"] = _("Backspace")
    words |= {"page up": _("Page Up"), "page down": _("Page Down")}
    short = name.replace("keypad", "num").replace("left ", "L ").replace("right ", "R ")
    return words.get(name, short.title())


def of_button(name: str, pad: Opened | None) -> str:
    if name in _ARROWS:
        return _ARROWS[name]
    if name.startswith("button") or (pad and not pad.mapped):
        return str(JOYSTICK_ORDER.index(name) + 1)
    printed = {"back": pgettext("pad button", "Select"), "start": pgettext("pad button", "Start")}
    if pad and pad.guid[8:12] == _SONY:
        printed = {
            **dict(zip("abxy", map(_, _SONY_SHAPES), strict=True)),
            **_SONY_SHOULDERS,
            "back": pgettext("pad button", "Share"),
            "start": pgettext("pad button", "Options"),
        }
    elif pad and pad.guid[8:12] == _NINTENDO:
        alone = {} if "L/R" in pad.name else _JOY_CONS.get(pad.guid[16:20], {})
        printed = _SWITCH | alone
    elif pad and "switch" in pad.name.lower():
        printed = _SWITCH
    return printed.get(name, name.upper())


def command_names() -> dict[Command, str]:
    """Those that a player can give other keys."""
    return {
        Command.HIT: _("Hit"),
        Command.STAND: _("Stand"),
        Command.DOUBLE: _("Double"),
        Command.DOUBLE_FOR_LESS: _("Double for less"),
        Command.SPLIT: _("Split"),
        Command.SURRENDER: _("Surrender"),
        Command.INSURE: _("Take insurance"),
        Command.DECLINE: _("Decline insurance"),
        Command.HINT: _("Hint"),
        Command.UNDO: _("Undo"),
        Command.CLEAR: _("Clear"),
        Command.REPEAT: _("Repeat"),
        Command.MAXIMUM: _("Max"),
        Command.DEAL_AGAIN: _("Deal Again"),
        Command.NEXT_SEAT: _("Next seat"),
        Command.SIDE_BETS: _("Side bets"),
        Command.NEW_GAME: _("New Game"),
        Command.LEAVE: _("Leave Table"),
        Command.CONFIRM: _("Confirm"),
        Command.MENU: _("Menu"),
        Command.BACK: _("Back"),
        Command.ERASE: _("Erase"),
        Command.PAGE_UP: _("Previous page"),
        Command.PAGE_DOWN: _("Next page"),
        Command.UP: _("Up"),
        Command.DOWN: _("Down"),
        Command.LEFT: _("Left"),
        Command.RIGHT: _("Right"),
    }
