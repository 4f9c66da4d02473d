import os
import random
import shutil
import time
from itertools import count
from pathlib import Path

import numpy as np
import pygame
import pytest

from blackjack_game.ui import audio as module
from blackjack_game.ui import music
from blackjack_game.ui.audio import CHANNELS, EFFECTS, Audio, balance, files, gain


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(module, "monotonic", count().__next__)
    monkeypatch.setattr(time, "sleep", lambda seconds, sleep=time.sleep: sleep(seconds / 4))
    pygame.mixer.quit()
    player = Audio()
    yield player
    player.close()


@pytest.fixture
def loaded(monkeypatch):
    tracks, load = [], pygame.mixer.music.load

    def noting(path):
        load(path)
        tracks.append(Path(os.fsdecode(path)).stem)

    monkeypatch.setattr(pygame.mixer.music, "load", noting)
    return tracks


def sounding():
    channels = (pygame.mixer.Channel(number) for number in range(1, CHANNELS + 1))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def wait_for(condition):
    for _ in range(8000):
        if condition():
            return
        time.sleep(0.005)
    pytest.fail("It never happened")


def use_everything(player):
    player.start()
    player.set_volumes(0.5, 0.5)
    player.music("salon")
    for name in EFFECTS:
        player.play(name)


def test_nothing_opens_before_start(audio):
    audio.music("salon")
    audio.play("win")
    assert pygame.mixer.get_init() is None


def test_muted_opens_nothing(audio):
    use_everything(Audio(mute=True))
    assert pygame.mixer.get_init() is None


def test_without_a_device_the_game_goes_on(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    use_everything(audio)
    assert pygame.mixer.get_init() is None


def test_a_typo_is_caught_even_in_silence():
    with pytest.raises(KeyError, match="wim"):
        Audio(mute=True).play("wim")
    with pytest.raises(KeyError, match="saloon"):
        Audio(mute=True).music("saloon")


def test_a_mixer_opened_at_another_rate_is_reopened(audio):
    pygame.mixer.init(22050)
    audio.start()
    assert pygame.mixer.get_init() == (48000, -16, 2)


def test_damaged_files_are_named_and_the_rest_play(audio, monkeypatch, tmp_path, caplog):
    shutil.copy(module.SOUNDS / "fanfare.wav", tmp_path)
    (tmp_path / "win.wav").write_bytes(b"")
    monkeypatch.setattr(module, "SOUNDS", tmp_path)
    monkeypatch.setattr(music, "SOUNDS", tmp_path)
    use_everything(audio)
    assert len(sounding()) == 1
    assert "sound win" in caplog.text
    wait_for(lambda: "music salon" in caplog.text)


def test_only_recent_effects_stay_in_memory_and_the_others_still_play(audio):
    use_everything(audio)
    assert 0 < sum(len(sound.get_raw()) for sound in audio._sounds.values()) <= 2_000_000
    pygame.mixer.stop()
    assert "double.wav" not in audio._sounds
    audio.play("double")
    assert len(sounding()) == 1


def test_variants_take_turns_and_leave_random_alone(audio):
    audio.start()
    state, heard = random.getstate(), []
    for _ in range(5):
        pygame.mixer.stop()
        audio.play("chip")
        heard.append(sounding()[0].get_raw())
    assert len(set(heard)) == len(files("chip")) == 4
    assert heard[4] == heard[0]
    assert random.getstate() == state


def test_an_effect_seven_steps_up_is_an_octave_higher_at_the_same_volume(audio):
    audio.set_volumes(0.5, 1)
    audio.start()
    audio.play("fanfare")
    audio.play("fanfare", step=7)
    plain, high = sounding()
    assert high.get_length() == pytest.approx(plain.get_length() / 2, rel=0.001)
    assert high.get_volume() == plain.get_volume() == 0.25


def test_copies_at_one_instant_play_once(audio, monkeypatch):
    monkeypatch.setattr(module, "monotonic", lambda: 5.0)
    audio.start()
    for name in ("fanfare", "fanfare", "gameover"):
        audio.play(name)
    assert len(sounding()) == 2


def test_the_oldest_channel_is_stolen(audio):
    audio.start()
    audio.play("gameover")
    oldest = sounding()[0]
    time.sleep(0.005)  # SDL dates channels to the millisecond.
    for _ in range(CHANNELS):
        audio.play("fanfare")
    assert len(sounding()) == CHANNELS
    assert oldest not in sounding()


@pytest.mark.parametrize("pan", [-9, -1, -0.3, 0, 0.5, 1])
def test_panning_keeps_the_power_and_both_ears(pan):
    left, right = balance(pan)
    assert left**2 + right**2 == pytest.approx(1)
    assert min(left, right) > 0.3


def test_a_seat_on_the_left_is_heard_on_the_left(audio, monkeypatch, tmp_path):
    tape = tmp_path / "tape.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "5")
    audio.start()
    audio.play("fanfare", pan=-1)
    wait_for(lambda: tape.stat().st_size > 300_000)
    audio.close()
    left, right = np.fromfile(tape, np.int16).reshape(-1, 2)[-10_000:].std(axis=0)
    assert left / right == pytest.approx(3.08, rel=0.05)


def test_volumes_are_separate_and_perceptual(audio):
    audio.set_volumes(0.5, 1)
    audio.start()
    audio.music("salon")
    audio.play("win")
    assert sounding()[0].get_volume() == 0.25
    wait_for(lambda: pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 1)
    assert (gain(-1), gain(2)) == (0, 1)


def test_the_lowest_step_of_a_slider_is_still_heard(audio):
    audio.start()
    audio.set_volumes(0.05, 0.05)
    audio.music("salon")
    audio.play("win")
    assert sounding()[0].get_volume() > 0
    wait_for(lambda: pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() > 0)


def test_music_is_remembered_and_not_restarted(audio, loaded):
    audio.music("salon")
    audio.start()
    audio.music("salon")
    audio.set_volumes(1, 0.5)
    wait_for(lambda: pygame.mixer.music.get_volume() == 0.25)
    assert loaded == ["salon"]


def test_quick_changes_end_on_the_last_track(audio, loaded):
    audio.start()
    for track in ("salon", "desert", None, "salon", "desert"):
        audio.music(track)
    wait_for(lambda: loaded[-1:] == ["desert"] and pygame.mixer.music.get_busy())


def test_music_turned_down_stops_and_comes_back(audio):
    audio.start()
    audio.music("salon")
    audio.set_volumes(1, 0)
    wait_for(lambda: not pygame.mixer.music.get_busy())
    audio.set_volumes(1, 1)
    wait_for(pygame.mixer.music.get_busy)


def test_closing_during_a_change_is_final(audio, loaded, caplog):
    audio.start()
    audio.music("salon")
    audio.music("desert")
    audio.close()
    audio.close()
    audio.play("win")
    time.sleep(0.12)
    assert pygame.mixer.get_init() is None
    assert not caplog.records
