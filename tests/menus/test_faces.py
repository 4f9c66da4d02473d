"""Each player's face, colour and stack of chips."""

import math
from itertools import combinations

import pytest
from PIL import Image

from blackjack_game.ui.table.looks import FACE, SEAT_TONES
from blackjack_game.ui.table.plates import stack_height
from blackjack_game.words.faces import FACES
from tools import devices
from tools.gallery import colour_blindness
from tools.gallery.inspection import contrast_ratio


def faces(game):
    picture = game.stage.picture
    return [picture.looks[player.id].face for player in picture.shown.players]


@pytest.mark.parametrize("hand", [devices.Mouse, devices.Finger, devices.Keyboard, devices.Gamepad])
def test_a_face_chosen_when_seating_is_at_the_table_and_is_remembered(launch_game, hand):
    game = launch_game()
    game.app.change_settings(rules_offered=True)
    game.clicks("tables table-vegas count-2")
    hand(game).presses("face-2 face-owl sit-down")
    assert faces(game)[1] == "owl"
    game = launch_game()
    game.clicks("quick-play")
    assert faces(game)[1] == "owl"


def test_a_face_is_not_stored_for_someone_who_never_sits_down(game):
    game.clicks("tables table-vegas face-1 face-owl back")
    assert not game.app.store.players()


def test_a_face_can_be_changed_at_the_table_and_among_the_players_and_follows_a_rename(game):
    game.sit("")
    game.clicks("players face-1 face-frog done")
    assert faces(game) == ["frog"]
    game.app.host.go_home()
    game.clicks("menu players player-Ann face face-cat")
    game.app.store.rename("Ann", "Anna")
    game.sit("", names=("Anna",))
    assert faces(game) == ["cat"]


def test_those_who_have_not_chosen_get_faces_that_nobody_else_at_the_table_has(game):
    game.sit("", names=("Ann",))
    (usual,) = faces(game)
    game.app.store.put(FACE, usual, player="Ben")
    game.app.store.put(FACE, "a face of a later release", player="Cy")
    game.sit("", names=("Ann", "Ben", "Cy", "Di"))
    assert faces(game)[1] == usual
    assert len(set(faces(game)) & set(FACES)) == 4


def test_players_keep_their_colours_as_others_come_and_go(game):
    game.sit("", names=("Ann", "Ben", "Cy"))
    game.clicks("players leave-1 join sit-down done")
    picture = game.stage.picture
    tones = [picture.looks[player.id].tone for player in picture.shown.players]
    assert tones == [SEAT_TONES[1], SEAT_TONES[2], SEAT_TONES[0]]


@pytest.mark.parametrize("kind", colour_blindness.KINDS)
def test_the_seats_colours_stay_apart_for_colour_blind_players(kind):
    swatches = (Image.new("RGB", (1, 1), tone.light) for tone in SEAT_TONES)
    seen = [colour_blindness.seen_with(kind, swatch).getpixel((0, 0)) for swatch in swatches]
    assert min(math.dist(*pair) for pair in combinations(seen, 2)) > 45


def test_text_can_be_read_on_each_colour():
    for tone in SEAT_TONES:
        assert contrast_ratio(tone.dark, tone.ink) >= 4.5


def test_a_larger_bankroll_is_a_taller_stack():
    heights = [stack_height(dollars * 100) for dollars in (0, 5, 500, 1000, 5000, 10**7)]
    assert heights == sorted(set(heights)) and heights[0] == 0 and heights[-1] < 1
