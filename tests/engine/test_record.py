import pytest

from blackjack_game.engine import TABLES, RecordError, replay
from blackjack_game.engine.record import Record
from blackjack_game.sitting.table import Table

ANN = {"name": "Ann", "bankroll": 1000, "bet": 100}
WITH_SIDE_BET = ANN | {"side_bets": {"buster": 5}}
RECORD = {
    "version": 1,
    "table": "vegas",
    "seats": [ANN],
    "cards": "10S 9H 6D 8C 5H",
    "moves": "hit",
}
RESULT = {
    "dealer": {"cards": ["9H", "8C"], "total": 17},
    "seats": [
        {
            "name": "Ann",
            "net": 100,
            "bankroll": 1100,
            "hands": [{"cards": ["10S", "6D", "5H"], "total": 21}],
        }
    ],
}


@pytest.mark.parametrize(
    "changes",
    [
        {"cards": "ts, 9♥, 6d, 8c, 5h", "moves": ["HIT"], "table": "Vegas"},
        {"cards": "10S 9H 6D 8C 5H AS AS AS AS AS AS AS"},
        {"seats": [{"Name": "Ann", "Bankroll": "$1,000", "Bet": "100"}]},
        {"note": "any", "played_at": "whenever", "result": {"error": "wrong"}},
        {"table": "A table long gone", "rules": TABLES["vegas"].as_dict()},
        {"table": "game-21", "rules": TABLES["vegas"].as_dict()},
        {"table": "london", "rules": TABLES["vegas"].as_dict()},
        {"version": 2},
    ],
)
def test_these_leave_the_result_as_it_is(changes):
    assert replay(RECORD | changes) == RESULT


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"cards": "10S 9H 6D 8C"}, "too few cards"),
        ({"cards": "10S 9H 6D 8C 1H"}, "'1H' is not a card"),
        ({"cards": "2S " * 1001}, "at most 1,000 cards"),
        ({"moves": ""}, "too few moves: Ann"),
        ({"moves": "hit stand"}, "too many moves"),
        ({"moves": "hitt"}, "did you mean hit"),
        ({"version": 3}, "version 3 is not one that this game reads"),
        ({"table": "london"}, "the table london needs a record of version 2"),
        ({"rules": {"dealer_22": "pushes"}}, "dealer_22 needs a record of version 2"),
        ({"rules": {"side_bets": "all"}}, "side_bets needs a record of version 2"),
        ({"moves": "double:50"}, "a double for less needs a record of version 2"),
        ({"table": "strip", "seats": [WITH_SIDE_BET]}, "a side bet needs a record of version 2"),
        ({"version": 2, "seats": [WITH_SIDE_BET]}, "not at this table, which offers none"),
        ({"version": 2, "seats": [ANN | {"side_bets": {"bustr": 5}}]}, "did you mean buster"),
        ({"version": 2, "moves": "double:nan"}, "unknown move 'double:nan'"),
        ({"version": 2, "seats": [ANN | {"same_bankroll": True}]}, "no seat before it"),
        ({"mvoes": ""}, "unknown key 'mvoes'"),
        ({"table": "reno", "rules": {"decks": 2}}, "unknown table 'reno'"),
        ({"rules": {"decks": 9}}, "decks cannot be 9"),
        ({"seats": [ANN] * 5}, "1 to 4 seats"),
        ({"seats": [ANN | {"bankroll": 100.001}]}, "whole cents"),
        ({"seats": [ANN | {"bet": float("inf")}]}, "bet must be a number"),
        ({"table": "game-21", "seats": [ANN, ANN | {"name": "Ben", "bet": 5}]}, "same ante"),
    ],
)
def test_a_record_that_cannot_be_played_names_the_cause(changes, cause):
    with pytest.raises(RecordError, match=cause):
        replay(RECORD | changes)


@pytest.mark.parametrize(
    ("changes", "version"),
    [
        ({}, 1),
        ({"table": "strip"}, 1),
        ({"table": "strip", "seats": [WITH_SIDE_BET]}, 2),
        ({"table": "free-bet"}, 2),
        ({"rules": {"blackjack_pays": "7:5"}}, 2),
        ({"moves": "double:50"}, 2),
    ],
)
def test_a_round_is_written_in_the_oldest_version_that_describes_it(changes, version):
    given = RECORD | {"version": 2} | changes
    written = Record.read(given).as_json()
    assert (written["version"], len(written["rules"])) == (version, {1: 19, 2: 33}[version])
    assert replay(written) == replay(given)
    assert Table.of_record(Record.read(written)) == Table.of_record(Record.read(given))
