"""A hand's points being built in a run. The game raises these step by step, so each has only Fs:
any other note would leave the key on some step.
"""

from tools.sound import plucked, sustained
from tools.sound.dsp import Rng, Wave, band, burst, fade, hertz, mix, modes, pitch, reverb, samples
from tools.sound.instruments import bass, chime, horn, kick, snare, vibes
from tools.sound.stingers import Layer, notes
from tools.sound.table import wood


def _voice(rng: Rng, *layers: Layer, seconds: float = 0.34) -> Wave:
    """Short, and with little above 6 kHz, which the top step makes 18 kHz."""
    wave = reverb(rng, mix(*layers), 0.12, 0.3)[: samples(seconds)]
    return fade(band(band(wave, 30, 6000), 30, 6000), 0, seconds / 2)


def point(rng: Rng) -> Wave:
    f = hertz(pitch("F5"))
    bar = modes(0.15, (f, 1, 0.035), (f * 2, 0.3, 0.02))
    return _voice(rng, (0, 1, bar), (0, 0.6, wood(rng, f, 0.008)), seconds=0.16)


def totals(rng: Rng) -> Wave:
    """A vibraphone."""
    return _voice(rng, (0, 1, notes(rng, vibes, "F4", 0.2, force=1)), (0, 0.3, point(rng)))


def ranks(rng: Rng) -> Wave:
    """A banjo."""
    return _voice(rng, (0, 1, notes(rng, plucked.banjo, "F4", 0.25, force=1)))


def long_hands(rng: Rng) -> Wave:
    """Four strokes on a wooden bar."""
    f = hertz(pitch("F4"))
    stroke = mix((0, 1, wood(rng, f, 0.02)), (0, 0.5, modes(0.15, (2 * f, 1, 0.025))))
    return _voice(rng, *((0.06 * number, 0.7 + 0.1 * number, stroke) for number in range(4)))


def doubles(rng: Rng) -> Wave:
    """The horns, twice."""
    first, second = (notes(rng, horn, "F4", held, force=1) for held in (0.04, 0.1))
    return _voice(rng, (0, 0.3, wood(rng, 349, 0.006)), (0, 1, first), (0.13, 1, second))


def fate(rng: Rng) -> Wave:
    """A low organ."""
    return _voice(rng, (0, 1, notes(rng, sustained.organ, "F3 F4", 0.26, force=1)))


def bad_luck(rng: Rng) -> Wave:
    """A guitar that slides up to its note, and echoes."""
    return _voice(rng, (0, 1, notes(rng, plucked.twang, "F3", 0.25, force=1)))


def growing(rng: Rng) -> Wave:
    """A plucked string, out of which a flute rises."""
    return _voice(
        rng,
        (0, 1, notes(rng, plucked.pizzicato, "F4", 0.08)),
        (0.04, 0.6, notes(rng, sustained.flute, "F5", 0.2)),
    )


def money(rng: Rng) -> Wave:
    """A till's bell."""
    return _voice(
        rng, (0, 0.3, burst(rng, 0.008, 1500, 5000)), (0, 1, notes(rng, chime, "F5 F6", 0.2, 0.05))
    )


def multiply(rng: Rng) -> Wave:
    """The drums and the horns together."""
    return _voice(
        rng,
        (0, 0.9, kick(rng, hertz(pitch("F2")), 0.09)),
        (0, 0.5, notes(rng, bass, "F2", 0.3)),
        (0, 1, snare(rng)),
        (0, 1, notes(rng, horn, "F3 F4 F5", 0.22, force=1)),
        seconds=0.48,
    )
