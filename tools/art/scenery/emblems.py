"""The pictures on the menus' cards, in two inks that the page's style replaces."""

from blackjack_game.ui.theme import INK, PIP
from tools.art.drawing import document, place, polar, star, through
from tools.art.scenery.pen import SPADE, box, line, ring
from tools.art.scenery.sheet import solid

_GEAR = through(
    polar(0, 0, radius, tooth + turn)
    for tooth in range(0, 360, 45)
    for radius, turn in ((36, -15), (48, -9), (48, 9), (36, 15))
)
_GRID = "M-44-40H44V40H-44ZM-15-40V40M15-40V40M-44-13H44M-44 13H44"

# By the id of the button: what is drawn in line, and what is filled in the second ink.
_EMBLEMS = {
    "resume": (ring(0, 0, 46), "M-14-26L28 0L-14 26Z"),
    "new-game": ("M-14 38L-28 42L-48-26L-18-35M-10-42H44V38H-10Z", "M17-24L33-2L17 20L1-2Z"),
    "how-to-play": (
        "M0-26Q-22-42-48-32V34Q-22 24 0 40Q22 24 48 34V-32Q22-42 0-26V40M-36-14Q-24-17-12-10"
        "M-36 4Q-24 1-12 8",
        "M25-20L37-2L25 16L13-2Z",
    ),
    "players": (
        ring(-18, -18, 18) + "M-50 42Q-48 8-18 8Q12 8 14 42Z",
        ring(26, -14, 16) + "M10 12Q50-2 53 45H24Q24 24 10 12Z",
    ),
    "chart": (_GRID, box(-44, 13, 29, 27) + box(-15, -13, 30, 53) + box(15, -40, 29, 80)),
    "coach": ("M0-36L50-14L0 8L-50-14ZM-28 0V24Q0 42 28 24V0M44-10V14", "M44 10L53 40H35Z"),
    "settings": (_GEAR, ring(0, 0, 16)),
    "leave": ("M10-24V-44H-42V44H10V24", "M-16-8H22V-24L52 0L22 24V8H-16Z"),
    "back": ("M-20-16H16A28 28 0 0 1 16 40H-26", "M-14-44V12L-52-16Z"),
    "quit": ("M-22-32A41 41 0 1 0 22-32", box(-6, -50, 12, 52)),
    "pads": (
        "M-28-26H28Q46-26 50 20Q48 40 30 26L20 14H-20L-30 26Q-48 40-50 20Q-46-26-28-26Z"
        "M-33-6H-15M-24-15V3",
        ring(17, -2, 6) + ring(30, -11, 6),
    ),
    "history": ("M-40 20A44 44 0 1 0-40-18M2-24V2L20 14", "M-54-34L-22-18L-50 0Z"),
    "practice": (ring(-4, 4, 42) + ring(-4, 4, 24) + "M-4 4L44-44M32-46V-32H46", ring(-4, 4, 11)),
    "lesson": (
        "M0-20C-28-42-52-12-42 18C-36 40-16 52 0 44C16 52 36 40 42 18C52-12 28-42 0-20L-4-42",
        "M4-32Q14-56 38-48Q28-26 4-32Z",
    ),
    "new-run": ("M-46 44V22H-22V0H2V-22H26V44Z", star(34, -34, 22, 9, 5)),
    "daily": ("M-42-34H42V44H-42ZM-42-14H42M-22-46V-28M22-46V-28", star(0, 16, 22, 9, 5)),
    "code": (ring(-24, -20, 24) + "M-7-3L42 44M32 34L46 20M18 21L29 10", ring(-24, -20, 10)),
    "books": ("M-46-44V44H48", box(-32, 8, 18, 26) + box(-6, -14, 18, 48) + box(20, -38, 18, 72)),
    "pricing": ("M-44-44H0L48 4L4 48L-44 0ZM-4 16L16-4", ring(-21, -21, 10)),
    "slots": ("M-34 14H-48V44H48V14H34M-24 29H24" + ring(0, -16, 29), ring(0, -16, 16)),
    "scores": (
        "M-26-44H26V-12A26 26 0 0 1-26-12ZM-26-34H-46Q-46-6-25-4M26-34H46Q46-6 25-4M0 14V34",
        star(0, -18, 17, 7, 5) + box(-26, 32, 52, 16),
    ),
    "names": ("M-48-14H48V40H-48ZM-28-14L0-44L28-14", box(-32, 0, 64, 10) + box(-20, 17, 40, 9)),
    "cabinet": (
        "M-30 48V16H-40L-30-2V-48H30V-2L40 16H30V48ZM-30 16H30M0 27V37",
        box(-19, -36, 38, 32),
    ),
    "looks": ("M-50 0Q0-58 50 0Q0 58-50 0Z", ring(0, 0, 17)),
    "clear-credits": (ring(0, 0, 44), box(-26, -7, 52, 14)),
}
_ALIASES = {
    "end-game": "leave",
    "games": "new-game",
    "trial": "pads",
    "undo": "back",
    "exit": "quit",
}


def files() -> dict[str, str]:
    emblems = {
        name: (solid(fill, PIP), line(lines, INK, 6.5)) for name, (lines, fill) in _EMBLEMS.items()
    }
    emblems |= {alias: emblems[name] for alias, name in _ALIASES.items()}
    emblems["other"] = (solid(SPADE, INK), solid(star(0, 2, 16, 6, 4), PIP))
    return {
        f"emblems/{name}.svg": document(120, 120, place(60, 60, *art))
        for name, art in emblems.items()
    }
