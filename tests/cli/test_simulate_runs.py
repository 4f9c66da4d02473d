"""`simulate --runs`, for each edition."""

import json

import pytest

from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.editions import SLOTS
from blackjack_game.cli.main import main


@pytest.fixture
def simulate(capsys):
    def simulate(flags):
        assert main(["simulate", *flags.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return simulate


@pytest.mark.parametrize("edition", ["", "--edition 1"])
def test_edition_1_gives_the_keys_and_scores_of_release_1(simulate, edition):
    assert simulate(f"--runs 2 --bot random --seed 5 {edition}") == {
        "runs": 2,
        "cleared": 0,
        "scores": [0, 1025],
        "bot": "random",
        "seed": 5,
    }


@pytest.mark.slow
def test_edition_2_reports_each_run_and_a_seed_repeats_them(simulate):
    flags = "--edition 2 --bot dealer --shop random --seed 4"
    one, two = (simulate(f"--runs {runs} {flags}") for runs in (1, 2))
    for key in ("scores", "builds", "best_hands", "cleared_runs"):
        assert (len(two[key]), two[key][:1]) == (2, one[key])
    assert (two["runs"], two["bot"], two["shop"], two["stakes"]) == (2, "dealer", "random", 1)
    assert two["cleared"] == sum(two["cleared_runs"]) and two["scores"][0] != two["scores"][1]
    assert all(0 < len(build) <= SLOTS and set(build) <= set(CHARMS) for build in two["builds"])
    assert min(two["best_hands"]) > 0 and 0 <= two["off_chart"] < 1 and 0 < two["obvious"] < 1


def test_the_shop_and_the_stakes_change_the_run(simulate):
    flags = "--runs 1 --edition 2 --bot random --seed 2"
    best, none, top = (simulate(f"{flags} {more}") for more in ("", "--shop none", "--stakes 5"))
    assert (best["shop"], len(none["builds"][0]), top["stakes"]) == ("best", 1, 5)
    assert len(best["builds"][0]) > 1 and top["scores"] != best["scores"]


def test_without_json_edition_2_is_summed_up_in_words(capsys):
    assert main("simulate --runs 1 --edition 2 --bot chart --shop none --seed 1".split()) == 0  # noqa: SIM905
    printed = capsys.readouterr().out
    assert "by the chart bot" in printed and "Off the chart" in printed


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--edition 2", "--edition is for Arcade Runs"),
        ("--shop best", "--shop is for Arcade Runs"),
        ("--runs 1 --shop best", "--shop needs --edition 2"),
        ("--runs 1 --edition 1 --stakes 2", "--stakes needs --edition 2"),
        ("--runs 1 --edition 3", "--edition"),
        ("--runs 1 --edition 2 --stakes 0", "--stakes"),
        ("--runs 1 --edition 2 --stakes 6", "--stakes"),
        ("--runs 1 --edition 2 --shop thrifty", "thrifty"),
    ],
)
def test_bad_flags_are_refused_in_one_line_with_their_cause(flags, cause, capsys):
    assert main(["simulate", *flags.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
