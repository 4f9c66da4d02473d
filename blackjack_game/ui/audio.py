"""Plays the effects and the music. Muted, or without a device, it does nothing."""

import logging
import math
import threading
from collections.abc import Iterator
from itertools import cycle
from time import monotonic

import pygame

from blackjack_game.assets import SOUNDS

log = logging.getLogger(__name__)

EFFECTS: tuple[str, ...] = (
    *("slide", "land", "flip", "peek", "riffle", "sweep", "chip", "chips"),
    *("tick", "press", "refuse", "turn", "suspense", "count", "clock", "coin"),
    *("win", "lose", "push", "bust", "blackjack"),
    *(f"combo{step}" for step in range(8)),
    *("mistake", "floor", "perk", "life", "fanfare", "gameover"),
)
TRACKS: tuple[str, ...] = ("lounge", "arcade")
VARIANTS = {"slide": 3, "land": 3, "flip": 3, "chip": 4, "chips": 2}

RATE = 48_000  # The files' rate and most devices', so that nothing is resampled.
BUFFER = 1024  # 21 ms. Half of that costs half as much CPU again: see docs/sound.md.
CHANNELS = 16
PAN_WIDTH = 0.6  # A seat at the edge is still heard in both ears.
FADE_IN_MS = 900
FADE_OUT_MS = 400
# A hurried deal asks for many copies at once, which together would be too loud.
REPEAT_GAP = 0.025


def files(name: str) -> list[str]:
    """The file names of an effect's variants."""
    if name in VARIANTS:
        return [f"{name}-{number + 1}.wav" for number in range(VARIANTS[name])]
    return [f"{name}.wav"]


def gain(volume: float) -> float:
    """The amplitude for a slider at 0..1. Squared, its steps sound about even."""
    if volume <= 0:
        return 0.0
    return max(min(1.0, volume) ** 2, 1 / 128)  # SDL rounds anything less down to silence.


def balance(pan: float) -> tuple[float, float]:
    """Left and right amplitudes of equal total power."""
    angle = (1 + PAN_WIDTH * min(1.0, max(-1.0, pan))) * math.pi / 4
    return math.cos(angle), math.sin(angle)


class Audio:
    """The game's one way to make a sound."""

    def __init__(self, *, mute: bool = False) -> None:
        self._mute = mute
        self._jukebox: _TrackChanger | None = None
        self._sounds: dict[str, Iterator[pygame.mixer.Sound]] = {}
        self._last_played: dict[str, float] = {}
        self._track: str | None = None
        self._effects_gain = 1.0
        self._music_gain = 1.0

    def start(self) -> None:
        """Open the device and load every effect, so that no later frame waits for a file."""
        if self._mute or self._jukebox:
            return
        try:
            pygame.mixer.quit()  # pygame.init() may have opened it at another rate.
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        except (
            pygame.error,
            NotImplementedError,
        ) as error:  # NotImplementedError: pygame has no mixer.
            log.info("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(CHANNELS)
        for name in EFFECTS:
            # Given a Path that is missing, pygame 2.6 raises a misleading TypeError.
            paths = [str(SOUNDS / file) for file in files(name)]
            try:
                self._sounds[name] = cycle([pygame.mixer.Sound(path) for path in paths])
            except (pygame.error, OSError) as error:
                log.warning("Cannot load the sound %s: %s", name, error)
        self._jukebox = _TrackChanger()
        self._update_music()

    def play(self, name: str, pan: float = 0.0) -> None:
        """Play an effect's next variant, from the left (-1) to the right (1)."""
        if name not in EFFECTS:
            raise KeyError(name)
        if name not in self._sounds or not self._effects_gain:
            return
        now = monotonic()
        if now - self._last_played.get(name, -math.inf) < REPEAT_GAP:
            return
        self._last_played[name] = now
        sound = next(self._sounds[name])
        sound.set_volume(self._effects_gain)
        channel = pygame.mixer.find_channel(True)
        channel.play(sound)
        channel.set_volume(*balance(pan))  # After play(), which resets it.

    def music(self, name: str | None) -> None:
        """Fade to a looping track, or with None to silence."""
        if name is not None and name not in TRACKS:
            raise KeyError(name)
        self._track = name
        self._update_music()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each 0..1."""
        self._effects_gain, self._music_gain = gain(effects), gain(music)
        self._update_music()

    def close(self) -> None:
        """Release the device. Call this before pygame.quit()."""
        if self._jukebox:
            self._jukebox.close()
            self._jukebox = None
            self._sounds.clear()
            pygame.mixer.quit()

    def _update_music(self) -> None:
        if self._jukebox:
            pygame.mixer.music.set_volume(self._music_gain)
            # Music turned right down is stopped, which saves decoding it.
            self._jukebox.select(self._track if self._music_gain else None)


class _TrackChanger:
    """Changes tracks. SDL blocks a load until a fade-out ends, so a timer waits for that."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._wanted: str | None = None
        self._timer: threading.Timer | None = None

    def select(self, track: str | None) -> None:
        with self._lock:
            if track == self._wanted:
                return
            self._wanted = track
            if self._timer:
                return  # It will start whichever track is wanted by then.
            if not pygame.mixer.music.get_busy():
                self._begin()
                return
            pygame.mixer.music.fadeout(FADE_OUT_MS)
            self._timer = threading.Timer(FADE_OUT_MS / 1000 + 0.05, self._begin)
            self._timer.daemon = True
            self._timer.start()

    def close(self) -> None:
        with self._lock:
            self._wanted = None
            if self._timer:
                self._timer.cancel()

    def _begin(self) -> None:
        with self._lock:
            self._timer = None
            if self._wanted is None:
                return
            try:
                pygame.mixer.music.stop()
                pygame.mixer.music.load(SOUNDS / f"{self._wanted}.ogg")
                pygame.mixer.music.play(-1, fade_ms=FADE_IN_MS)
            except (pygame.error, OSError) as error:
                log.warning("Cannot play the music %s: %s", self._wanted, error)
