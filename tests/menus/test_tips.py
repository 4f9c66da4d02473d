"""A new player is told about betting, a blackjack and insurance, once each."""

from blackjack_game.menus import tips
from blackjack_game.sitting.table import Table
from blackjack_game.speech.narrator import Narrator
from blackjack_game.words.first_lesson import TIPS
from tools.gallery.inspection import texts

BLACKJACK, ACE_UP = "AS 9H KD 8C ", "10S AH 9D 8C "


def told(game):
    seen = [topic for topic, tip in TIPS.items() if tip in [text.words for text in texts(game)]]
    heard = Narrator(game.app, lambda text, kept: None).everything()
    assert seen == [topic for topic, tip in TIPS.items() if tip in heard]
    return seen


def test_each_is_shown_and_spoken_the_first_time_and_never_again(launch_game):
    for expected in ([["betting"], ["blackjack"], ["insurance"], [], []], [[]] * 5):
        game = launch_game()
        game.sit(BLACKJACK + ACE_UP + BLACKJACK)
        steps = ("", "return", "a", "n s", "a")
        assert [game.keys(keys) or told(game) for keys in steps] == expected
        game.keys("g")


def test_a_newcomer_is_told_what_the_others_have_heard(game):
    game.sit(BLACKJACK)
    game.sit(BLACKJACK, names=("Ann", "Ben"))
    assert told(game) == ["betting"]


def test_an_old_hand_is_told_nothing(game, monkeypatch):
    monkeypatch.setattr(tips, "NEW_FOR", 1)
    game.sit("10S 9H 9D 8C " + BLACKJACK)
    game.keys("return s a")
    assert told(game) == []


def test_there_is_no_tip_on_betting_where_nothing_is_bet(game):
    game.sit(BLACKJACK, Table.built_in("vegas").played_for_fun(True))
    assert told(game) == []
