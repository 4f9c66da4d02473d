import csv
import io
import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from blackjack_game.cli.main import main
from blackjack_game.engine import TABLES
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.indices import indices


def printed(capsys, line):
    assert main(["chart", *line.split()]) == 0
    out, err = capsys.readouterr()
    assert not err
    return json.loads(out) if "--json" in line else out


def test_json_has_every_total_in_the_charts_letters(capsys):
    chart = printed(capsys, "--json")
    assert list(chart) == ["hard", "soft", "pairs"]
    assert list(chart["hard"]) == [str(total) for total in range(4, 21)]
    assert " ".join(chart["hard"]["16"].values()) == "S S S S S H H Rh Rh Rh"
    assert " ".join(chart["soft"]["18"].values()) == "S Ds Ds Ds Ds S S H H H"
    assert chart["pairs"]["A"] == dict.fromkeys([*map(str, range(2, 11)), "A"], "P")


def test_the_cells_that_hitting_soft_17_changes_are_the_published_ones(capsys):
    line = "--rule dealer_hits_soft17=true --compare vegas"
    found = printed(capsys, f"{line} --json")["differences"]
    assert [" ".join(each.values()) for each in found] == [
        "hard 11 A Dh H",
        "hard 15 A Rh H",
        "hard 17 A Rs S",
        "soft 18 2 Ds S",
        "soft 19 6 Ds S",
        "pair 8 A Rp P",
    ]
    assert printed(capsys, line).count("*") == len(found) + 1
    assert "No cell differs" in printed(capsys, "--compare vegas")


@pytest.mark.slow
def test_indices_and_hand_lengths_agree_in_json_csv_and_text(capsys):
    line = "--table five-card --system hi-lo"
    chart, listed = printed(capsys, f"{line} --json"), indices(TABLES["five-card"], HI_LO).listed
    assert [each["count"] for each in chart["indices"]] == [index.count for index in listed]
    assert chart["hard"]["13"]["2"] == "S" and chart["by_cards"]["hard"]["13"]["4"]["2"] == "H"
    rows = list(csv.DictReader(io.StringIO(printed(capsys, f"{line} --csv").lstrip("\ufeff"))))
    in_csv = [row for row in rows if row["entry"] == "index"]
    for row, index in zip(in_csv, chart["indices"], strict=True):
        assert row == {"entry": "index"} | {key: str(value) for key, value in index.items()}
    assert {row["cards"] for row in rows} == {"", "2", "3", "4", "2 to 3"}
    assert printed(capsys, line).count(" or more") == sum(index.above for index in listed)


@pytest.mark.slow
def test_the_picture_is_one_page_and_needs_no_display(tmp_path):
    file, table = tmp_path / "Chart.PNG", tmp_path / "home.toml"
    table.write_text('name = "Ζωή 家"\nbased_on = "first-to-21"\n', encoding="utf-8")
    command = [sys.executable, "-m", "blackjack_game", "chart", "--table", table, "--picture", file]
    subprocess.run(command, check=True, env=os.environ | {"SDL_VIDEODRIVER": "none"})
    page = Image.open(file).convert("RGB")
    assert page.size == (2480, 3508)
    left, top, right, bottom = page.point(lambda level: 255 - level).getbbox()
    assert min(left, top, 2480 - right, 3508 - bottom) in range(118, 200)  # 1 cm of margin.
