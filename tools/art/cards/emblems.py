"""What each court figure holds, upright, with the fist at the origin."""

from tools.art.cards.geometry import dots, lozenge, oval
from tools.art.cards.heads import Looks
from tools.art.cards.pen import SILVER, STEEL, flat_line, inked
from tools.art.cards.suits import BRIGHT_GOLD, INK, OLD_GOLD, PALE_GOLD, Suit
from tools.art.drawing import IVORY, mirrored, path, star

LEAF = "#3fb68b"


def _staff(top: float, half: float = 2.8) -> str:
    return inked(f"M{-half} {top}H{half}V8H{-half}Z")


def _kings(suit: Suit) -> list[str]:
    if suit.letter == "S":
        return [
            _staff(-14),
            inked("M-7-17V-118L0-138L7-118V-17Z", SILVER),
            path("M0-136L6.4-118V-17H0Z", STEEL),
            inked("M-19-25L-12-20H12L19-25L17-13H-17Z"),
            inked(lozenge(0, -18, 5, 8), suit.jewel),
        ]
    if suit.letter == "H":
        return [
            _staff(-96),
            inked("M-3-80L-12-98H12L3-80Z"),
            inked(oval(0, -78, 6, 3) + oval(0, -44, 5.5, 3)),
            inked(star(0, -113, 21, 15, 12)),
            inked(oval(0, -113, 13, 13), IVORY),
            suit.sign(0, -112, 17),
        ]
    if suit.letter == "D":
        return [
            mirrored(
                0,
                inked("M2-110Q10-111 13-124C23-112 23-94 13-82Q10-95 2-96Z", SILVER),
                flat_line("M14-117Q20-103 14-89", STEEL, 2),
            ),
            _staff(-120),
            inked(lozenge(0, -126, 5, 12)),
            inked(lozenge(0, -103, 6, 9), suit.jewel),
        ]
    return [
        _staff(-90),
        inked(oval(0, -96, 14, 14), suit.jewel),
        inked("M-14-99Q0-94 14-99V-94Q0-88-14-94Z" + oval(0, -79, 7, 3)),
        suit.sign(0, -122, 27, BRIGHT_GOLD, stroke=INK, stroke_width=4),
    ]


def _queens(suit: Suit) -> list[str]:
    if suit.letter == "S":
        return [
            _staff(-100, 2),
            inked(
                "M-8-124C-24-114-20-90 0-90"
                "C20-90 24-114 8-124C17-112 12-99 0-99C-12-99-17-112-8-124Z"
            ),
            inked(star(0, -118, 15, 4.5, 4), SILVER),
            inked(lozenge(0, -82, 5, 8), suit.jewel),
        ]
    if suit.letter == "H":
        return [
            inked("M-1.8-90H1.8V22H-1.8Z", LEAF),
            inked("M0-46Q2-68 19-72Q18-52 0-46ZM0-62Q-2-80-16-82Q-15-66 0-62Z", LEAF),
            inked(
                "M0-86C-14-86-22-98-17-108C-19-118-8-124-3-121"
                "C4-127 16-121 16-113C24-104 16-86 0-86Z",
                "#ffe1e0",
            ),
            flat_line(
                "M-17-108Q-12-94 4-92Q14-98 16-113M-3-121Q-13-114-10-99"
                "M-7-116Q6-120 11-110Q11-102 4-92"
                "M-9-104Q0-97 7-104Q7-113-1-112Q-6-108-1-105",
                "#c41f3e",
                1.5,
            ),
        ]
    if suit.letter == "D":
        return [
            _staff(-76, 2),
            inked(oval(0, -64, 5, 4)),
            inked(star(0, -103, 22, 18, 14)),
            inked(oval(0, -103, 15.5, 15.5), "#bfeef2"),
            flat_line("M-11-100L3-114M-7-94L9-110", "#ffffff", 3),
            inked("M0-72L-10-86Q0-81 10-86Z", suit.robe),
            inked(lozenge(0, -128, 4.5, 8), IVORY),
        ]
    return [
        inked("M-1.8-90H1.8V22H-1.8Z", LEAF),
        inked("M0-26Q2-60 19-76Q18-44 0-26Z", LEAF),
        mirrored(0, inked("M0-80C0-104 12-118 21-104C12-104 10-88 0-80Z", PALE_GOLD)),
        inked("M0-80C-14-100-10-118 0-132C10-118 14-100 0-80Z", IVORY),
        flat_line("M0-86V-114", OLD_GOLD),
        inked(oval(0, -81, 6.5, 3)),
    ]


def _jacks(suit: Suit) -> list[str]:
    if suit.letter == "S":
        return [
            _staff(-100, 2.3),
            inked("M0-138Q4-118 12-106L0-92L-12-106Q-4-118 0-138Z", SILVER),
            path("M0-135Q4-117 11-106L0-93Z", STEEL),
            inked("M-3-88L-8-68H8L3-88Z", suit.jewel),
            inked(oval(0, -90, 9, 3)),
        ]
    if suit.letter == "H":
        return [
            mirrored(0, inked("M0-24L11-15V-44L0-53Z", IVORY), flat_line("M0-34L11-25M0-43L11-34")),
            _staff(-108, 2),
            inked("M0-138L10-112L0-117L-10-112Z", SILVER),
            suit.sign(0, -87, 32, "#ffe1e0", stroke=INK, stroke_width=4),
            inked("M-2-118H2V-90H-2Z"),
        ]
    if suit.letter == "D":
        return [
            inked("M0-88H19V-46L10-54L0-46Z", IVORY),
            suit.sign(11, -71, 15),
            inked("M-2.3 26V-80C-3-108-6-120-17-128H17C6-120 3-108 2.3-80V26Z"),
            inked(oval(0, -128, 17, 4.5), OLD_GOLD),
            inked(dots([(0, -92), (0, -40)], 4.5), PALE_GOLD),
        ]
    return [
        inked("M-2.3-104H2.3V26H-2.3Z"),
        inked("M2-24V-46H15V-40H9V-35H15V-29H9V-24Z"),
        *[inked(dots([ring], 10.5)) for ring in ((-9, -106), (9, -106), (0, -121))],
        inked(dots([(-9, -106), (9, -106), (0, -121)], 4.8), suit.ground),
        inked(oval(0, -90, 7, 3)),
    ]


def emblem(rank: str, suit: Suit, looks: Looks) -> list[str]:
    held = {"K": _kings, "Q": _queens, "J": _jacks}[rank](suit)
    hand = [
        inked("M13 3C21 12 22 24 20 36L-12 30C-9 22-7 16-5 11Z", suit.robe),
        path("M15 8C20 16 21 25 19.4 35L11 33Q16 20 15 8Z", suit.fold),
        inked("M-6 9L12 0L17 8L-8 18Z", PALE_GOLD),
        inked("M-8-8Q-2-12 6-10Q13-5 12 3L2 11Q-5 12-8 8Q-11 0-8-8Z", looks.skin),
        flat_line("M-9-4H1M-9.5 .5H1M-9 5H0", INK, 0.9),
    ]
    return held + hand
