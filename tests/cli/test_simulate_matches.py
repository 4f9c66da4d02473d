"""`simulate --matches`."""

import json

import pytest

from blackjack_game.cli.main import main
from blackjack_game.cli.simulate import RIVALS
from blackjack_game.party.rival_bets import BETTORS
from blackjack_game.sitting import rivals


@pytest.fixture
def simulate(capsys):
    def simulate(count, seats, flags=""):
        seated = [word for seat in seats.split() for word in ("--rival", seat)]
        arguments = ["--matches", str(count), *seated, "--seed", "2", *flags.split()]
        assert main(["simulate", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return simulate


def test_every_rival_can_be_named_and_can_bet():
    assert list(RIVALS) == list(rivals.RIVALS) == list(BETTORS)


@pytest.mark.parametrize("flags", ["", "--same-cards", "--table five-card"])
def test_the_wins_add_up_and_a_seed_repeats_them(simulate, flags):
    answer = simulate(6, "rookie Shark regular", flags)
    assert (answer["matches"], len(answer["wins"])) == (6, 3)
    assert sum(answer["wins"]) == pytest.approx(6)
    assert 0 <= answer["open_to_the_end"] <= 6
    assert answer == simulate(6, "rookie shark regular", flags)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--matches 1 --rival shark", "--rival 2 to 4 times"),
        ("--matches 1" + " --rival shark" * 5, "--rival 2 to 4 times"),
        ("--rival shark --rival rookie", "needs --matches"),
        ("--same-cards", "needs --matches"),
        ("--matches 1 --rounds 5 --rival shark --rival rookie", "--rounds cannot go"),
        ("--matches 1 --table game-21 --rival shark --rival rookie", "plays for a pot"),
    ],
)
def test_bad_flags_are_refused_with_their_cause(flags, cause, capsys):
    assert main(["simulate", *flags.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.long
def test_matches_are_fair_close_and_won_by_skill(simulate):
    regulars = simulate(2000, "regular " * 4)
    assert all(440 <= wins <= 560 for wins in regulars["wins"])
    assert regulars["open_to_the_end"] >= 1400
    assert simulate(2000, "shark rookie rookie rookie")["wins"][0] >= 700
    assert simulate(2000, "shark rookie", "--same-cards")["wins"][0] >= 1400
