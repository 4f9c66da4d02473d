"""Plays a room's loop and its layer from a thread, so that no frame waits for a file or a fade."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from blackjack_game.assets import SOUNDS, for_sdl
from blackjack_game.ui.faders import Faders

log = logging.getLogger(__name__)

ROOMS = ("bar", "riverboat", "desert", "salon", "penthouse")
LOBBY = "salon"
"""The music of the title and its menus."""
LAYER_CHANNEL = 0
STEP = 0.02
_TRIES = 20


def loop_file(room: str) -> str:
    return f"{room}.ogg"


def layer_file(room: str) -> str:
    """Not an Ogg file, because SDL stops all sound while it decodes one into memory."""
    return f"{room}-layer.wav"


class Music:
    """The loop is streamed. The layer is a few bars held in memory, and fits it a whole number
    of times. Both run from start to stop and only their volumes change, so they cannot drift.
    """

    def __init__(self, buffer_ms: int) -> None:
        self._buffer_ms = buffer_ms
        self._faders = Faders()
        self._changed = threading.Condition()
        self._room: str | None = None
        self._playing: str | None = None
        self._layer: pygame.mixer.Sound | None = None
        self._thread: threading.Thread | None = None
        self._closing = False

    def start(self) -> None:
        """The mixer must be open."""
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="music", daemon=True)
        self._thread.start()

    def select(self, room: str | None) -> None:
        if room != self._room:
            with self.faders():
                self._room = room

    @contextmanager
    def faders(self) -> Iterator[Faders]:
        """Lends the faders for a change, and wakes the thread."""
        with self._changed:
            yield self._faders
            self._changed.notify()

    def close(self) -> None:
        with self.faders():
            self._closing = True
        if self._thread:
            self._thread.join()
            self._thread = None

    @property
    def _wanted(self) -> str | None:
        """Music that is turned right down is stopped, which saves decoding it."""
        return self._room if self._faders.volume.target else None

    def _has_work(self) -> bool:
        wanted = self._wanted
        self._faders.track.target = wanted is not None and wanted == self._playing
        return self._closing or wanted != self._playing or not self._faders.resting

    def _run(self) -> None:
        faders = self._faders
        while not self._closing:
            with self._changed:
                self._changed.wait_for(self._has_work)
                faders.step(STEP)
                wanted, loop, layer = self._wanted, faders.loop, faders.layer
            pygame.mixer.music.set_volume(loop)
            if self._layer:
                self._layer.set_volume(layer)
            time.sleep(STEP)
            if wanted != self._playing and not faders.track.level:
                self._change_to(wanted)
        self._change_to(None)

    def _change_to(self, room: str | None) -> None:
        pygame.mixer.music.stop()
        pygame.mixer.Channel(LAYER_CHANNEL).stop()
        self._playing, self._layer = room, None
        if room is None:
            return
        try:
            pygame.mixer.music.load(for_sdl(SOUNDS / loop_file(room)))
            self._layer = pygame.mixer.Sound(file=for_sdl(SOUNDS / layer_file(room)))
            self._start_together(self._layer)
        except (pygame.error, OSError) as error:
            log.warning("Cannot play the music %s: %s", room, error)

    def _start_together(self, layer: pygame.mixer.Sound) -> None:
        """If the mixer fills a buffer between the two starts, try again. Both are silent."""
        layer.set_volume(0)
        for _ in range(_TRIES):
            pygame.mixer.music.play(-1)
            pygame.mixer.Channel(LAYER_CHANNEL).play(layer, -1)
            if pygame.mixer.music.get_pos() < self._buffer_ms:
                return
