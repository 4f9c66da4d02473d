from dataclasses import replace
from datetime import date

import pygame
import pytest

from blackjack_game.arcade import codes, initials
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part as ClimbPart
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.saves import Attempt, Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.arcade.screens.start import home, play, start_fresh

KIOSK = {"blocked": initials.BLOCKED, "initials_seconds": 20, "public": True}
HOME = {}


def tally(game, points=5000, venue=HOME, ranked=True):
    run = Run(7, Part.OVER, 2, met=(False,) * 3, lives=0, points=points, right=9, decisions=10)
    play(game.app, replace(home(game.app), **venue), Attempt(run, ranked))
    game.frame(dt=4)


def listed(game):
    entries = Saves(game.app.store).scores(Board.EDITION_1, date.today()).all_time
    return [(entry.initials, entry.score) for entry in entries]


def fill_the_lists(game):
    for points in range(6000, 16_000, 1000):
        entry = Entry.of(Run(1, points=points), date.today(), "TOP")
        Saves(game.app.store).add(Board.EDITION_1, entry)


def test_initials_are_typed_listed_and_remembered(game):
    tally(game)
    assert game.status == "A new record!"
    game.keys("return")
    for key, letter in ((pygame.K_h, "h"), (pygame.K_e, "é"), (pygame.K_s, "s")):
        game.frame(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0, unicode=letter))
    game.keys("return")
    assert (game.showing, listed(game)) == ("Standings", [("HES", 5000)])
    assert codes.write(codes.Code(1, 7)) in game.status
    tally(game, 4000)
    assert game.status == "You made the top ten! 1,001 more would have beaten HES."
    game.keys("return return")
    assert listed(game) == [("HES", 5000), ("HES", 4000)]


def test_initials_are_typed_on_a_russian_layout_a_french_top_row_and_the_keypad(game):
    tally(game)
    game.keys("return")
    keys = (ord("о"), pygame.KSCAN_J), (ord("é"), pygame.KSCAN_2), (pygame.K_KP_7, 0)
    for key, place in keys:
        game.frame(pygame.event.Event(pygame.KEYDOWN, key=key, scancode=place, mod=pygame.KMOD_NUM))
    game.keys("return")
    assert listed(game) == [("J27", 5000)]


def test_initials_are_turned_with_a_stick(game):
    tally(game)
    game.keys("return up return down return up up return return")
    assert listed(game) == [("B9C", 5000)]


@pytest.mark.parametrize(("venue", "scores"), [(KIOSK, [("???", 5000)]), (HOME, [("A55", 5000)])])
def test_only_the_kiosk_refuses_rude_initials(game, venue, scores):
    tally(game, venue=venue)
    game.clicks("go-on letter-A letter-5 letter-5 done")
    assert listed(game) == scores
    assert (game.status == "Please choose other initials.") == (venue is KIOSK)


def test_rude_initials_do_not_get_in_by_waiting(game):
    tally(game, venue=KIOSK)
    game.clicks("go-on letter-A letter-S letter-S")
    game.frame(dt=21)
    assert listed(game) == [("???", 5000)]


def test_one_press_goes_again_on_fresh_cards(game):
    tally(game)
    game.clicks("go-on letter-J done")
    game.keys("return")
    arcade = game.mode
    assert (arcade.run.part, arcade.ranked, arcade.run.score) == (ClimbPart.CHOICE, True, 0)
    assert arcade.run.setup.seed != 7


def test_a_score_outside_the_lists_goes_again_straight_from_the_tally(game):
    fill_the_lists(game)
    tally(game)
    assert game.status == "1,001 more would have beaten TOP."
    game.keys("return")
    assert game.mode.run.part is ClimbPart.CHOICE


def test_a_press_that_hurries_the_tally_does_no_more(game):
    play(game.app, home(game.app), Attempt(Run(7, Part.OVER), False))
    game.key(pygame.K_RETURN)
    game.key(pygame.K_RETURN)
    assert (game.showing, game.top.time) == ("FinalScore", game.top.length)


def test_an_unranked_run_is_never_listed(game):
    tally(game, ranked=False)
    assert game.status == "This run is not ranked."
    game.clicks("go-on")
    assert (game.showing, listed(game)) == ("Standings", [])


def test_the_daily_run_is_ranked_once(game):
    game.clicks("arcade daily")
    arcade = game.mode
    assert (arcade.run.setup, arcade.ranked) == (codes.daily(date.today()), True)
    arcade.leave()
    game.clicks("arcade new-run abandon")
    game.mode.leave()
    game.clicks("arcade")
    assert game.widget("daily").detail == "Played"
    game.clicks("daily abandon")
    assert not game.mode.ranked
    assert "not ranked" in game.status


def test_a_friends_code_starts_their_run_and_a_typo_is_kept_for_mending(game):
    game.clicks("arcade code")
    game.type("4ooo o7jx")
    game.keys("return")
    assert game.status == "That code has a typo. Check each character."
    game.keys("backspace")
    game.type("z")
    game.keys("return")
    assert (game.showing, game.mode.run.seed, game.mode.ranked) == (
        "FloorCard",
        7,
        True,
    )


def test_a_fixed_seed_repeats_a_new_run_but_going_again_is_always_fresh(launch_game):
    game = launch_game(seed=1)
    game.clicks("arcade new-run")
    first = game.mode.run.setup.seed
    game = launch_game(seed=1)
    game.clicks("arcade new-run abandon")
    assert (game.mode.run.setup.seed, game.mode.ranked) == (first, False)
    game = launch_game(seed=1)
    game.clicks("arcade resume")
    game.mode.again()
    assert game.mode.ranked


def test_a_kiosk_never_deals_known_cards_even_with_a_fixed_seed(launch_game):
    apps = (launch_game(seed=1).app for _ in range(2))
    runs = [start_fresh(app, replace(home(app), **KIOSK), Setup(0, short=True)) for app in apps]
    assert runs[0].run.setup.seed != runs[1].run.setup.seed
    assert all(run.ranked and run.attempt.teaches for run in runs)
