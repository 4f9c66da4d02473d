"""Kills real processes at random moments. KILLS=200 makes a long run of it."""

import json
import os
import random
import subprocess
import sys
import time
from contextlib import closing

import pytest

from blackjack_game.sitting.sitting import Sitting
from blackjack_game.storage.folder import SAVE
from blackjack_game.storage.store import Store
from tests.storage.playing import audit
from tests.storage.saving import ROOT
from tests.storage.victim import sight

KILLS = int(os.environ.get("KILLS", 5))


def killed(delay, *arguments, after=1):
    """What the victim told, having been killed `delay` seconds after its first `after` lines."""
    command = [sys.executable, "-m", "tests.storage.victim", *map(str, arguments)]
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    env = os.environ | quiet | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as victim:
        try:
            lines = [victim.stdout.readline() for _ in range(after)]
            time.sleep(delay)
            assert victim.poll() is None, "it died by itself"
        finally:
            victim.kill()
        lines += victim.stdout.readlines()
    return [json.loads(line) for line in lines if line.endswith("\n")]


@pytest.mark.slow
def test_killing_the_game_loses_no_card_that_was_seen_and_the_hand_resumes(tmp_path):
    chance = random.Random(4)
    flags = ["--size", "640x360", "--mute", "--seed", "7", "--player", "Ann", "--player", "bob"]
    expected, kills, resumed = {}, 0, 0
    while kills < KILLS or resumed < 2:
        kills += 1
        assert kills < KILLS + 30, "no kill ever fell inside a round"
        opened, *told = killed(chance.random() / 2, "game", *flags, "--data-dir", tmp_path, after=2)
        assert opened == {"opened": expected}
        resumed += bool(expected)
        bankrolls = audit(tmp_path)
        with closing(Store(tmp_path, look_only=True)) as store:
            assert {player.name: player.bankroll for player in store.players()} == bankrolls
            log = store.open_log()
            expected = sight(Sitting(log).view) if log else {}
            for seen in told:
                past = store.round(seen["round"])
                stored = sight(past.record.play().view) if past else expected
                assert seen["cards"].items() <= stored.items()
    assert not list(tmp_path.glob("damaged-*"))


@pytest.mark.slow
def test_killing_a_commit_a_pruning_or_a_backup_leaves_a_whole_save(tmp_path):
    chance = random.Random(4)
    for kill in range(2 * KILLS):
        # The first kills fall while the file is being made, and the last after play has begun.
        delay = kill / 400 if kill < 4 else chance.random() / 15
        told = killed(delay, "store", tmp_path, after=1 + (kill >= KILLS))
        with closing(Store(tmp_path)) as store:
            assert (store.notices(), store.saving) == ([], True)
            assert store.last_round_id >= told[-1].get("stored", 0)
        if (tmp_path / SAVE).exists():
            audit(tmp_path)
    assert store.last_round_id >= KILLS
