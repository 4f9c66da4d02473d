"""A real process, killed again and again at random, ends as one that was never stopped."""

import json
import random
import subprocess
import sys
import time

import pytest

from tests.storage.saving import ROOT


def told(name, folder, steps=None, seconds=0):
    """Its lines. It is killed `seconds` after so many `steps`, if it has not ended."""
    command = [sys.executable, "-m", "tests.whole_games", name, folder]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as victim:
        lines = []
        for line in victim.stdout:
            lines += [json.loads(line)] if line.startswith("{") and line.endswith("\n") else []
            if len(lines) == steps:
                time.sleep(seconds)
                victim.kill()
    assert victim.returncode <= 0, "it died by itself"
    return lines


@pytest.mark.long
@pytest.mark.parametrize("name", ["run", "match", "drills"])
def test_nothing_is_lost_or_earned_twice(name, tmp_path):
    chance, reached, kills = random.Random(1), 0, 0
    most_steps = 24 if name == "drills" else 12  # A killed drill starts again.
    while True:
        lines = told(name, tmp_path / "killed", chance.randint(1, most_steps), chance.random() / 50)
        for line in (line for line in lines if "reached" in line):
            assert line["reached"] >= reached and not line["notices"]
            reached = line["reached"]
        if "earned" in lines[-1]:
            break
        kills += 1
        assert kills < 200, "it never came to an end"
    print(f"{name}: {kills} kills")
    assert kills >= 5
    told(name, tmp_path / "spared")
    # Both are opened once more, which must earn nothing either.
    assert told(name, tmp_path / "killed")[-1] == told(name, tmp_path / "spared")[-1]
