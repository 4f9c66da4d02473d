"""Computer rivals at an ordinary table."""

import pytest

from blackjack_game.engine import Move


def seated(game):
    return [(player.name, player.rival) for player in game.stage.sitting.players]


def play_a_round(game):
    game.clicks("deal")
    for _frame in game.steps_until(lambda: game.showing == "Result" and not game.stage.busy):
        view = game.stage.view
        if view.moves and not (game.stage.busy or game.stage.picture.shown.rival_in_play):
            game.stage.play(Move.STAND if Move.STAND in view.moves else view.moves[-1])
        elif game.showing == "DealerTurn" and game.stage.director.waiting:
            game.click("draw")
        game.frame(dt=0.5)


@pytest.mark.parametrize("table", ["vegas", "game-21", "first-to-21"])
def test_rivals_play_their_own_hands_and_get_no_account(game, table):
    game.clicks("tables" if table == "vegas" else "tables group-house")
    game.clicks(f"table-{table} count-1 invite rival-rookie invite rival-shark")
    game.clicks("sit-down deal-me-in")
    play_a_round(game)
    assert [player.rounds for player in game.stage.sitting.players] == [1, 1, 1]
    person, *rivals = game.stage.sitting.players
    assert game.app.store.player(person.name).bankroll == person.bankroll
    assert not any(game.app.store.account(rival.name) for rival in rivals)


def test_a_rival_keeps_its_seat_and_plays_on_after_a_restart(launch_game):
    game = launch_game()
    game.clicks("tables table-vegas count-1 invite rival-regular sit-down deal-me-in deal")
    before = seated(game)
    game = launch_game()
    game.keys("return")
    assert seated(game) == before
    game.until(lambda: not game.stage.busy)
    game.stage.play(Move.STAND)
    game.until(lambda: game.showing == "Result")
    assert [player.rounds for player in game.stage.sitting.players] == [1, 1]


def test_a_person_with_a_rivals_name_keeps_it(game):
    game.sit("", names=["Shark"])
    game.clicks("players invite rival-shark")
    assert seated(game) == [("Shark", ""), ("Shark 2", "shark")]


def test_the_last_person_cannot_leave_a_rival_alone_but_can_send_it_away(game):
    game.sit("")
    game.clicks("players invite rival-rookie")
    assert game.top.widget("leave-1").refusal
    game.clicks("leave-2")
    assert seated(game) == [("Ann", "")]
