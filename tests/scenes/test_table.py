"""Little scenes at the table."""

import pygame
import pytest

from blackjack_game.engine import Phase
from blackjack_game.engine.record import Record
from blackjack_game.sitting.table import Table
from tools.driver import key_events
from tools.gallery.inspection import texts

PLAIN = "10S 9H 6D 8C 2H 2S 2D 5C 5D"


def bets(game):
    return [seat.hands[0].bet // 100 for seat in game.stage.view.seats]


def cards_held(game):
    return len(game.stage.sitting.view.seats[0].hands[0].cards)


def test_enter_alone_goes_from_round_to_round_with_the_last_bet(game):
    game.sit("AS 9H KD 8C " * 2)
    game.clicks("chip-25")
    game.keys("return")
    assert game.status == "Ann wins $45. Blackjack."
    game.keys("return return")
    assert (game.showing, bets(game)) == ("Result", [30])


@pytest.mark.parametrize(
    ("clicks", "bet"),
    [
        ("chip-100 chip-25 undo", 105),
        ("clear chip-25", 25),
        ("max", 240),
        ("max repeat", 5),
        ("chip-5 clear undo", 10),
    ],
)
def test_chips_and_buttons_make_the_bet(game, clicks, bet):
    game.sit(PLAIN, bankroll=240_50)
    game.clicks(f"{clicks} deal")
    assert bets(game) == [bet]


@pytest.mark.parametrize("typed", ["4", "241", "0", "9" * 30])
def test_a_bad_bet_gets_its_reason(game, typed):
    game.sit(PLAIN, bankroll=240_50)
    game.type(typed)
    game.keys("return")
    assert (game.showing, game.status) == ("Betting", "Your bet must be between $5 and $240.")


def test_each_seat_types_its_own_bet(game):
    game.sit(PLAIN, names=("Ann", "Ben"))
    game.type("125")
    game.keys("backspace x")
    game.type("40")
    game.keys("return")
    assert bets(game) == [12, 40]


def test_the_lead_sets_the_ante_and_passes_on_while_players_keep_their_places(game):
    game.sit("10S 10H 9C KD KH 9D " * 2, "game-21", ("Ann", "Ben"))
    game.type("20")
    game.keys("return s s return")
    assert game.status.startswith("Ben leads")
    game.keys("return")
    assert (bets(game), game.stage.view.seat.name) == ([20, 20], "Ben")
    assert list(game.stage.picture.table.seats) == [1, 2]


def test_a_stray_enter_never_hits_or_insures(game):
    game.sit("10S AH 6D 8C 2H")
    game.keys("return return space")
    assert game.stage.view.phase is Phase.INSURANCE
    game.keys("right right return return return")
    assert (game.stage.view.phase, cards_held(game)) == (Phase.PLAYER_TURN, 2)


def test_a_seats_verdict_accounts_for_its_insurance(game):
    game.sit("10S 10H AC KD QD 8C", "vegas", ("Ann", "Ben"))
    game.keys("return i n s s")
    shown = [text.words for text in texts(game)]
    assert shown[shown.index("Ann wins $2.50") + 1] == "20 beats the dealer's 19\nInsurance −$2.50"
    assert shown[shown.index("Ben wins $5") + 1] == "20 beats the dealer's 19"


def test_a_press_during_an_animation_hurries_it_and_is_no_move(game):
    game.sit(PLAIN)
    game.keys("return")
    game.frame(*key_events(pygame.K_h) * 5)
    assert (cards_held(game), game.stage.director.hurried) == (3, True)
    game.run(0.1)
    assert not game.stage.busy


def test_a_double_click_on_deal_stakes_once_and_makes_no_move_even_at_instant_speed(game):
    game.app.change_settings(speed="instant")
    game.sit(PLAIN)
    place = game.widget("deal").box.centre
    pos = tuple(round(n * game.app.canvas.scale) for n in place)
    game.click("deal")
    game.run(0.1)
    assert game.widget("surrender").box.contains(place)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.frame(pygame.event.Event(kind, pos=pos, button=1, touch=False))
    game.settle()
    assert (game.showing, game.stage.view.seats[0].chips) == ("PlayerTurn", 995_00)


def test_a_stray_move_hides_the_result_only_for_a_moment(game):
    game.sit(PLAIN)
    game.clicks("deal stand")
    result = game.status
    game.keys("h")
    assert (game.showing, game.status) == ("Result", "No hand is waiting for a move.")
    game.run(3)
    assert game.status == result


def test_an_impossible_move_says_why_by_key_and_by_click(game):
    game.sit(PLAIN)
    game.keys("h")
    assert game.status == "No hand is waiting for a move."
    game.keys("return p")
    assert game.status == "You can only split two cards of equal value."
    game.clicks("hit double")
    assert (game.status, cards_held(game)) == ("You can only double on two cards.", 3)


def test_new_game_in_mid_hand_says_why_not(game):
    game.sit(PLAIN)
    game.keys("return escape")
    game.clicks("new-game")
    assert (game.showing, game.status) == (
        "PlayerTurn",
        "Finish this round before starting a new game.",
    )


def test_the_face_down_card_lies_on_the_left_and_turns_over_by_itself(game):
    game.sit(PLAIN)
    game.keys("return")
    up, hole = (game.stage.picture.table.cards[n] for n in game.stage.view.dealer.serials)
    assert hole.face is None and hole.place.point[0] < up.place.point[0]
    game.keys("s")
    assert str(hole.face) == "8C"


@pytest.mark.parametrize(
    ("table", "setting", "waits"),
    [
        ("first-to-21", "table", True),
        ("vegas", "table", False),
        ("vegas", "always", True),
        ("first-to-21", "never", False),
    ],
)
def test_the_dealers_draws_can_wait_for_a_press(game, table, setting, waits):
    game.app.change_settings(dealer_waits=setting)
    game.sit("10S 2H 9D 3C 4S KD", table)
    game.keys("return s")
    for cards in (2, 3) if waits else ():
        game.run(3)
        assert (game.showing, len(game.stage.view.dealer.cards)) == ("DealerTurn", cards)
        game.keys("return")
    assert (game.showing, len(game.stage.view.dealer.cards)) == ("Result", 4)


def test_one_seats_deal_takes_under_a_second(game):
    game.sit(PLAIN)
    game.key(pygame.K_RETURN)
    start = game.app.clock.now
    game.until(lambda: not game.stage.busy, 0.05)
    assert game.app.clock.now - start == pytest.approx(0.8, abs=0.06)


def test_a_cards_sound_falls_on_the_frame_where_it_lands_and_comes_from_its_seat(game):
    game.sit("2S 3S 4S 5S 9H 6D 7D 8D 9D 8C", names=("A", "B", "C", "D"))
    landed = []
    game.app.audio.play = lambda name, pan=0: name == "land" and landed.append(pan)
    game.key(pygame.K_RETURN)
    while game.stage.busy:
        game.run(0.05, rate=20)
        sprites = game.stage.picture.table.cards.values()
        assert len(landed) == sum(not sprite.airborne for sprite in sprites)
    assert landed[0] < landed[1] < 0 < landed[2] < landed[3]


def test_a_result_says_why(game):
    game.sit("10D 10C 8S 8H", "five-card")
    game.keys("return s")
    assert game.status == "Ann loses $5. Dealer wins on a tie, 18 to 18."


def test_just_for_fun_keeps_a_tally_and_touches_no_money(game):
    game.sit("10D 10C KS 8H", Table.built_in("vegas").played_for_fun(True))
    assert game.top.widget("max") is None
    game.keys("return s")
    (player,) = game.stage.picture.shown.players
    assert (game.status.split(".")[0], player.wins, player.bankroll) == ("Ann wins", 1, 1000_00)


def go_broke(game):
    game.sit("10S 10H 10C 6S KH 9D " + PLAIN, names=("Ann", "Ben"), bankroll=50_00)
    game.keys("m return s s return")


def test_a_broke_player_may_start_over(game):
    go_broke(game)
    game.clicks("start-over deal")
    assert [seat.bankroll for seat in game.stage.view.seats] == [1000_00, 55_00]


def test_the_others_play_on_while_a_broke_player_sits_out(game):
    go_broke(game)
    game.clicks("sit-out deal")
    assert [seat.name for seat in game.stage.view.seats] == ["Ben"]


def test_another_player_may_take_a_broke_players_seat(game):
    go_broke(game)
    game.clicks("another")
    game.type("Cy")
    game.keys("return return")
    assert [seat.name for seat in game.stage.view.seats] == ["Ben", "Cy"]


def test_players_join_and_leave_between_rounds(game):
    game.sit(PLAIN)
    game.clicks("players join")
    game.type("ANN")
    game.keys("return")
    assert game.status == "The name Ann is already taken."
    game.type("a")
    game.keys("return")
    game.clicks("leave-1 done deal")
    assert [seat.name for seat in game.stage.view.seats] == ["ANNa"]


def test_leaving_shows_the_takings_and_offers_to_keep_playing(game):
    game.sit("AS 9H KD 8C")
    game.keys("return l")
    assert [(p.bankroll, p.net) for p in game.top.players] == [(1007_50, 7_50)]
    game.clicks("keep-playing")
    assert game.showing == "Result"
    game.clicks("leave leave")
    assert game.showing == "Title"


def test_the_menu_stops_the_deal(game):
    game.sit(PLAIN)
    game.key(pygame.K_RETURN)
    game.run(0.5)
    game.key(pygame.K_ESCAPE)
    shown = game.stage.view
    game.run(3)
    assert (game.showing, game.stage.view) == ("Pause", shown)


def test_resizing_in_mid_flight_ends_as_if_it_had_always_been_that_size(launch_game):
    pictures = []
    for first in ((800, 480), (270, 480)):
        game = launch_game(first)
        game.sit(PLAIN)
        game.key(pygame.K_RETURN)
        game.run(0.6)
        game.resize((270, 480))
        game.settle()
        pictures.append(game.pixels())
        game.app.host.go_home()
        game.app.store.delete("Ann")
    assert pictures[0] == pictures[1]


def test_a_replay_plays_each_record_and_can_be_stepped(launch_game):
    seats = [{"name": "Ann", "bankroll": 100, "bet": 10}] * 2
    record = Record.read({"seats": seats, "cards": "10S 9S 9H 6D 9D 8C 5H", "moves": "hit stand"})
    game = launch_game(replays=(record, record))
    game.until(lambda: game.showing == "Result")
    assert [seat.net for seat in game.stage.view.seats] == [10_00, 10_00]
    game.until(lambda: game.showing == "Betting", 0.1)
    for dealt in (1, 2, 3):
        game.click("step")
        game.run(2)
        assert len(game.stage.picture.table.cards) == dealt
    game.click("done")
    assert not game.app.running


@pytest.mark.parametrize("hole", ["KC", "7C"])
def test_even_money_is_paid_with_several_at_the_table(game, hole):
    game.sit(f"AS 10S AD KH 9S {hole}", names=("Ann", "Ben"))
    game.keys("return i n s")
    assert game.showing == "Result" and game.stage.view.seats[0].net == 500


def test_the_room_is_there_at_once_after_a_long_stay_in_a_menu(game):
    game.sit("8H 9S 6D 8S")
    game.run(1)
    game.keys("escape")
    game.clicks("settings")
    game.run(40, 0.5)
    game.app.scenes.pop()
    game.app.scenes.pop()
    game.frame()
    assert game.showing == "Betting" and not game.app.painter.backdrops.late
