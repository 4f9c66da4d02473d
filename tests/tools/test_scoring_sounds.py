import numpy as np
import pygame
import pytest

from blackjack_game.assets import SOUNDS
from blackjack_game.ui.audio import SCORING
from blackjack_game.ui.scale import raised
from tools.sound import dsp, effects, measure
from tools.sound.files import stereo

pytestmark = pytest.mark.usefixtures("mixer")


def at_steps(name, steps):
    sound = pygame.mixer.Sound(SOUNDS / f"{name}.wav")
    return [stereo(raised(sound, step).get_raw())[0] for step in steps]


def note(wave):
    """The strongest partial, as a MIDI number."""
    return 69 + 12 * np.log2(np.abs(np.fft.rfft(wave, dsp.RATE)).argmax() / 440)


def test_the_steps_climb_the_scale_of_f_and_stop_at_its_ends():
    scale = "F5 F5 G5 A5 Bb5 C6 D6 E6 F6 G6 A6 Bb6 C7 C7"
    heard = list(map(note, at_steps("point", range(-1, 13))))
    assert heard == pytest.approx(list(map(dsp.pitch, scale.split())), abs=0.1)


@pytest.mark.parametrize("name", SCORING)
def test_a_voice_starts_on_f_and_stays_level_and_clean(name):
    waves = at_steps(name, range(12))
    assert (note(waves[0]) + 6 - dsp.pitch("F4")) % 12 == pytest.approx(6, abs=0.3)
    assert len(waves[0]) < dsp.samples(0.4)
    for wave in waves:
        assert measure.punch(wave) == pytest.approx(effects.RECIPES[name][1], abs=2)
        assert measure.peak(wave) < -3
        assert measure.peak(wave[[0, -1]]) < -50


@pytest.mark.parametrize(("name", "steps"), [("combo", 8), ("join", 4)])
def test_a_chime_climbs_the_scale_of_f_at_one_level(name, steps):
    waves = at_steps(name, range(steps))
    heard = [note(wave) - dsp.pitch("F5") for wave in waves]
    assert heard == pytest.approx([0, 2, 4, 5, 7, 9, 11, 12][:steps], abs=0.3)
    for wave in waves:
        assert measure.punch(wave) == pytest.approx(effects.RECIPES[name][1], abs=2)
