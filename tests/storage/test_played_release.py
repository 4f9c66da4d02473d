"""A data folder left by playing release 1, as a kiosk and then on the desktop. Never remake it."""

import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.coach import weak_spots
from blackjack_game.coach.recorder import RECEIPT
from blackjack_game.kiosk.choices import Choices
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.storage import house_rules, schema
from blackjack_game.storage.folder import SAVE
from blackjack_game.storage.store import Store
from tests.storage.playing import audit, sql
from tests.storage.victim import sight

PLAYED = Path(__file__).parent / "saves" / "played-with-release-1"
WAS = json.loads(PLAYED.with_suffix(".json").read_text(encoding="utf-8"))
PAID = ConfigFile(Config(free_play=False))


@pytest.fixture(autouse=True)
def folder(tmp_path):
    return shutil.copytree(PLAYED, tmp_path / "data")


def test_everything_in_it_is_read(folder):
    with closing(Store(folder)) as store:
        assert {player.name: player.bankroll for player in store.players()} == WAS["bankrolls"]
        assert (len(store.history()), store.settings.speed) == (WAS["rounds"], WAS["speed"])
        assert [t.name for t in house_rules.saved_tables(store.tables_dir)] == [WAS["table"]]
        scores = Saves(store).scores(Board.EDITION_1, date.today()).all_time
        assert [[entry.initials, entry.score] for entry in scores] == WAS["scores"]
        career = store.get(RECEIPT, player="Ann").career
        assert WAS["coach"] == {
            "decisions": career.decisions,
            "right": career.right,
            "mistakes": [mistake.move for mistake in career.mistakes],
            "weak_spots": len(weak_spots.recall(store, "Ann").as_json()),
        }
        assert Choices(PAID, store).config.rounds == WAS["kiosk"]["rounds"]
        assert (store.saving, store.notices()) == (True, [])


def test_its_mistakes_begin_the_heat_map_and_replay(launch_game, folder):
    game = launch_game()
    game.clicks("school trouble")
    assert sum(group.times for group in game.top.groups.values()) > 0
    game.keys("return return")
    game.until(lambda: game.stage.director.held)
    assert game.mode.remark.heading == "Mistake"


def test_its_open_round_is_finished_with_the_remapped_key(launch_game, folder):
    game = launch_game((400, 240))
    game.clicks("continue")
    assert sight(game.stage.view) == WAS["open_round"]
    game.keys("j")
    assert len(sight(game.stage.view)) == len(WAS["open_round"]) + 1
    game.keys("s s")
    assert game.app.store.flush().wait()
    assert game.app.store.last_round_id == WAS["rounds"] + 1
    assert audit(folder).keys() == WAS["bankrolls"].keys()
    assert sql(folder, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_its_run_goes_on(launch_game):
    game = launch_game((400, 240))
    game.clicks("arcade resume")
    assert {"cards": sight(game.stage.view), "score": game.mode.run.score} == WAS["run"]


def test_its_credits_buy_a_game(launch_game):
    game = launch_game((400, 240), kiosk=True, config=PAID)
    till = game.kiosk.till
    assert dict(till.takings.totals).items() >= WAS["kiosk"]["totals"].items()
    game.frame(dt=2)
    game.clicks("quick-play")
    assert till.credits == till.takings.credits_owed == WAS["kiosk"]["credits"] - 1


@pytest.mark.parametrize(("old", "new"), [(b'"score"', b'"scord"'), (b'"menu"', b'"meou"')])
def test_a_letter_changed_before_there_were_checksums_is_noticed(
    launch_game, folder, caplog, old, new
):
    (folder / SAVE).write_bytes((folder / SAVE).read_bytes().replace(old, new))
    game = launch_game((400, 240), kiosk=True, config=PAID)
    Saves(game.app.store).scores(Board.EDITION_1, date.today())
    game.frame()
    assert game.kiosk.till.credits == WAS["kiosk"]["credits"]
    assert "Part of the save was damaged" in caplog.text
