from dataclasses import replace

from blackjack_game.arcade.edition1.run import Part
from blackjack_game.arcade.saves import Board, Saves

START = {"arcade": "1", "table": "2"}


def buy(cabinet, kind, **settings):
    """A run, or two seats at a table, with 5 credits left over."""
    game = cabinet(**{"free_play": False, "key_map": "cabinet", "rounds": 4, **settings})
    game.keys("5 " * (5 + int(START[kind])) + START[kind])
    game.app.change_settings(speed="instant")
    return game


def play_until(game, done):
    for _ in game.steps_until(done, 300):
        game.keys("space" if game.showing == "PlayerTurn" else "return")


def to_decision(game):
    play_until(game, lambda: game.showing == "PlayerTurn" and "stand" in game.stage.view.moves)


def skip_to(game, **changes):
    """Moves a run, which is at its first floor's card, to another floor's."""
    assert game.mode.run.part is Part.ARRIVAL
    game.mode.keep(replace(game.mode.run, **changes))


def skip_to_last_hand(game):
    skip_to(game, floor=4, hand=game.mode.run.hands - 1, met=(True,) * 4, points=9000)


def listed(game):
    scores = Saves(game.app.store).scores(Board.KIOSK, game.till.today())
    return [entry.initials for entry in scores.all_time]


def refunded(game):
    assert game.till.credits == game.till.takings.credits_owed
    return game.till.takings.totals["credits_refunded"]
