"""What the player means, whichever device said it."""

from enum import StrEnum, auto

from msgspec import Struct

from blackjack_game.ui.geometry import Point


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    MENU = auto()
    """Opens the menu at the table, and goes back everywhere else."""
    BACK = auto()
    """Goes back, but does nothing at the table, so that it can share a button with a move."""
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ERASE = auto()
    FULL_SCREEN = auto()
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    DOUBLE_FOR_LESS = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()
    HINT = auto()
    NEW_GAME = auto()
    DEAL_AGAIN = auto()
    LEAVE = auto()
    UNDO = auto()
    CLEAR = auto()
    REPEAT = auto()
    MAXIMUM = auto()
    NEXT_SEAT = auto()
    SIDE_BETS = auto()
    SPEECH = auto()
    SAY_SCREEN = auto()
    SAY_HAND = auto()
    SAY_DEALER = auto()
    COIN = auto()
    START = auto()
    SERVICE = auto()
    SERVICE_CREDIT = auto()


class Device(StrEnum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    PAD = auto()
    CABINET = auto()
    """A stick and buttons that a keyboard encoder sends as keys."""


class Pressed(Struct, frozen=True):
    """A key or a pad's button. It may stand for several commands; a screen takes the one it has."""

    commands: frozenset[Command]
    types: bool = False
    """The key also types a character, so a text field takes it in place of the commands."""
    device: Device = Device.KEYBOARD
    name: str = ""
    """The key or the button, as `names` spells it."""
    pad: int | None = None
    """From 1. A pad that comes back keeps its number."""
    repeat: bool = False
    """It is being held. Only the directions and Erase repeat."""
    key_set: int | None = None
    """Which of a cabinet's sets of controls it is from, where a screen tells them apart."""


class Typed(Struct, frozen=True):
    text: str
    device: Device = Device.KEYBOARD
    shifted: bool = False
    """Outside a text field: Shift was held. A digit's key then still gives its digit."""
    bound: bool = False
    """Outside a text field: its key also has commands."""


class Composing(Struct, frozen=True):
    """What an input method has so far. It is typed when the player has chosen its letters."""

    text: str


class PointerMoved(Struct, frozen=True):
    point: Point
    device: Device = Device.MOUSE


class PointerDown(Struct, frozen=True):
    point: Point
    device: Device = Device.MOUSE


class PointerUp(Struct, frozen=True):
    point: Point
    device: Device = Device.MOUSE


class PointerLeft(Struct, frozen=True):
    """Nothing is pointed at any more, and a press that had begun is called off."""

    device: Device = Device.MOUSE


class Closed(Struct, frozen=True):
    """The window was asked to close."""


Intent = Pressed | Typed | Composing | PointerMoved | PointerDown | PointerUp | PointerLeft | Closed
