"""History, replay and statistics agree after side bets, further hands and rounds sat out."""

import csv
import io
import json
from random import Random

import pytest

from blackjack_game.cli.main import main
from blackjack_game.engine import TABLES, IllegalMove, Move, replay
from blackjack_game.engine.view import DoubleForLess
from blackjack_game.sitting.log import AddHand, Clear, Deal, Leave, SitOut
from blackjack_game.sitting.table import Table
from tests.engine.tables import random_play
from tests.storage.playing import audit, resume, sit
from tests.storage.saving import launch  # noqa: F401

# ruff: noqa: F811


@pytest.fixture
def run(tmp_path, capsys):
    def command(*words):
        assert main([*words, "--data-dir", str(tmp_path)]) == 0
        return capsys.readouterr().out

    return command


def play_a_round(chance, store, sitting):
    """Resumes from the save after the deal and after each move."""
    change = chance.choice([AddHand, AddHand, SitOut, Leave])
    player = chance.choice(sitting.players)
    if (player.further or change is not Leave) and sitting.allows(change(player.id)):
        sitting.submit(change(player.id))
    offered = sitting.table.rules.side_bets
    sides = [
        tuple((name, 100) for name in offered if chance.random() < 0.3) for _ in sitting.lineup
    ]
    sitting.submit(Deal((1000,) * len(sides), tuple(sides)))
    while sitting.view.moves:
        view, sitting = sitting.view, resume(store)
        assert sitting.view == view
        sitting.submit(random_play(chance, view))
    sitting.submit(Clear())
    return sitting


@pytest.mark.slow
def test_every_command_agrees_with_the_table(launch, run, tmp_path):
    store, chance = launch(), Random(1)
    for name in list(TABLES)[6:]:
        sitting = sit(store, "Ann", "Ben", table=Table.built_in(name))
        for _ in range(10):
            sitting = play_a_round(chance, store, sitting)
    sitting.last_write.wait()
    assert audit(tmp_path) == {player.name: player.bankroll for player in sitting.players}

    records = list(map(json.loads, run("history", "--json").splitlines()))
    assert [replay(record) for record in records] == [record["result"] for record in records]
    assert all(f in json.dumps(records) for f in ("double:", "same_bankroll", "lucky-ladies"))
    rows = list(csv.DictReader(io.StringIO(run("history", "--csv").lstrip("\ufeff"))))
    for player in json.loads(run("stats", "--json"))["players"]:
        own = [row for row in rows if row["player"] == player["name"]]
        assert player["rounds"] == len({row["round"] for row in own}) < len(records) == 50
        assert player["bankroll"] == 1000 + sum(float(row["net"]) for row in own)
        assert player["bankroll"] == float(own[-1]["bankroll"])


def test_the_text_names_each_side_bet_and_the_bankroll_of_all_the_hands(launch, run):
    sitting = sit(launch(), "Ann", table=Table.built_in("london"), cards="6S KH 5D 5C KD 9S KC 9H")
    sitting.submit(AddHand(1))
    sitting.submit(Deal((1000, 1000), ((("buster", 100),), ())))
    sitting.submit(DoubleForLess.of(400))
    sitting.submit(Move.STAND)
    sitting.last_write.wait()
    assert [" ".join(line.split()) for line in run("history").splitlines()[2:]] == [
        "Ann 6S 5C 9S (20) win +$16 on $10, leaving $1,026",
        "of which buster bust-3-4 +$2 on $1",
        "Ann KH KD (20) win +$10 on $10, leaving $1,026",
    ]


def test_the_last_player_cannot_sit_out(launch):
    sitting = sit(launch(), "Ann", "Ben")
    sitting.submit(SitOut(1))
    with pytest.raises(IllegalMove, match="somebody must play"):
        sitting.submit(SitOut(2))
    assert [player.name for player in sitting.lineup] == ["Ben"]
