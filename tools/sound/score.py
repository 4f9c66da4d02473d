"""The notation that the pieces are written in, and how it is read into notes.

A line is bars between "|". Each bar has four beats, shared evenly among its slots:

    A4  D4+F4   a note, or several           x         a drum
    X           the chord                    1 2 3 4   one of its notes, from the lowest
    R T V O     the bass's root, third, fifth and octave
    v           the fifth below              N         a step away from the next root
    -           hold                         .         rest

"!" after a slot accents it, and "?" plays it softly. A short line repeats to fill its section.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from tools.sound.dsp import pitch
from tools.sound.instruments import Instrument

KEY = frozenset(pitch(f"{name}4") % 12 for name in ("F", "G", "A", "Bb", "C", "D", "E"))
"""F major and D minor."""
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7": (0, 3, 7, 10),
    "sus": (0, 5, 7, 10),
}
FORCES = {"!": 0.95, "?": 0.45}
USUAL_FORCE = 0.72
DRUM = 0
"""The pitch of a note that has none."""
_LOWEST_ROOT = pitch("A1")


class Note(NamedTuple):
    beat: float
    beats: float
    pitch: int
    force: float


class Chord(NamedTuple):
    bass: int
    tones: tuple[int, ...]
    """From the root up, in the bass's octave."""
    hand: tuple[int, ...]
    """As it is played, near middle C."""


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    """LU against the other parts, while it plays."""
    lines: dict[str, str]
    """By the letters of the sections that have the line. The part rests in the others."""
    pan: float = 0
    reverb: float = 0.25
    octave: int = 0
    legato: float = 0.92
    """How much of its written length a note is held."""
    strum: float = 0
    """Seconds between the notes of a chord."""


@dataclass(frozen=True)
class Piece:
    tempo: int
    sections: dict[str, str]
    """Each one's chords by its letter, in the order of playing."""
    parts: tuple[Part, ...]
    swing: float = 0.5
    """Where the off-beat falls in a bar of eight slots."""
    hall: float = 1.4
    """Seconds of reverberation."""

    @property
    def bars(self) -> int:
        return sum(len(_bars(chords)) for chords in self.sections.values())

    def chords(self) -> list[Chord]:
        """One for each beat."""
        bars = [bar for chords in self.sections.values() for bar in _bars(chords)]
        names = [name for bar in bars for name in bar for _ in range(4 // len(bar))]
        chords = [Chord(0, (), (57, 60, 65))]
        for name in names * 2:  # The second time round, the first chord follows from the last.
            chords.append(_chord(name, chords[-1].hand))
        return chords[-len(names) :]

    def notes(self, part: Part) -> list[Note]:
        chords, notes = self.chords(), list[Note]()
        sounding = 0
        for beat, beats, slot in self._slots(part):
            if slot == "-":
                for index in range(len(notes) - sounding, len(notes)):
                    notes[index] = notes[index]._replace(beats=notes[index].beats + beats)
                continue
            chord, coming = chords[int(beat)], chords[(int(beat) + 1) % len(chords)]
            pitches = _pitches(slot.rstrip("!?"), chord, coming)
            force = FORCES.get(slot[-1], USUAL_FORCE)
            notes += [Note(beat, beats, each + 12 * part.octave, force) for each in pitches]
            sounding = len(pitches)
        return notes

    def _slots(self, part: Part) -> Iterator[tuple[float, float, str]]:
        """(beat, length in beats, slot)."""
        bars: list[list[str]] = []
        for letter, chords in self.sections.items():
            line = next((line for letters, line in part.lines.items() if letter in letters), ".")
            if len(_bars(chords)) % len(_bars(line)):
                raise ValueError(f"This line does not fill section {letter}: {line}")
            bars += islice(cycle(_bars(line)), len(_bars(chords)))
        for number, bar in enumerate(bars):
            edges = [4 * (number + index / len(bar)) for index in range(len(bar) + 1)]
            if len(bar) == 8:
                edges[1::2] = [edge - 0.5 + self.swing for edge in edges[1::2]]
            for slot, (start, end) in zip(bar, pairwise(edges), strict=True):
                yield start, end - start, slot


class Room(NamedTuple):
    loop: Piece
    layer: Piece
    """It repeats under every chord of the loop, so it keeps to drums and to C, D and G. No note
    of the key is a semitone from those."""


def layered(loop: Piece, bars: int, *parts: Part) -> Room:
    """The layer's parts have one section, "A"."""
    return Room(loop, Piece(loop.tempo, {"A": "|".join(["Dm"] * bars)}, parts, loop.swing, 0.7))


def _bars(line: str) -> list[list[str]]:
    return [bar.split() for bar in line.split("|")]


def _low(name: str) -> int:
    return _LOWEST_ROOT + (pitch(f"{name}2") - _LOWEST_ROOT) % 12


def _chord(name: str, before: tuple[int, ...]) -> Chord:
    """From a name such as "Gm7" or "F/C", in the inversion that moves the hand least."""
    parsed = re.fullmatch(r"([A-G]b?)(\w*)(?:/(\w+))?", name)
    if not parsed:
        raise ValueError(f"{name} is not a chord")
    root, quality, bass = parsed.groups()
    tones = tuple(_low(root) + step for step in QUALITIES[quality])
    hands = [sorted(low + (tone - low) % 12 for tone in tones) for low in range(52, 60)]
    smooth = [hand for hand in hands if all(b - a > 1 for a, b in pairwise(hand))]
    hand = min(smooth, key=lambda hand: abs(hand[0] - before[0]) + abs(hand[-1] - before[-1]))
    return Chord(_low(bass or root), tones, tuple(hand))


def _pitches(slot: str, chord: Chord, coming: Chord) -> tuple[int, ...]:
    step = next(coming.bass + by for by in (-2, -1) if (coming.bass + by) % 12 in KEY)
    fingers = (*chord.hand, chord.hand[0] + 12)
    signs = {
        ".": (),
        "x": (DRUM,),
        "X": chord.hand,
        **{str(number): (note,) for number, note in enumerate(fingers, 1)},
        "R": (chord.bass,),
        "T": (chord.tones[1],),
        "V": (chord.tones[2],),
        "v": (chord.tones[2] - 12 * (chord.tones[2] - 12 >= pitch("F1")),),
        "O": (chord.bass + 12,),
        "N": (step,),
    }
    return signs[slot] if slot in signs else tuple(map(pitch, slot.split("+")))
