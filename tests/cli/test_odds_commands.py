"""`odds`, `edge` and `simulate --table`."""

import json
import sys
from math import exp

import pytest
from pytest import approx

from blackjack_game.cli.main import main
from blackjack_game.engine import TABLES
from blackjack_game.odds import hand_odds, house_edge

VEGAS = TABLES["vegas"]


@pytest.fixture
def run(capsys):
    def printed(line):
        assert main(line.split()) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out) if "--json" in line else out

    return printed


def test_odds_gives_each_legal_move_unrounded(run):
    answer = run("odds --table riviera --player a,7 --dealer 9H --seen 2,K --seen 5, --json")
    assert answer["ev"] == hand_odds(TABLES["riviera"], [1, 7], 9, [2, 10, 5]).ev
    assert (list(answer["ev"]), answer["best"]) == (["stand", "hit"], "hit")


@pytest.mark.parametrize(
    ("written", "values"),
    [
        *((text, [1, 7]) for text in ("A7", "a-7", "As7d", "ace,7", "Ace seven", "A♠️7♦️", "A/7")),
        *((text, [1, 7]) for text in ("11,7", "1 7", "A+7", "ace of spades and 7", "Ａ７", "A7s")),
        *((text, [10, 10]) for text in ("TT", "1010", "10-10", "KQ", "10hJc", "king, ten")),
        ("AA", [1, 1]),
        ("88", [8, 8]),
        ("106", [10, 6]),
        ("2A3", [2, 1, 3]),
    ],
)
def test_odds_reads_hands_as_players_write_them(capsys, written, values):
    assert main(["odds", "--player", written, "--dealer", "six", "--seen", written, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["ev"] == hand_odds(VEGAS, values, 6, values).ev


@pytest.mark.parametrize("flag", ["--player", "--seen"])
@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *((text, "is ambiguous") for text in ("A11", "117", "111")),
        *((text, "is a total") for text in ("16", "21", "soft 18", "h12")),
        *((text, "is not a card") for text in ("A7x", "80", "joker", "5x4")),
        ("2" * 417, "no shoe holds"),
    ],
)
def test_odds_refuses_what_it_would_have_to_guess(capsys, flag, written, cause):
    hand = [] if flag == "--player" else ["--player", "A7"]
    assert main(["odds", *hand, flag, written, "--dealer", "6"]) == 2
    assert cause in capsys.readouterr().err


def test_odds_calls_a_toss_up(run):
    assert "toss-up between stand and hit" in run("odds --player T2 --dealer 4")
    assert "toss-up" not in run("odds --player T2 --dealer 2")


def test_odds_reads_best_first(run):
    lines = [line.split() for line in run("odds --player 9,7 --dealer K").splitlines()]
    assert lines[1:3] == [["surrender", "-0.5000", "best"], ["hit", "-0.5354"]]


def test_edge_is_in_percent(run):
    edge = 100 * house_edge(TABLES["five-card"])
    assert run("edge --table five-card --json") == {"house_edge_percent": edge}
    assert f"{edge:.3f}%" in run("edge --table five-card")


def test_simulate_counts_every_round_and_repeats_with_its_seed(run):
    answer = run("simulate --rounds 500 --seed 3 --json")
    counts = answer["net_counts"]
    assert answer["rounds"] == sum(counts.values()) == 500
    assert answer["mean"] == approx(sum(float(net) * n for net, n in counts.items()) / 500)
    assert {"-1", "-0.5", "0", "1", "1.5", "2"} <= counts.keys()
    assert answer == run("simulate --rounds 500 --seed 3 --json")
    assert counts != run("simulate --rounds 500 --seed 4 --json")["net_counts"]
    assert f"error: {answer['standard_error']:.5f}" in run("simulate --rounds 500 --seed 3")


def test_simulate_names_the_seed_that_it_chose(run):
    answer = run("simulate --table five-card --rounds 50 --json")
    assert answer == run(f"simulate --table five-card --rounds 50 --seed {answer['seed']} --json")


def test_simulate_shows_a_bar_on_a_terminal_and_wipes_it(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "--rounds", "1", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["standard_error"] is None
    assert "0%" in err and err.endswith(" \r")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds --player A,7", "--dealer"),
        ("odds --player A,7 --dealer 9,9", "one card"),
        ("odds --player A,Z --dealer 9", "'Z' is not a card"),
        ("odds --player K,Q,5 --dealer 9", "bust"),
        ("odds --table game-21 --player 5,5 --dealer 5 --seen 5,5", "holds 4"),
        ("odds --player 5,5 --dealer 5 --seen " + "2," * 500, "416"),
        ("edge --rule decks=9", "decks"),
        ("simulate --rounds 0", "--rounds"),
    ],
)
def test_bad_input_gets_one_line(line, cause, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


def test_edge_prices_a_side_bet_however_its_name_is_spelt(run):
    answer = run("edge --table strip --side-bet Perfect_Pairs --json")
    assert answer == {"house_edge_percent": approx(6.1093, abs=1e-4)}
    assert "does not offer it" in run("edge --table vegas --side-bet perfect-pairs")


def test_edge_names_the_side_bet_that_was_meant(capsys):
    assert main(["edge", "--side-bet", "bustr"]) == 2
    assert "did you mean buster?" in capsys.readouterr().err


def test_odds_takes_both_of_an_exposed_dealers_cards(run, capsys):
    assert run("odds --table double-exposure --player 10,9 --dealer K,Q --json")["best"] == "hit"
    assert main(["odds", "--table", "double-exposure", "--player", "T9", "--dealer", "K"]) == 2
    assert "two cards at this table" in capsys.readouterr().err


@pytest.mark.parametrize("written", ["6s7s", "6♠️ 7♠️", "six of spades and 7 of spades"])
def test_odds_keeps_the_suits_that_a_bonus_depends_on(capsys, written):
    assert main(["odds", "--table", "spanish-21", "--player", written, "--dealer=4", "--json"]) == 0
    expected = hand_odds(TABLES["spanish-21"], ["6S", "7S"], 4).ev
    assert json.loads(capsys.readouterr().out)["ev"] == expected


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("--table spanish-21 --player 6,7 --dealer 4", "This is their average"),
        ("--table free-bet --player 5,6 --dealer 4", "The double is free"),
        ("--rule early_surrender=any --player 9,5 --dealer A", "before the peek"),
    ],
)
def test_odds_says_what_its_values_assume(run, line, note):
    assert note in run(f"odds {line}")


@pytest.mark.parametrize("table", ["london", "spanish-21", "free-bet", "double-exposure"])
def test_simulate_plays_the_casino_tables(run, table):
    answer = run(f"simulate --table {table} --rounds 60 --seed 1 --json")
    assert sum(answer["net_counts"].values()) == 60


def test_edge_of_the_next_round_is_farmers_and_its_cards_add_up(run):
    # One deck less, and then two more aces, eight more tens and two fewer of 2 to 6: +4.
    gone = "AA" + "23456" * 6 + "789" * 4
    answer = run(f"edge --rule late_surrender=no --seen {gone} --seen KKKKQQQQ --json")
    assert answer["house_edge_percent"] == approx(-1.649, abs=0.001)
    assert (answer["cards_left"], answer["running_count"], answer["true_count"]) == (260, 20, 4)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("edge --rule decks=1 --seen 55555", "5 5s are given, but the shoe holds 4"),
        (f"edge --rule decks=1 --seen {'A23456789TJQ' * 4}K", "the shoe has 3 left"),
        ("edge --seen 5 --side-bet buster", "--seen cannot go with --side-bet"),
        ("edge --system zen", "needs --seen"),
        ("simulate --bankroll 500", "needs --spread"),
        ("simulate --spread 1,2.5", "whole units"),
        ("simulate --spread 1,2 --runs 3", "--runs cannot go with --spread"),
        ("simulate --spread 1,2 --system hi-low", "hi-lo"),
        ("chart --compare double-exposure", "no column in common"),
        ("chart --compare nowhere", "nowhere"),
        ("chart --picture chart.pdf", "must end in .png"),
        ("chart --picture no/such/chart.png", "no folder"),
        ("chart --json --csv", "not allowed with"),
    ],
)
def test_the_counters_commands_name_what_is_wrong(line, cause, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert cause in err and err.count("\n") == 1 and not out


@pytest.mark.slow
def test_a_spread_repeats_with_its_seed_and_its_risk_follows_from_its_figures(run):
    line = "simulate --table first-to-21 --rule penetration=0.7 --spread 0,0,0,0,0,0,5"
    answer = run(f"{line} --system HiLo --bankroll 200 --rounds 600 --seed 1 --json")
    assert answer == run(f"{line} --bankroll 200 --rounds 600 --seed 1 --json")
    assert 600 <= answer["rounds"] < 620 and 0 < answer["mean_bet"] < 1
    ruin = exp(-2 * answer["units_per_100"] / 100 * 200 / answer["sd"] ** 2)
    assert answer["risk_of_ruin"] == approx(min(1, ruin))


@pytest.mark.long
def test_the_usual_spread_at_vegas_wins_what_another_simulation_found(run):
    """That one had 2.1 and 3.84, with only the usual few indices."""
    answer = run("simulate --system hi-lo --spread 1,2,4,8,12 --bankroll 1000 --seed 1 --json")
    assert answer["standard_error"] <= 0.1
    assert (answer["units_per_100"], answer["sd"]) == (approx(2.1, abs=0.4), approx(3.84, abs=0.2))
