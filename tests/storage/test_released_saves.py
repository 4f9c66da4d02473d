"""A save of each format version, which every later version must open whole. Never remake one."""

import json
import shutil
from datetime import date
from pathlib import Path

import msgspec
import pytest

from blackjack_game.arcade.edition1 import hands
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import Attempt, Board, Saves, run_document
from blackjack_game.cli.main import main
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.storage import schema
from blackjack_game.storage.folder import SAVE
from tests.storage.playing import audit, finish, resume, untyped
from tests.storage.victim import sight

SAVES = Path(__file__).parent / "saves"


@pytest.fixture(params=range(1, len(schema.MIGRATIONS) + 1))
def expected(request, tmp_path):
    shutil.copyfile(SAVES / f"version-{request.param}.sqlite3", tmp_path / SAVE)
    return json.loads((SAVES / f"version-{request.param}.json").read_text())


def trimmed(found, like):
    """Later versions may add keys."""
    if isinstance(like, dict):
        return {key: trimmed(found[key], value) for key, value in like.items()}
    if isinstance(like, list):
        return [trimmed(*pair) for pair in zip(found, like, strict=True)]
    return found


def test_its_history_and_statistics_are_whole(expected, tmp_path, capsys):
    for command in (["stats", "--ledger"], ["history"]):
        assert main([*command, "--json", "--data-dir", str(tmp_path)]) == 0
    stats, *history = map(json.loads, capsys.readouterr().out.splitlines())
    assert trimmed(stats, expected["stats"]) == expected["stats"]
    assert trimmed(history, expected["history"]) == expected["history"]


def test_its_open_round_goes_on_with_the_same_shoe(expected, launch, tmp_path):
    store = launch()
    assert (store.saving, store.notices()) == (True, [])
    assert trimmed(vars(store.settings), expected["settings"]) == expected["settings"]
    assert store.get(untyped("fixture.game")) == {"credits": 3}
    assert store.get(untyped("fixture.player"), player="Ann") == [1, "two"]
    sitting = resume(store)
    assert sight(sitting.view) == expected["open_round"]
    finish(sitting)
    assert sight(sitting.view) == expected["after_standing"]
    assert sitting.last_write.wait()
    assert audit(tmp_path).items() >= {player[:2] for player in sitting.players}


def test_its_arcade_runs_go_on_with_the_same_cards_and_score(expected, launch):
    store = launch()
    for key, was in expected["arcade_runs"].items():
        attempt = store.get(run_document(key))
        stored = json.loads(msgspec.json.encode(attempt))
        assert trimmed(stored, was["attempt"]) == was["attempt"]
        assert sight(Sitting(hands.log_of(attempt.run, dealt=True)).view) == was["cards"]
        assert attempt.run.score == was["score"]


def test_its_arcade_scores_initials_and_played_seeds_are_whole(expected, launch):
    saves, was = Saves(launch()), expected["arcade_scores"]
    lists = saves.scores(Board.EDITION_1, date.fromisoformat(was["day"]))
    assert trimmed([[vars(e) for e in each] for each in lists], was["lists"]) == was["lists"]
    assert saves.initials == was["initials"]
    assert not any(saves.begin(Attempt(Run(seed), True)).ranked for seed in was["seen"])
