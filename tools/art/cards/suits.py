"""The four suits: their signs and the colours of their court cards."""

from dataclasses import dataclass, replace

from tools.art.drawing import RED, Value, path, place

INK = "#10152e"
OLD_GOLD = "#b8862f"
BRIGHT_GOLD = "#f3c85a"
PALE_GOLD = "#fbe9b0"

# About 92 wide and 100 tall, around the origin.
SIGNS = {
    "S": "M0-52C9-33 45-16 45 11C45 25 35 33 24 33C15 33 8 29 4 22C5 35 10 44 19 50H-19"
    "C-10 44-5 35-4 22C-8 29-15 33-24 33C-35 33-45 25-45 11C-45-16-9-33 0-52Z",
    "H": "M0 49C-9 29-47 8-47-20C-47-36-36-46-24-46C-12-46-3-38 0-27C3-38 12-46 24-46"
    "C36-46 47-36 47-20C47 8 9 29 0 49Z",
    "D": "M0-54Q18-24 43 0Q18 24 0 54Q-18 24-43 0Q-18-24 0-54Z",
    "C": "M0-50C13-50 22-40 22-28C22-20 17-14 10-6C16-10 21-12 27-12C39-12 48-3 48 10"
    "C48 23 39 32 27 32C16 32 9 26 3.5 17C4 33 9 44 19 50H-19C-9 44-4 33-3.5 17"
    "C-9 26-16 32-27 32C-39 32-48 23-48 10C-48-3-39-12-27-12C-21-12-16-10-10-6"
    "C-17-14-22-20-22-28C-22-40-13-50 0-50Z",
}


@dataclass(frozen=True)
class Suit:
    letter: str
    ink: str
    ground: str
    ray: str
    halo: str
    robe: str
    fold: str
    jewel: str

    def sign(self, x: float, y: float, size: float, fill: str = "", **style: Value) -> str:
        """The suit's sign, `size` tall and centred on (x, y)."""
        return place(x, y, path(SIGNS[self.letter], fill or self.ink, **style), scale=size / 100)


SPADES = Suit("S", INK, "#121942", "#202b66", "#3b4fa8", "#6d4bc8", "#43298f", "#56d6e6")
HEARTS = Suit("H", RED, "#a5112f", "#c41f3e", "#f0707a", "#27337d", "#151c4d", "#e8304f")
DIAMONDS = Suit("D", RED, "#bd2230", "#d83d35", "#f58f5c", "#0e8a80", "#075a5a", "#e8304f")
CLUBS = Suit("C", INK, "#10161f", "#1c2c37", "#2b6a70", "#17967b", "#0a5c52", "#5fe0b4")
SUITS = (SPADES, HEARTS, DIAMONDS, CLUBS)

# The green is bluish, so that colour-blind players can tell it from red.
FOUR_COLOUR = (
    Suit("D", "#1554e0", "#1446bd", "#225fe0", "#74aefc", "#e08a26", "#a85512", "#2a6df0"),
    replace(
        CLUBS, ink="#007f6b", ground="#04695a", ray="#0b826e", halo="#58c4a2",
        robe="#2b3470", fold="#171c47", jewel="#12a583",
    ),
)  # fmt: skip
