from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from blackjack_game.engine import Card, Move
from blackjack_game.sitting.log import Deal, Log, Player
from blackjack_game.sitting.rival_bot import LONGEST_WAIT, PAUSE, RivalBot
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table


def view_of(cards):
    log = Log(Table.built_in("vegas"), 0, (Player("Shark", rival="shark"),))
    sitting = Sitting(log, cards=map(Card.parse, cards.split()))
    sitting.submit(Deal((500,)))
    return sitting.view


def asking(rival):
    """The bot, and its questions to a calculator that answers none by itself."""
    asked = []
    calculator = SimpleNamespace(submit=lambda *_: asked.append(Future()) or asked[-1])
    return RivalBot(rival, 500, calculator), asked


def test_it_calculates_during_its_pause_and_never_plays_the_answer_to_another_hand():
    bot, asked = asking("shark")
    eleven, twenty = view_of("6S 6D 5H 10C"), view_of("KS 6D KH 10C")
    assert bot.move_after(0, eleven) is None
    asked[0].set_result(Move.DOUBLE)
    assert bot.move_after(PAUSE / 2, eleven) is None
    assert bot.move_after(PAUSE, twenty) is None
    asked[1].set_result(Move.STAND)
    assert bot.move_after(PAUSE, twenty) is Move.STAND


@pytest.mark.parametrize(
    ("cards", "move"),
    [("KS 6D 5H 10C", Move.STAND), ("KS 9D 5H 10C", Move.HIT), ("KS AD 5H 9C", Move.DECLINE)],
)
def test_it_moves_without_a_calculator_that_is_slow_or_has_failed(cards, move):
    view = view_of(cards)
    slow, asked = asking("shark")
    assert slow.move_after(LONGEST_WAIT - 0.1, view) is None
    assert slow.move_after(LONGEST_WAIT, view) is move
    assert asked[0].cancelled()
    failing, asked = asking("regular")
    failing.move_after(0, view)
    asked[0].set_exception(RuntimeError())
    assert failing.move_after(PAUSE, view) is move


def test_the_rookie_asks_nothing():
    bot, asked = asking("rookie")
    assert (bot.move_after(PAUSE, view_of("KS 6D 5H 10C")), asked) == (Move.HIT, [])
