"""The court figures' heads, facing left, with the origin between the ears."""

from dataclasses import dataclass

from tools.art.cards.geometry import dots, lozenge, oval
from tools.art.cards.pen import flat_line, inked
from tools.art.cards.suits import INK, Suit
from tools.art.drawing import IVORY, path, place

LIPS = "#c4173a"


@dataclass(frozen=True)
class Looks:
    skin: str
    shade: str
    hair: str
    sheen: str


def _eye(x: float, y: float, size: float) -> str:
    return place(
        x,
        y,
        path("M-6.5 0Q0-5.5 6.5 0Q0 4.8-6.5 0Z", "#ffffff"),
        path(oval(-1, -0.3, 2.6, 2.7) + "M-7.8 .2Q0 -3.6 8 .6Q1-8-7.8 .2Z", INK),
        scale=size,
    )


_BEARDS = {
    "S": ("M-22 4C-24 26-14 46-4 62C10 48 25 28 23 2L17 4C14 16 4 14-4 14C-12 14-19 15-22 4Z",
          "M-4 32V54M-11 31Q-10 40-7 47M3 31Q3 40 0 48M10 28Q9 36 6 42M17 22Q16 29 13 35"),
    "H": ("M-22 4C-29 18-26 28-22 32C-25 41-18 47-13 46C-10 55 3 55 6 47C14 49 21 42 19 34"
          "C27 30 27 14 23 2L17 4C14 16 4 14-4 14C-12 14-19 15-22 4Z",
          "M-17 30Q-19 39-12 40M-7 33Q-9 45-2 47M3 32Q8 37 3 42"
          "M12 29Q16 36 11 41M20 19Q22 26 17 29"),
    "D": ("M-22 4L-22 30L-17 53H12L22 28L23 2L17 4C14 16 4 14-4 14C-12 14-19 15-22 4Z",
          "M-18 32l5 4 5-4 5 4 5-4 5 4 5-4 4 3M-17 39l4 4 5-4 5 4 5-4 5 4 5-4"
          "M-15 47l2 3 5-4 5 4 5-4 5 4 4-3"),
    "C": ("M-22 4C-26 26-22 44-15 58Q-6 52-4 42Q-1 53 8 58C18 44 26 26 23 2L17 4"
          "C14 16 4 14-4 14C-12 14-19 15-22 4Z",
          "M-17 30Q-17 42-14 50M-10 32Q-10 40-11 45M3 32Q3 42 6 49"
          "M10 30Q11 39 10 46M17 24Q17 32 15 38"),
}  # fmt: skip


def king(suit: Suit, looks: Looks) -> list[str]:
    beard, combing = _BEARDS[suit.letter]
    return [
        inked(
            "M-23-24C-31-10-27 6-33 18C-38 30-26 37-18 30H20C30 39 43 31 37 18C31 6 35-10 26-24Z",
            looks.hair,
        ),
        flat_line(
            "M27-12C29 2 26 8 31 20C33 27 27 30 25 25M-25 4Q-26 14-29 21Q-30 28-25 27", looks.sheen
        ),
        inked("M-21-26C-23-12-23 0-21 12L-4 32L22 14V-26Z", looks.skin),
        path("M21.4-26V12L12 16C17 4 17-10 14-17L-21-18V-26Z", looks.shade),
        path("M-3-6L-1 9L-9 11Z", looks.shade),
        _eye(-13.5, -3, 0.8),
        _eye(6, -3, 0.95),
        inked(beard, looks.hair),
        flat_line(combing, looks.sheen, 1.4),
        path("M-11 20H3Q-4 29-11 20Z", "#b0414a"),
        inked(
            "M-4.5 13C-12 10-15 19-26 15C-23 25-10 24-4.5 18.5C2 24 16 25 20 14C9 19 4 10-4.5 13Z",
            looks.hair,
        ),
        flat_line("M-6.5-7C-6 0-8 4-10 9Q-6 12.5-1 10"),
        inked("M-21-8Q-15-14-7-10V-7.5Q-14-10.5-21-8ZM-1-10Q8-15 16-7Q7-10.5-1-7.5Z", looks.hair),
    ]


# The hair behind the head, the hair over the forehead, and the highlights.
_QUEENS_HAIR = {
    "S": ("M-20-28C-32-16-32 8-30 24L-14 29H14L34 23C36 4 34-18 22-28Z",
          "M-24-26L-24-11Q-4-15 16-11C18 2 17 10 9 16C22 17 29 8 28-6L24-26Z",
          "M28-12Q32 4 30 19M23-8Q24 2 21 9M-27-8Q-28 6-26 19"),
    "H": ("M-20-28C-36-18-28-4-34 8C-40 20-30 26-35 36C-36 46-22 50-17 40L-9 26H11L19 40"
          "C24 54 44 48 39 35C35 26 44 18 37 6C32-4 38-20 22-28Z",
          "M-24-26C-27-16-26-8-23-2C-20-12-12-14-7-21C0-11 12-16 16-6C18 2 22 6 26 6L26-26Z",
          "M28-12C27 0 36 10 33 20S35 38 30 42M25 10C29 20 22 28 27 36M-27 0C-35 16-26 22-29 36"),
    "D": ("M-20-28C-32-20-28-10-31-3C-36 6-30 10-30 15C-28 24-18 24-14 20H14"
          "C22 28 35 22 34 13C40 5 33-2 34-8C35-18 30-24 22-28Z",
          "M-24-26L-24-6C-20-10-19-15-14-18C-6-12 2-18 8-14C13-11 17-12 17-4C16 4 19 10 13 12"
          "C22 16 28 6 27-4L25-26Z",
          "M20-10Q26-12 31-8M21-2Q27-5 32 0M23 6Q28 3 34 8M22 16Q27 12 31 16M-31 5Q-28 1-24 4"),
    "C": ("M-20-28C-38-24-42-8-37 1C-42 14-30 25-18 20H18C32 27 46 15 40 2C45-10 38-25 22-28Z",
          "M-24-26L-23-4Q-18-18-5-20Q14-18 20 2L26 4L25-26Z",
          "M29-14Q39-10 34-1M29 2Q40 8 31 16M-28-14Q-37-8-31-1M-27 3Q-36 9-28 15"),
}  # fmt: skip


def queen(suit: Suit, looks: Looks) -> list[str]:
    behind, fringe, shine = _QUEENS_HAIR[suit.letter]
    return [
        inked(behind, looks.hair),
        path("M-9 20V31L-13 42H15L11.5 31L12 14Z", looks.skin),
        path("M-9 20V33Q2 38 11.5 27L12 14Z", looks.shade),
        flat_line("M-9 26V31Q-10 36-17 38M19 38Q12 36 11.5 31L12 14"),
        inked("M-20-26C-23-12-23 0-20.5 9C-18 20-11 30-4 30.5C5 30.5 19 20 22 5V-26Z", looks.skin),
        path(oval(10, 10, 6, 4.5) + oval(-16, 10, 3, 3.8), "#f0607a", opacity=0.35),
        path("M-19-3Q-14-11-8-3ZM-1-3Q6-12.5 14-3Z", suit.robe, opacity=0.55),
        _eye(-13.5, -1, 0.85),
        _eye(6, -1, 1.05),
        flat_line(
            "M-20-8Q-14-13-8-8.5M-1-8.5Q7-14 15-8M-6.5-1Q-6.5 6-8.5 10.5Q-6 13-3 11.8", INK, 1
        ),
        path("M-11.5 17.5Q-8 15-5 17Q-2 15 4 17Q-3 28-11.5 17.5Z", LIPS),
        flat_line("M-11.5 17.3Q-4 22 4.5 16.6", "#6e0a20", 0.8),
        inked(fringe, looks.hair),
        flat_line(shine, looks.sheen, 1.5),
        inked(lozenge(21, 25, 4, 8)),
        path(dots([(21, 15.5)], 2.2), IVORY),
    ]


_JACKS_HAIR = {
    "S": ("M-2-22L0 6L5 7L6-3C14-6 16 6 12 11L19 20C29 10 30-8 26-22Z", "M19-8Q23 2 19 12"),
    "H": ("M-19-24C-22-14-12-12-3-15C3-8 0 8 4 18C8 30 30 32 33 20C35 12 28 10 29-2L26-24Z",
          "M5-12C9 0 6 12 11 21M13-12C16 0 13 12 19 23M21-12C24 0 21 10 27 19"),
    "D": ("M-18-26C-22-19-15-15-4-17L0-8V5H5L6-3C14-6 16 6 12 11L18 18C30 8 31-12 23-26Z",
          "M4-14Q16-16 24-9M17-4Q22-4 25 0"),
    "C": ("M-18-24C-23-16-14-11-9-16C-6-10-2-11 0-10C-2 0 1 6 5 6C3 16 10 20 15 18"
          "C20 26 32 22 30 13C37 8 33-2 29-4L26-24Z",
          "M6-8Q4 0 10 0M12 5Q11 13 17 12M17-8Q23-6 20 1M24 7Q27 14 22 17"),
}  # fmt: skip


def jack(suit: Suit, looks: Looks) -> list[str]:
    hair, shine = _JACKS_HAIR[suit.letter]
    moustache = "M-21 13.5Q-14 12.5-8 16.5Q-15 17-21.5 16Z" if suit.letter in "SD" else ""
    return [
        inked("M-8 24L-8 42H18L17 6Z", looks.shade),
        inked(
            "M-16-26C-19-18-20-12-19-6.5L-27 8.5Q-26 11.5-20.5 12L-22 17L-19.5 19L-21 21.5L-19 24"
            "C-21 31-17 33-11 32C0 30 11 25 15 14L22-26Z",
            looks.skin,
        ),
        path(oval(-6, 10, 6, 4.5), "#e8604f", opacity=0.25),
        path("M-22 16.8L-13 19L-21 22L-19.5 19Z", "#b0414a"),
        flat_line("M-19.5 19Q-14 19.8-11 17.3M-22 9.5Q-19 7-17 10M8-1Q12 0 10 6", INK, 1),
        path("M-15-4.5Q-9-6-3.5-2Q-9 1.5-14 .5Z", "#ffffff"),
        path(oval(-12, -2.2, 2.1, 2.8) + "M-16.5-4.4Q-9-4.6-2-1Q-8-8.5-16.5-4.4Z", INK),
        path("M-18.5-11Q-9-13.5-1-7Q-9-10-18.5-8.3Z" + moustache, INK),
        inked(hair, looks.hair),
        flat_line(shine, looks.sheen, 1.4),
    ]
