"""The game, its fonts and its saves in a folder with an accent, under each kind of locale."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import fontpkg_bungee
import fontpkg_fira_sans
import pytest

from tests.desktop import PATIENCE, require

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="uses glibc")]

ROOT = Path(__file__).parents[1]
PLAY = """
import sys, time
from pathlib import Path
import pygame
from blackjack_game import assets, lifetime
from blackjack_game.engine import TABLES
from blackjack_game.odds import hand_odds
from blackjack_game.odds.worker import Calculator
from tools.driver import Driver

assert assets.PACKAGE.parent == Path.cwd() and sys.getfilesystemencoding() == sys.argv[1]
saves = Path.cwd() / "saves"
with lifetime.logged(saves):
    game = Driver(saves, calculator=Calculator(), mute=False)
    game.app.audio.start()
    game.sit("10S 9H 10D 8C")
    game.keys("return s")
    while not pygame.mixer.music.get_busy():
        time.sleep(0.02)
    assert game.app.calculator.submit(hand_odds, TABLES["vegas"], [6, 5], 6).result().best
    assert game.app.store.saving
    game.app.host.report(str(saves))
    game.settle()
    game.close()
"""


@pytest.mark.parametrize(
    ("charset", "codec", "name"),
    [
        ("ISO-8859-1", "iso8859-1", b"Jos\xe9"),
        ("ISO-8859-1", "iso8859-1", b"Jos\xc3\xa9"),
        ("UTF-8", "utf-8", b"Jos\xe9"),
    ],
)
def test_the_game_plays_from_a_folder_with_an_accent(tmp_path, charset, codec, name):
    require("localedef")
    subprocess.run(["localedef", "-i", "es_ES", "-f", charset, tmp_path / "es_ES"], check=True)
    home = tmp_path / os.fsdecode(name)
    ours = [ROOT / part for part in ("blackjack_game", "sprites", "sounds", "tools")]
    for folder in (*ours, fontpkg_bungee.ROOT, fontpkg_fira_sans.ROOT):
        shutil.copytree(folder, home / folder.name)
    env = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": "es_ES", "PYTHONUTF8": "0"}

    def python(*words):
        done = subprocess.run(
            [sys.executable, *words], cwd=home, env=env, capture_output=True, timeout=PATIENCE
        )
        assert done.returncode == 0, done.stderr.decode(codec, "replace")

    python("-c", PLAY, codec)
    python("-m", "blackjack_game", "history", "--data-dir", home / "saves")
    assert "Cannot" not in (home / "saves/logs/blackjack.log").read_text("utf-8")
