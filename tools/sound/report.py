"""Measures the files in sounds/, and the music as the game's own player plays it."""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
import pygame

from blackjack_game.assets import SOUNDS
from blackjack_game.ui.audio import BIG_MOMENTS, Audio
from blackjack_game.ui.music import ROOMS
from tools.sound import measure, spectrogram
from tools.sound.dsp import RATE, Wave
from tools.sound.files import read_wav
from tools.sound.recording import Recording, recording, stems, wrong_samples

REPEATS = 5


def idle_cpu(room: str | None, seconds: float = 5) -> float:
    """The percentage of a core that the mixer takes, on SDL's dummy device."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    audio = Audio()
    audio.start()
    audio.music(room)
    audio.intensity(1)
    time.sleep(1.5)
    before = time.process_time()
    time.sleep(seconds)
    used = time.process_time() - before
    audio.close()
    return 100 * used / seconds


def after_long_play(tape: Recording, room: str, seconds: float) -> Wave:
    """One whole pass of the music, after a hush, a change of volume and several passes."""
    tape.audio.music(room)
    tape.audio.intensity(1)
    for hushed, volume in ((False, 1), (True, 1), (False, 0.3), (False, 1)):
        tape.audio.hush(hushed)
        tape.audio.set_volumes(1, volume)
        time.sleep(1.2)
    tape.skip(REPEATS * seconds)
    return tape.run(seconds)


def deciding_card(tape: Recording) -> Wave:
    """The layer rises, the room is hushed for a card, it wins, and the room changes."""
    audio, start = tape.audio, tape.length
    audio.music("desert")
    tape.skip(3)
    audio.intensity(1)
    tape.skip(3)
    audio.hush(True)
    for _ in range(3):
        audio.play("heartbeat")
        tape.skip(0.55)
    audio.hush(False)
    audio.play("double")
    tape.skip(3)
    audio.intensity(0)
    audio.music("penthouse")
    tape.skip(4)
    return tape.read(start, tape.length - start)


def loudest(tape: Recording) -> Wave:
    """Each big moment with chips, from the end seat, over the full music at full volume."""
    audio, start = tape.audio, tape.length
    audio.music("riverboat")
    audio.intensity(1)
    for name in BIG_MOMENTS:
        tape.skip(2.5)
        audio.play(name, -1)
        audio.play("chips", -1)
    tape.skip(2.5)
    return tape.read(start, tape.length - start)


def _effects() -> dict[str, Wave]:
    paths = (path for path in sorted(SOUNDS.glob("*.wav")) if not path.stem.endswith("-layer"))
    effects = {path.stem: read_wav(path) for path in paths}
    print("effect      seconds  peak dBFS  LUFS/100ms  onset ms  first  last")
    for name, wave in effects.items():
        print(
            f"{name:11} {len(wave) / RATE:7.2f} {measure.peak(wave):10.1f}"
            f" {measure.punch(wave):11.1f} {measure.onset(wave):9.1f}"
            f" {wave[0] * 32768:6.0f} {wave[-1] * 32768:5.0f}"
        )
    return effects


def _rooms(folder: Path) -> dict[str, Wave]:
    views = {}
    print(
        "\nroom       seconds   LUFS  with layer  peak dBFS  click dB  dip dB  wrong samples  CPU %"
    )
    for room in ROOMS:
        with recording(folder, delay_ms=1) as tape:
            loop, layer = stems(room)
            seconds = loop.shape[1] / RATE
            heard = after_long_play(tape, room, seconds)
        click, dip = measure.seam(loop, 0)
        print(
            f"{room:10} {seconds:7.2f} {measure.loudness(loop):6.1f}"
            f" {measure.loudness(heard):11.1f} {measure.peak(heard):10.1f} {click:9.1f} {dip:7.1f}"
            f" {wrong_samples(heard, loop, layer):14} {idle_cpu(room):6.2f}"
        )
        views[room] = loop.mean(axis=0)
        seam = np.roll(loop + layer, 4 * RATE, axis=1)[:, : 8 * RATE]
        views[f"{room} with its layer, the seam in the middle"] = seam.mean(axis=0)
    return views


def report(pictures: Path | None) -> None:
    effects = _effects()
    with tempfile.TemporaryDirectory() as folder:
        views = _rooms(Path(folder))
        with recording(Path(folder), delay_ms=21) as tape:
            play = {"a deciding card": deciding_card(tape)[0], "the loudest": loudest(tape)[0]}
    print(f"\nPeak of the big moments over the music: {measure.peak(play['the loudest']):.1f} dBFS")
    print(f"CPU with the mixer open and silent: {idle_cpu(None):.2f}%")
    print(f"Size: {sum(path.stat().st_size for path in SOUNDS.iterdir()) / 1e6:.2f} MB")
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
        spectrogram.sheet(pictures / "effects.png", effects, columns=8)
        spectrogram.sheet(pictures / "music.png", views, columns=2)
        spectrogram.sheet(pictures / "play.png", play, columns=1)
        pygame.font.quit()
