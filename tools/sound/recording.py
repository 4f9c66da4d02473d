"""Records what the game's own player sends to the device, through SDL's disk driver."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np

from blackjack_game.assets import SOUNDS
from blackjack_game.ui.audio import Audio
from blackjack_game.ui.music import layer_file, loop_file
from tools.sound.dsp import RATE, Wave, samples
from tools.sound.files import decode, stereo

FRAME = 4
"""Bytes in a sample for both speakers."""


class Recording:
    def __init__(self, audio: Audio, path: Path) -> None:
        self.audio = audio
        self._path = path

    @property
    def length(self) -> int:
        return self._path.stat().st_size // FRAME

    def run(self, seconds: float) -> Wave:
        """The next seconds of sound."""
        start = self.length
        self.skip(seconds)
        return self.read(start, samples(seconds))

    def skip(self, seconds: float) -> None:
        end = self.length + samples(seconds)
        while self.length < end:
            time.sleep(0.01)

    def read(self, start: int, count: int) -> Wave:
        with self._path.open("rb") as file:
            file.seek(FRAME * start)
            return stereo(file.read(FRAME * count))


@contextmanager
def recording(folder: Path, delay_ms: int) -> Iterator[Recording]:
    """A buffer is written every `delay_ms`: 21 is about the real speed. Fades keep real time."""
    path = folder / "tape.raw"
    disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}
    audio = Audio()
    with patch.dict(os.environ, disk, SDL_DISKAUDIODELAY=str(delay_ms)):
        audio.start()
    try:
        yield Recording(audio, path)
    finally:
        audio.close()


def stems(room: str) -> tuple[Wave, Wave]:
    """The loop, and the layer repeated to its length, as the open mixer decodes them."""
    loop, layer = decode(SOUNDS / loop_file(room)), decode(SOUNDS / layer_file(room))
    return loop, np.tile(layer, loop.shape[1] // layer.shape[1])


def place(heard: Wave, loop: Wave) -> int:
    """Where in the loop a recording of a few seconds starts."""
    size = 1 << (loop.shape[1] + heard.shape[1]).bit_length()
    round_again = np.concatenate([loop[0], loop[0, : heard.shape[1]]])
    spectrum = np.fft.rfft(round_again, size) * np.fft.rfft(heard[0], size).conj()
    return int(np.fft.irfft(spectrum)[: loop.shape[1]].argmax())


def wrong_samples(heard: Wave, loop: Wave, layer: Wave) -> int:
    """How many differ from the two played in step at full volume."""
    both = loop + layer
    start = place(heard[:, : 3 * RATE], both)
    wanted = np.take(both, start + np.arange(heard.shape[1]), axis=1, mode="wrap")
    return int(np.count_nonzero(heard != wanted))
