"""The colours and the room of each table. Its motif is the tile `sprites/felts/<name>.svg`."""

from dataclasses import dataclass

Colour = tuple[int, int, int]

TILE = 120
"""The side of a motif's tile, in logical units."""


@dataclass(frozen=True)
class Felt:
    cloth: Colour
    """Under the lamp: as bright as it can be while brass text keeps 4.5 to 1."""
    shade: Colour
    """Far from the lamp."""
    leather: Colour
    neon: Colour
    glass: Colour
    """The rays behind the dealer's portrait."""
    room: str
    """The picture `sprites/rooms/<room>.svg`, and the sound of the place."""


FELTS: dict[str, Felt] = {
    "vegas": Felt(
        (6, 104, 96), (0, 36, 50), (92, 26, 52), (255, 61, 139), (44, 196, 176), "desert"
    ),
    "downtown": Felt(
        (10, 104, 50), (2, 34, 28), (92, 48, 24), (255, 176, 58), (64, 190, 104), "bar"
    ),
    "riviera": Felt(
        (10, 88, 170), (4, 22, 66), (112, 70, 44), (96, 232, 255), (64, 160, 255), "salon"
    ),
    "five-card": Felt(
        (156, 24, 64), (48, 6, 36), (44, 34, 56), (255, 212, 94), (240, 64, 120), "riverboat"
    ),
    "game-21": Felt(
        (72, 98, 28), (18, 30, 18), (84, 30, 28), (184, 255, 92), (150, 196, 64), "riverboat"
    ),
    "first-to-21": Felt(
        (62, 92, 130), (16, 22, 48), (104, 30, 36), (255, 128, 72), (124, 164, 220), "desert"
    ),
    "strip": Felt(
        (142, 22, 128), (44, 6, 58), (34, 28, 60), (72, 184, 255), (236, 72, 208), "desert"
    ),
    "london": Felt(
        (18, 82, 62), (4, 24, 24), (112, 26, 34), (255, 212, 94), (72, 168, 128), "salon"
    ),
    "spanish-21": Felt(
        (164, 32, 28), (56, 8, 14), (40, 28, 24), (255, 196, 64), (250, 92, 56), "salon"
    ),
    "free-bet": Felt(
        (46, 58, 168), (12, 14, 60), (128, 92, 34), (255, 176, 58), (112, 128, 255), "penthouse"
    ),
    "double-exposure": Felt(
        (108, 76, 44), (34, 20, 14), (24, 52, 60), (96, 232, 255), (204, 152, 92), "bar"
    ),
    "ember": Felt((152, 54, 16), (48, 10, 16), (50, 34, 34), (255, 150, 48), (250, 100, 40), "bar"),
    "violet": Felt(
        (112, 52, 172), (30, 12, 70), (32, 34, 78), (255, 104, 224), (176, 104, 255), "penthouse"
    ),
    "boss": Felt(
        (40, 34, 38), (12, 9, 14), (34, 28, 32), (255, 40, 60), (232, 24, 48), "penthouse"
    ),
}


def felt_named(name: str) -> Felt:
    if name not in FELTS:
        raise ValueError(f"There is no felt called {name!r}. The felts are {', '.join(FELTS)}.")
    return FELTS[name]


def felt_colour(name: str) -> Colour:
    """The colour of the lit cloth, for a swatch."""
    return felt_named(name).cloth


def hex_of(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
