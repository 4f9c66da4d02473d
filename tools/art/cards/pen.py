"""The outlines and lines of the court figures."""

from tools.art.cards.suits import BRIGHT_GOLD, INK
from tools.art.drawing import path

SILVER = "#e3e9f2"
STEEL = "#9fadc6"


def inked(d: str, fill: str = BRIGHT_GOLD) -> str:
    """A flat colour within a fine dark outline."""
    return path(d, fill, stroke=INK, stroke_width=1.2, stroke_linejoin="bevel")


def flat_line(d: str, colour: str = INK, width: float = 1.2) -> str:
    """A line with flat ends, which rasterises faster than a rounded one."""
    return path(d, stroke=colour, stroke_width=width, stroke_linejoin="bevel")
