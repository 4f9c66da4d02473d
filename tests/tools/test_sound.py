import numpy as np
import pytest

from blackjack_game.assets import SOUNDS
from blackjack_game.ui import audio, music
from tools.sound import dsp, effects, measure, score, stingers
from tools.sound.files import read_wav

FILES = [(name, file) for name in audio.EFFECTS for file in audio.files(name)]


def sine(frequency, seconds=1):
    return np.sin(dsp.TAU * frequency * dsp.times(seconds))


def test_the_folder_holds_just_what_the_game_plays():
    tunes = {file(room) for room in music.ROOMS for file in (music.loop_file, music.layer_file)}
    wanted = {file for _, file in FILES} | tunes
    assert {path.name for path in SOUNDS.iterdir()} == wanted
    assert sum((SOUNDS / file).stat().st_size for file in tunes) < 2_500_000
    # The mixer holds an effect in stereo, at twice the size of its file.
    assert 2 * sum((SOUNDS / file).stat().st_size for _, file in FILES) < 9_000_000
    assert set(effects.RECIPES) == set(audio.EFFECTS)
    assert dsp.RATE == audio.RATE


@pytest.mark.parametrize(("name", "file"), FILES)
def test_an_effect_is_level_prompt_and_clean(name, file):
    wave = read_wav(SOUNDS / file)
    assert measure.peak(wave) < -3
    assert measure.punch(wave) == pytest.approx(effects.RECIPES[name][1], abs=0.5)
    assert measure.onset(wave) < 5
    assert wave[0] == wave[-1] == 0
    assert measure.peak(wave[-dsp.samples(0.002) :]) < -60
    assert abs(wave.mean()) < 0.001


@pytest.mark.parametrize(("name", "file"), [("chip", "chip-2.wav"), ("win", "win.wav")])
def test_the_generator_makes_the_shipped_file(name, file):
    np.testing.assert_allclose(effects.render(name, file), read_wav(SOUNDS / file), atol=1e-4)


WINS = ("win", "bigwin", "blackjack", "double", "fivecard", "split", "record")
LOSSES = ("lose", "bigloss", "bust", "gameover")
TOTALS = ("total-small", "total-big", "total-huge")
OF_A_RUN = (*TOTALS, "buy", "sell", "trick", "remove", "change", "boss", "unlock")
OF_A_PARTY = ("ready", "reveal", "crown", "podium")


def shipped(name):
    return read_wav(SOUNDS / f"{name}.wav")


def written_notes(name, monkeypatch):
    notes = []
    monkeypatch.setattr(stingers, "pitch", lambda note: notes.append(dsp.pitch(note)) or notes[-1])
    monkeypatch.setattr(dsp, "RATE", dsp.RATE // 10)  # The notes are wanted, not the sound.
    monkeypatch.setattr(stingers, "reverb", lambda rng, wave, *room: wave)
    effects.RECIPES[name][0](effects.seeded(name))
    return notes


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [*WINS, *LOSSES, *OF_A_RUN, *OF_A_PARTY, "push", "suspense", "floor", "fanfare", "life"]
)
def test_a_stinger_is_in_the_key_of_the_music(name, monkeypatch):
    notes = written_notes(name, monkeypatch)
    assert {note % 12 for note in notes} <= score.KEY
    if name in WINS:
        assert max(notes) >= dsp.pitch("F6")
    elif name in LOSSES:
        assert max(notes) <= dsp.pitch("A4")


def test_every_loss_is_darker_than_every_win():
    def centre(name):
        power = np.abs(np.fft.rfft(shipped(name), 4 * dsp.RATE)) ** 2
        return np.average(np.arange(len(power)) / 4, weights=power)

    assert max(map(centre, LOSSES)) < 0.8 * min(map(centre, WINS))


def test_size_means_stakes():
    def energy(name):
        return (shipped(name) ** 2).sum()

    assert len(shipped("lose")) < dsp.samples(0.5)
    assert 2 * energy("lose") < min(energy("bigloss"), energy("win"))
    assert energy("win") < min(map(energy, WINS[1:]))
    assert max(WINS, key=energy) == "record"
    small, big, huge = map(energy, TOTALS)
    assert 4 * small < 2 * big < huge


def test_the_meter_reads_the_reference_tone():
    # BS.1770: a full-scale 997 Hz sine in one channel is -3.01 LUFS.
    assert measure.loudness(sine(997)) == pytest.approx(-3.01, abs=0.02)
    assert measure.punch(sine(997)) == pytest.approx(-3.01, abs=0.05)


def test_the_seam_meter_finds_a_click_and_a_gap():
    whole = np.stack([sine(440)] * 2)
    assert measure.seam(whole, 0)[0] < 1
    assert measure.seam(whole[:, :-20], 0)[0] > 20
    assert measure.seam(np.pad(whole, ((0, 0), (0, 96))), 48_048)[1] < -20
