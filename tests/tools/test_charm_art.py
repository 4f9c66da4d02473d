from itertools import combinations

import numpy as np
import pygame
import pytest

from blackjack_game.assets import SPRITES
from blackjack_game.ui.svg import load, natural_size, rasterise
from tools.art.charms import FAMILIES
from tools.art.charms.tokens import TRICK, WORK

NAMES = [
    f"{folder}/{file.stem}"
    for folder in ("charms", "tricks", "work", "badges")
    for file in sorted((SPRITES / folder).glob("*.svg"))
]


def test_every_picture_is_square_and_whole():
    assert NAMES
    for name in NAMES:
        assert natural_size(name) == (200, 200), name
        alpha = pygame.surfarray.array_alpha(load(name, (200, 200)))
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 128, name


def test_tokens_differ_in_outline_alone():
    shapes = {
        token.colour: pygame.surfarray.array_alpha(rasterise(token.carrying([]), (72, 72))) > 128
        for token in (*FAMILIES, TRICK, WORK)
    }
    assert len(shapes) == len(FAMILIES) + 2
    for (one, a), (other, b) in combinations(shapes.items(), 2):
        assert (a ^ b).sum() / (a | b).sum() > 0.05, (one, other)


@pytest.mark.parametrize("pictures", FAMILIES.values(), ids=lambda pictures: next(iter(pictures)))
def test_a_familys_charms_differ_when_small(pictures):
    small = {
        name: pygame.surfarray.array3d(load(f"charms/{name}", (72, 72))).astype(int)
        for name in pictures
    }
    for one, other in combinations(small, 2):
        assert (np.abs(small[one] - small[other]).max(axis=2) > 64).mean() > 0.15, (one, other)


def test_the_middle_half_of_the_medal_is_clear_for_a_charm():
    picture = pygame.surfarray.array3d(load("badges/medal", (200, 200)))
    x, y = np.ogrid[-100:100, -100:100]
    assert len(np.unique(picture[np.hypot(x, y) < 48], axis=0)) == 1
