"""Joining takes one press, and nobody has to type."""

import pytest

from blackjack_game.party.setup import Entrant
from tools.devices import Cabinet, Finger, Gamepad, Keyboard, Mouse

pytestmark = pytest.mark.usefixtures("no_pixels")


def seated(game):
    return [(e.name, e.rival or e.pad or e.key_set) for e in game.top.guests.seats]


def test_one_person_is_in_a_match_against_three_rivals_after_two_presses(game):
    game.clicks("party start")
    rivals = [entrant.rival for entrant in game.mode.match.setup.entrants]
    assert (game.showing, rivals) == ("Betting", ["", "rookie", "regular", "shark"])


def test_each_pad_joins_picks_a_face_and_leaves_by_itself(game):
    pads = [Gamepad(game) for _ in range(3)]
    pads[0].presses("party")
    pads[2].tap("b")
    pads[1].tap("a, right, right, left")
    pads[0].tap("x")
    assert seated(game) == [("Cat", 1), ("Sailor", 3), ("Singer", 2)]
    assert game.top.focus == "start"
    pads[2].tap("b")
    pads[1].tap("start")
    assert game.mode.match.setup.entrants == (
        Entrant("Cat", "cat", pad=1),
        Entrant("Singer", "singer", pad=2),
    )
    assert [look.face for look in game.stage.picture.looks.values()] == ["cat", "singer"]


def test_a_late_person_takes_a_rivals_seat_and_a_fifth_is_refused(game):
    game.clicks("party seat-2 seat-3 rival-4")
    Gamepad(game).tap("a")
    assert [who for _name, who in seated(game)] == [None, None, None, 1]
    Gamepad(game).tap("a")
    assert game.status == "The table is full."


def test_rivals_of_one_kind_have_names_of_their_own(game):
    game.clicks("party rival-2 rival-3 seat-2")
    assert seated(game)[1:] == [("Regular 2", "regular"), ("Regular", "regular")]


def test_a_typed_name_stays_when_the_face_changes(game):
    game.clicks("party seat-2 name-1")
    game.type("sailor")
    game.keys("return")
    assert game.status == "The name sailor is already taken."
    game.keys("backspace " * 6)
    game.type("Ann")
    game.keys("return")
    game.clicks("seat-1")
    assert (game.top.guests.seats[0].name, game.top.guests.seats[0].face) == ("Ann", "cat")


def test_only_tables_with_separate_hands_are_offered(game):
    game.clicks("party")
    offered = [table.name for table in game.widget("table").options]
    assert "five-card" in offered and "game-21" not in offered


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Cabinet, Gamepad])
def test_any_one_device_sets_up_a_match(device, game):
    hand = device(game)
    hand.presses("party rival-2 kind rounds timer start")
    setup = game.mode.match.setup
    assert (len(setup.entrants), setup.same_cards, setup.timer) == (2, True, False)
    assert setup.rounds in (5, 12)
