from dataclasses import replace

import numpy as np
import pytest

from blackjack_game.assets import SOUNDS
from blackjack_game.ui import music as player
from blackjack_game.ui.backdrop.felts import FELTS
from tools.sound import dsp, effects, harmony, measure, music, plucked, sustained
from tools.sound.dsp import pitch
from tools.sound.files import decode
from tools.sound.pieces import ROOMS
from tools.sound.score import KEY, Note, Part, Piece

each_room = pytest.mark.parametrize("room", ROOMS)


def piece(chords, *lines, **fields):
    parts = tuple(Part(plucked.grand, 0, {"A": line}) for line in lines)
    return Piece(120, {"A": chords}, parts, **fields)


def read(chords, line, **fields):
    written = piece(chords, line, **fields)
    return written.notes(written.parts[0])


def test_every_felts_room_has_a_piece():
    assert set(ROOMS) == set(player.ROOMS) == {felt.room for felt in FELTS.values()}


def test_notes_are_held_over_the_bar_line_and_swung():
    assert read("F | F", ". . . . . . C4! D4+F4? | - .", swing=0.75) == [
        Note(3, 0.75, 60, 0.95),
        Note(3.75, 2.25, 62, 0.45),
        Note(3.75, 2.25, 65, 0.45),
    ]


def test_a_short_line_repeats_and_follows_the_chords():
    played = [note.pitch for note in read("Dm | F/A", "R T V N")]
    assert played == [pitch(name) for name in ["D2", "F2", "A2", "G1", "A1", "A2", "C3", "C2"]]


def test_a_line_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="does not fill section A"):
        read("F | F | F", "C4 | D4")


def test_the_harmony_check_finds_a_wrong_note_and_a_clash():
    assert [note.pitch for note in harmony.outside_key(piece("F", "F#4 G4"))] == [pitch("F#4")]
    assert not harmony.outside_key(piece("F", "F#4 G4 - - - - - -"))
    assert harmony.outside_key(piece("F", "F#4 C4 - - - - - -"))
    assert harmony.clashes(piece("F", "X", "Bb5"))
    assert not harmony.clashes(piece("F", "X", "E5"))


@each_room
def test_a_loop_is_in_the_key_and_has_no_clash(room):
    assert harmony.outside_key(ROOMS[room].loop) == []
    assert harmony.clashes(ROOMS[room].loop) == []


@each_room
def test_a_layer_cannot_clash_with_any_note_of_the_key(room):
    notes = {note.pitch % 12 for part in harmony.pitched(ROOMS[room].layer) for note in part}
    assert notes
    assert notes <= KEY
    assert not KEY & {(note + step) % 12 for note in notes for step in (-1, 1)}


@pytest.mark.parametrize(
    "instrument",
    [
        *(plucked.grand, plucked.banjo, plucked.nylon, plucked.archtop, plucked.twang),
        *(sustained.organ, sustained.flute, sustained.accordion, sustained.violins),
    ],
)
def test_an_instrument_is_in_tune_and_ends_cleanly(instrument):
    wave = instrument(np.random.default_rng(1), pitch("A4"), 1, 0.7)
    spectrum = np.abs(np.fft.rfft(wave, 2 * dsp.RATE))
    assert spectrum[: 2 * 660].argmax() / 2 == pytest.approx(440, abs=2)
    assert measure.peak(wave[[0, -1]]) < -70


@pytest.mark.slow
@each_room
def test_the_files_are_level_seamless_and_fit_each_other(room, mixer):
    loop = decode(SOUNDS / player.loop_file(room))
    layer = decode(SOUNDS / player.layer_file(room))
    written = ROOMS[room]
    assert loop.shape[1] / layer.shape[1] == written.loop.bars // written.layer.bars
    assert 4 * layer.shape[1] < 1_100_000  # Bytes: the layer is held, and the loop is streamed.
    seconds = written.loop.bars * 240 / written.loop.tempo
    assert loop.shape[1] / dsp.RATE == pytest.approx(seconds, rel=0.012)
    for wave, lufs in ((loop, music.LOOP_LUFS), (layer, music.LAYER_LUFS)):
        assert measure.peak(wave) < -8
        assert measure.loudness(wave) == pytest.approx(lufs, abs=0.5)
        click, dip = measure.seam(wave, 0)
        assert click < 3
        assert dip > -3


def test_the_generator_makes_the_shipped_layer(mixer):
    file = player.layer_file("salon")
    made, shipped = music.render_layer(effects.seeded(file), ROOMS["salon"]), decode(SOUNDS / file)
    assert measure.decibels((made - shipped[0]).std() / made.std()) < -20


@pytest.mark.slow
def test_a_part_is_as_loud_while_it_plays_however_long_it_rests():
    busy = piece("F | F", "X X X X")
    resting = replace(busy.parts[0], lines={"A": "X X X X | ."})
    first_bars = [
        music.track(np.random.default_rng(1), busy, part, 96_000)[:96_000]
        for part in (busy.parts[0], resting)
    ]
    assert measure.loudness(first_bars[1]) == pytest.approx(measure.loudness(first_bars[0]), abs=1)
