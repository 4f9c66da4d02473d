from dataclasses import replace
from itertools import count

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.dealers import BOSS
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.saves import Board, Saves
from tests.arcade.climb.runs import view_of

START = {"arcade": "1", "table": "2"}


def buy(cabinet, kind, **settings):
    """A run, or two seats at a table, with 5 credits left over."""
    game = cabinet(**{"free_play": False, "key_map": "cabinet", "rounds": 4, **settings})
    game.keys("5 " * (5 + int(START[kind])) + START[kind])
    game.app.change_settings(speed="instant")
    return game


def press_on(game):
    """Stands at a decision, leaves a shop, and otherwise presses Enter."""
    if game.showing == "Shop":
        game.clicks("go-on")
    else:
        game.keys("space" if game.showing == "PlayerTurn" else "return")


def play_until(game, done):
    for _ in game.steps_until(done, 300):
        press_on(game)


def to_decision(game):
    def asked():
        answer = getattr(game.mode, "answer", None)
        plays_itself = answer and answer.advice.plays_itself
        return (
            game.showing == "PlayerTurn" and "stand" in game.stage.view.moves and not plays_itself
        )

    play_until(game, asked)


def skip_to(game, **changes):
    """Moves a run, which is at its first choice of dealer, to another floor's."""
    assert game.mode.run.part is Part.CHOICE
    run = replace(game.mode.run, **changes)
    game.mode.go_on(replace(run, dealers=("vera",) * run.floor))
    game.settle()


def skip_to_last_hand(game):
    """To the boss with one life and one chip, and a hand that asks for a move."""
    skip_to(game, floor=game.mode.run.setup.floors - 1, lives=1, banked=9000)
    opened = replace(floors.chosen(game.mode.run, BOSS), chips=1)
    runs = (replace(opened, hand=number) for number in count())
    game.mode.go_on(next(run for run in runs if _is_stiff(view_of(run))))


def _is_stiff(view):
    return view.moves and 12 <= view.hand.total <= 16


def listed(game, board=Board.KIOSK):
    scores = Saves(game.app.store).scores(board, game.till.today())
    return [entry.initials for entry in scores.all_time]


def refunded(game):
    assert game.till.credits == game.till.takings.credits_owed
    return game.till.takings.totals["credits_refunded"]
