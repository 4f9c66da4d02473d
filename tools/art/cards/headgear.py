"""Four crowns, four tiaras and four caps, drawn to fit the heads."""

from tools.art.cards.geometry import dots, lozenge, spokes
from tools.art.cards.pen import SILVER, STEEL, flat_line, inked
from tools.art.cards.suits import BRIGHT_GOLD, OLD_GOLD, PALE_GOLD, Suit
from tools.art.drawing import IVORY, mirrored, path, place, polar, star


def _crown_top(suit: Suit) -> list[str]:
    if suit.letter == "S":
        return [
            inked("M-25-26L-32-53L-20-44V-55L-10-47L0-66L10-47L20-55V-44L32-53L25-26Z"),
            path(
                "M0-64L9.5-46L8-26H0ZM20-43L31-51L24.5-26H17ZM-19.5-53L-10-46L-8-26H-13Z", OLD_GOLD
            ),
            flat_line("M-10-47L-8-26M10-47L8-26M-20-44L-17-26M20-44L17-26"),
        ]
    if suit.letter == "H":
        return [
            inked("M-24-26C-42-48-20-60 0-50C20-60 42-48 24-26Z", suit.robe),
            mirrored(0, inked("M26-26C45-51 20-64 0-53V-47C18-57 36-47 20-26Z")),
            inked("M-6-26L-4-54H4L6-26Z"),
            inked(star(0, -59, 8, 3.4, 4)),
            path(dots([(x * s, y) for x, y in ((14, -43), (15, -35)) for s in (1, -1)], 2), IVORY),
        ]
    if suit.letter == "D":
        return [
            inked("M-22-26L-17-55L0-34L17-55L22-26Z", OLD_GOLD),
            inked("M-25-26L-33-52L-14-37L0-57L14-37L33-52L25-26Z"),
            inked(
                lozenge(0, -59, 4.5, 7) + lozenge(-33, -54, 4, 6) + lozenge(33, -54, 4, 6), IVORY
            ),
            suit.sign(0, -39, 15, suit.jewel),
        ]
    trefoils = [
        (x + dx, y + dy)
        for x, y in ((-27, -49), (0, -56), (27, -49))
        for dx, dy in ((-3.8, 1), (3.8, 1), (0, -4.8))
    ]
    return [
        inked("M-24-26C-26-58 26-58 24-26Z", suit.robe),
        inked("M-25-26L-29-48H-25C-20-33-5-33-2-55H2C5-33 20-33 25-48H29L25-26Z"),
        inked(dots(trefoils, 3.8)),
    ]


def crown(suit: Suit) -> list[str]:
    return [
        *_crown_top(suit),
        inked("M-27-29Q0-33 27-29L26-18Q0-22-26-18Z", PALE_GOLD),
        path(lozenge(0, -25.5, 6, 4.2) + dots([(-13, -25), (13, -25)], 2.6), suit.jewel),
        path(dots([(-22, -24), (22, -24)], 1.6), OLD_GOLD),
    ]


def _fan(blade: str, turns: range, fill: str, taper: float) -> list[str]:
    return [
        place(1, -20, inked(blade, fill), turn=turn, scale=1 - abs(turn) * taper)
        for turn in sorted(turns, key=abs, reverse=True)
    ]


def _tiara_top(suit: Suit) -> list[str]:
    if suit.letter == "S":
        return [
            *_fan("M0 0L-5-24L0-38L5-24Z", range(-55, 56, 22), SILVER, 0),
            *_fan("M0 0L-5.5-22L0-46L5.5-22Z", range(-66, 67, 22), BRIGHT_GOLD, 0.0016),
        ]
    if suit.letter == "H":
        return [
            *_fan("M0 0L-8-31C-8-42 8-42 8-31Z", range(-66, 67, 22), BRIGHT_GOLD, 0),
            path(dots([polar(1, -20, 32, a) for a in range(-66, 67, 22)], 3), suit.jewel),
            flat_line(spokes(1, -20, 8, 27, range(-66, 67, 22)), OLD_GOLD),
        ]
    if suit.letter == "D":
        return [
            *_fan("M0 0C-15-24-11-40 0-46C11-40 15-24 0 0Z", range(-56, 57, 28), IVORY, 0.002),
            flat_line(spokes(1, -20, 8, 36, range(-56, 57, 28)), OLD_GOLD),
            inked("M-25-22L-24-36L-13-31L1-47L15-31L26-36L27-22Z"),
        ]
    tips = [(-28.0, -44.0), (-15, -52), (1, -59), (17, -52), (30, -44)]
    return [
        inked("M-24-22L-28-44Q-17-28-15-52Q-6-30 1-59Q8-30 17-52Q19-28 30-44L26-22Z"),
        inked(dots(tips, 3.8), IVORY),
    ]


def tiara(suit: Suit) -> list[str]:
    return [
        *_tiara_top(suit),
        inked("M-26-23Q0-35 28-23L28-16Q0-28-26-16Z", PALE_GOLD),
        inked(lozenge(-1, -28, 6.5, 9.5), suit.jewel),
        path("M-1-35.5L-6-28H-1Z", "#ffffff", opacity=0.6),
    ]


def cap(suit: Suit) -> list[str]:
    if suit.letter == "S":
        return [
            inked("M-21-20C-22-52 28-54 29-14L8-12Z", SILVER),
            path("M8-43C22-39 28-28 28.4-15L16-14C19-26 16-37 8-43Z", STEEL),
            inked("M-31-15L-21-24Q6-24 29-17L32-8Q4-19-31-15Z"),
            inked("M8-22C6-42 22-54 42-62Q42-52 34-47L44-49Q42-39 33-36L41-36Q34-22 8-22Z", IVORY),
            flat_line("M12-26Q20-42 34-47M14-25Q23-34 33-36", OLD_GOLD),
            inked(dots([(9, -21)], 5.5), suit.jewel),
        ]
    if suit.letter == "H":
        return [
            inked("M-4-36C-6-62 26-70 42-52C48-44 46-32 41-25C38-42 22-50-4-36Z", IVORY),
            flat_line("M0-42C12-60 36-58 42-34M14-53L15-61M24-53L29-59M33-49L40-51", OLD_GOLD, 1),
            inked("M-20-22C-42-30-28-46 0-45C26-45 46-28 28-16Z", suit.robe),
            flat_line("M-14-25Q-22-34-14-42M10-24Q14-34 8-44M22-21Q29-30 22-39", BRIGHT_GOLD),
            inked("M-21-27Q4-29 28-20L28-13Q4-22-21-20Z"),
            inked(dots([(-4, -31)], 7), IVORY),
            suit.sign(-4, -30.5, 9),
        ]
    if suit.letter == "D":
        return [
            inked("M-12-44C-24-54-18-62-14-66C-6-60-3-52-12-44Z", IVORY),
            inked("M-20-22L-20-47Q4-52 27-41L26-17Z", suit.robe),
            path("M14-46L26.4-40.6L25.4-18L14-20Z", suit.fold),
            inked("M-20-47Q4-52 27-41V-36Q4-47-20-42ZM-20-27Q4-28 26-21V-15Q4-22-20-21Z"),
            inked("M-20-22Q-30-19-33-13Q-16-14-2-21Z", "#1b2040"),
            inked(lozenge(-9, -35, 5.5, 8), IVORY),
        ]
    return [
        inked("M-28-20C-14-38 2-50 16-49C24-40 30-28 30-14Z", suit.robe),
        inked("M8-26C10-46 26-60 44-63C42-46 28-32 8-26Z"),
        flat_line("M8-26Q24-46 40-59M19-39L30-39M25-46L36-47M19-39L19-48M25-46L26-54", OLD_GOLD),
        inked("M-37-16Q-4-25 22-33Q32-25 32-11Q0-20-37-16Z", suit.fold),
        flat_line("M-32-17.5Q-4-25 22-32", BRIGHT_GOLD, 2),
        inked(dots([(12, -23)], 4), IVORY),
    ]
