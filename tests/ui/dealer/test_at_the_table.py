import pygame
import pytest

from blackjack_game.ui.geometry import Box

BOX = Box(790, 0, 340, 340)


def watch_the_dealer(game, table, cards, keys):
    """Every pose and line, in full precision, until the face-down card starts to turn."""
    game.sit(cards, table)
    picture, presses, seen = game.stage.picture, keys.split(), []
    while None in (shown := picture.table.target.view.dealer.cards) or len(shown) < 2:
        dealer = picture.dealer
        seen.append((dealer.pose(BOX), dealer.pose(BOX, still=True), dealer.saying))
        if not game.stage.busy:
            game.key(pygame.key.key_code(presses.pop(0)))
        game.run(1 / 30, rate=30)
    return seen


@pytest.mark.parametrize(
    ("table", "up", "holes", "keys"),
    [("vegas", "KD", ("QC", "6H"), "return h s"), ("riviera", "AD", ("KC", "5H"), "return i h s")],
)
def test_face_hands_and_lines_do_not_depend_on_the_face_down_card(
    launch_game, table, up, holes, keys
):
    films = []
    for hole in holes:
        game = launch_game((400, 270))
        films.append(watch_the_dealer(game, table, f"10S {up} 4H {hole} 3C KS 6S 7S", keys))
        game.settle()
        game.app.host.go_home()
        game.app.store.delete("Ann")
    assert len(set(films[0])) > 5
    assert films[0] == films[1]


def test_the_first_card_waits_for_the_hand_to_reach_the_shoe(game):
    game.sit("10S 9H KD 8C")
    picture = game.stage.picture
    game.key(pygame.K_RETURN)
    game.until(lambda: picture.table.cards, 1 / 120)
    assert picture.dealer.pose(picture.layout.bust).right.on_table > 0.75
