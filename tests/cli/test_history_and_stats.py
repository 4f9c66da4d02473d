import csv
import io
import json
from dataclasses import replace

import pytest

from blackjack_game.cli.main import main
from blackjack_game.engine import TABLES, Move
from blackjack_game.sitting.log import StartOver
from blackjack_game.sitting.table import Table
from blackjack_game.storage.folder import SAVE
from tests.storage.playing import BLACKJACK, LOSS, VEGAS, WIN, deal, play, play_at_random, sit, sql
from tests.storage.saving import contents, launch, read_only  # noqa: F401

# ruff: noqa: F811


@pytest.fixture
def run(tmp_path, capsys):
    def command(*words, status=0):
        assert main([*words, "--data-dir", str(tmp_path)]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return command


def test_stats_count_finished_rounds_only_while_the_game_runs(launch, run):
    store = launch()
    play(store, "Ann", BLACKJACK, dollars=100)
    deal(sit(store, "Ann"), 50)
    store.flush().wait()
    (ann,) = json.loads(run("stats", "--json"))["players"]
    assert (ann["name"], ann["bankroll"], ann["rounds"], ann["blackjacks"]) == ("Ann", 1150, 1, 1)
    assert run("stats").splitlines()[1].split()[:5] == ["Ann", "$1,150", "$1,150", "+$150", "1"]
    assert len(run("history", "--json").splitlines()) == 1


def test_the_ledger_adds_up_to_the_bankroll(launch, run):
    store = launch(keep_rounds=3)
    play(store, "Ann", WIN)
    play(store, "Bob", BLACKJACK, dollars=5)
    play(store, "Bob", LOSS, dollars=6)
    play(store, "Bob", LOSS, LOSS, dollars=500).submit(StartOver(1))
    play(store, "Bob", WIN).last_write.wait()
    (bob,) = json.loads(run("stats", "--json", "--ledger", "--player", "BOB"))["players"]
    assert {line["kind"] for line in bob["ledger"]} == {"carried", "round", "start_over"}
    assert sum(line["amount"] for line in bob["ledger"]) == bob["bankroll"]
    assert "Ledger of Bob" in run("stats", "--ledger")


def test_history_replays_to_the_same_results(launch, run, tmp_path, capsys):
    store = launch()
    own = Table("Мой стол", VEGAS.rules.changed({"blackjack_pays": "6:5"}))
    for table in (*map(Table.built_in, TABLES), own, VEGAS.played_for_fun(True)):
        play_at_random(sit(store, "Ann", "Zoë", table=table), 5)
    store.close()
    file = tmp_path / "history.jsonl"
    file.write_text(run("history", "--json"))
    records = [json.loads(line) for line in file.read_text().splitlines()]
    assert [record["table"] for record in records[::5]] == [*TABLES, own.name, "vegas"]
    assert "for fun" in records[-1]["note"]
    assert main(["replay", str(file), "--json"]) == 0
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert results == [record["result"] for record in records]


def test_history_reads_as_text_and_can_be_one_players(launch, run):
    play(launch(), "Ann", WIN)
    play(launch(), "Bob", LOSS).last_write.wait()
    heading, dealer, bob = run("history", "--player", "bob").splitlines()
    assert heading.startswith("Round 2, ") and heading.endswith("vegas")
    assert " ".join(dealer.split()) == "Dealer 9H KC (19)"
    assert " ".join(bob.split()) == "Bob KS 7D (17) loss -$10 on $10, leaving $990"


@pytest.mark.parametrize(
    "name",
    [
        *(
            "=1+1",
            "+A1",
            "-A1",
            "@SUM(A1)",
            "＝A1",
            "1/2",
            "1e5",
            "TRUE",
            "April 2",
            "5-Jan",
            "3 pm",
        ),
        *("1,5", "wahr", "Falso", "2. Mai", "3 dic"),
    ],
)
def test_a_spreadsheet_gets_names_as_text(launch, run, name):
    play(launch(), name, LOSS, table=replace(VEGAS, name=name)).last_write.wait()
    (row,) = csv.DictReader(io.StringIO(run("history", "--csv").removeprefix("\ufeff")))
    assert (row["player"], row["table"], row["net"]) == (f"'{name}", f"'{name}", "-10")


def test_a_spreadsheet_can_have_semicolons_and_decimal_commas(launch, run):
    play(launch(), "A;n,n", BLACKJACK, dollars=5).last_write.wait()
    printed = run("history", "--csv", "--decimal-comma").removeprefix("\ufeff")
    (row,) = csv.DictReader(io.StringIO(printed), delimiter=";")
    assert (row["player"], row["bet"], row["net"]) == ("A;n,n", "5", "7,5")
    assert ";5;7,5;1007,5;" in printed


def test_a_spreadsheet_gets_each_seats_moves_and_their_grades(launch, run):
    sitting = sit(launch(), "Ann", "Bob", cards="5S KS 6H 6D QS KC 2C 9D")
    deal(sitting)
    for move in (Move.HIT, Move.STAND, Move.STAND):
        sitting.submit(move)
    sitting.last_write.wait()
    rows = csv.DictReader(io.StringIO(run("history", "--csv")))
    assert [(row["moves"], row["grades"], row["best_moves"]) for row in rows] == [
        ("hit stand", "mistake right", "double stand"),
        ("stand", "right", "stand"),
    ]


@pytest.mark.parametrize("name", ['Ёж, "2"', "April", "Mark 2", "Ace 2"])
def test_a_spreadsheet_gets_ordinary_names_unchanged(launch, run, name):
    play(launch(), name, WIN).last_write.wait()
    printed = run("history", "--csv")
    assert printed.startswith("\ufeffround,")
    assert next(csv.DictReader(io.StringIO(printed)))["player"] == name


def test_with_no_save_there_is_nothing_to_list_and_nothing_is_made(run, tmp_path):
    assert (run("history", "--json"), run("stats", "--json")) == ("", '{"players": []}\n')
    assert "No rounds" in run("history") and "Nobody" in run("stats")
    assert "no saved player is called 'Ann'" in run("stats", "--player", "Ann", status=2)
    assert "not both" in run("history", "--json", "--csv", status=2)
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_or_newer_save_is_named_and_left_alone(launch, run, tmp_path, capsys):
    store = launch()
    play(store, "Ann", WIN)
    store.close()
    sql(tmp_path, "PRAGMA user_version = 99")
    assert "newer version" in run("stats", status=2)
    (tmp_path / SAVE).write_bytes(b"rubbish")
    before = contents(tmp_path)
    assert main(["stats", "--json", "--data-dir", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["players"][0]["bankroll"] == 1010 and "from the backup" in err
    assert contents(tmp_path) == before
    for backup in tmp_path.glob("backups/*"):
        backup.unlink()
    assert "is damaged" in run("history", status=2)


@pytest.mark.parametrize("cards", ["KS", "no cards"])
def test_one_damaged_round_costs_only_itself(launch, tmp_path, capsys, cards):
    store = launch()
    play(store, "Ann", WIN, WIN, WIN)
    store.close()
    sql(tmp_path, "UPDATE rounds SET cards = ? WHERE id = 2", cards)
    assert main(["history", "--json", "--data-dir", str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 2 and "round 2 is damaged" in err
    store = launch()
    assert [past.id for past in store.history()] == [3, 2, 1]
    assert "Restored from the backup" in store.notices()[0]


def test_they_work_on_a_read_only_folder(launch, tmp_path, read_only):
    store = launch()
    play(store, "Ann", WIN)
    store.close()
    printed = read_only(
        tmp_path,
        "from blackjack_game.cli import history_output, main; main.parse(['stats'])",
        "for each in 'stats', 'history': main.main([each, '--json', '--data-dir', str(folder)])",
    )
    stats, record = map(json.loads, printed.splitlines())
    assert stats["players"][0]["bankroll"] == record["result"]["seats"][0]["bankroll"] == 1010
