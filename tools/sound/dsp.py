"""Envelopes, filters, mixing and a room. A wave is mono, or two rows for stereo."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Rng = np.random.Generator

RATE = 48_000
TAU = 2 * np.pi


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def pitch(name: str) -> int:
    """The MIDI number of a note such as "Bb4"."""
    step = "C.D.EF.G.A.B".index(name[0]) + {"#": 1, "b": -1, "": 0}[name[1:-1]]
    return 12 * (int(name[-1]) + 1) + step


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def phase(frequency: Wave) -> Wave:
    """The running phase of a frequency that changes."""
    return TAU * np.cumsum(frequency) / RATE


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Raised-cosine ends, so that the first and last samples are zero."""
    out = wave.copy()
    for edge, seconds in ((out, attack), (out[::-1], release)):
        count = min(samples(seconds), len(out))
        edge[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return out


def band(wave: Wave, low: float, high: float, *, loop: bool = False) -> Wave:
    """Second-order Butterworth slopes. They are causal, so nothing rings before a hit."""
    length = wave.shape[-1]
    size = length if loop else 1 << (length + 4096).bit_length()
    s = 1j * np.tan(np.pi * np.fft.rfftfreq(size) * 0.999999)
    below, above = s / np.tan(np.pi * low / RATE), s / np.tan(np.pi * high / RATE)
    response = below**2 / (below**2 + 2**0.5 * below + 1) / (above**2 + 2**0.5 * above + 1)
    return np.fft.irfft(np.fft.rfft(wave, size) * response, size)[..., :length]


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """A band of noise with an RMS of one, falling off steeply above the band."""
    wave = band(band(rng.standard_normal(samples(seconds)), low, high), 20, high)
    return wave / float(wave.std())


def burst(rng: Rng, decay: float, low: float, high: float) -> Wave:
    """Noise that dies away: the contact of two things."""
    envelope = np.exp(-times(decay * 7) / decay)
    return fade(noise(rng, decay * 7, low, high) * envelope, 0.0003, decay)


def modes(seconds: float, *partials: tuple[float, float, float]) -> Wave:
    """A struck body, from the (hertz, amplitude, decay time) of each way that it rings."""
    t = times(seconds)
    wave = np.zeros_like(t)
    for frequency, amplitude, decay in partials:
        if frequency < 17_000:
            ring = t[: samples(decay * 10)]
            wave[: len(ring)] += amplitude * np.sin(TAU * frequency * ring) * np.exp(-ring / decay)
    return fade(wave, 0.0003, seconds / 4)


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Add up (start time, gain, wave) layers."""
    out = np.zeros(max(samples(start) + len(wave) for start, _, wave in layers))
    for start, gain, wave in layers:
        out[samples(start) : samples(start) + len(wave)] += gain * wave
    return out


def limit(wave: Wave, ceiling: float) -> Wave:
    """Round off the peaks, so that none reaches the ceiling."""
    return np.asarray(wave / (1 + (wave / ceiling) ** 4) ** 0.25)


def room(rng: Rng, seconds: float) -> Wave:
    """An impulse response of unit energy that loses 60 dB in `seconds`, and its highs sooner."""
    t = times(seconds)
    tail = np.zeros_like(t)
    for low, high, gain, life in ((180, 900, 0.6, 1), (900, 3500, 1, 0.8), (3500, 9000, 1, 0.45)):
        tail += gain * noise(rng, seconds, low, high) * np.exp(-6.9 * t / (seconds * life))
    tail = np.concatenate([np.zeros(samples(0.012)), fade(tail, 0.015, 0.05)])
    return tail / float(np.linalg.norm(tail))


def convolve(wave: Wave, impulse: Wave, size: int) -> Wave:
    """Circular convolution: whatever rings past `size` comes round to the start."""
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(impulse, size), size)


def reverb(rng: Rng, wave: Wave, wet: float, seconds: float) -> Wave:
    impulse = room(rng, seconds)
    length = len(wave) + len(impulse)
    return mix((0, 1, wave), (0, wet, convolve(wave, impulse, 1 << length.bit_length())[:length]))
