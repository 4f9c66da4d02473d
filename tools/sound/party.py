"""The sounds of a party match."""

from tools.sound.dsp import Rng, Wave, burst, hertz, pitch
from tools.sound.instruments import chime, cymbal, horn, kick, snare, vibes
from tools.sound.moments import stab, tutti
from tools.sound.stingers import Layer, hall, near, notes
from tools.sound.table import wood


def join(rng: Rng) -> Wave:
    """A cork and an octave's leap. Only Fs, as each seat plays it a step higher."""
    return near(
        rng,
        (0, 0.7, wood(rng, hertz(pitch("F4")), 0.014)),
        (0, 0.8, notes(rng, vibes, "F4 F5", 0.09, 0.08, 1)),
        (0.08, 0.4, notes(rng, chime, "F6", 0.08)),
    )


def ready(rng: Rng) -> Wave:
    """A latch drops, and a lid rings."""
    return near(
        rng,
        (0, 0.5, burst(rng, 0.004, 1500, 6000)),
        (0, 0.7, wood(rng, hertz(pitch("C5")), 0.01)),
        (0.045, 1, wood(rng, hertz(pitch("F4")), 0.02)),
        (0.045, 0.3, notes(rng, chime, "C6", 0.03)),
    )


def reveal(rng: Rng) -> Wave:
    """The hit is an open fifth, which is neither good news nor bad."""
    roll = [(0.035 * stroke, 0.35 + 0.06 * stroke, snare(rng)) for stroke in range(8)]
    return near(
        rng,
        *roll,
        (0.3, 1, stab(rng, "C4 G4 C5", "C2", 0.1)),
        (0.3, 0.8, kick(rng, 65.4)),
        (0.3, 0.3, cymbal(rng, 0.07)),
    )


def crown(rng: Rng) -> Wave:
    """A herald's call."""
    return hall(
        rng,
        (0, 0.9, notes(rng, horn, "C5 C5", 0.04, 0.09, 0.95)),
        (0, 0.3, snare(rng)),
        (0.18, 0.7, notes(rng, horn, "A4 C5 F5", 0.22, force=0.95)),
        (0.18, 0.4, notes(rng, chime, "F6 A6 C7", 0.12, 0.05)),
    )


def podium(rng: Rng) -> Wave:
    """The same call for each of the three steps, higher each time, and then the whole band."""
    steps = (("C4", "A3 C4 F4", "F2"), ("F4", "D4 F4 Bb4", "Bb2"), ("G4", "E4 G4 C5", "C2"))
    layers: list[Layer] = []
    for number, (call, chord, root) in enumerate(steps):
        start, force = 0.52 * number, 0.7 + 0.12 * number
        layers += [
            (start, force, notes(rng, horn, f"{call} {call}", 0.045, 0.09, 0.95)),
            (start, 0.35, snare(rng)),
            (start + 0.18, force, stab(rng, chord, root, 0.22)),
        ]
    return hall(
        rng,
        *layers,
        *((1.3 + 0.045 * stroke, 0.2 + 0.04 * stroke, snare(rng)) for stroke in range(9)),
        (1.56, 0.8, notes(rng, horn, "D5 E5", 0.05, 0.09, 0.95)),
        (1.74, 1, tutti(rng, 0.9)),
        (1.74, 0.5, notes(rng, horn, "A5", 0.9, force=0.9)),
    )
