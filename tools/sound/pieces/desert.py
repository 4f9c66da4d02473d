"""A night drive in D minor: a low twanging guitar, and an organ that takes the bridge."""

from tools.sound import kit
from tools.sound.plucked import electric_bass, muted_guitar, twang
from tools.sound.score import Part, Piece, layered
from tools.sound.sustained import organ

_ROAD = "Dm | Dm | C | C | Bb | C | Dm | Dm"
_LOW = """
    D3! - - A3 - - D4 -  | F4! - E4 D4 - - A3 - | C4! - - - - - G3 A3 | C4 - D4 E4! - - - - |
    F4! - - D4 - - Bb3 - | E4! - - C4 - - G3 -  | A3 - C4 D4! - - - - | - - . ."""
_HIGH = """
    D3! - - A3 - - D4 -  | F4 - G4 A4! - - F4 - | G4! - - - - - E4 D4 | C4 - D4 E4! - - G4 - |
    F4! - - D4 - - Bb3 - | G4! - - E4 - - C4 -  | F4 E4 C4 D4! - - - - | - - . . D3 D3? E3 E3?"""
_HOME = """
    D4! - - - - - F4 D4  | Bb3 - - - - - . .    | A3! - - - - - D4 A3 | F3 - - - - - . . |
    Bb3! - - D4 - - F4 - | G4! - - E4 - - C4 -  | D4! - - - - - - -   | - - . . A2 - C3 -"""
_BRIDGE = """
    A4 - - C5 - - F5! -  | E5 - - - D5 - C5 -   | D5! - - Bb4 - - G4 - | A4 - - - - - . . |
    Bb4 - - D5 - - F5 -  | A5! - - G5 F5 - C5 - | D5 - - F5 - - G5 -   | E5! - - - - - . ."""
_FILLS = ". | . | . | . | . | . | . | . A4 C5 D5 F5 D5 C5 A4"
_ECHOES = """
    . | . D5 F5 G5 - F5 D5 - | . | . A4 C5 D5 - C5 A4 - | . | . | . . . . F5 E5 D5 A4 | D5 - . ."""

ROOM = layered(
    Piece(
        tempo=124,
        hall=1.7,
        sections={
            "A": _ROAD,
            "B": _ROAD,
            "C": "F | C | Gm | Dm | Bb | F | Gm7 | Am",
            "D": "Gm | Gm | Dm | Dm | Bb | C | Dm | Dm",
        },
        parts=(
            Part(twang, 0, {"A": _LOW, "B": _HIGH, "D": _HOME}, pan=0.2, reverb=0.4, legato=1),
            Part(twang, -6, {"C": "X - - - - . 3? 2?"}, pan=0.3, reverb=0.4, strum=0.03),
            Part(organ, -1, {"A": _FILLS, "C": _BRIDGE, "D": _ECHOES}, pan=-0.2),
            Part(organ, -9, {"A": "X", "D": "X"}, pan=-0.35, octave=1, legato=0.98),
            Part(organ, -8, {"BC": ". . X X? . . X ."}, pan=-0.35, octave=1, legato=0.5),
            Part(electric_bass, -2, {"ABCD": "R - . R? V - R - | R - . R? V - O N"}, reverb=0.03),
            Part(kit.rim, -14, {"ABCD": ". . x . . . x . | . . x x? . . x ."}, pan=0.1),
            Part(kit.shaker, -18, {"BCD": "x x? x! x? x x? x! x?"}, pan=-0.2),
            Part(kit.splash, -15, {"AC": "x" + " | ." * 7}, pan=-0.2),
        ),
    ),
    2,
    Part(kit.kick, -2, {"A": "x . . . x x? . . | x . . x? x . . ."}, reverb=0.05),
    Part(kit.snare, -2, {"A": ". . x! x . . x! . | . . x! x . . x! x?"}),
    Part(kit.tambourine, -7, {"A": "x x? x! x? x x? x! x?"}),
    Part(
        muted_guitar,
        0,
        {
            "A": """D4! . D4 D4 D4! . D4 D4 D4! . D4 D4 C4! . D4 D4 |
                    D4! . D4 D4 D4! . D4 D4 G4! . G4 G4 C5! C5 D5! D5"""
        },
    ),
)
