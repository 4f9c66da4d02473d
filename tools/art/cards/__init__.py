"""The deck, the chips and the other things that lie on the table."""

from tools.art.cards import chips, markers, shoe_and_tray, tokens
from tools.art.cards.backs import BACKS
from tools.art.cards.faces import RANKS, face
from tools.art.cards.lean import lean
from tools.art.cards.suits import FOUR_COLOUR, SUITS


def files() -> dict[str, str]:
    """Each sprite's text, by its path under `sprites/`."""
    sprites = {
        "icon": tokens.icon(),
        "table/shoe": shoe_and_tray.shoe(),
        "table/rack": shoe_and_tray.rack(),
        "table/tray": shoe_and_tray.tray(),
    }
    for folder, suits in (("cards", SUITS), ("cards/four-colour", FOUR_COLOUR)):
        sprites |= {f"{folder}/{r}{suit.letter}": face(r, suit) for suit in suits for r in RANKS}
    sprites |= {f"backs/{name}": draw() for name, draw in BACKS.items()}
    for value, chip in chips.CHIPS.items():
        sprites |= {f"chips/{value}": chips.top(chip), f"chips/{value}-side": chips.side(chip)}
    sprites |= {f"fx/{name}": text for name, text in tokens.effects().items()}
    sprites |= markers.files()
    return {f"{name}.svg": lean(text) for name, text in sprites.items()}
