"""The everyday sounds with a pitch. All are in F major or its relative, D minor, like the music."""

import numpy as np

from tools.sound.dsp import Rng, Wave, burst, hertz, mix, modes, pitch, reverb
from tools.sound.instruments import Instrument, bass, chime, cymbal, horn, kick, piano, snare, vibes
from tools.sound.table import wood

Layer = tuple[float, float, Wave]


def notes(
    rng: Rng, instrument: Instrument, names: str, held: float, gap: float = 0, force: float = 0.8
) -> Wave:
    """A chord, or with a `gap` between its notes a run."""
    waves = [instrument(rng, pitch(name), held, force) for name in names.split()]
    return mix(*((gap * number, 1, wave) for number, wave in enumerate(waves)))


def _block(rng: Rng, name: str, decay: float) -> Wave:
    return wood(rng, hertz(pitch(name)), decay)


def near(rng: Rng, *layers: Layer) -> Wave:
    return reverb(rng, mix(*layers), 0.1, 0.3)


def hall(rng: Rng, *layers: Layer) -> Wave:
    return reverb(rng, mix(*layers), 0.24, 1.0)


def tick(rng: Rng) -> Wave:
    return near(rng, (0, 1, _block(rng, "F6", 0.006)), (0, 0.4, _block(rng, "F5", 0.008)))


def press(rng: Rng) -> Wave:
    switch = (0, 1, _block(rng, "C5", 0.016)), (0.03, 0.55, _block(rng, "F5", 0.022))
    return near(rng, *switch, (0, 0.4, kick(rng, 131, 0.018)))


def refuse(rng: Rng) -> Wave:
    knock = mix((0, 1, notes(rng, piano, "D3 E3", 0.03, force=1)), (0, 1, _block(rng, "D4", 0.015)))
    return near(rng, (0, 1, knock), (0.115, 0.8, knock))


def turn(rng: Rng) -> Wave:
    return near(rng, (0, 1, notes(rng, vibes, "C5 G5", 0.06, 0.075, 0.6)))


def suspense(rng: Rng) -> Wave:
    """A roll that swells on the dominant, and leaves a gap for the card."""
    roll = [(0.44 * x, 0.12 + 0.4 * x**2, snare(rng)) for x in np.linspace(0, 1, 14)]
    shake = [
        (0.055 * n, 0.1 + 0.035 * n, notes(rng, piano, "G4 Bb4" if n % 2 else "C4 F4", 0.03))
        for n in range(9)
    ]
    return near(rng, (0, 0.45, kick(rng, 65.4, 0.1)), *roll, *shake)


def heartbeat(rng: Rng) -> Wave:
    """One beat. The knock above each thump carries it on a small speaker."""
    lub = mix((0, 1, kick(rng, 65.4, 0.05)), (0, 0.4, kick(rng, 196, 0.025)))
    dub = mix((0, 1, kick(rng, 73.4, 0.04)), (0, 0.35, kick(rng, 220, 0.02)))
    return near(rng, (0, 1, lub), (0.17, 0.7, dub))


def count(rng: Rng) -> Wave:
    f = hertz(pitch("C7"))
    metal = modes(0.08, (f, 1, 0.013), (f * 1.5, 0.5, 0.009), (f * 2.76, 0.3, 0.006))
    return near(rng, (0, 1, metal), (0, 0.5, _block(rng, "C6", 0.004)))


def clock(rng: Rng) -> Wave:
    return near(rng, (0, 1, _block(rng, "A5", 0.022)), (0.018, 0.3, _block(rng, "D5", 0.012)))


def coin(rng: Rng) -> Wave:
    """A coin rattles down the chute and rings the bell."""
    disc = modes(0.3, (3520, 1, 0.05), (5910, 0.7, 0.04), (8130, 0.5, 0.025), (11_200, 0.3, 0.01))
    hit = mix((0, 1, disc), (0, 0.6, burst(rng, 0.003, 1500, 9000)))
    return hall(
        rng,
        *((at, level, hit) for at, level in ((0, 0.5), (0.045, 0.3), (0.075, 0.2))),
        (0, 0.5, kick(rng, 131, 0.025)),
        (0.06, 0.7, notes(rng, chime, "F5 C6", 0.1)),
        (0.15, 0.8, notes(rng, chime, "A5 F6", 0.3)),
    )


def win(rng: Rng) -> Wave:
    return hall(
        rng,
        (0, 0.7, notes(rng, vibes, "F5 A5 C6", 0.15, 0.07)),
        (0, 0.4, notes(rng, piano, "F3 C4 A4", 0.14)),
        (0.21, 0.8, notes(rng, chime, "F6", 0.4)),
        (0.21, 0.4, notes(rng, piano, "A3 D4 G4 C5", 0.4)),
        (0.21, 0.7, notes(rng, bass, "F2", 0.4)),
        (0.21, 0.16, cymbal(rng, 0.16)),
    )


def lose(rng: Rng) -> Wave:
    """Two soft notes down, over in a beat."""
    return near(
        rng,
        (0, 0.8, notes(rng, piano, "A3 F4", 0.05, force=0.5)),
        (0.09, 1, notes(rng, piano, "F3 D4", 0.08, force=0.45)),
        (0.09, 0.5, notes(rng, bass, "D2", 0.1)),
    )


def push(rng: Rng) -> Wave:
    """The same open chord twice: it neither rises nor falls."""
    chord = mix((0, 1, notes(rng, vibes, "G4 C5", 0.06)), (0, 0.5, notes(rng, piano, "C4", 0.1)))
    return hall(rng, (0, 1, chord), (0.17, 0.85, chord))


def bust(rng: Rng) -> Wave:
    fall = [(0.01, 0.6, horn(rng, pitch(n), 0.42, 0.8, fall=5)) for n in ("D3", "A3", "Bb3", "F4")]
    blow = (0, 1, kick(rng, 73.4, 0.09)), (0, 0.9, snare(rng)), (0, 0.2, cymbal(rng, 0.1))
    return hall(rng, *blow, *fall)


def combo(rng: Rng) -> Wave:
    """Only Fs, as the game raises it step by step."""
    note = pitch("F5")
    return hall(
        rng,
        (0, 1, chime(rng, note, 0.12, 0.9)),
        (0, 0.4, vibes(rng, note - 12, 0.03, 0.8)),
        (0.05, 0.2, chime(rng, note + 12, 0.04, 0.8)),
    )


def mistake(rng: Rng) -> Wave:
    first, second = notes(rng, piano, "A4 Bb4", 0.07), notes(rng, piano, "Bb3 E4", 0.16)
    return near(rng, (0, 1, first), (0, 0.6, _block(rng, "Bb4", 0.015)), (0.13, 1, second))


def perk(rng: Rng) -> Wave:
    return hall(
        rng,
        (0, 0.6, notes(rng, chime, "C6 G6 F6 C7 A6 F7", 0.12, 0.048)),
        (0, 0.4, notes(rng, vibes, "F4 C5 G5", 0.25)),
    )


def life(rng: Rng) -> Wave:
    """Glass cracks over a last heartbeat."""
    return hall(
        rng,
        (0, 0.4, burst(rng, 0.02, 2500, 10_000)),
        (0, 0.45, notes(rng, chime, "Bb6 A6 E6 D6 A5", 0.02, 0.045)),
        (0, 1, kick(rng, 73.4)),
        (0.22, 0.8, kick(rng, 55, 0.1)),
        (0.22, 0.6, notes(rng, piano, "D3 A3 E4 F4", 0.4)),
    )
