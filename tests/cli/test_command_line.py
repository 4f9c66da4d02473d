"""The frame that every command runs in, the playing flags, and `replay`."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_game import __version__
from blackjack_game.cli import play
from blackjack_game.cli.main import main
from blackjack_game.engine import TABLES
from blackjack_game.launch import CannotStart, Launch
from blackjack_game.sitting.table import Table

ROOT = Path(__file__).parents[2]
GAME = [sys.executable, str(ROOT / "main.py")]
HANDS = ROOT / "tests" / "engine" / "hands.jsonl"
RECORDS = HANDS.read_text().splitlines()
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and /bin/sh")


@pytest.fixture
def opened(monkeypatch):
    """What each window would have been opened with."""
    launches = []
    monkeypatch.setattr(
        play, "open_window", lambda launch, config=None: launches.append(launch) or 0
    )
    return launches


def test_no_flags_open_the_title_full_screen(opened):
    assert main([]) == 0
    assert opened == [Launch(opened[0].data_dir)]


def test_the_playing_flags_reach_the_window(opened, tmp_path):
    flags = "--size 1280x720 --table Game-21 --rule decks=2 --rule Decks=3 --seed -7 --mute --speak"
    main([*flags.split(), "--player", "replay", "--player", " Zoë ", "--data-dir", str(tmp_path)])
    table = Table("game-21", TABLES["game-21"].changed({"decks": 3}), "game-21")
    assert opened == [
        Launch(tmp_path, True, (1280, 720), table, ("replay", "Zoë"), -7, mute=True, speak=True)
    ]


def test_a_rule_changes_a_house_rules_file_too(opened):
    main(["--table", str(ROOT / "examples" / "house-rules.toml"), "--rule", "blackjack_pays=6:5"])
    assert (opened[0].table.name, opened[0].table.rules.blackjack_pays) == ("Friday Night", 1.2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--wind", "unrecognized arguments: --wind"),
        ("replay - --js", "unrecognized arguments: --js"),
        ("--kiosk replay -", "unrecognized arguments: --kiosk"),
        ("repaly", "invalid choice"),
        ("replay", "required: FILE"),
        ("replay absent.jsonl --json", "absent.jsonl: No such file"),
        ("--size 99999x720", "from 320x240 to 8192x8192"),
        ("--seed 1e999", "not a whole number"),
        ("--table vagas", "did you mean vegas?"),
        ("--table absent.toml", "absent.toml: No such file"),
        ("--rule decks", "not KEY=VALUE"),
        ("--rule decks=nan", "decks cannot be 'nan': use 1 to 8"),
        ("--player Ann --player ANN", "already taken"),
        ("--player A " * 5, "a table seats 4"),
        ("stats --player Ann --player Bob", "--player: this command takes it only once"),
        ("--player Ann history --player Bob", "only once"),
        ("odds --player A,7 --player 2,3 --dealer 9", "only once"),
        pytest.param("stats --data-dir " + "a/" * 20_000, "too long", marks=posix_only, id="long"),
        ("--config kiosk.toml", "add --kiosk"),
        (f"--data-dir {os.devnull}", "not a folder"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(opened, capsys, words, cause):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), opened) == ("", 1, [])
    assert cause in err


def test_a_window_that_cannot_start_says_why(monkeypatch, capsys):
    def refuse(launch, config):
        raise CannotStart("two\nlines")

    monkeypatch.setattr(play, "open_window", refuse)
    assert main([]) == 1
    assert capsys.readouterr().err == "blackjack: two\\nlines\n"


def test_replay_prints_a_result_or_an_error_for_each_record(capsys):
    assert main(["--json", "replay", str(HANDS)]) == 2
    out, err = capsys.readouterr()
    assert list(map(json.loads, out.splitlines())) == [json.loads(r)["result"] for r in RECORDS]
    assert err.endswith("line 51: split is only for a two-card pair (and 5 more)\n")


def test_replay_shows_the_playable_records_and_reports_the_rest(opened, capsys, tmp_path):
    assert main(["--data-dir", str(tmp_path), "replay", str(HANDS), "--windowed"]) == 2
    assert (len(opened[0].replays), opened[0].data_dir, opened[0].windowed) == (50, tmp_path, True)
    assert capsys.readouterr().err.count("\n") == 6


def test_replay_opens_no_window_on_nothing(opened, capsys):
    assert main(["replay", os.devnull]) == 2
    assert "holds no hand record" in capsys.readouterr().err
    assert not opened


def test_a_printing_command_loads_no_heavy_library_and_minds_no_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(
        [*GAME, "replay", "-", "--json"],
        input=RECORDS[0].replace("Ann", "Аня").encode("utf-16"),
        env=os.environ | ascii_only | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["seats"][0]["name"] == "Аня"
    imported = {line.split()[-1] for line in done.stderr.decode().splitlines()}
    assert "argparse" in imported
    assert not imported & {"pygame", "numpy", "sqlite3", "multiprocessing", "importlib.metadata"}


def test_the_package_runs_as_a_module():
    said = subprocess.check_output([sys.executable, "-m", "blackjack_game", "--version"], cwd=ROOT)
    assert said.decode().strip() == f"blackjack {__version__}"


@posix_only
@pytest.mark.parametrize(("ending", "status"), [("closed pipe", 141), ("ctrl+c", 130)])
def test_a_command_that_is_cut_off_ends_quietly(ending, status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run started in the background would pass on an ignored SIGINT.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*GAME, "replay", "-", "--json"], text=True, **pipes) as game:
        signal.signal(signal.SIGINT, before)
        print(RECORDS[0], file=game.stdin, flush=True)
        assert "dealer" in game.stdout.readline()
        if ending == "ctrl+c":
            game.send_signal(signal.SIGINT)
        else:
            game.stdout.close()
            print(RECORDS[0], file=game.stdin, flush=True)
        assert (game.wait(30), game.stderr.read()) == (status, "")


@posix_only
def test_a_command_runs_with_no_standard_output_at_all():
    command = ["sh", "-c", '"$@" >&-', "sh", *GAME, "replay", "-", "--json"]
    done = subprocess.run(command, input=RECORDS[0], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_ctrl_c_while_the_game_loads_ends_quietly():
    script = """
import sys
def interrupt(event, details):
    if event == "import" and details[0] == "argparse":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
import main
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")
