"""The variants, side bets, doubling for less, further hands and sitting out, on the screen."""

import pytest

from blackjack_game.engine import Move, Phase
from blackjack_game.engine.view import SideBet
from blackjack_game.menus.table_play import TablePlay, sit_down
from blackjack_game.scenes.replay import Replay
from blackjack_game.sitting.log import Leave, Log, Player, SitOut
from blackjack_game.sitting.table import Table
from blackjack_game.ui.table.labels import FREE_CHIP, LIFEBELT
from tests.speech.test_speech import hear  # noqa: F401
from tools import faults
from tools.devices import Cabinet, Finger, Gamepad
from tools.gallery import inspection

PAIR = "8S 6D 8H 10C 3C 9S 2D 10D 6H"
ELEVEN = "6S 6D 5H 10C 3C 9S"


@pytest.fixture
def game(launch_game, no_pixels):
    return launch_game((400, 270))


def sounds_of(game):
    heard = []
    game.app.audio.play = lambda name, pan=0: heard.append(name)
    return heard


def words(game):
    return [text.words for text in inspection.texts(game)]


def sprites(game, monkeypatch):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(game.app.painter, "sprite", lambda name, *_: drawn.append(name))
        inspection.texts(game)
    return drawn


def side_bets(game):
    return [(bet.name, bet.bet) for bet in game.stage.view.seats[0].side_bets]


def test_a_free_chip_is_seen_and_heard_and_its_loss_is_no_push(game, monkeypatch):
    game.sit("8S 9D 8H 10C KD 9S", "free-bet")
    heard = sounds_of(game)
    game.keys("return p")
    assert "free" in heard and "Free" in words(game)
    assert sprites(game, monkeypatch).count(FREE_CHIP) == 1
    game.keys("s s")
    assert {"−$5", "Lost"} <= set(words(game)) and "Push" not in words(game)


def test_a_rescue_and_a_bonus_have_their_own_picture_sound_and_words(game, hear, monkeypatch):  # noqa: F811
    game.sit("5C KD 6D 7S 3H 6S KD 7S 7D 8S", "spanish-21")
    heard = sounds_of(game)
    assert hear("v return d r").count("Ann takes back the double") == 1
    assert "rescue" in heard and LIFEBELT in sprites(game, monkeypatch)
    assert "bonus: 6-7-8 in spades" in hear("a h")
    assert "bonus" in heard and "21 bonus" in words(game)


def test_side_bets_are_priced_and_are_placed_only_when_asked_for(game, hear):  # noqa: F811
    game.sit(f"{PAIR} {PAIR} {PAIR}", "strip")
    assert {"Perfect Pairs", "costs 6¢ a dollar", "costs 25¢ a dollar"} <= set(words(game))
    said = hear("v b")
    assert "Mixed pair: 6 to 1" in said and "costs 6 cents a dollar" in said
    assert "Perfect Pairs pays Ann 12 dollars: Mixed pair" in hear("2 return return")
    assert game.stage.view.seats[0].side_bets == (
        SideBet("perfect-pairs", 200, "mixed-pair", 1200),
    )
    assert "+$12" in words(game)
    game.keys("s")
    assert game.widget("deal-again").detail == "$5 + $2 side"
    game.keys("a")
    assert side_bets(game) == [("perfect-pairs", 200)]
    game.keys("s g return")
    assert side_bets(game) == []


def test_a_shared_spot_gives_the_prices_when_it_is_pointed_at(game):
    game.sit(PAIR, "strip", ("Ann", "Ben"))
    Gamepad(game).steer("side-bets-2")
    assert "Lucky Ladies: costs 25¢ a dollar." in game.status


@pytest.mark.parametrize(("typed", "says"), [("50", "main bet, $5"), ("2.5", "whole dollars")])
def test_a_mistyped_side_bet_is_refused_and_places_nothing(game, typed, says):
    game.sit(PAIR, "strip")
    game.keys("b")
    game.type(typed)
    game.keys("return")
    assert game.showing == "SideBetDialog" and says in game.status
    game.keys("escape return")
    assert side_bets(game) == []


def test_deal_again_asks_when_the_side_bets_no_longer_fit(game):
    game.sit("10S 10D 8H 10C", "strip", bankroll=1600)
    game.keys("b 5 return return s a")
    assert game.showing == "Betting" and "another bet of $10" in game.status


@pytest.mark.parametrize("device", [Finger, Gamepad, Cabinet])
def test_each_device_places_a_side_bet_and_doubles_for_less(game, device):
    game.sit(ELEVEN, "strip")
    device(game).presses("side-buster chip-1 chip-1 done deal for-less chip-1 double")
    seat = game.stage.view.seats[0]
    assert (side_bets(game), seat.hands[0].added, seat.net) == ([("buster", 200)], 100, 1000)


def test_double_offers_what_is_left_when_the_bankroll_is_short(game):
    game.sit(ELEVEN, bankroll=800)
    game.keys("return")
    assert game.widget("double").detail == "up to $3"
    game.keys("d return")
    assert game.stage.view.seats[0].hands[0].bet == 800


def test_a_free_double_is_never_for_less(game):
    game.sit(ELEVEN, "free-bet")
    game.keys("return f")
    assert game.showing == "PlayerTurn" and "free" in game.status


def test_further_hands_share_a_bankroll_a_colour_and_a_result(game):
    game.sit("10S 10H 10D 10C 8H 9S", "vegas")
    game.keys("2 0")
    game.clicks("players add-hand-1 done")
    game.keys("x 5 0 return s")
    assert game.status.startswith("Ann (2): you have 18")
    assert len(set(game.stage.picture.looks.values())) == 1
    heard = sounds_of(game)
    game.keys("s")
    assert game.status.endswith("In all, Ann loses $30.") and "win" not in heard
    game.keys("g")
    game.clicks("players leave-2 done")
    game.keys("l")
    assert {"$970", "−$30", "Won 1, lost 1, pushed 0"} <= set(words(game))


def test_a_cleared_bet_sits_out_until_the_betting_opens_again(game):
    game.sit("10S 10D 9H 10C " * 3, names=("Ann", "Ben"))
    game.keys("x 2 5 x c c")
    assert "Sits out" in words(game)
    for keys in ("return s", "a s"):
        game.keys(keys)
        assert [(s.name, s.hands[0].bet) for s in game.stage.view.seats] == [("Ben", 2500)]
    game.keys("g")
    assert [player.name for player in game.top.wagers.bettors] == ["Ann", "Ben"]


def test_a_lone_player_sits_out_only_to_watch_a_rival(game):
    sit_down(game.app, Table.built_in("strip"), ["Ann"], ["rookie"])
    game.settle()
    game.keys("c c return")
    game.until(lambda: game.showing == "Result")
    assert game.stage.sitting.order == (2,)
    game.keys("g")
    game.clicks("players leave-2")
    assert "Somebody must play" in game.widget("sit-out-1").refusal


def test_such_a_round_resumes_after_a_kill_and_replays(launch_game, no_pixels):
    game = launch_game((400, 270), seed=4)
    sit_down(game.app, Table.built_in("london"), ["Ann", "Ben"])
    game.settle()
    game.clicks("players add-hand-1 sit-out-2 done")
    game.keys("b 5 b b b 2 return return f 3 return")
    shown = game.stage.picture.shown
    assert shown.view.moves and shown.view.seats[0].hands[0].added == 300
    game.app.store.flush().wait()
    faults.kill(game)
    game.close = lambda: None
    game = launch_game((400, 270))
    game.clicks("continue")
    assert game.stage.view == shown.view
    assert [player.sits_out for player in game.stage.sitting.players] == [False, False, True]
    game.stage.play(Move.STAND)
    game.settle()
    ending, (past,) = game.stage.view, game.app.store.history()
    game.app.scenes.play(Replay(game.app, [past.record], game.app.host.go_home))
    game.until(lambda: game.stage.view.phase is Phase.RESULT)
    assert game.stage.view.seats == ending.seats and "Extra hand" in words(game)


def test_a_player_with_no_chips_who_sits_out_alone_can_be_pressed(game):
    log = Log(Table.built_in("vegas"), 0, (Player("Ann", 0), Player("Ben")))
    game.app.scenes.play(TablePlay(game.app, log))
    for entry in (SitOut(1), Leave(2)):
        game.stage.submit(entry)
    game.settle()
    while game.app.scenes.stack:
        game.keys("escape")
    game.clicks("spot-1")
    assert not game.stage.sitting.players[0].sits_out
