from itertools import pairwise

import pytest

from blackjack_game.ui.faders import DUCKED, HUSHED, LONGEST_HUSH, Faders


@pytest.fixture
def faders():
    faders = Faders()
    faders.volume.target = faders.track.target = 1
    run(faders, 1)
    return faders


def run(faders, seconds):
    levels = []
    for _ in range(round(seconds / 0.02)):
        faders.step(0.02)
        levels.append((faders.loop, faders.layer))
    return levels


def test_the_layer_rises_smoothly_and_leaves_the_loop_alone(faders):
    faders.intensity.target = 0.7
    loop, layer = zip(*run(faders, 1), strict=True)
    assert set(loop) == {1}
    assert all(0 <= after - before < 0.021 for before, after in pairwise((0, *layer)))
    assert layer[-1] == 0.7
    assert faders.resting


def test_a_hush_takes_both_down_and_gives_them_back(faders):
    faders.intensity.target = 0.5
    run(faders, 1)
    faders.hush_left = LONGEST_HUSH
    assert run(faders, 0.32)[-1] == (HUSHED, HUSHED / 2)
    faders.hush_left = 0
    assert run(faders, 0.84)[-1] == (1, 0.5)


def test_a_forgotten_hush_lifts(faders):
    faders.hush_left = LONGEST_HUSH
    assert run(faders, LONGEST_HUSH - 0.1)[-1][0] == HUSHED
    assert not faders.resting
    assert run(faders, 1)[-1][0] == 1
    assert faders.resting


def test_a_duck_does_not_lift_a_hush(faders):
    faders.hush_left, faders.duck_left = 1, 2
    assert run(faders, 0.9)[-1][0] == HUSHED
    assert run(faders, 0.9)[-1][0] == DUCKED
