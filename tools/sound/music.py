"""Performs a piece on a circular tape: what rings past the end sounds over the start."""

from itertools import groupby

import numpy as np

from tools.sound.dsp import RATE, Rng, Wave, band, convolve, limit, room, samples
from tools.sound.files import ADPCM_BLOCK
from tools.sound.measure import loudness
from tools.sound.score import Part, Piece, Room

LOOP_LUFS, LAYER_LUFS = -23, -24
CEILING = 10 ** (-10 / 20)
TOP = 9000
"""Hertz. Above it the cards and chips are heard alone, and a loop's file is the smaller."""
WIDTH = 0.5
"""How much of the difference between left and right is kept. It too costs bytes."""
PRESENCE = 3
"""Adding this much of its slope lifts a loop by 3 dB at 2.5 kHz, for small speakers."""
LATE_START = 0.005
"""Puts the seam just before the first beat, whose attack hides what the encoder leaves there."""


def bar_samples(layer: Piece) -> float:
    """The tempo gives a little, so that the layer fills its file's last block exactly."""
    blocks = round(layer.bars * 240 / layer.tempo * RATE / ADPCM_BLOCK)
    return blocks * ADPCM_BLOCK / layer.bars


def render_loop(rng: Rng, music: Room) -> Wave:
    wave = _perform(rng, music.loop, bar_samples(music.layer))
    presence = np.gradient(np.pad(wave, ((0, 0), (1, 1)), "wrap"), axis=1)[:, 1:-1]
    wave += PRESENCE * presence
    wave = WIDTH * wave + (1 - WIDTH) * wave.mean(axis=0)
    kept = np.clip((TOP - np.fft.rfftfreq(wave.shape[1], 1 / RATE)) / 1000, 0, 1)
    return _master(np.fft.irfft(np.fft.rfft(wave) * kept, wave.shape[1]), LOOP_LUFS)


def render_layer(rng: Rng, music: Room) -> Wave:
    """Mono, at its loudness when both speakers play it."""
    left = _perform(rng, music.layer, bar_samples(music.layer))[0]
    return np.asarray(_master(np.stack([left, left]), LAYER_LUFS)[0])


def track(rng: Rng, piece: Piece, part: Part, bar: float) -> Wave:
    """One part at its level, a little off in time and force as a person would be."""
    tape, beat = np.zeros(round(piece.bars * bar)), bar / 4 / RATE
    notes = piece.notes(part)
    for at, chord in groupby(notes, lambda note: note.beat):
        start = LATE_START + at * beat + rng.normal(0, 0.003) * (at > 0)
        for finger, note in enumerate(chord):
            force = note.force * rng.uniform(0.92, 1.05)
            sound = part.instrument(rng, note.pitch, note.beats * beat * part.legato, force)
            where = samples(start + finger * part.strum) + np.arange(len(sound))
            tape[where % len(tape)] += sound
    # Bars of rest do not count toward the level.
    playing = len({note.beat // 4 for note in notes}) / piece.bars
    return tape * float(playing**0.5 * 10 ** ((part.level - loudness(tape)) / 20))


def _perform(rng: Rng, piece: Piece, bar: float) -> Wave:
    size = round(piece.bars * bar)
    dry, send = np.zeros((2, size)), np.zeros(size)
    for part in piece.parts:
        tape, angle = track(rng, piece, part, bar), (1 + part.pan) * np.pi / 4
        dry += np.outer([np.cos(angle), np.sin(angle)], tape)
        send += 0.7 * part.reverb * tape
    walls = np.stack([room(rng, piece.hall) for _ in range(2)])
    return band(dry + convolve(send, walls, size), 38, 11_000, loop=True)


def _master(wave: Wave, lufs: float) -> Wave:
    wave = wave * 10 ** ((lufs - loudness(wave)) / 20)
    # Rounding the peaks costs a little loudness.
    wave *= 10 ** ((lufs - loudness(limit(wave, CEILING))) / 20)
    return limit(wave, CEILING)
