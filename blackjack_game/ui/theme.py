"""Colours and type."""

from typing import NamedTuple

NAVY = "#0b1026"
PANEL = "#121a3c"
RAISED = "#232c5c"
LINE = "#3a4480"
BRASS = "#d9b25f"
IVORY = "#fbf6e9"
MIST = "#c3c9ea"
RED = "#d0213f"
ROSE = "#ff9aa8"
MINT = "#7df0b0"
GOLD = "#ffd45e"
CYAN = "#3de0e8"
PINK = "#ff3d8b"
PRINT = "#ffe6a3"
"""Brass is too dark to read on lit felt."""

STOCK, INK, PIP = "#f6ecd4", "#1a1c3a", "#c81e3c"
"""A menu's card, and the two inks of its emblem."""

SMALLEST_TEXT = 24


class Style(NamedTuple):
    face: str
    size: float
    colour: str = IVORY
    shadow: bool = False

    def tinted(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


TITLE = Style("display", 60, GOLD, shadow=True)
HEADING = Style("display", 34, GOLD)
LABEL = Style("display", 34)
STRONG = Style("bold", 32)
BODY = Style("text", 30)
SMALL = Style("text", 26, MIST)


class Tone(NamedTuple):
    """A button's colours. `ink` keeps 4.5 to 1 on both `light` and `dark`."""

    light: str
    dark: str
    edge: str
    ink: str = IVORY


GO = Tone("#0f8050", "#09603b", "#4fdc9a")
STOP = Tone("#cc203e", "#98142d", "#ff7a8e")
RICH = Tone("#ffdc78", "#e3a52f", "#fff2c4", NAVY)
COOL = Tone("#2f62d6", "#1f429c", "#86aaff")
PLUM = Tone("#8a3fc4", "#622792", "#cf9bf5")
HOT = Tone("#d11768", "#9c0f4d", "#ff8fbc")
WARM = Tone("#bc4a10", "#8c300c", "#ffb070")
TEAL = Tone("#087a72", "#055650", "#5ce0d0")
PLAIN = Tone("#313c7a", "#212a5a", "#7683cf")
OFF = Tone("#171c3a", "#141833", "#30375f", "#858cb8")
