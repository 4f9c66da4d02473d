"""The band. Pitched instruments take a MIDI note, the time it is held and a force of 0..1."""

from collections.abc import Callable

import numpy as np

from tools.sound.dsp import (
    RATE,
    TAU,
    Rng,
    Wave,
    band,
    burst,
    fade,
    hertz,
    mix,
    modes,
    noise,
    phase,
    times,
)

Instrument = Callable[[Rng, int, float, float], Wave]


def damp(wave: Wave, held: float, decay: float) -> Wave:
    after = np.maximum(0, np.arange(len(wave)) / RATE - held)
    return fade(wave * np.exp(-after / decay), 0.001, decay)


def piano(rng: Rng, note: int, held: float, force: float) -> Wave:
    """An electric piano: a tine that barks when struck hard, and mellows as it rings."""
    f, t = hertz(note + rng.normal(0, 0.015)), times(held + 0.3)
    angle = TAU * f * t
    bark = force * (1.3 + 2.6 * np.exp(-t / 0.3))
    body = np.sin(angle + bark * np.sin(angle)) + 0.25 * np.sin(angle * 1.002)
    body *= (0.6 * np.exp(-t / 1.9) + 0.4 * np.exp(-t / 0.22)) * 0.8
    tine = modes(0.25, (f * 7.02, 0.22, 0.06), (f * 14.1, 0.07, 0.025))
    wave = mix((0, 1, body), (0, force, tine), (0, 0.03, burst(rng, 0.008, 150, 900)))
    return force * damp(wave, held, 0.06)


def vibes(rng: Rng, note: int, held: float, force: float) -> Wave:
    """A vibraphone: bars tuned 1:4:10, a yarn mallet, and fans turning in the resonators."""
    f, seconds = hertz(note), held + 0.6
    fans = 1 - 0.3 * np.sin(np.pi * 4.8 * times(seconds)) ** 2
    bar = modes(
        seconds,
        (f, 1, 1.3),
        (f * 2, 0.06, 0.5),
        (f * 4, 0.45 * force, 0.3),
        (f * 10, 0.1 * force, 0.05),
    )
    wave = mix((0, 1, bar * fans), (0, 0.07, burst(rng, 0.004, 400, 2600)))
    return force * damp(wave, held, 0.12)


def chime(rng: Rng, note: int, held: float, force: float) -> Wave:
    """A small bell, whose split fundamental shimmers."""
    f, life = hertz(note), 0.07 + held / 3
    bell = modes(
        life * 5,
        (f, 0.8, life),
        (f * 1.004, 0.25, life),
        (f * 2, 0.3, life * 0.6),
        (f * 3, 0.14, life * 0.4),
        (f * 5.4, 0.14, 0.03),
        (f * 8.93, 0.06, 0.012),
    )
    return force * mix((0, 1, bell), (0, 0.1, burst(rng, 0.002, 3000, 10_000)))


def bass(rng: Rng, note: int, held: float, force: float) -> Wave:
    """A plucked double bass, with enough overtones to carry on a small speaker."""
    t = times(held + 0.15)
    angle = phase(hertz(note) * (1 + 0.012 * np.exp(-t / 0.03)))
    string = np.zeros_like(t)
    for number, level in enumerate((1, 0.8, 0.5, 0.28, 0.15, 0.12, 0.09, 0.05, 0.04, 0.03), 1):
        string += level * np.sin(number * angle + number**2) * np.exp(-t * (1.1 + 1.1 * number))
    finger = mix((0, 1, burst(rng, 0.02, 70, 300)), (0, 0.25, burst(rng, 0.006, 700, 2400)))
    wave = mix((0, 0.55, fade(string, 0.005, 0)), (0, 0.1, finger))
    return force * damp(wave, held, 0.03)


def horn(rng: Rng, note: int, held: float, force: float, fall: float = 0) -> Wave:
    """Two brass players who scoop up to a note, brighten with breath, and may fall off it."""
    t = times(held + 0.2)
    breath = (1 - np.exp(-t / 0.014)) * (0.7 + 0.3 * np.exp(-t / 0.12))
    breath *= np.exp(-np.maximum(0, t - held) / 0.04)
    edge = 350 + 2000 * force * breath
    wave = 0.015 * noise(rng, held + 0.2, 900, 4000)
    for detune, level in ((-0.04, 1.0), (0.05, 0.55)):
        vibrato = 0.13 * np.sin(TAU * rng.uniform(5, 6) * t) * np.minimum(1, t / 0.5) ** 2
        bend = detune + vibrato - 0.5 * np.exp(-t / 0.02) - fall * (t / t[-1]) ** 2
        angle = phase(hertz(note) * 2 ** (bend / 12))
        for number in range(1, int(8000 / hertz(note))):
            strength = level * number**-0.5 * np.exp(-number * hertz(note) / edge)
            wave += strength * np.sin(number * angle + rng.uniform(0, TAU))
    return 0.6 * force * fade(wave * breath, 0.001, 0.04)


def cymbal(rng: Rng, decay: float) -> Wave:
    """A ride when short and a crash when long: a stick, dense metal modes and a wash."""
    frequencies = np.geomspace(2600, 12_000, 70) * rng.uniform(0.96, 1.04, 70)
    metal = modes(decay * 6, *((f, 0.06, decay * rng.uniform(0.3, 1.1)) for f in frequencies))
    wash, stick = burst(rng, decay, 4000, 12_000), burst(rng, 0.006, 3500, 11_000)
    return mix((0, 1, metal), (0, 0.22, wash), (0, 0.5, stick))


def hat(rng: Rng) -> Wave:
    """The hi-hat closed by foot: its two plates never meet quite at once."""
    first, second = burst(rng, 0.006, 2500, 8000), burst(rng, 0.014, 5000, 11_000)
    return mix((0, 0.4, first), (0.005, 0.6, second))


def snare(rng: Rng) -> Wave:
    """A brush slapped on the snare."""
    head = modes(0.2, (185, 0.6, 0.035), (330, 0.3, 0.025))
    return mix((0, 1, head), (0, 0.5, fade(burst(rng, 0.05, 1200, 7000), 0.003, 0)))


def stir(rng: Rng, seconds: float) -> Wave:
    """A brush drawn once round the snare."""
    swell: Wave = np.sin(np.pi * (times(seconds) / seconds) ** 0.7) ** 2
    return noise(rng, seconds, 1800, 7000) * swell


def kick(rng: Rng, frequency: float = 58, decay: float = 0.07) -> Wave:
    """A soft bass drum; higher and longer, a tom."""
    t = times(decay * 6)
    head = np.sin(phase(frequency * (1 + 0.9 * np.exp(-t / 0.018)))) * np.exp(-t / decay)
    skin = band(np.tanh(1.8 * head), 30, 1200)
    return mix((0, 1, fade(skin, 0.001, decay)), (0, 0.15, burst(rng, 0.008, 200, 2000)))
