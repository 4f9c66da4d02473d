import json

from blackjack_game.cli.main import main
from blackjack_game.engine import Move, Phase
from blackjack_game.engine.view import Status
from blackjack_game.words.first_lesson import HANDS, TIPS


def test_it_teaches_the_best_moves_leads_to_the_table_and_saves_nothing(game, capsys):
    game.clicks("quick-play lesson deal")
    spots, nets = [], []
    for hand in HANDS:
        game.settle()
        for move, _advice in hand.steps:
            view = game.stage.view
            ranks = ",".join(card.rank for card in view.hand.cards)
            if move is not Move.DECLINE:
                spots.append((ranks, view.dealer.cards[0].rank, move.value))
            game.clicks(move.value)
        nets.append(game.stage.view.seats[0].net // 100)
        game.keys("return")
    assert nets == [10, 10, 10, 20, 15, 10, 10]
    assert {move for *_, move in spots} == {"hit", "stand", "double", "split"}
    assert (type(game.mode).__name__, game.showing) == ("TablePlay", "Betting")
    assert game.stage.sitting.players[0].bankroll == 100_000
    game.app.store.flush().wait()
    main(["history", "--json", "--data-dir", str(game.app.launch.data_dir)])
    assert capsys.readouterr().out == ""
    assert "Rookie" not in [player.name for player in game.app.store.players()]
    for player, dealer, move in spots:
        main(["odds", "--table", "vegas", "--player", player, "--dealer", dealer, "--json"])
        assert json.loads(capsys.readouterr().out)["best"] == move


def test_another_move_is_refused_with_the_right_one(game):
    game.clicks("school how-to-play lesson deal")
    game.settle()
    game.keys("s")
    assert game.status == "Not this time: choose Hit."
    game.keys("r")
    assert game.stage.view.hand.total == 8 and Move.HIT in game.stage.view.moves


def test_it_can_be_left_and_is_not_offered_in_the_middle_of_a_game(game):
    game.clicks("school how-to-play lesson menu leave")
    assert game.showing == "Title"
    game.sit("KH 6D 5S 9C")
    game.clicks("menu how-to-play")
    assert game.top.widget("lesson") is None


def test_it_explains_betting_a_blackjack_and_insurance_as_each_comes_up(game):
    game.clicks("school lesson")
    assert (game.showing, TIPS["betting"] in game.mode.spoken()) == ("Betting", True)
    game.clicks("chip-25 deal")
    assert game.stage.view.hand.bet == 35_00
    told = {}
    for hand in HANDS:
        for move, _advice in hand.steps:
            told[game.stage.view.phase] = game.mode.spoken()
            game.clicks(move.value)
        told[game.stage.view.seats[0].hands[0].status] = game.mode.spoken()
        game.keys("return")
    assert TIPS["insurance"] in told[Phase.INSURANCE]
    assert "is a blackjack. It pays 3 to 2" in told[Status.NATURAL]
