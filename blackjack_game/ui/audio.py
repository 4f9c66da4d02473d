"""Plays the effects and the music. Muted, or without a device, it does nothing."""

import logging
import math
from contextlib import suppress
from itertools import cycle
from time import monotonic

import pygame
from cachetools import LRUCache

from blackjack_game.assets import SOUNDS, for_sdl
from blackjack_game.ui.faders import LONGEST_HUSH
from blackjack_game.ui.music import LAYER_CHANNEL, ROOMS, Music
from blackjack_game.ui.scale import raised

log = logging.getLogger(__name__)

BIG_MOMENTS = (
    *("bigwin", "bigloss", "blackjack", "double", "fivecard", "split", "record", "bonus"),
    *("floor", "fanfare", "gameover", "total-huge", "boss", "unlock", "podium"),
)
"""The music makes way for these."""
CHARM_FAMILIES = ("totals", "ranks", "long", "doubles", "fate", "luck", "growing", "money")
SCORING = ("point", "multiply", *(f"charm-{family}" for family in CHARM_FAMILIES))
"""These have one note, so they are in the key at every step of the scale."""
EFFECTS: tuple[str, ...] = (
    *("slide", "land", "flip", "peek", "riffle", "sweep", "chip", "chips"),
    *("tick", "press", "refuse", "turn", "suspense", "heartbeat", "count", "clock", "coin"),
    *("win", "lose", "push", "bust", "mistake", "perk", "life"),
    *("combo", "join", "ready", "reveal", "crown", "free", "rescue", "side-win"),
    *("total-small", "total-big", "earn", "buy", "sell", "trick", "remove", "change"),
    *SCORING,
    *BIG_MOMENTS,
)
VARIANTS = {"slide": 3, "land": 3, "flip": 3, "chip": 4, "chips": 2}

RATE = 48_000  # The files' rate and most devices', so that nothing is resampled.
BUFFER = 1024  # 21 ms. Half of that costs half as much CPU again: see docs/sound.md.
CHANNELS = 16
PAN_WIDTH = 0.6  # A seat at the edge is still heard in both ears.
# A hurried deal asks for many copies at once, which together would be too loud.
REPEAT_GAP = 0.025
KEPT_SECONDS = 10  # Of recent effects, in 2 MB. All of them would take 10 MB.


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
        self._music = Music(1000 * BUFFER // RATE)
        self._channels: list[pygame.mixer.Channel] = []
        """For the effects, the least recently used first. Empty while the device is closed."""
        self._turns = {name: cycle(files(name)) for name in EFFECTS}
        self._sounds: LRUCache[str, pygame.mixer.Sound] = LRUCache(
            KEPT_SECONDS, lambda sound: sound.get_length()
        )
        self._damaged: set[str] = set()
        self._last_played: dict[str, float] = {}
        self._intensity = 0.0
        self.set_volumes(1, 1)

    def start(self) -> None:
        """Open the device."""
        if self._mute or self._channels:
            return
        try:
            pygame.mixer.quit()  # pygame.init() may have opened it at another rate.
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:  # The second: pygame has no mixer.
            log.info("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(CHANNELS + 1)
        self._channels = [
            pygame.mixer.Channel(number)
            for number in range(CHANNELS + 1)
            if number != LAYER_CHANNEL
        ]
        for name in EFFECTS:
            for file in files(name):
                with suppress(OSError):
                    (SOUNDS / file).read_bytes()  # Into the system's cache, so that no frame waits.
        self._music.start()

    def play(self, name: str, pan: float = 0.0, *, step: int = 0) -> None:
        """Play an effect's next variant, from the left (-1) to the right (1), `step` notes up."""
        if name not in EFFECTS:
            raise KeyError(name)
        if not self._channels or not self._effects_gain:
            return
        now = monotonic()
        if now - self._last_played.get(name, -math.inf) < REPEAT_GAP:
            return
        self._last_played[name] = now
        if not (plain := self._sound(next(self._turns[name]))):
            return
        sound = raised(plain, step)
        sound.set_volume(self._effects_gain)
        channel = self._take_channel()
        channel.play(sound)
        channel.set_volume(*balance(pan))  # After play(), which resets it.
        if name in BIG_MOMENTS:
            self.duck(sound.get_length() / 2)

    def music(self, room: str | None) -> None:
        """Fade to a room's music, or with None to silence."""
        if room is not None and room not in ROOMS:
            raise KeyError(room)
        self._music.select(room)

    def intensity(self, level: float) -> None:
        """Glide the room's layer to a level of 0..1."""
        level = min(1.0, max(0.0, level))
        if level != self._intensity:
            with self._music.faders() as faders:
                self._intensity = faders.intensity.target = level

    def hush(self, on: bool) -> None:
        """Take the music almost to silence, or bring it back."""
        with self._music.faders() as faders:
            faders.hush_left = LONGEST_HUSH if on else 0

    def duck(self, seconds: float) -> None:
        """Lower the music for a while, under a big moment or speech."""
        with self._music.faders() as faders:
            faders.duck_left = max(faders.duck_left, seconds)

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each 0..1."""
        self._effects_gain = gain(effects)
        with self._music.faders() as faders:
            faders.volume.target = gain(music)

    def close(self) -> None:
        """Release the device. Call this before pygame.quit()."""
        if self._channels:
            self._music.close()
            self._channels.clear()
            self._sounds.clear()
            pygame.mixer.quit()

    def _sound(self, file: str) -> pygame.mixer.Sound | None:
        if file not in self._sounds and file not in self._damaged:
            try:
                self._sounds[file] = pygame.mixer.Sound(file=for_sdl(SOUNDS / file))
            except (pygame.error, OSError) as error:
                self._damaged.add(file)
                log.warning("Cannot load the sound %s: %s", file, error)
        return self._sounds.get(file)

    def _take_channel(self) -> pygame.mixer.Channel:
        """A free one, or else the oldest. pygame's find_channel would take the layer's."""
        free = (channel for channel in self._channels if not channel.get_busy())
        channel = next(free, self._channels[0])
        self._channels.remove(channel)
        self._channels.append(channel)
        return channel
