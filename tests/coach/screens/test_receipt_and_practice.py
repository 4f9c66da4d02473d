import pygame

from blackjack_game.coach.feature import Coaching
from blackjack_game.engine import TABLES, Move, Phase
from blackjack_game.odds import house_edge
from blackjack_game.odds.coach import advise

HITS_TWENTY = "KS 6D QH 9C KD "


def choose(game, *, right):
    view = game.top.go.ask.view
    advice = advise(view)
    game.click(next(move for move in view.moves if advice.grade(move).right == right).value)


def test_leaving_shows_the_receipt_and_the_statistics_keep_it(launch_game):
    game = launch_game()
    game.sit(HITS_TWENTY)
    game.keys("return h l")
    assert "Your moves −$7.78" in game.top.spoken()
    game = launch_game()
    game.clicks("menu players")
    game.click(game.top.widgets[0].id)
    game.clicks("receipt")
    assert "Your moves: −$7.78" in game.top.spoken()
    assert "You chose Hit; Stand was best." in game.widget("mistake-1").label


def test_a_mistake_replays_with_its_odds_and_the_round_in_play_is_still_there(game):
    game.sit(HITS_TWENTY + "9S 7D 9H KC")
    game.keys("return h return return")
    table = game.stage
    game.clicks("menu leave receipt mistake-1")
    game.until(lambda: game.stage.director.held)
    assert game.mode.remark.bars[0].move is Move.STAND
    assert game.stage.view.hand.total == 20
    game.clicks("play")
    game.until(lambda: game.stage.view.phase is Phase.RESULT)
    game.clicks("done back keep-playing stand")
    assert game.stage is table and game.showing == "Result"
    assert game.feature(Coaching).recorder.career("Ann").rounds == 2


def test_practice_explains_a_miss_and_remembers_it(launch_game):
    game = launch_game()
    game.clicks("school practice start")
    missed = game.top.go.ask.spot
    choose(game, right=False)
    game.run(3)
    assert game.top.go.verdict.why.bars and game.top.go.ask.spot == missed
    game = launch_game()
    game.clicks("school practice")
    assert game.status == "1 missed hand will come back."


def test_a_double_press_answers_only_one_hand(game):
    game.clicks("school practice start")
    choose(game, right=True)
    for _ in range(4):
        game.frame(dt=0.1)
        game.key(pygame.K_h)
    assert game.top.go.score.answers == [True]


def test_a_perfect_round_sets_a_best_and_stakes_nothing(game):
    game.clicks("school practice start")
    for _ in range(20):
        choose(game, right=True)
        game.frame(dt=1)
        game.frame(dt=0.5)
    assert game.top.outcome[:2] == ("A new best!", 3)
    game.clicks("done")
    assert game.widget("drill-practice").label == "Practice, 3 of 3 stars, Best 10,500"
    assert not game.app.store.history()


def test_the_house_edge_is_on_the_cards_and_follows_the_editor(game):
    game.clicks("tables")
    game.until(lambda: "%" in game.widget("table-vegas").label)
    assert game.widget("table-vegas").label.endswith("House edge 0.33%")
    game.clicks("group-house")
    game.until(lambda: "%" in game.widget("table-five-card").label)
    game.clicks("house-rules new-table from-five-card group-dealer")
    assert game.top.spoken().endswith("House edge 11.51%")
    game.widget("ties").adjust(1)
    game.settle()
    edge = house_edge(TABLES["five-card"].changed({"ties": "push"}))
    assert game.top.spoken().endswith(f"edge {abs(edge):.2%}")
