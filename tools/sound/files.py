"""Writes the sounds, and reads them back as the game does."""

import struct
import wave as wav
import zlib
from pathlib import Path

import numpy as np
import pygame

from tools.sound.dsp import RATE, Wave
from tools.sound.measure import seam

ADPCM_BLOCK = 4089
"""The samples in each block of an IMA ADPCM file. A last block that is short gets padded."""
_MOST_TURNS = 12
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_wav(path: Path, wave: Wave) -> None:
    with wav.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(wave * 32767).astype(np.int16).tobytes())


def read_wav(path: Path) -> Wave:
    with wav.open(str(path), "rb") as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def write_adpcm(path: Path, wave: Wave) -> None:
    import soundfile  # Here, so that measuring and the tests do without it.

    soundfile.write(path, wave, RATE, "IMA_ADPCM")


def write_loop(path: Path, wave: Wave) -> None:
    """As Ogg Vorbis. Its errors at the two ends differ, which can make a click where they meet,
    so turn the loop a sample at a time until they happen to match.
    """
    import soundfile

    for turn in range(_MOST_TURNS):
        turned = np.roll(wave, turn, axis=1).T
        with soundfile.SoundFile(path, "w", RATE, 2, compression_level=1) as file:
            for start in range(
                0, len(turned), RATE
            ):  # One long write overflows the encoder's stack.
                file.write(turned[start : start + RATE])
        if seam(soundfile.read(path)[0].T, 0)[0] < 1:
            path.write_bytes(_fixed_serial(path.read_bytes()))
            return
    raise ValueError(f"{path.name} clicks at its seam")


def _fixed_serial(ogg: bytes) -> bytes:
    """Replace the encoder's random stream number, so that the same music gives the same bytes."""
    pages, start = [], 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]
        end = body + sum(ogg[start + 27 : body])
        page = bytearray(ogg[start:end])
        page[14:18], page[22:26] = struct.pack("<I", 21), bytes(4)
        # Ogg's checksum is zlib's with the bits mirrored and no inversions.
        checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = struct.pack(">I", checksum).translate(_MIRRORED)
        pages.append(page)
        start = end
    return b"".join(pages)


def decode(path: Path) -> Wave:
    """A file as the open mixer decodes it."""
    return stereo(pygame.mixer.Sound(path).get_raw())


def stereo(raw: bytes) -> Wave:
    return np.frombuffer(raw, np.int16).reshape(-1, 2).T / 32768
