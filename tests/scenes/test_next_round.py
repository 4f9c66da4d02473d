"""From one round to the next, and how long a round keeps its players waiting."""

import statistics
from itertools import islice

import pygame
import pytest

from blackjack_game.arcade.edition1.run import Run
from blackjack_game.sitting.table import Table
from tools import bench_frames, bench_pace
from tools.gallery.tours import arcade

WIN, LOSS = "10S 9H KD 8C ", "10S 9H 6D 8C "


def bets(game):
    return [seat.hands[0].bet // 100 for seat in game.stage.view.seats]


def test_deal_again_shows_the_bet_and_deals_it_in_one_press(game):
    game.sit(WIN * 2)
    game.clicks("chip-25 deal stand")
    assert (game.top.focus, game.widget("deal-again").detail) == ("new-game", "$30")
    scenes = set()
    game.stage.listeners.append(lambda event: scenes.add(game.showing))
    game.keys("a")
    assert (game.showing, bets(game)) == ("PlayerTurn", [30])
    assert "Betting" not in scenes


def test_once_used_deal_again_keeps_the_focus_so_that_enter_is_one_press_a_round(game):
    game.sit(WIN * 3)
    game.keys("return s a s")
    assert game.top.focus == "deal-again"
    game.keys("return")
    assert game.showing == "PlayerTurn"
    game.keys("s g")
    assert (game.showing, game.top.focus) == ("Betting", "deal")


def test_each_seat_repeats_its_own_bet(game):
    game.sit("10S 10H 9H KD KS 8C " * 2, names=("Ann", "Ben"))
    game.clicks("chip-25 deal stand stand")
    assert game.widget("deal-again").detail == "Same bets"
    game.keys("a")
    assert bets(game) == [30, 5]


def test_a_bet_that_cannot_be_repeated_opens_the_betting_and_says_why(game):
    game.sit(LOSS * 2, bankroll=150_00)
    game.clicks("clear chip-100 deal stand deal-again")
    assert game.showing == "Betting"
    assert game.status == "Ann has $50, which does not cover another bet of $100."


def test_deal_again_at_a_table_for_fun_shows_no_amount(game):
    game.sit(WIN * 2, Table.built_in("vegas").played_for_fun(True))
    game.keys("return s")
    assert not game.widget("deal-again").detail
    game.keys("a")
    assert game.showing == "PlayerTurn"


def test_digits_at_the_result_open_the_betting_and_type_a_bet(game):
    game.sit(WIN * 2)
    game.keys("return s")
    game.type("125")
    game.keys("return")
    assert bets(game) == [125]


@pytest.mark.parametrize("size", [(400, 270), (270, 480)], ids=["wide", "tall"])
def test_the_next_rounds_button_is_where_the_last_one_was(launch_game, size):
    game, places = launch_game(size), set()
    for names in (("Ann",), ("Ben", "Cy")):
        game.sit("AS AH 9H KD KS 8C" if names[1:] else "AS 9H KD 8C", names=names)
        places.add(game.widget("deal").box)
        game.keys("return")
        places.add(game.widget("deal-again").box)
    arcade.jump(game, Run(arcade.SEED))
    game.clicks("deal")
    while game.stage.view.moves:
        arcade.move(game)
    places.add(game.widget("new-game").box)
    assert len(places) == 1


def test_the_cards_of_a_deal_are_in_the_air_together(game):
    game.sit("2S 3S 4S 5S 9H 6D 7D 8D 9D 8C", names=("A", "B", "C", "D"))
    game.key(pygame.K_RETURN)
    game.run(0.8)
    assert sum(sprite.airborne for sprite in game.stage.picture.table.cards.values()) > 1


def test_the_frame_benchmark_plays_its_rounds(game, no_pixels):
    game.sit("10S 9H KD 8C 10D 9S KH 8D")
    for events in islice(bench_frames.play_rounds(game, 2), 1500):
        game.app.store.flush().wait()
        game.frame(*events, dt=0 if events else 1 / 60)
    assert game.stage.sitting.rounds == 2


@pytest.mark.slow
@pytest.mark.parametrize("seats", bench_pace.TARGETS)
def test_a_round_keeps_its_players_waiting_no_longer_than_the_target(game, seats):
    assert statistics.median(bench_pace.waits(game, seats, 40)) <= bench_pace.TARGETS[seats]
