"""The school's owl, and a chip for each step of its path."""

from functools import partial

from blackjack_game.ui.theme import BRASS, GOLD, INK, IVORY, PIP
from tools.art.drawing import place, polar, star, through
from tools.art.scenery.doors import owl
from tools.art.scenery.pen import box, line, ring
from tools.art.scenery.sheet import Sheet, drawn, solid

_BEADS = {-22: (-26, -8, 26), 0: (-26, 8, 26), 22: (-26, -8, 10)}
_SPOT = ((80, -9), (99, -9), (100, 0), (99, 9), (80, 9))
_AREA = (-110, -110, 220, 220)

# By the step's key: the chip's colour, what is drawn in line, and what is filled in red.
_STEPS = {
    "rules": (
        "#3f97f0",
        "M0-26Q-22-42-48-32V34Q-22 24 0 40Q22 24 48 34V-32Q22-42 0-26V40M-36-12Q-24-15-12-8"
        "M-36 6Q-24 3-12 10",
        "M25-20L37-2L25 16L13-2Z",
    ),
    "hard": (
        "#d0213f",
        box(-44, -36, 88, 72) + "M-44-12H44M-44 12H44M0-36V-12M0 12V36M-22-12V12M22-12V12",
        box(-22, -12, 44, 24) + box(0, -36, 44, 24) + box(-44, 12, 44, 24),
    ),
    "soft": (
        "#0f9a60",
        "M-24 26Q-38-28 40-44Q42-14 24-2H10L18 10Q2 28-24 26M-42 44L14-18",
        "M-24 26Q-38-28 40-44Z",
    ),
    "pairs": (
        "#e0701c",
        "M-52-24L-14-36L-4 28L-38 38ZM52-24L14-36L4 28L38 38Z",
        "M-29-16L-17-1L-25 17L-37 2ZM29-16L17-1L25 17L37 2Z",
    ),
    "running": (
        "#8a3fc4",
        "M-42-40V40M42-40V40M-42-22H42M-42 0H42M-42 22H42",
        "".join(ring(x, y, 9) for y, xs in _BEADS.items() for x in xs),
    ),
    "true": ("#0aa6b4", "M-42-2H42V2H-42Z", ring(0, -29, 14) + ring(0, 29, 14)),
    "betting": (
        "#e0408c",
        "M-46 34V18H-16V34ZM-16 34V-14H14V34ZM14 34V-42H44V34Z"
        "M-16 18H44M-16 2H44M14-14H44M14-28H44",
        box(-46, 18, 30, 16) + box(-16, -14, 30, 16) + box(14, -42, 30, 14),
    ),
    "indices": (
        "#20264c",
        "M-48 26A48 48 0 1 1 48 26ZM0-38V-26M-34-22L-26-14M-46 8H-36",
        "M-8 6L36-26L8 18Z" + ring(0, 12, 11),
    ),
    "final": (
        "#e3a52f",
        ring(0, -14, 30) + "M-18 12L-28 48L-12 42L-2 52V16M18 12L28 48L12 42L2 52V16",
        star(0, -14, 20, 9, 5),
    ),
}


def files() -> dict[str, str]:
    chips = {key: drawn(_AREA, partial(_chip, *art)) for key, art in _STEPS.items()}
    pictures = chips | {"owl": drawn((-134, 44, 268, 288), owl)}
    return {f"school/{name}.svg": text for name, text in pictures.items()}


def _chip(colour: str, lines: str, fill: str, sheet: Sheet) -> None:
    sheet.fill(ring(2, 9, 100), "#000", 0.4)
    sheet.fill(ring(0, 0, 100), colour)
    spots = (through(polar(0, 0, r, a + off) for r, off in _SPOT) for a in range(0, 360, 45))
    sheet.fill(spots, IVORY)
    sheet.fill((ring(*polar(0, 0, 89, a + 22.5), 4) for a in range(0, 360, 45)), GOLD)
    sheet.fill(ring(0, 0, 100), sheet.fade(-100, 100, ("#fff", 0.16), ("#000", 0), ("#000", 0.3)))
    sheet.fill(ring(0, 0, 70), IVORY)
    sheet.line(ring(0, 0, 72) + ring(0, 0, 100), BRASS, 4)
    sheet.add(place(0, 0, solid(fill, PIP), line(lines, INK, 6.5), scale=0.96))
