"""A bossa nova in F for flute and guitar, with an accordion from along the promenade."""

from tools.sound import kit
from tools.sound.instruments import bass, vibes
from tools.sound.plucked import nylon
from tools.sound.score import Part, Piece, layered
from tools.sound.sustained import accordion, flute

_HOME = "Fmaj7 | Fmaj7 | Gm7 | C7 | Bbmaj7 | Am7 Dm7 | Gm7 C7 | F6"
_OPENING = """
    . A4 - C5 - E5 - G5! | - - - E5 - - . . | . F5 - D5 - Bb4 - A4 | - - - G4 - - . . |"""
_ASKS = f"""{_OPENING}
    . G4 - C5 - E5 - G5! | - - - E5 - F5 - C5 | D5 - - - - A4? - Bb4 | G4 - - - - - . ."""
_ANSWERS = f"""{_OPENING}
    . D5 - F5 - A5! - C6 | - - G5 - A5 - F5 - | D5 - - F5 E5 - D5 C5? | D5 - - - - - . ."""
_PROMENADE = """
    D5 - - F5 A5! - G5 F5 | G5 - - - E5 - C5 - | C5 - - E5 G5! - F5? E5 | F5 - - - D5 - A4 - |
    Bb4 - D5 - F5 - A5! - | G5 - - E5 - - C5 - | D5 - C5 D5 F5 - - D5   | E5 - - - - - . ."""
_SIGHS = ". | . . . . . A4 G4 E4 | F4 - - . | . . . . . E4 G4 Bb4 | A4 | G4 F4 | F4 E4 | F4 - - ."
_GUITAR = "X - X? - . X - X? | - X - . X - X? -"

ROOM = layered(
    Piece(
        tempo=126,
        hall=1.5,
        sections={
            "A": "Fmaj7 | Fmaj7 | Gm7 | C7 | Am7 | Dm7 | Gm7 | Csus",
            "B": _HOME,
            "C": "Bbmaj7 | C7 | Am7 | Dm7 | Gm7 | Am7 | Bb6 | C7",
            "D": _HOME,
        },
        parts=(
            Part(flute, -0.5, {"A": _ASKS, "B": _ANSWERS}, pan=0.2, reverb=0.35),
            Part(accordion, -1, {"C": _PROMENADE}, pan=0.1, reverb=0.3),
            Part(accordion, -7, {"B": _SIGHS, "D": _SIGHS}, pan=0.1, reverb=0.3),
            Part(vibes, 0, {"D": _ANSWERS}, pan=0.25, reverb=0.35),
            Part(nylon, -2, {"ABCD": _GUITAR}, pan=-0.3, legato=0.8, strum=0.006),
            Part(bass, -2.5, {"ABCD": "R - - R? v - - v?"}, reverb=0.05),
            Part(kit.rim, -15, {"BCD": "x . . x . . x . | . . x . . x . ."}, pan=0.2),
            Part(kit.shaker, -18, {"ABCD": "x x? x x! x x? x x?"}, pan=-0.15),
            Part(kit.splash, -15, {"AC": "x" + " | ." * 7}, pan=-0.2),
        ),
    ),
    2,
    Part(kit.tom, -2, {"A": "G2 . . G2? C2! . . C2? | G2 . . G2? C2! . C2 ."}, reverb=0.05),
    Part(kit.tambourine, -6, {"A": "x! x? x? x x! x? x? x x! x? x? x x! x? x x"}),
    Part(kit.tom, -4, {"A": ". . D4 . . G3 G3 . | . D4 . D4? . G3 D4 D4"}),
    Part(kit.block, -5, {"A": "G5 . G5 . D5 D5 . G5 | . G5 . G5 D5 . D5 ."}),
    Part(nylon, -1, {"A": "C5 G5 . D5 G5! . C5 D5 | . G5 . D5 C6! . G5 D5"}, legato=1.4),
)
