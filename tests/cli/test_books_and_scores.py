import json
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.cli.main import main
from blackjack_game.kiosk.paid_game import PaidGame
from blackjack_game.kiosk.till import Till
from blackjack_game.storage.store import Store
from tools.driver import SteppedTime

INITIALS = ("ANN", "007", "1E5", "MAY", "1AM")


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(*words, status=0):
        assert main([*words, "--data-dir", str(tmp_path)]) == status
        return capsys.readouterr().out

    return ask


@pytest.fixture
def running_kiosk(tmp_path):
    with closing(Store(tmp_path)) as store:
        till = Till(store, SteppedTime(date(2030, 1, 7)))
        for _ in range(4):
            till.coin(2, 50, 50)
        till.begin(PaidGame("table", 2, 2, "en"))
        till.keep()
        for place, initials in enumerate(INITIALS):
            day = "2030-01-06" if place else "2030-01-07"
            Saves(store).add(Board.EDITION_1, Entry(initials, 28910 - place, 5, True, "S", day))
        store.flush().wait()
        yield


def test_the_books_are_read_during_a_game_and_nothing_is_changed(ask, running_kiosk, tmp_path):
    files = {
        path: path.read_bytes() for path in tmp_path.glob("*.sqlite3*") if "shm" not in path.name
    }
    figures = {"coins": 4, "games": 1, "seats": 2, "play_seconds": 0, "credits_bought": 8}
    figures |= {"credits_given": 0, "credits_spent": 2, "credits_refunded": 0, "credits_cleared": 0}
    figures |= {"cents": 200, "arcade_games": 0, "party_games": 0, "table_games": 1}
    assert json.loads(ask("books", "--json")) == {
        "credits": 6,
        "totals": figures,
        "days": [{"date": "2030-01-07", **figures}],
        "uncollected": {"since": None, "until": None, **figures},
        "collections": [],
        "name": "",
        "currency": "$",
    }
    assert ask("books", "--csv").splitlines()[1:] == ['"2030-01-07",4,1,2,0,8,0,2,0,0,200,0,0,1']
    assert ask("books").splitlines()[-1] == "Credits on the meter: 6"
    assert files and all(path.read_bytes() == was for path, was in files.items())


def test_every_board_is_listed(ask, running_kiosk):
    boards = json.loads(ask("scores", "--json"))["boards"]
    assert [(board["name"], len(board["entries"])) for board in boards] == [
        ("all-time", 5),
        ("day-2030-01-07", 1),
        ("day-2030-01-06", 4),
    ]
    assert boards[0]["entries"][0].items() >= {"initials": "ANN", "score": 28910}.items()
    assert ask("scores").splitlines()[2].split() == ["1.", "ANN", "2030-01-07", "28,910", "5", "S"]


def test_the_boards_of_edition_2_follow_those_of_release_1(ask, tmp_path):
    with closing(Store(tmp_path)) as store:
        for board in (Board.KIOSK, Board.RUNS):
            Saves(store).add(board, Entry("ANN", 900, 5, True, "S", "2030-01-07"))
    assert [board["name"] for board in json.loads(ask("scores", "--json"))["boards"]] == [
        "all-time",
        "runs/all-time",
        "runs/day-2030-01-07",
        "kiosk/all-time",
        "kiosk/day-2030-01-07",
    ]


def test_initials_stay_text_in_a_spreadsheet(ask, running_kiosk):
    cells = [row.split(",")[2] for row in ask("scores", "--csv").splitlines()[1:6]]
    assert cells == ['"ANN"', '"\'007"', '"\'1E5"', '"MAY"', '"\'1AM"']


def test_an_empty_folder_stays_empty(ask, tmp_path):
    assert json.loads(ask("books", "--json"))["totals"]["coins"] == 0
    assert json.loads(ask("scores", "--json")) == {"boards": [{"name": "all-time", "entries": []}]}
    assert (ask("scores"), list(tmp_path.iterdir())) == ("No scores are listed yet.\n", [])


@pytest.mark.parametrize("command", ["books", "scores"])
def test_json_and_csv_together_are_refused(ask, command):
    assert ask(command, "--json", "--csv", status=2) == ""


def test_neither_loads_pygame(tmp_path):
    code = (
        "import sys; from blackjack_game.cli.main import main\n"
        "for command in ('books', 'scores'): main([command, '--data-dir', sys.argv[1]])\n"
        "sys.exit('pygame' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code, tmp_path], cwd=Path(__file__).parents[2])
    assert done.returncode == 0
