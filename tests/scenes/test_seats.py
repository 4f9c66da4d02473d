"""A seat is an id with a controller. Its name is only a label."""

from concurrent.futures import Future

import pygame
import pytest

from blackjack_game.engine import Card, IllegalMove, Move, Phase, replay
from blackjack_game.engine.record import Record
from blackjack_game.scenes.mode import Mode
from blackjack_game.sitting.controllers import Bot, Person
from blackjack_game.sitting.log import Deal, Join, Leave, Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table

VEGAS = Table.built_in("vegas")


def cards(text):
    return map(Card.parse, text.split())


def always(move):
    def choose(view):
        choice = Future()
        choice.set_result(move)
        return choice

    return choose


def test_seats_with_one_name_keep_their_own_money():
    log = Log(VEGAS, 0, (Player("Ann"), Player("Ann")))
    sitting = Sitting(log, cards=cards("KS KH 10C QS 7H 8C"))
    for entry in (Deal((1000, 2000)), Move.STAND, Move.STAND):
        sitting.submit(entry)
    assert [(player.id, player.net) for player in sitting.players] == [(1, 1000), (2, -2000)]


def test_a_seat_keeps_its_id_when_another_leaves():
    sitting = Sitting(Log(VEGAS, 0, (Player("Ann"), Player("Ben"))))
    sitting.submit(Leave(1))
    sitting.submit(Join("Ann"))
    assert [(player.id, player.name) for player in sitting.players] == [(2, "Ben"), (3, "Ann")]
    with pytest.raises(IllegalMove, match="nobody is in seat 1"):
        sitting.submit(Leave(1))


def test_a_record_whose_seats_share_names_replays_in_the_window(launch_game):
    seats = [{"name": name, "bankroll": 100, "bet": 10} for name in ("Ann 3", "Ann", "Ann")]
    data = {
        "version": 1,
        "table": "vegas",
        "seats": seats,
        "cards": "KS KH KD 10C QS 7H 8D 8C",
        "moves": "stand stand stand",
    }
    game = launch_game(replays=(Record.read(data),))
    game.until(lambda: game.stage.view.phase is Phase.RESULT)
    shown = [(seat.name, seat.net / 100) for seat in game.stage.view.seats]
    assert shown == [("Ann 3", 10), ("Ann", -10), ("Ann", 0)]
    assert shown == [(seat["name"], seat["net"]) for seat in replay(data)["seats"]]


def test_a_bot_and_a_person_share_a_table_and_each_moves_only_for_its_own_seat(game):
    sitting = Sitting(
        Log(VEGAS, 0, (Player("Bot"), Player("Ann"))),
        cards=cards("KS 5H 10C 7S 6H 8C 9D"),
        controllers=[Bot(2000, always(Move.STAND)), Person()],
    )
    game.app.scenes.play(Mode(game.app, sitting))
    game.click("deal")
    game.until(lambda: not game.stage.busy, dt=0.1)
    game.run(0.5)
    game.key(pygame.K_h)
    assert game.stage.picture.shown.seat_in_play == 1
    assert len(sitting.view.seats[0].hands[0].cards) == 2
    game.until(lambda: game.stage.picture.shown.seat_in_play == 2)
    game.run(5)
    game.keys("h s")
    assert [player.net for player in sitting.players] == [-2000, 500]
