"""Night in D minor. A piano circles over a held bass, horns rise, and the strings take over."""

from tools.sound import kit
from tools.sound.instruments import bass
from tools.sound.plucked import grand, pizzicato
from tools.sound.score import Part, Piece, layered
from tools.sound.sustained import french_horn, spiccato, violins

_PIANO = """
    . . A5 - D6! - - - | E6 - - - A5 - - -  | . . Bb5 - D6! - - - | F6 - - - D6 - - - |
    . . G5 - Bb5 - D6 - | E6! - - - D6 - Bb5 - | D6 - - - A5 - - - | C6 - - - E5 - - -"""
_HORNS = """
    D4 - - - - - A4 -  | A4! - - - G4 - F4 - | F4 - - - - - D4 F4 | G4! - - - - - . . |
    Bb4! - - - - - A4 G4 | A4 - - - F4 - D4 - | E4 - - - G4 - A4 - | A4! - - - - - . ."""
_STRINGS = """
    F5 - - D5 | G5 - - E5 | A5! - - C6 | D6! - C6 Bb5 |
    A5 - - F5 | G5 - Bb5 G5 | E5 - D5 - | E5 - - ."""
_DRUMS = "R! . . . | . | . | . | R . . . | . | . | . . . . . . . . . . R? R? R? R? R R"

ROOM = layered(
    Piece(
        tempo=96,
        hall=2.4,
        sections={
            "A": "Dm | Dm | Bb/D | Bb/D | Gm/D | Gm/D | Asus | Am",
            "B": "Dm | Dm/C | Bb | C | Gm | Dm/F | Asus | Am",
            "C": "Bb | C | F/A | Bb | Dm | Gm | Asus | Am",
        },
        parts=(
            Part(grand, -1, {"A": _PIANO}, pan=0.2, reverb=0.5, octave=-1, legato=1),
            Part(grand, -5, {"B": "1! 3 4 2! 3 4 3 2", "C": "X! - - X - - X -"}, pan=0.25),
            Part(pizzicato, -6, {"AC": "1! . 3 1 . 3 2 3?"}, pan=-0.3, reverb=0.4),
            Part(french_horn, 0, {"B": _HORNS}, pan=-0.15, reverb=0.5),
            Part(violins, 0, {"C": _STRINGS}, pan=-0.15, reverb=0.45, legato=0.9),
            Part(violins, -7, {"ABC": "X"}, pan=0.05, reverb=0.45, legato=0.95),
            Part(bass, -2.5, {"A": "R! - . R? R - . .", "BC": "R! - . R? R - R R?"}, reverb=0.1),
            Part(kit.timpani, -7, {"BC": _DRUMS}, reverb=0.4),
            Part(kit.splash, -15, {"AC": "x" + " | ." * 7}, pan=-0.2),
        ),
    ),
    2,
    Part(kit.tom, -1, {"A": "D2! . . D2 . . G2 . | D2! . . D2 . G2 C3 G2"}),
    Part(kit.snare, -5, {"A": ". . . . x! . . x? x? . x . x! . x? x?"}),
    Part(kit.hat, -9, {"A": "x! x? x x? x! x? x x? x! x? x x? x! x? x x?"}),
    Part(
        spiccato,
        0,
        {
            "A": """D5! D4 D4 D5! D4 D4 C5! D4 D5! D4 D4 D5! D4 D4 G4! D4 |
                    D5! D4 D4 D5! D4 D4 C5! D4 G5! D4 D4 D5! D4 D4 C5! G4"""
        },
        legato=0.5,
    ),
)
