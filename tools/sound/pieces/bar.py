"""A slow blues in D minor. The guitar takes a chorus while the piano answers, then they swap."""

from tools.sound import kit
from tools.sound.instruments import bass
from tools.sound.plucked import archtop, upright
from tools.sound.score import Part, Piece, layered
from tools.sound.sustained import harmonica

_BLUES = "Dm7 | Gm7 | Dm7 | Dm7 | Gm7 | Gm7 | Dm7 | Dm7 | Bb6 | Am7 | Dm7 Gm7 | Dm7 Asus"
_GUITAR = """
    . . . A3 - C4 D4 - F4 D4 - -        | G4! - - - - F4 D4 - C4? D4 - -   | - . . . | . |
    . . . D4 - F4 G4 - Ab4 G4 - F4      | G4! - - - - F4 D4 - C4? D4 - F4  | D4 - . . |
    . . . . . . . . A3? C4 D4 F4        | A4! - - - - G4 F4 - D4? F4 - G4  |
    Ab4 A4! - - - G4 E4 - C4 A3 - C4    | D4 - F4 D4 - C4? D4 - - - - -    | ."""
_GUITAR_ANSWERS = """
    . | . | . | . . A3? C4 D4 F4 D4 - C4? D4 - - | . | . | . |
    . . F4? G4 Ab4 G4 F4 - D4 C4 - A3? | . | . | . | . . . F4 - D4 A3 - - - - ."""
_PIANO_ANSWERS = """
    . | . | . . . Ab5? A5 C6 A5 - G5 F5 - D5 | F5+A5 - D5? C5 - A4? D5 - - - - . | . | . |
    . . . . . . F5+A5 - F5+A5? E5+G5 - D5+F5 | D5 - . . | . | . | . |
    . . D5? F5 Ab5? G5 E5+A5 - - - - ."""
_PIANO = """
    A4+D5 - F5 A5! - - . . A5? C6 A5 G5                 | F5+Bb5 - - G5 - F5? D5 - F5 G5 - Ab5? |
    A5+D6! - - - - C6 A5 - G5? F5 - D5                  | F5 - . . |
    G5+Bb5 G5+Bb5? G5+Bb5 G5+Bb5 - F5? G5 - F5? D5 - -  | . . D5? F5 G5 Ab5 G5! - F5 D5 - C5? |
    D5+F5 - - D5 - A4? C5 - C#5? D5 - -                 | . |
    D5+F5 - G5 F5+D6! - - C6 - Bb5? G5 - F5             | E5+A5 - - - - G5 E5 - D5? C5 - A4 |
    D5 - F5? Ab5 G5 F5 D5 - C5? Bb4+D5 - -              | A4+D5 - . ."""
_WALK = """
    R T V N | R V T N | R T V O | O - V - T V? N - | R T V T | O V R N |
    R T V O | V - T - R R? N - | R T V N | R T V N | R T R N | R V R N"""

ROOM = layered(
    Piece(
        tempo=88,
        swing=2 / 3,
        hall=0.9,
        sections={"A": _BLUES, "B": _BLUES},
        parts=(
            Part(archtop, 0, {"A": _GUITAR, "B": _GUITAR_ANSWERS}, pan=0.3),
            Part(archtop, -8, {"B": "X? X X? X"}, pan=0.3, legato=0.45, strum=0.009),
            Part(upright, -0.5, {"A": _PIANO_ANSWERS, "B": _PIANO}, pan=-0.25),
            Part(upright, -5, {"A": "X - . X? - - . . | . . X - . . . X?"}, pan=-0.3, strum=0.005),
            Part(bass, -1.5, {"AB": _WALK}, reverb=0.05),
            Part(kit.brush, -14, {"AB": ". . x . . . x x?"}),
            Part(kit.splash, -15, {"AB": "x" + " | ." * 11}, pan=-0.2),
        ),
    ),
    2,
    Part(kit.kick, -3, {"A": "x . . x? x . . . | x . . x? x . . x?"}, reverb=0.05),
    Part(kit.snare, -2, {"A": ". . x! . . x? x! . | . . . x! . x? . . . x! x? x"}),
    Part(kit.ride, -6, {"A": "x . x! x? x . x! x?"}),
    Part(harmonica, 0, {"A": ". . . C5? D5! - . . | G4+D5 - . G4+C5? G4+D5! - - ."}),
)
