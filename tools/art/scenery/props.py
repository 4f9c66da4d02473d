"""Things that lie about in the title and the menus, each drawn round the origin."""

from tools.art.drawing import IVORY, place, rect
from tools.art.scenery.pen import blend, box, line, oval, ring, spokes
from tools.art.scenery.sheet import solid

HEART = "M0 46C-20 22-48 4-48-18C-48-48-10-54 0-24C10-54 48-48 48-18C48 4 20 22 0 46Z"
_RANKS = {"A": "M-8 11L0-11L8 11M-5 4H5", "K": "M-6-11V11M7-11L-5 1M-1-2L8 11"}


def card(pip: str, ink: str, rank: str) -> str:
    """100 by 140."""
    return "\n".join(
        [
            rect(-47, -65, 100, 140, "#000", rx=9, opacity=0.3),
            rect(-50, -70, 100, 140, IVORY, rx=9),
            place(0, 8, solid(pip, ink), scale=0.6),
            place(-33, -50, line(_RANKS[rank], ink, 4.5)),
            place(35, 52, line(_RANKS[rank], ink, 4.5), turn=180, scale=0.85),
        ]
    )


def chip(colour: str) -> str:
    """From above, 72 across."""
    return "\n".join(
        [
            solid(ring(2, 4, 36), "#000", 0.35),
            solid(ring(0, 0, 36), colour),
            line(spokes(0, 0, 27, 35.5, range(10, 370, 60)), IVORY, 12, sharp=True),
            line(ring(0, 0, 20), IVORY, 2.5),
        ]
    )


def chip_stack(count: int, colour: str) -> str:
    """From the side, 68 across, standing on the origin."""
    top, side = -9 * count, blend(colour, "#000000", 0.25)
    marks = (
        box(x + n % 2 * 9, 1 - 9 * n - abs(x + 8) / 7, 9, 7)
        for n in range(count)
        for x in (-30, -9, 13)
    )
    seams = (f"M-34 {-9 * n}q34 17 68 0" for n in range(1, count))
    return "\n".join(
        [
            solid(f"M-34 {top}H34V0q-34 20-68 0Z", side),
            solid("".join(marks), IVORY, 0.9),
            line("".join(seams), "#000", 1.2, 0.4),
            oval(0, top, 34, 10, colour),
            oval(0, top, 19, 5, IVORY, 0.85),
        ]
    )
