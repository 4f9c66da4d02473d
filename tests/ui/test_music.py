"""These read the mixer's real output."""

import threading
import time

import pygame
import pytest

from blackjack_game.ui import music
from blackjack_game.ui.audio import EFFECTS
from blackjack_game.ui.faders import DUCKED, HUSHED
from tools.sound.recording import recording, stems, wrong_samples


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds, sleep=time.sleep: sleep(seconds / 5))
    with recording(tmp_path, delay_ms=2) as tape:
        yield tape


def wait_for(loop, layer):
    for _ in range(10_000):
        sound = pygame.mixer.Channel(music.LAYER_CHANNEL).get_sound()
        levels = pygame.mixer.music.get_volume(), sound.get_volume() if sound else None
        if levels == (int(loop * 128) / 128, layer and int(layer * 128) / 128):
            return
        time.sleep(0.01)
    pytest.fail(f"The volumes stayed at {levels}")


def in_step(tape, room):
    wait_for(1, 1)
    tape.skip(4)  # Past the end of any effect.
    return wrong_samples(tape.run(7), *stems(room)) == 0


@pytest.mark.slow
def test_the_layer_stays_in_step_through_a_hush_a_slider_and_a_flood_of_effects(tape):
    audio = tape.audio
    audio.music("desert")
    wait_for(1, 0)
    audio.intensity(7)
    audio.hush(True)
    wait_for(HUSHED, HUSHED)
    audio.hush(False)
    audio.set_volumes(1, 0.5)
    wait_for(0.25, 0.25)
    audio.set_volumes(1, 1)
    wait_for(1, 1)
    for name in EFFECTS:
        audio.play(name)
    wait_for(DUCKED, DUCKED)
    assert in_step(tape, "desert")


@pytest.mark.slow
def test_a_start_that_is_interrupted_is_made_again(tape, monkeypatch):
    play, pauses = pygame.mixer.music.play, [0.1, 0.1]

    def slow_play(loops):
        play(loops)
        if pauses:
            tape.skip(pauses.pop())

    monkeypatch.setattr(pygame.mixer.music, "play", slow_play)
    tape.audio.music("bar")
    tape.audio.intensity(1)
    assert in_step(tape, "bar")


def test_volume_zero_stops_the_layer_too(tape):
    tape.audio.music("salon")
    tape.audio.intensity(1)
    wait_for(1, 1)
    tape.audio.set_volumes(1, 0)
    wait_for(0, None)
    assert not pygame.mixer.music.get_busy()
    tape.skip(0.2)
    assert not tape.run(1).any()
    tape.audio.set_volumes(1, 1)
    wait_for(1, 1)


def test_no_file_is_opened_on_the_frame_loop(tape, monkeypatch):
    threads, find = set(), music.for_sdl
    monkeypatch.setattr(
        music, "for_sdl", lambda path: threads.add(threading.current_thread().name) or find(path)
    )
    tape.audio.music("penthouse")
    wait_for(1, 0)
    assert threads == {"music"}
