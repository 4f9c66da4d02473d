"""Finds wrong notes and clashes in a piece, from its score."""

from itertools import combinations

from tools.sound.score import DRUM, KEY, Note, Piece

PASSING = 0.25
"""Seconds. A note outside the key may last this long, if it then moves a semitone into it."""
RUB = 0.35
"""Seconds for which two notes may be a semitone or a minor ninth apart."""


def pitched(piece: Piece) -> list[list[Note]]:
    """Each part's notes as they are held, without the drums."""
    return [
        [
            note._replace(beats=note.beats * part.legato)
            for note in piece.notes(part)
            if note.pitch != DRUM
        ]
        for part in piece.parts
    ]


def outside_key(piece: Piece) -> list[Note]:
    """Notes that are neither in the key nor passing. A phrase may resolve in another part."""
    notes = [note for part in pitched(piece) for note in part]

    def resolves(note: Note) -> bool:
        return any(
            abs(other.pitch - note.pitch) % 12 in (1, 11)
            and 0 < (other.beat - note.beat) % (4 * piece.bars) <= 0.75
            for other in notes
        )

    return [
        note
        for note in notes
        if note.pitch % 12 not in KEY
        and not (note.beats * 60 / piece.tempo <= PASSING and resolves(note))
    ]


def clashes(piece: Piece) -> list[tuple[Note, Note]]:
    """Pairs, low note first, that are held a semitone apart, with or without octaves between."""
    notes = (note for part in pitched(piece) for note in part)
    long = [note for note in notes if note.beats * 60 / piece.tempo > RUB]
    return [
        (low, high)
        for low, high in combinations(sorted(long, key=lambda note: note.pitch), 2)
        if (high.pitch - low.pitch) % 12 == 1 and _overlap(low, high) * 60 / piece.tempo > RUB
    ]


def _overlap(a: Note, b: Note) -> float:
    return min(a.beat + a.beats, b.beat + b.beats) - max(a.beat, b.beat)
