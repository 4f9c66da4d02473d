from types import SimpleNamespace

import pygame
import pytest

from blackjack_game.coach import weak_spots
from blackjack_game.coach.school import drills
from blackjack_game.coach.school.progress import PRACTICE_BEST, Pupil
from blackjack_game.coach.school.shoe_asks import bet_for
from blackjack_game.coach.screens.answers import answer_id
from blackjack_game.engine import Move, Phase
from blackjack_game.odds.counting import HI_LO
from blackjack_game.sitting.table import Table
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.table import tray
from blackjack_game.words import moves
from tools import pupil
from tools.devices import Cabinet, Finger, Gamepad

SMALL = (320, 216)
ARROWS = {-1: pygame.K_LEFT, 0: pygame.K_UP, 1: pygame.K_RIGHT}


def test_stars_are_saved_with_the_last_answer_and_move_the_path_on(launch_game):
    game = launch_game(SMALL)
    game.clicks("school step-rules start")
    for question in range(10):
        game.frame(dt=1)
        pupil.answer(game, right=question > 0)
        if not question:
            game.settle()
            game.clicks("next")
    assert game.showing == "DrillScreen"
    game = launch_game(SMALL)
    game.clicks("school")
    assert game.widget("step-rules").spoken == "1. The rules, 2 of 3 stars"
    assert game.top.focus == "step-hard"


def test_a_worse_go_takes_nothing_away_and_release_1s_best_is_kept(game):
    store, table = game.app.store, Table.built_in("vegas")
    store.put(PRACTICE_BEST, {"vegas": 9000}, player="Ann")
    assert Pupil(store, "Ann").record(drills.PRACTICE, table, 2, 4000, 0)
    assert not Pupil(store, "Ann").record(drills.PRACTICE, table, 1, 5000, 0)
    ann = Pupil(store, "Ann")
    assert (ann.stars(drills.PRACTICE), ann.best(drills.PRACTICE, table)) == (2, 9000)
    assert Pupil(store, "Ben").stars(drills.PRACTICE) == 0


def test_card_values_take_quick_arrows_and_next_leads_to_the_following_drill(launch_game):
    game = launch_game(SMALL)
    game.clicks("school step-running start")
    go = game.top.go
    for _card in range(20):
        game.key(ARROWS[go.ask.right[0]])
        game.frame(dt=0.31)
    assert game.top.outcome.stars == 3
    game.settle()
    game.keys("return")
    assert game.top.drill is drills.SINGLES


def test_a_count_can_be_typed_and_the_presses_that_turn_a_deck_do_not_answer(launch_game):
    game = launch_game(SMALL)
    game.clicks("school step-running drill-countdown")
    go = game.top.go
    for _press in range(28):
        game.key(pygame.K_RETURN)
        game.frame(dt=0.2)
    assert not go.flash and go.answer is None
    game.frame(dt=2)
    game.type(f"{go.ask.right[0]:g}")
    game.key(pygame.K_RETURN)
    assert go.score.answers == [True] and go.score.seconds == pytest.approx(7.6)


@pytest.mark.parametrize("kind", [Finger, Gamepad, Cabinet])
def test_one_device_reaches_a_drill_and_answers_it(kind, launch_game):
    game = launch_game(SMALL)
    hand = kind(game)
    hand.presses("school step-true drill-divide")
    go = game.top.go
    hand.press(answer_id(min(go.ask.right)))
    assert go.score.answers == [True]


def test_each_passing_card_is_named_aloud_and_nothing_else(launch_game):
    game, said = launch_game(SMALL), []
    voice = SimpleNamespace(missing=False, busy=False, say=said.append, hush=int, close=int)
    game.app.speech.make_voice = lambda: voice
    game.keys("v")
    game.clicks("school step-running drill-singles")
    said.clear()
    pupil.watch(game)
    game.frame(dt=1)
    cards = [flash.sight.hands[0][0] for flash in game.top.go.ask.flashes[1:]]
    assert [line.text for line in said] == [*map(moves.rank, cards), "What is the running count?"]


def test_an_index_drill_wants_another_move_on_each_side_of_the_index(launch_game):
    game = launch_game(SMALL)
    pupil.keep_indices(game)
    game.clicks("school step-indices start")
    go, stands = game.top.go, {}
    for _ask in range(120):
        go.ask_next()
        if (go.ask.view.hand.total, go.ask.spot.up, len(go.ask.spot.hand)) == (16, 10, 3):
            stands[go.ask.spot.true_count] = go.ask.verdict(Move.STAND).right
    assert stands[-2] is False and stands[2] is True


@pytest.mark.slow
def test_the_final_test_marks_bets_moves_and_counts_and_stakes_nothing(launch_game):
    game = launch_game(SMALL)
    pupil.keep_indices(game)
    game.app.change_settings(speed="instant")
    game.clicks("school step-final start ok")
    test = game.mode
    assert HI_LO.count_in(test.sitting.view).true >= 2
    for _step in game.steps_until(lambda: game.showing == "DrillResult"):
        view = test.sitting.view
        if game.showing == "CountCheck":
            game.click(answer_id(HI_LO.count_in(view).running))
        elif game.stage.busy or game.stage.picture.shown.rival_in_play:
            pass
        elif view.phase is Phase.BETTING:
            # The first bet is the table's minimum, which the count does not call for.
            true = HI_LO.count_in(view).true * bool(test.sitting.rounds)
            game.top.wagers.set(100 * bet_for(view.rules, (1, 2, 4, 8, 12), true))
            game.click("deal")
        else:
            game.click(test.exam.setup.indices.move(view).value if view.moves else "new-game")
        game.frame(dt=5)
    bets, moves, counts = (marks for _name, marks in game.top.outcome.figures)
    right, made = moves.split("/")
    assert (bets, counts, right, game.top.outcome.stars) == ("9/10", "4/4", made, 2)
    game.clicks("done")
    assert game.widget("drill-final").label.startswith("Final test, 2 of 3 stars")
    store, (player,) = game.app.store, game.app.store.players()
    assert (player.bankroll, store.history()) == (100_000, [])
    assert not weak_spots.recall(store, player.name).as_json()


@pytest.mark.parametrize("again", ["return return", "a"])
def test_the_coach_asks_for_the_count_before_the_next_cards_show(again, launch_game):
    game = launch_game(SMALL)
    game.app.change_settings(coach_asks=True, coach_level="counter")
    game.sit("KS 9H QD 8C " * 2 + "2S 3H 4D 5C")
    assert not any("count" in plugin.spoken() for plugin in game.stage.plugins)
    game.keys(f"return s {again} s {again}")
    assert game.showing == "CountCheck" and not game.stage.view.dealer.cards
    game.keys("escape")
    assert game.status.startswith("Running count −4,")
    game.keys("return")
    assert not game.app.scenes.stack


def test_the_discards_stand_as_high_as_their_share_of_the_shoe(game):
    painter, box = game.app.painter, Box(0, 0, 480, 920)

    def height(share):
        tray.draw(painter, box, share)
        return painter.finish()[-1][0].get_bounding_rect().h

    one, two, five = (height(decks / 6) for decks in (1, 2, 5))
    assert two - one > 40 and five - two == pytest.approx(3 * (two - one), abs=3)
