"""From the title to a seat."""

import pytest

from blackjack_game.sitting.table import Table


def seated(game):
    return [player.name for player in game.stage.sitting.players]


def test_nobody_has_to_type_and_the_rules_are_offered_once(game):
    game.clicks("tables table-riviera count-3 sit-down")
    assert game.top.widget("how-to-play")
    game.clicks("deal-me-in")
    assert (game.showing, seated(game)) == ("Betting", ["Lucky", "Goldie", "Sunny"])
    game.app.host.go_home()
    game.keys("return")
    assert (game.stage.sitting.table.name, len(seated(game))) == ("riviera", 3)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" ", "A name cannot be empty."),
        ("007", "A name cannot be only digits."),
        ("GOLDIE", "The name Goldie is already taken."),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(game, typed, reason):
    game.clicks("tables table-vegas count-2")
    game.type(typed)
    game.keys("return")
    assert (game.showing, game.status) == ("Seating", reason)


def test_a_digit_picks_the_number_of_players_and_then_types_into_the_name(game):
    game.clicks("tables table-vegas")
    game.type("3R2")
    assert game.top.names == ["R2", "Goldie", "Sunny"]


def test_a_name_stops_at_the_stated_limit(game):
    game.clicks("tables table-vegas count-1")
    assert "12" in game.top.widget("name-1").about
    game.type("x" * 13)
    assert (game.top.names, game.status) == (["x" * 12], "At most 12 characters fit here.")


def test_accented_and_cyrillic_names_work(game):
    game.clicks("tables table-vegas count-2")
    game.type("Zoe\u0308")
    game.top.focus = "name-2"
    game.top.refresh()
    game.type("Олег")
    game.keys("return return")
    assert seated(game) == ["Zoë", "Олег"]


def test_a_table_can_be_played_for_fun(game):
    game.clicks("tables stakes table-downtown sit-down deal-me-in")
    assert game.stage.sitting.table == Table.built_in("downtown").played_for_fun(True)


def test_named_players_go_straight_to_betting(launch_game):
    game = launch_game(players=("Ann", "Ben"), table=Table.built_in("five-card"))
    assert (game.showing, seated(game)) == ("Betting", ["Ann", "Ben"])
