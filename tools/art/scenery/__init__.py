"""Draws the felts, the rooms, the title, the menus and the dealers."""

from blackjack_game.ui.backdrop.felts import FELTS
from tools.art.scenery import (
    dealers,
    doors,
    emblems,
    front,
    logo,
    menus,
    motifs,
    party,
    rooms,
    school,
)


def files() -> dict[str, str]:
    """The text of each file, by its path under `sprites/`."""
    return {
        **{f"felts/{name}.svg": motifs.felt(name) for name in FELTS},
        **dealers.files(),
        "logo.svg": logo.logo(),
        "logo-bulbs.json": logo.bulbs_json(),
        **rooms.files(),
        **front.files(),
        **doors.files(),
        **menus.files(),
        **emblems.files(),
        **party.files(),
        **school.files(),
    }
