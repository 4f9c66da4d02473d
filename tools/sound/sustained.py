"""Blown, bowed and electric tones that last: one model, set up as each instrument."""

from dataclasses import dataclass

import numpy as np

from tools.sound.dsp import TAU, Rng, Wave, fade, hertz, noise, phase, times

_CYCLE = np.linspace(0, TAU, 2048, endpoint=False)
_BOWED = tuple(1 / number for number in range(1, 25))


@dataclass(frozen=True)
class Tone:
    overtones: tuple[float, ...]
    brightness: float
    """Hertz above which they fall away, at full force."""
    attack: float
    release: float
    voices: tuple[float, ...] = (0,)
    """Each player's or reed's tuning, in semitones."""
    vibrato: float = 0
    """In semitones. It grows over the first half second."""
    tremolo: float = 0
    speed: float = 5.2
    """Of both, in hertz."""
    breath: float = 0
    sustain: float = 0.8
    """What is left of a note after its first push."""

    def __call__(self, rng: Rng, note: int, held: float, force: float) -> Wave:
        f, t = hertz(note), times(held + self.release)
        cycle = np.zeros_like(_CYCLE)
        for number, level in enumerate(self.overtones[: int(12_000 / f)], 1):
            level /= 1 + (number * f / (self.brightness * force)) ** 2
            cycle += level * np.sin(number * _CYCLE + number**2)
        cycle /= cycle.std()
        wave = np.zeros_like(t)
        for place, tuning in enumerate(self.voices):
            wobble = np.sin(TAU * (self.speed * rng.uniform(0.92, 1.08) * t + rng.random()))
            bend = tuning + self.vibrato * wobble * np.minimum(1, t / 0.5)
            angle = phase(f * 2 ** (bend / 12)) + rng.uniform(0, TAU)
            voice = np.interp(angle % TAU, _CYCLE, cycle) * (1 + self.tremolo * wobble)
            wave += voice / (1 + 0.7 * place)  # Equal voices would cancel as they beat.
        if self.breath:
            wave += self.breath * noise(rng, held + self.release, f, 4 * f)
        push = self.sustain + (1 - self.sustain) * np.exp(-t / 0.2)
        return force * fade(wave * push, self.attack, self.release)


organ = Tone(
    (1, 0.8, 0.7, 0.4, 0, 0.22, 0, 0.2), 5000, 0.006, 0.04, (0, 0.04), 0.09, 0.16, speed=6.6
)
flute = Tone((1, 0.3, 0.12, 0.04, 0.02), 4000, 0.05, 0.09, vibrato=0.11, tremolo=0.1, breath=0.05)
clarinet = Tone(
    (1, 0.05, 0.65, 0.1, 0.4, 0.12, 0.2, 0.06, 0.08), 3000, 0.025, 0.05, vibrato=0.1, breath=0.02
)
accordion = Tone(
    (1, 0.6, 0.75, 0.35, 0.45, 0.2, 0.25, 0.12, 0.12, 0.08), 3200, 0.04, 0.07, (0, 0.11, -0.1)
)
harmonica = Tone(
    (0.7, 1, 0.6, 0.7, 0.35, 0.3, 0.15, 0.1), 2600, 0.025, 0.06, tremolo=0.2, breath=0.04
)
tuba = Tone((0.8, 1, 0.8, 0.6, 0.4, 0.3, 0.2, 0.1), 600, 0.025, 0.07, sustain=0.4)
french_horn = Tone(_BOWED, 1100, 0.07, 0.2, (0, 0.05), vibrato=0.04, sustain=0.9)
violins = Tone(_BOWED, 2600, 0.35, 0.5, (0, 0.08, -0.07, 0.03), vibrato=0.1, sustain=1)
spiccato = Tone(_BOWED, 2800, 0.012, 0.05, (0, 0.09, -0.08), breath=0.08, sustain=0.2)
