"""Sleeves and hands, hanging from their joints. They are the screen's right ones."""

from typing import NamedTuple

from tools.art.drawing import group, line, mirrored, path
from tools.art.scenery.dealers.features import Parts
from tools.art.scenery.dealers.poster import WHITE, contour, dark, flat, whole


class Sleeve(NamedTuple):
    colour: str
    hand: str
    girth: tuple[float, float, float] = (19, 15, 12)
    """Half the width at the shoulder, the elbow and the wrist."""
    cuff: str = WHITE
    lower: str = ""
    """The forearm's colour, if it is another."""
    upper_trim: str = ""
    fore_trim: str = ""
    slim: float = 1
    """The width of the hands."""


# Each hand is an outline, and the creases between its fingers. The thumb is on the left.
_HANDS = {
    "flat": (
        "M-10 -6C-11 6 -19 12 -22 22C-24 29 -29 33 -28 37C-24 41 -17 35 -14 27C-14 38 -15 48 -13 56"
        "C-12 61 -6 61 -5 56C-5 65 3 65 4 57C5 63 12 62 12 53C14 57 20 55 20 49"
        "C20 36 18 22 15 13C13 6 10 2 10 -6Z",
        "M-5 56L-5 35M4 57L3.5 36M12 53L11 35",
    ),
    "point": (
        "M-10 -6C-11 6 -18 12 -20 21C-21 28 -22 34 -19 38C-15 40 -13 35 -12 30C-12 42 -11 52 -10 59"
        "C-9 64 -3 64 -2 59C-1 66 6 65 6 59L7 41C9 46 15 44 15 38C18 41 22 38 21 32"
        "C20 24 18 19 15 13C13 6 10 2 10 -6Z",
        "M-2 59L-3 34M7 41L6 32M15 38L14 30",
    ),
    "pinch": (
        "M-10 -6C-11 4 -19 11 -21 22C-22 32 -20 44 -14 51C-10 53 -8 49 -10 45C-13 39 -13 32 -10 28"
        "C-4 32 -3 42 -7 52C-7 58 -1 58 2 53C5 56 10 54 11 47C15 50 19 46 19 40"
        "C24 44 28 41 26 35C23 26 19 19 15 13C13 6 10 2 10 -6Z",
        "M2 53Q6 42 3 32M11 47Q13 38 10 30M19 40L16 29",
    ),
    "spread": (
        "M-10 -6C-11 4 -18 9 -24 16C-28 21 -36 22 -35 27C-32 32 -21 28 -14 24C-15 34 -20 46 -20 54"
        "C-19 60 -13 59 -11 54L-5 36L-4 60C-3 66 4 66 5 60L5 36L13 56C16 61 22 58 20 52L14 32"
        "L24 44C28 48 33 44 30 39C25 30 19 21 15 13C13 6 10 2 10 -6Z",
        "",
    ),
    "fist": (
        "M-10 -6C-11 4 -19 10 -20 19C-21 26 -18 31 -14 31C-15 41 -7 43 -5 38C-3 44 4 43 4 38"
        "C7 42 12 41 12 35C16 38 20 35 19 29C19 22 17 17 15 13C13 6 10 2 10 -6Z",
        "M-14 31L-13 21M-5 38L-5 29M4 38L3.5 29M12 35L11 27",
    ),
    "one": (
        "M-10 -6C-11 4 -19 10 -19 19C-19 25 -17 29 -14 30L-14 58C-13 64 -6 64 -5 58L-4 37"
        "C-2 43 4 42 4 37C7 41 12 40 12 34C16 37 20 34 19 28C19 22 17 17 15 13C13 6 10 2 10 -6Z",
        "M-14 30Q-8 22 2 23M-4 37L-4 28M4 37L4 27M12 34L11 26",
    ),
    "loose": (
        "M-10 -6C-11 6 -17 11 -19 20C-21 27 -24 32 -22 36C-18 39 -14 34 -12 28C-12 38 -16 47 -16 54"
        "C-15 59 -10 59 -8 54C-8 63 -1 63 2 55C3 61 10 58 11 49C14 52 19 48 19 42"
        "C20 32 18 22 15 13C13 6 10 2 10 -6Z",
        "M-8 54Q-4 44 -4 35M2 55Q5 45 4 35M11 49Q13 42 11 33",
    ),
    "steeple": (
        "M-10 -6C-11 4 -16 10 -17 20C-18 30 -15 42 -12 52C-10 57 -5 56 -5 51C-3 62 3 66 5 58"
        "C8 64 14 62 13 55C12 46 11 38 12 31C17 35 22 38 25 35C26 30 19 22 16 15C13 8 10 2 10 -6Z",
        "M-5 51Q-9 40 -8 29M5 58Q1 42 2 30",
    ),
}


def arms(sleeve: Sleeve) -> Parts:
    shoulder, elbow, wrist = sleeve.girth
    upper = _tube(shoulder, elbow, sleeve.colour, rounded=True)
    fore = _tube(elbow, wrist, sleeve.lower or sleeve.colour, rounded=False)
    if sleeve.cuff:
        fore += flat(whole(f"M0 77L{wrist + 2} 75L{wrist + 1.5} 90Q6 93 0 93"), sleeve.cuff)
    parts = {"upper": upper + sleeve.upper_trim, "fore": fore + sleeve.fore_trim}
    for name, shape in _HANDS.items():
        parts[f"hand-{name}"] = _hand(sleeve, *shape)
    # A raised hand shows its palm, which puts the thumb on the other side.
    palm = _hand(sleeve, _HANDS["spread"][0], "M-11 20Q-3 17 -2 6M-3 27Q5 27 11 21")
    return parts | {"hand-palm": group(palm, transform="scale(-0.94 1)")}


def _tube(top: float, bottom: float, colour: str, *, rounded: bool) -> str:
    """The edge leaves out the top, so that no seam shows at the elbow."""
    cap = f"M0 {-top}C{top * 0.6:g} {-top} {top} {top * -0.55:g} {top} 0"
    side = f"C{top + 2} 26 {bottom + 2} 60 {bottom} 90"
    end = f"C{bottom} {90 + bottom * 0.6:g} {bottom * 0.6:g} {90 + bottom} 0 {90 + bottom}"
    outline = whole(cap + side + (end if rounded else "Q6 93 0 93"))
    shadow = f"M{-top} 0C{-top - 2} 26 {-bottom - 2} 60 {-bottom} 90L-4 90Q-5 40 {-top} 0Z"
    edges = mirrored(0, line(f"M{top} 0{side}", contour(colour), 1.6))
    return (
        (flat(outline, colour) if rounded else path(outline, colour))
        + path(shadow, dark(colour, 0.2))
        + edges
    )


def _hand(sleeve: Sleeve, outline: str, creases: str) -> str:
    lines = line(creases, dark(sleeve.hand, 0.5), 1.4) if creases else ""
    cast = path("M-10 -4L10 -4L13 9Q0 13 -13 8Z", dark(sleeve.hand, 0.2))
    return group(flat(outline, sleeve.hand), cast, lines, transform=f"scale({sleeve.slim} 1)")
