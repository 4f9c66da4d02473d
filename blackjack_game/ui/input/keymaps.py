"""Which keys and pad buttons give which commands. It needs no pygame."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from blackjack_game.ui.input import names
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.input.names import BadBinding

Bindings = Mapping[Command, tuple[str, ...]]
"""A command's first name is the one that its button shows."""

_STICK: Bindings = {Command(way): (way,) for way in names.DIRECTIONS}
COIN_DOOR: Bindings = {
    Command.COIN: ("5", "6", "7", "8"),
    Command.SERVICE: ("f2",),
    Command.SERVICE_CREDIT: ("9",),
}
DESKTOP: Bindings = {
    **_STICK,
    Command.NEXT: ("tab",),
    Command.PREVIOUS: ("shift+tab",),
    Command.CONFIRM: ("enter", "keypad enter", "space"),
    Command.MENU: ("esc",),
    Command.PAGE_UP: ("page up",),
    Command.PAGE_DOWN: ("page down",),
    Command.ERASE: ("backspace",),
    Command.FULL_SCREEN: ("f11", "alt+enter"),
    Command.HIT: ("h",),
    Command.STAND: ("s",),
    Command.DOUBLE: ("d",),
    Command.DOUBLE_FOR_LESS: ("f",),
    Command.SPLIT: ("p",),
    Command.SURRENDER: ("r",),
    Command.INSURE: ("i",),
    Command.DECLINE: ("n",),
    Command.HINT: ("t",),
    Command.NEW_GAME: ("g",),
    Command.DEAL_AGAIN: ("a",),
    Command.LEAVE: ("l",),
    Command.UNDO: ("u",),
    Command.CLEAR: ("c",),
    Command.REPEAT: ("e",),
    Command.MAXIMUM: ("m",),
    Command.NEXT_SEAT: ("x",),
    Command.SIDE_BETS: ("b",),
    Command.SPEECH: ("v",),
    Command.SAY_SCREEN: ("f1",),
    Command.SAY_HAND: ("f3",),
    Command.SAY_DEALER: ("f4",),
    # The digits type bets here, so a coin needs another key.
    Command.COIN: ("insert",),
    Command.SERVICE: ("f2",),
}
CABINET_BUTTONS = ("left ctrl", "left alt", "space", "left shift", "z", "x")
# Player 2's keys are left out, and so are Esc, Tab and Alt+Enter, which chords send by accident.
CABINET: Bindings = {
    **_STICK,
    **COIN_DOOR,
    Command.START: ("1", "2", "3", "4"),
    Command.CONFIRM: ("left ctrl", "enter"),
    Command.HIT: ("left alt",),
    Command.UNDO: ("left alt",),
    Command.ERASE: ("left alt",),
    Command.STAND: ("space",),
    Command.DECLINE: ("space",),
    Command.BACK: ("space",),
    Command.DOUBLE: ("left shift",),
    Command.INSURE: ("left shift",),
    Command.SPLIT: ("z",),
    Command.SURRENDER: ("x",),
}
PAD: Bindings = {
    **_STICK,
    Command.CONFIRM: ("a",),
    Command.MENU: ("start",),
    Command.HIT: ("x",),
    Command.UNDO: ("x",),
    Command.ERASE: ("x",),
    Command.STAND: ("b",),
    Command.DECLINE: ("b",),
    Command.BACK: ("b",),
    Command.DOUBLE: ("y",),
    Command.INSURE: ("y",),
    Command.REPEAT: ("y",),
    Command.SURRENDER: ("lb",),
    Command.CLEAR: ("lb",),
    Command.PAGE_UP: ("lb",),
    Command.SPLIT: ("rb",),
    Command.MAXIMUM: ("rb",),
    Command.PAGE_DOWN: ("rb",),
    Command.HINT: ("back",),
    Command.NEXT_SEAT: ("rt",),
    Command.DEAL_AGAIN: ("rt",),
    Command.SIDE_BETS: ("lt",),
    Command.DOUBLE_FOR_LESS: ("lt",),
}
KEY_MAPS = {"desktop": DESKTOP, "cabinet": CABINET}

ESSENTIAL = (*_STICK, Command.CONFIRM)
"""Every screen can be worked with only these."""
_PHASES = [
    {Command(word) for word in words.split()}
    for words in (
        "hit stand double double_for_less split surrender hint new_game",
        "insure decline hint new_game",
        "undo clear repeat maximum next_seat side_bets leave new_game",
        "deal_again leave new_game hint",
        "back erase page_up page_down",
    )
]


@dataclass(frozen=True)
class KeyMap:
    name: str
    keys: Bindings
    buttons: Bindings

    @classmethod
    def named(cls, name: object) -> "KeyMap":
        try:
            found = names.known(name, "key map", KEY_MAPS, {})
        except BadBinding:
            choices = " or ".join(map(repr, KEY_MAPS))
            raise BadBinding(f"the key map must be {choices}, not {str(name)[:40]!r}") from None
        return cls(found, KEY_MAPS[found], PAD)

    def with_keys(self, changes: Mapping[str, object] | Bindings) -> "KeyMap":
        """`changes` gives commands a name, or a list of names, as someone wrote them."""
        return replace(self, keys=_changed(self.keys, dict(changes.items()), names.key))

    def with_buttons(self, changes: Mapping[str, object] | Bindings) -> "KeyMap":
        return replace(self, buttons=_changed(self.buttons, dict(changes.items()), names.button))


def commands(bindings: Bindings, name: str) -> frozenset[Command]:
    return frozenset(command for command, bound in bindings.items() if name in bound)


def rivals(bindings: Bindings, command: Command, name: str) -> list[Command]:
    """Those that have `name` and can be wanted at the same moment as `command`."""
    return [other for other in bindings if name in bindings[other] and _clash(command, other)]


def belongs_to_a_phase(command: Command) -> bool:
    return any(command in phase for phase in _PHASES)


def _clash(one: Command, other: Command) -> bool:
    ones, others = ({n for n, phase in enumerate(_PHASES) if c in phase} for c in (one, other))
    # A command that belongs to no one phase can be wanted in any.
    return one is not other and bool(ones & others or not ones or not others)


def _changed(
    bindings: Bindings, changes: Mapping[str, object], spell: Callable[[object], str]
) -> Bindings:
    wanted: dict[Command, tuple[str, ...]] = {}
    for word, written in changes.items():
        command = Command(names.known(word, "command", list(Command), {"max": "maximum"}))
        listed = written if isinstance(written, list | tuple) else [written]
        try:
            wanted[command] = tuple(dict.fromkeys(map(spell, listed)))
        except BadBinding as error:
            raise BadBinding(f"{command}: {error}") from None
        for name in wanted[command]:
            if others := rivals(wanted, command, name):
                raise BadBinding(f"{name!r} cannot be both {others[0]} and {command}")
    kept = {
        command: tuple(name for name in bound if not rivals(wanted, command, name))
        for command, bound in bindings.items()
    }
    changed = kept | wanted
    for command in ESSENTIAL:
        if not changed[command]:
            raise BadBinding(f"nothing is left for {command}, which the menus need")
    return changed
