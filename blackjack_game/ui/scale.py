"""Raises a sound along the major scale, by playing it faster."""

import io
import wave

import pygame

SEMITONES = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)


def raised(sound: pygame.mixer.Sound, step: int) -> pygame.mixer.Sound:
    """Past either end of the scale, the pitch stays at that end."""
    if step <= 0:
        return sound
    semitones = SEMITONES[min(step, len(SEMITONES) - 1)]
    mixer = pygame.mixer.get_init()
    assert mixer
    rate, bits, speakers = mixer
    # SDL resamples a file whose rate is not the mixer's.
    file = io.BytesIO()
    with wave.open(file, "wb") as faster:
        faster.setnchannels(speakers)
        faster.setsampwidth(abs(bits) // 8)
        faster.setframerate(rate * 2 ** (semitones / 12))
        faster.writeframes(sound.get_raw())
    file.seek(0)
    return pygame.mixer.Sound(file=file)
