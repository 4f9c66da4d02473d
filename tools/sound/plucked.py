"""Plucked and hammered strings: one model, set up as each instrument."""

from dataclasses import dataclass

import numpy as np

from tools.sound.dsp import RATE, TAU, Rng, Wave, burst, hertz, mix, modes, times
from tools.sound.instruments import damp


@dataclass(frozen=True)
class String:
    struck_at: float
    """The share of its length. Near the end is thin and bright."""
    tilt: float
    """How fast the overtones weaken, as a power of their number."""
    brightness: float
    """Hertz above which they fall away, at full force."""
    life: float
    """Seconds for middle C to lose two thirds."""
    loss: float
    """How much sooner the high overtones die."""
    stiffness: float = 0.00004
    detune: float = 0
    """Semitones to a second string."""
    release: float = 0.05
    knock: tuple[float, float, float] = (0.04, 150, 1500)
    """The pick or hammer on the body: level, and the band in hertz."""

    def __call__(self, rng: Rng, note: int, held: float, force: float) -> Wave:
        f = hertz(note + rng.normal(0, 0.015))
        number = np.arange(1, min(32, int(2.5 * self.brightness / f) + 2))
        partials = f * number * np.sqrt(1 + self.stiffness * number**2)
        levels = np.sin(np.pi * number * self.struck_at * rng.uniform(0.93, 1.07))
        levels *= number**-self.tilt / (1 + (partials / (self.brightness * force)) ** 2)
        levels /= np.linalg.norm(levels)
        decays = 1 / ((f / 262) ** 0.5 / self.life + self.loss * (partials / 1000) ** 1.4)
        seconds = held + 5 * self.release
        wave = modes(seconds, *zip(partials, levels, decays, strict=True))
        if self.detune:
            second = partials * 2 ** (self.detune / 12)
            wave += modes(seconds, *zip(second, 0.6 * levels, decays * 0.7, strict=True))
        level, low, high = self.knock
        wave = mix((0, 1, wave), (0, level, burst(rng, 0.007, low, high)))
        return force * damp(wave, held, self.release)


grand = String(0.12, 1.0, 2600, 2.2, 0.9, 0.0003, detune=0.015, release=0.12)
upright = String(0.12, 0.9, 2800, 1.3, 1.4, 0.0004, detune=0.05)
honky_tonk = String(0.11, 0.8, 3400, 0.9, 1.6, 0.0004, detune=0.12)
banjo = String(0.09, 0.55, 3800, 0.28, 3.5, release=0.07, knock=(0.16, 300, 3200))
nylon = String(0.2, 1.2, 2200, 1.1, 3.0, knock=(0.05, 90, 700))
pizzicato = String(0.27, 1.1, 1600, 0.22, 8.0, detune=0.08, release=0.08)
muted_guitar = String(0.13, 0.7, 2400, 0.08, 12.0, release=0.02)
electric_bass = String(0.17, 1.0, 900, 0.7, 5.0, release=0.025, knock=(0.03, 400, 1800))
_ARCHTOP = String(0.17, 0.9, 2000, 1.3, 1.5)
_BARITONE = String(0.08, 0.7, 3000, 1.6, 0.8, release=0.08)


def archtop(rng: Rng, note: int, held: float, force: float) -> Wave:
    """A blues guitar through a warm amplifier. Long notes are bent up to, and shaken."""
    wave = _ARCHTOP(rng, note, held, force)
    if held > 0.5:
        wave = _bend(wave, scoop=1.0, vibrato=0.2)
    return np.tanh(1.1 * wave)


def twang(rng: Rng, note: int, held: float, force: float) -> Wave:
    """A low guitar picked by the bridge, with the amplifier's tremolo and a slap of echo."""
    wave = _bend(_BARITONE(rng, note, held, force), scoop=0.35, vibrato=0.07)
    wave = np.tanh(0.7 * wave) * (0.8 + 0.2 * np.cos(TAU * 6.2 * times(len(wave) / RATE)))
    return mix((0, 1, wave), (0.12, 0.22, wave))


def _bend(wave: Wave, scoop: float, vibrato: float) -> Wave:
    """Start `scoop` semitones flat, and end shaking by `vibrato`."""
    t = times(len(wave) / RATE)
    bend = vibrato * np.sin(TAU * 5.2 * t) * np.minimum(1, t / 0.6) ** 2 - scoop * np.exp(-t / 0.04)
    places = np.cumsum(2 ** (bend / 12)) - 1
    return np.asarray(np.interp(places, np.arange(len(wave)), wave, right=0))
