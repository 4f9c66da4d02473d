"""The big moments. Wins climb to the chord of F major, and losses sink to D minor."""

from tools.sound.dsp import Rng, Wave, mix
from tools.sound.instruments import bass, chime, cymbal, horn, kick, piano, snare, vibes
from tools.sound.stingers import Layer, hall, notes


def tutti(rng: Rng, held: float) -> Wave:
    """The whole band on the home chord, under a shower of bells."""
    return mix(
        (0, 0.6, notes(rng, horn, "F3 A3 D4 G4 C5 F5", held, force=0.95)),
        (0, 0.9, notes(rng, bass, "F2", held)),
        (0, 0.7, kick(rng)),
        (0, 0.4, cymbal(rng, held * 0.5)),
        (0.04, 0.35, notes(rng, chime, "F5 A5 C6 D6 F6 A6 C7 F7", 0.3, held / 11)),
    )


def stab(rng: Rng, chord: str, root: str, held: float = 0.07) -> Wave:
    return mix(
        (0, 0.65, notes(rng, horn, chord, held, force=0.9)),
        (0, 0.7, notes(rng, bass, root, held)),
        (0, 0.45, snare(rng)),
    )


def bigwin(rng: Rng) -> Wave:
    """The ordinary win, with the horns behind it."""
    return hall(
        rng,
        (0, 0.7, notes(rng, vibes, "F5 A5 C6", 0.15, 0.07)),
        (0, 0.4, notes(rng, piano, "F3 C4 A4", 0.14)),
        (0.21, 1, stab(rng, "A3 F4 A4 C5", "F2", 0.4)),
        (0.21, 0.6, notes(rng, chime, "F6 C6 A6", 0.3, 0.09)),
        (0.21, 0.25, cymbal(rng, 0.2)),
    )


def bigloss(rng: Rng) -> Wave:
    """Three low steps down, with no bells and no cymbal."""
    return hall(
        rng,
        (0, 0.7, notes(rng, piano, "Bb3 D4 G4", 0.15, force=0.7)),
        (0, 0.5, kick(rng, 73.4)),
        (0.19, 0.8, notes(rng, piano, "G3 Bb3 E4", 0.15, force=0.6)),
        (0.4, 1, notes(rng, piano, "F3 A3 D4", 0.45, force=0.55)),
        (0.4, 0.7, notes(rng, horn, "D3", 0.4, force=0.45)),
        (0.4, 0.8, notes(rng, bass, "D2", 0.45)),
    )


def blackjack(rng: Rng) -> Wave:
    return hall(
        rng,
        (0, 0.65, notes(rng, horn, "F4 A4 C5", 0.08, force=0.9)),
        (0, 0.6, snare(rng)),
        (0, 0.5, notes(rng, chime, "C6", 0.1)),
        (0.14, 0.65, notes(rng, horn, "G4 Bb4 D5", 0.07, force=0.9)),
        (0.14, 0.4, snare(rng)),
        (0.28, 1, tutti(rng, 0.6)),
    )


def double(rng: Rng) -> Wave:
    """Two punches, the second higher and twice as long."""
    return hall(
        rng,
        (0, 1, stab(rng, "C4 G4 C5", "C2", 0.11)),
        (0, 0.9, kick(rng, 65.4)),
        (0, 0.5, notes(rng, chime, "C6", 0.1)),
        (0.24, 1, stab(rng, "F4 A4 C5 F5", "F2", 0.35)),
        (0.24, 1, kick(rng, 87.3)),
        (0.24, 0.3, cymbal(rng, 0.2)),
        (0.24, 0.5, notes(rng, chime, "F6 F7", 0.35, 0.12)),
    )


def fivecard(rng: Rng) -> Wave:
    """A step for each card."""
    return hall(
        rng,
        (0, 0.9, notes(rng, vibes, "F4 G4 A4 C5 D5", 0.05, 0.1, 1)),
        (0, 0.5, notes(rng, chime, "F5 G5 A5 C6 D6", 0.05, 0.1)),
        *((0.1 * step, 0.2 + 0.08 * step, snare(rng)) for step in range(5)),
        (0.5, 1, tutti(rng, 0.45)),
    )


def split(rng: Rng) -> Wave:
    """The horns call, the bells answer, and both land together."""
    return hall(
        rng,
        (0, 0.8, stab(rng, "A3 F4", "F2", 0.05)),
        (0.1, 0.8, stab(rng, "C4 A4", "A2", 0.05)),
        (0.26, 0.9, notes(rng, chime, "A5 C6", 0.08, 0.1)),
        (0.26, 0.8, notes(rng, vibes, "F5 A5", 0.05, 0.1)),
        (0.5, 1, stab(rng, "F4 A4 C5 F5", "F2", 0.45)),
        (0.5, 0.4, notes(rng, chime, "C6 F6 C7 F7", 0.3, 0.08)),
        (0.5, 0.3, cymbal(rng, 0.22)),
    )


def record(rng: Rng) -> Wave:
    """A bugle call over a roll, and a peal of bells."""
    roll = [(0.05 * stroke, 0.2 + 0.03 * stroke, snare(rng)) for stroke in range(12)]
    return hall(
        rng,
        *roll,
        (0, 1.1, notes(rng, horn, "C4 F4 A4 C5", 0.06, 0.1, 0.95)),
        (0.45, 0.9, stab(rng, "G4 C5 E5", "C2")),
        (0.6, 1, tutti(rng, 1.0)),
        (0.6, 0.6, notes(rng, horn, "A5", 1.0, force=0.9)),
        (1.2, 0.3, notes(rng, chime, "C7 F7 C7 F7", 0.2, 0.1)),
    )


def floor(rng: Rng) -> Wave:
    """A run up the vibraphone, arriving on a lift's bell."""
    return hall(
        rng,
        (0, 0.6, notes(rng, vibes, "C4 F4 G4 A4 C5 D5 F5 G5", 0.08, 0.05)),
        (0, 0.4, snare(rng)),
        (0.42, 0.5, notes(rng, horn, "A3 E4 G4 C5", 0.4, force=0.7)),
        (0.42, 0.8, notes(rng, chime, "A5 C6", 0.5)),
        (0.42, 0.8, notes(rng, bass, "F2", 0.5)),
        (0.42, 0.22, cymbal(rng, 0.2)),
    )


def fanfare(rng: Rng) -> Wave:
    calls = (
        (0.0, 0.07, "F4 A4 C5", "F2"),
        (0.13, 0.07, "F4 A4 C5", "F2"),
        (0.26, 0.07, "F4 A4 C5", "A2"),
        (0.39, 0.26, "F4 Bb4 D5", "Bb2"),
        (0.78, 0.14, "D4 G4 Bb4", "G2"),
        (1.04, 0.07, "F4 Bb4 D5", "G2"),
        (1.17, 0.24, "G4 Bb4 E5", "C2"),
    )
    layers: list[Layer] = []
    for start, held, chord, root in calls:
        layers.append((start, 0.7, notes(rng, horn, chord, held, force=0.9)))
        layers += [(start, 0.6, notes(rng, bass, root, held)), (start, 0.45, snare(rng))]
    fill = [(1.3 + 0.085 * n, 0.5, kick(rng, tom, 0.06)) for n, tom in enumerate((175, 131, 98))]
    return hall(rng, *layers, *fill, (1.56, 1, tutti(rng, 1.0)))


def gameover(rng: Rng) -> Wave:
    """A slow cadence down into D minor."""
    cadence = (
        (0.0, 0.36, "Bb3 D4 F4", "A4", "G2"),
        (0.42, 0.38, "A3 D4 E4", "G4", "A2"),
        (0.88, 1.0, "F3 A3 E4", "D4", "D2"),
    )
    layers: list[Layer] = [(0.88, 0.12, cymbal(rng, 0.3))]
    for start, held, chord, tune, root in cadence:
        layers.append((start, 0.5, notes(rng, piano, chord, held, 0.015, 0.65)))
        layers.append((start, 1.3, notes(rng, horn, tune, held, force=0.55)))
        layers.append((start, 0.8, notes(rng, bass, root, held)))
    return hall(rng, *layers)
