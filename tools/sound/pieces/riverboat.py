"""A rag in F. The banjo has the tune, the piano the second strain, and a clarinet leads home."""

from tools.sound import kit
from tools.sound.plucked import banjo, honky_tonk
from tools.sound.score import Part, Piece, layered
from tools.sound.sustained import clarinet, tuba

_HOME = "F | F/A | Bb | Gm7 | F/C Dm | Gm7 C7 | F | F"
_OPENING = "C5! A4 C5 D5! - C5 A4 F4 | G#4 A4 C5 F5! - - . . | D5! Bb4 D5 F5! - D5 F5 G5 |"
_ASKS = f"""{_OPENING} A5! F5 - C5 - - . . | C5! A4 C5 D5! - C5 A4 C5 |
    F5! D5 - A4 - D5 E5 F5 | G5! F5 D5 Bb4! - D5 F5 D5 | E5! C5 - G4 - A4 Bb4 B4"""
_ANSWERS = f"""{_OPENING} Bb5! G5 - D5 - F5 G5 G#5 | A5! F5 C5 A5! - F5 D5 F5 |
    G5! D5 F5 E5! - C5 D5 E5 | F5! - C5 A4 F4 - . . | ."""
_STRAIN = """
    C5 E5 G5 E5+Bb5! - G5 E5 G5 | A5 E5+G5! - E5 - C5 D5 E5 | F5 A5 C6 F5+D6! - C6 A5 F5 |
    G#5 A5 - C5+F5! - - . .     | C5 E5 G5 E5+Bb5! - G5 E5 G5 | C6! Bb5 G5 E5! - G5 F#5 G5 |
    F5+A5! C5 F5 F5+A5! - G5 F5 D5 | A4+C5 - . C5 D5 C5 D5 E5"""
_STRAIN_ENDS = """
    D5+F5! Bb4 D5 D5+G5! - F5 D5 F5 | D5+Bb5! - G5 F5 - D5 C#5 D5 | C5 F5 G#5 A5! - F5 C5 F5 |
    D5+A5! - F5 D5 - E5 F5 F#5      | G5! Bb4 D5 G5! - F5 D5 Bb4  | C5 E5 G5 A5! - G5 E5 C5 |
    A4+F5! - C5 D5 A4+F5 - . .      | G4+E5! - . . . A4 Bb4 B4"""
_OOM = "R . v . | R . v . | R . V . | R . v N"
_PAH = ". X . X"

ROOM = layered(
    Piece(
        tempo=160,
        swing=0.56,
        hall=1.0,
        sections={
            "A": "F | F | Bb | F | F | Dm | Gm7 | C7",
            "B": _HOME,
            "C": "C7 | C7 | F | F | C7 | C7 | F | F",
            "D": "Bb | Bb | F | Dm | Gm7 | C7 | F | C7",
            "E": _HOME,
        },
        parts=(
            Part(banjo, 0, {"A": _ASKS, "B": _ANSWERS}, pan=0.25, octave=-1, legato=1.1),
            Part(banjo, -6, {"CD": "X? - X - X? - X X?", "E": "1 2 4 1 3 4 2 4"}, 0.3, strum=0.008),
            Part(honky_tonk, 0, {"C": _STRAIN, "D": _STRAIN_ENDS}, pan=-0.25),
            Part(honky_tonk, -6, {"ABE": _PAH}, pan=-0.3, legato=0.45),
            Part(clarinet, -0.5, {"E": _ANSWERS}, pan=-0.1, legato=0.85),
            Part(clarinet, -8, {"B": "3 | 2 | 3 | 4 | 3 3 | 3 3 | 3 - - . | ."}, pan=-0.1),
            Part(tuba, -2.5, {"ABCDE": _OOM}, reverb=0.1, legato=0.7),
            Part(kit.splash, -15, {"AC": "x" + " | ." * 7}, pan=-0.2),
        ),
    ),
    2,
    Part(kit.kick, -3, {"A": "x . x . | x . x x"}, reverb=0.05),
    Part(kit.washboard, -3, {"A": "x . x! x? x . x! x? | x x? x! x? x x? x! ."}),
    Part(kit.snare, -3, {"A": ". x . x | . . x x? x x! . x"}),
    Part(kit.block, -5, {"A": ". | G5 G5 . D5 . D5 C5 ."}),
    Part(banjo, -1, {"A": "C5! G4 D5 C5! G4 D5 C5! G4 | D5 C5! G4 D5 C5! G4 G5! D5"}, legato=1.5),
)
