"""A match on the screen: secrets, turns, the timer, pads that drop out, and kills."""

import zlib
from dataclasses import replace

import pygame
import pytest

from blackjack_game.engine import TABLES, Card, Move
from blackjack_game.party.saves import MATCH
from blackjack_game.party.screens.standings import Standings
from blackjack_game.party.setup import Entrant
from blackjack_game.sitting.table import Table
from tests.party.matches import ANN, BEN, at_last_round, setup_of, sit, until_asked, with_pads
from tools import faults
from tools.devices import Gamepad

CY = Entrant("Cy", "owl")


@pytest.fixture
def game(launch_game, no_pixels):
    return launch_game()


def film_of(launch_game, setup, choose):
    """Each frame and sound after the first seat has chosen, while the second has not."""
    game, seen = launch_game((400, 270)), []
    pad, _other = Gamepad(game), Gamepad(game)
    sit(game, setup)
    game.app.audio.play = lambda name, pan=0, step=0: seen.append((name, pan, step))
    choose(game, pad)
    assert game.mode.choosing.people_waiting == [2]
    for _ in range(6):
        game.frame(dt=0.1)
        seen += zlib.crc32(game.pixels()), game.status
    return seen


@pytest.mark.parametrize(("same_cards", "presses"), [(False, ("down", "up")), (True, ("x", "b"))])
def test_a_pads_secret_choice_changes_no_frame_or_sound(same_cards, presses, launch_game):
    setup = setup_of(*with_pads(ANN, BEN), same_cards=same_cards)
    one, other = (film_of(launch_game, setup, lambda game, pad, p=p: pad.tap(p)) for p in presses)
    assert one == other and one[0][0] == "ready"


def test_a_clicked_bet_is_not_shown_to_the_next_seat(launch_game):
    def click(id):
        def choose(game, pad):
            game.click(id)
            game.frame(pygame.event.Event(pygame.MOUSEMOTION, pos=(200, 5), touch=False))

        return film_of(launch_game, setup_of(ANN, BEN), choose)

    assert click("bet-1-seat-1") == click("bet-4-seat-1")


def test_bets_are_made_at_once_and_may_be_changed_until_the_last_is_in(game):
    pads = Gamepad(game), Gamepad(game)
    match = sit(game, setup_of(*with_pads(ANN, BEN), CY))
    game.frame(*pads[0].events("up"), *pads[1].events("up"))
    assert game.mode.choosing.people_waiting == [3]
    pads[1].tap("left")
    game.key(pygame.K_3)
    assert match.round.placed == (40_000, 10_000, 20_000)
    assert game.mode.choosing.revealed == {1: 40_000, 2: 10_000, 3: 20_000}


def test_a_double_click_bets_for_one_seat(game):
    sit(game, setup_of(ANN, BEN))
    game.click("bet-4-seat-1")
    game.frame(dt=0.1)
    game.click("bet-4-seat-2")
    assert game.mode.choosing.people_waiting == [2]


def test_only_a_seats_own_pad_moves_for_it(game):
    pads = Gamepad(game), Gamepad(game), Gamepad(game)
    match = sit(game, setup_of(*with_pads(ANN, BEN)))
    pads[0].tap("down")
    pads[1].tap("down")
    until_asked(game)
    for other in pads[1:]:
        other.tap("b")
        assert game.status == "This is for Ann to decide."
    pads[0].tap("b")
    assert match.round.entries[1:] == (Move.STAND,)


def test_presses_that_hurry_the_cards_make_no_secret_move(game):
    pad = Gamepad(game)
    match = sit(game, setup_of(*with_pads(ANN), BEN, same_cards=True, seed=6))
    game.mode.choosing.choose(2, Move.SPLIT if "split" in match.round.asked[2].moves else Move.HIT)
    for _ in range(30):
        game.app.store.flush().wait()
        pad.tap("x")
    assert game.mode.choosing.people_waiting == [1, 2]


@pytest.mark.parametrize("timer", [True, False])
def test_the_timer_bets_the_least_unless_it_is_off(timer, game):
    match = sit(game, setup_of(ANN, BEN, timer=timer))
    game.run(11, rate=1)
    assert game.mode.choosing.people_waiting == ([2] if timer else [1, 2])
    assert game.stage.picture.dealer.saying == "Time is up! I choose for Ann." * timer
    game.run(11, rate=1)
    assert match.round.placed == ((5_000, 5_000) if timer else ())


def test_enter_with_no_bet_picked_says_how_to_bet_until_the_time_is_up(game):
    sit(game, setup_of(ANN, BEN, timer=True))
    game.run(1)
    game.keys("return")
    assert game.status == "Choose a bet: press its key, or pick it with the arrows."
    game.run(10, rate=1)
    assert game.status.startswith("Ben: choose a secret bet.")


def test_a_rival_stands_in_for_a_pad_until_it_is_back(game):
    pads = Gamepad(game), Gamepad(game)
    match = sit(game, setup_of(*with_pads(ANN, BEN), timer=False))
    pads[1].unplug()
    pads[0].tap("down")
    game.run(5, rate=1)
    assert game.status == "Pad 2 is unplugged. A rival plays for Ben in 5 s."
    assert not match.round.placed
    game.run(6, rate=1)
    assert match.round.placed
    pads[1].plug()
    until_asked(game)
    pads[0].tap("b")
    until_asked(game)
    game.run(20, rate=1)
    assert game.mode.choosing.people_waiting == [2]


def test_a_match_does_not_play_itself_out_when_every_pad_is_gone(game):
    match = sit(game, setup_of(*with_pads(ANN), "shark"))
    game.run(60, rate=1)
    assert not match.round.placed
    game.clicks("bet-2-seat-1")
    assert match.round.placed[0] == 10_000


def test_the_dealer_names_a_new_leader_once_the_result_is_shown(game):
    match = sit(game, setup_of(ANN, BEN, timer=False))
    game.keys("4 1")
    while not match.round.finished:
        assert [place for place, _player in game.mode.standings.table] == [1, 1]
        until_asked(game)
        game.key(pygame.K_s)
    assert [place for place, _player in game.mode.standings.table] == [1, 1]
    game.until(lambda: game.showing == "Result" and game.mode.standings.up_to_date)
    assert (
        game.stage.picture.dealer.saying
        == f"The crown suits you, {match.standings[0].player.name}."
    )


@pytest.mark.parametrize("same_cards", [False, True])
def test_a_match_resumes_after_a_kill_and_touches_no_bankroll(same_cards, launch_game, no_pixels):
    game = launch_game()
    sit(game, at_last_round(setup_of(ANN, "rookie", same_cards=same_cards, rounds=5)))
    game.keys("2")
    until_asked(game)
    view = game.stage.view
    game.app.store.flush().wait()
    faults.kill(game)
    game.close = lambda: None
    game = launch_game()
    game.clicks("continue-match")
    assert game.stage.view == view
    game.until(lambda: game.showing == "Podium", 4)
    store = game.app.store
    assert (store.get(MATCH), store.players(), list(store.history())) == (None, [], [])


def test_same_cards_names_the_best_move_only_with_the_result(game):
    match = sit(game, setup_of(ANN, "shark", same_cards=True, timer=False))
    assert "best" not in game.status + game.top.spoken()
    while not match.round.finished:
        until_asked(game)
        game.keys("s")
    assert game.status.endswith(f"The best first move was {match.round.entries[2].title()}.")


def test_the_podium_keeps_the_evenings_tally_and_offers_a_rematch(game):
    game.app.change_settings(speed="instant")
    match = sit(game, at_last_round(setup_of(ANN, BEN, rounds=5)))
    game.until(lambda: game.showing == "Podium", 4)
    game.frame(dt=1)
    winner = match.standings[0].player.name
    assert game.top.title == f"{winner} wins!"
    assert f"{winner}: 1 win tonight" in game.top.spoken()
    game.keys("return")
    again = game.mode.match
    assert {e.name: e.wins for e in again.setup.entrants} == {"Ann": 0, "Ben": 0, winner: 1}
    assert (again.round.number, again.setup.rounds) == (0, 5)
    home = game.mode._venue
    assert home.tally()[winner] == 1
    game.time.skip(9 * 3600)
    assert home.tally() == {}


def test_a_new_match_asks_before_it_replaces_an_unfinished_one(game):
    sit(game, setup_of(ANN, BEN))
    game.keys("escape")
    game.clicks("leave party start cancel")
    assert game.app.store.get(MATCH).entrants == (ANN, BEN)


def deal_to_all(monkeypatch, cards):
    shoe = [Card.parse(card) for card in cards.split()] * 3
    monkeypatch.setattr("blackjack_game.party.same_cards.deal", lambda *_: shoe)


def test_in_same_cards_one_seat_rescues_while_another_plays_on(game, monkeypatch):
    deal_to_all(monkeypatch, "5C KD 6D 7S 3H 2C")
    pad = Gamepad(game)
    setup = setup_of(replace(ANN, pad=1), BEN, CY, table="spanish-21", same_cards=True, timer=False)
    match = sit(game, setup)
    pad.tap("y")
    game.keys("d h")
    until_asked(game)
    pad.tap("lb")
    game.clicks("rescue-seat-2")
    assert not game.top.widget("rescue-seat-3")
    game.keys("s")
    outcomes = [seat.hands[0].outcome for seat in match.round.view.seats]
    assert outcomes == ["rescue", "rescue", "lower"]


def test_in_same_cards_early_surrender_is_chosen_in_secret(game, monkeypatch):
    deal_to_all(monkeypatch, "10C AD 6D KS 3H 2C")
    early = Table("Early", TABLES["vegas"].changed({"early_surrender": "any"}))
    match = sit(game, replace(setup_of(ANN, BEN, same_cards=True, timer=False), table=early))
    assert [button.label for button in game.top.widgets[:2]] == ["Surrender", "Play on"]
    game.keys("r")
    assert not game.stage.view.seats[0].hands[0].outcome
    game.keys("n")
    outcomes = [seat.hands[0].outcome for seat in match.round.view.seats]
    assert outcomes == ["surrender", "dealer_blackjack"]


def test_the_standings_are_not_read_aloud_while_they_are_the_last_rounds(game):
    match = sit(game, setup_of(ANN, "rookie", timer=False))
    board = next(each for each in game.stage.plugins if isinstance(each, Standings))
    before = board.table
    game.keys("2")
    while not match.round.finished:
        until_asked(game)
        game.keys("s")
    game.run(5)
    assert board.table != before and board.spoken().startswith("Place 1")
    board.table = before  # As while a sign covers it.
    assert not board.spoken()
