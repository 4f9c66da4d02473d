from dataclasses import replace

import pytest

from blackjack_game.arcade.edition1.run import Run
from tools.gallery.tours.arcade import jump

TWENTY_AGAINST_A_KING = Run(7, hand=2, combo=3, streak=2, points=500, floor_points=500)


@pytest.fixture
def launch_game(launch_game, no_pixels):
    return lambda size=(400, 240), **flags: launch_game(size, **flags)


@pytest.fixture
def deal(game):
    """Opens the table at a decision: a queen and a jack against a king, which hides a queen."""

    def deal(**changes):
        jump(game, replace(TWENTY_AGAINST_A_KING, **changes))
        game.click("deal")
        game.until(lambda: game.stage.view.moves and not game.stage.busy)
        game.frame()
        return game.mode

    return deal


@pytest.fixture
def sounds(game, monkeypatch):
    played = []

    def play(name, pan=0, step=0):
        played.append(f"combo{step}" if name == "combo" else name)

    monkeypatch.setattr(game.app.audio, "play", play)
    return played
