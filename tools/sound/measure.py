"""Peaks, loudness, onsets and seams."""

import numpy as np
from numpy.typing import NDArray

from tools.sound.dsp import RATE, Wave, samples

# The two stages of K-weighting at 48 kHz, as (numerator, denominator), from ITU-R BS.1770.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(wave: Wave) -> float:
    return decibels(np.abs(wave).max())


def _weighted(wave: Wave) -> NDArray[np.complex128]:
    """The K-weighted spectrum of each channel."""
    spectrum = np.fft.rfft(np.atleast_2d(wave))
    z = np.exp(2j * np.pi * np.fft.rfftfreq(wave.shape[-1]))
    for numerator, denominator in K_WEIGHTING:
        spectrum *= np.polyval(numerator, z) / np.polyval(denominator, z)
    return spectrum


def _power(wave: Wave) -> Wave:
    """The K-weighted power of each sample, summed over the channels."""
    return np.asarray((np.fft.irfft(_weighted(wave), wave.shape[-1]) ** 2).sum(axis=0))


def loudness(wave: Wave) -> float:
    """LUFS over the whole wave. There is no gate, since the music has no pauses."""
    size, bins = wave.shape[-1], np.abs(_weighted(wave)) ** 2
    # Parseval's theorem. Each bin between zero and half the rate stands for its mirror too.
    energy = bins.sum() + bins[:, 1 : (size + 1) // 2].sum()
    return decibels(energy**0.5 / size) - 0.691


def punch(wave: Wave) -> float:
    """LUFS over a mono wave's loudest 100 ms: the usual 400 ms would underrate a click."""
    window = samples(0.1)
    size = 1 << (len(wave) + 2 * window).bit_length()
    energy = np.cumsum(_power(np.pad(wave, (window, size - window - len(wave)))))
    return decibels(((energy[window:] - energy[:-window]).max() / window) ** 0.5) - 0.691


def onset(wave: Wave) -> float:
    """Milliseconds until a mono wave first comes within 20 dB of its peak."""
    return 1000 * int(np.argmax(np.abs(wave) > 0.1 * np.abs(wave).max())) / RATE


def seam(wave: Wave, at: int) -> tuple[float, float]:
    """How a join in a stereo wave stands out from the 10 ms on either side, in dB.

    First the click: the sharpest kink at the join against the sharpest around it. Then the dip:
    the quietest millisecond at the join against the quietest around it.
    """
    milli = samples(0.001)
    near = np.take(wave, np.arange(at - 11 * milli, at + 11 * milli + 2), axis=1, mode="wrap")
    kinks = np.abs(np.diff(near, 2)).max(axis=0).reshape(22, milli).max(axis=1)
    levels = np.sqrt((near[:, 1:-1] ** 2).mean(axis=0).reshape(22, milli).mean(axis=1))
    join = [10, 11]
    click = decibels(kinks[join].max()) - decibels(np.delete(kinks, join).max())
    dip = decibels(levels[join].min()) - decibels(np.delete(levels, join).min())
    return click, dip
