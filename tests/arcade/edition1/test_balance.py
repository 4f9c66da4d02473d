import json

import pytest

from blackjack_game.cli.main import main


@pytest.fixture
def simulate(capsys):
    def simulate(runs, bot, seed):
        flags = ["--runs", str(runs), "--bot", bot, "--seed", str(seed), "--json"]
        assert main(["simulate", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return simulate


def test_a_seed_repeats_its_runs_however_many_are_asked_for(simulate):
    one, two = simulate(1, "casual", 4), simulate(2, "casual", 4)
    assert (two["runs"], len(two["scores"]), two["scores"][:1]) == (2, 2, one["scores"])
    assert two["scores"][0] != two["scores"][1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--runs 2 --table vegas", "--table cannot go with --runs"),
        ("--runs 2 --rounds 5", "--rounds cannot go with --runs"),
        ("--bot casual", "needs --runs"),
        ("--runs 2 --bot clever", "clever"),
        ("--runs 0", "--runs"),
    ],
)
def test_bad_flags_are_refused_with_their_cause(flags, cause, capsys):
    assert main(["simulate", *flags.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.long
def test_skill_clears_runs_and_sets_the_score(simulate):
    perfect, casual = (simulate(300, bot, 3) for bot in ("perfect", "casual"))
    assert 0.55 <= perfect["cleared"] / 300 <= 0.85
    assert 0.10 <= casual["cleared"] / 300 <= 0.40
    assert sum(map(int.__gt__, perfect["scores"], casual["scores"])) / 300 >= 0.90
    assert simulate(200, "dealer", 3)["cleared"] / 200 < 0.10
    assert simulate(200, "random", 3)["cleared"] / 200 < 0.01
