import re
from itertools import pairwise

import pygame
import pytest

from blackjack_game import i18n
from blackjack_game.engine import Card
from blackjack_game.engine.cards import RANKS
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.sitting.table import Table
from blackjack_game.speech import commentary
from blackjack_game.speech.service import Speech
from blackjack_game.speech.voice import Line
from blackjack_game.words import moves
from blackjack_game.words.dealers import Occasion, line
from tests.engine.tables import deal
from tools.gallery import TOURS, walk


class Ear:
    """Stands in for the voice."""

    missing = busy = False

    def __init__(self):
        self.lines = []
        self.hushed = 0

    def say(self, line):
        self.lines.append(line)

    def hush(self):
        self.hushed += 1

    def close(self):
        pass


@pytest.fixture
def hear(game):
    """Presses keys, and gives all that was said since the last call."""
    ear = Ear()
    game.app.speech.make_voice = lambda: ear

    def hear(keys=""):
        game.keys(keys)
        game.settle()
        said, ear.lines = " ".join(line.text for line in ear.lines), []
        return said

    hear.ear = ear
    return hear


def points(cards):
    ranks = re.findall(r"(\w+) of (?:spades|hearts|diamonds|clubs)", cards)
    total = sum(int(rank) if rank.isdigit() else 1 if rank == "ace" else 10 for rank in ranks)
    return total + 10 * ("ace" in ranks and total <= 11)


def test_the_music_makes_way_while_the_voice_speaks(game, hear):
    ducks = []
    game.app.audio.duck = ducks.append
    hear("v")
    assert not ducks
    hear.ear.busy = True
    game.run(1)
    assert sum(ducks) > 1


def test_the_dealers_lines_are_spoken(game, hear):
    hear("v")
    game.sit("10S 6D 9H 10C KD")
    assert line("vera", Occasion.GREETING) in hear()
    hear("return")
    game.key(pygame.K_s)
    game.until(lambda: not game.stage.busy, 0.1)
    assert line("vera", Occasion.DEALER_BUST) in hear()


def test_whole_rounds_are_played_by_ear_alone(game, hear):
    def go_to(control, said):
        for _ in range(20):
            if said.startswith(control) or f". {control}" in said:
                return hear("return")
            said = hear("tab")
        raise AssertionError(f"never heard {control}")

    said = go_to("Deal me in", go_to("Quick Play", hear("v")))
    name, bankroll = re.search(r"(\w+) has ([\d,]+) dollars", said).groups()
    bankroll, hits = float(bankroll.replace(",", "")), 0
    for _ in range(4):
        game.type("20")
        assert f"{name} bets 20 dollars." in hear() or hits
        whole = said = hear("return")
        while "New Game" not in said:
            keys = dict(re.findall(r"(\w+), key (\w)\.", said))
            total = points(" ".join(re.findall(rf"{name}: (\w+ of \w+)", whole)))
            assert "Decline" in keys or re.search(rf"You have (soft |hard )?{total} ", said)
            hits += total < 17
            said = hear(keys.get("Decline", keys.get("Hit" if total < 17 else "Stand")).lower())
            whole += " " + said
        dealer = points(" ".join(re.findall(r"(?:Dealer|over|draws): (\w+ of \w+)", whole)))
        assert dealer == game.stage.view.dealer.total
        verb, amount = re.search(rf"{name} (wins|loses|pushes) ?([\d.]*)(?: |\.)", said).groups()
        bankroll += {"wins": 1, "loses": -1, "pushes": 0}[verb] * float(amount.rstrip(".") or 0)
        assert f"{name} has {bankroll:,.0f} dollars." in said
        hear("return")
    assert hits and game.app.store.player(name).bankroll == bankroll * 100


def test_the_face_down_card_is_never_spoken_before_it_turns(game, hear):
    hear("v")
    heard = []
    for hole in ("9C", "2S"):
        game.sit(f"KH 10D 5S {hole} 4H 8S", names=[f"Ann {len(heard)}"])
        hear()
        heard.append(hear("return f1 f3 f4 h f1").replace(f"Ann {len(heard)}", "Ann"))
    assert heard[0] == heard[1] and "face-down" in heard[0]
    assert "turns over: 2 of spades" in hear("s")


def test_keys_repeat_the_table(game, hear):
    game.sit("8H 6D 8S 9C AH")
    hear("v return p")
    assert hear("f4") == "Dealer: 6 of diamonds, a face-down card."
    assert hear("f3").startswith("Ann, hand 1: 8 of hearts, ace of hearts. That makes soft 19.")
    assert re.search("6 of diamonds.*hand 2.*Stand, key S.*in the shoe", hear("f1"))


def test_a_refusal_is_spoken_each_time(game, hear):
    game.sit("KH 6D 5S 9C")
    hear("v return")
    assert hear("p") == hear("p") == "You can only split two cards of equal value."


def test_a_result_is_said_once_and_kept_and_a_press_interrupts(game, hear):
    game.sit("KH 10D QS 9C")
    hear("v return")
    hushed = hear.ear.hushed
    game.keys("s")
    assert hear.ear.hushed == hushed + 1
    assert [line.kept for line in hear.ear.lines if "wins" in line.text] == [True]
    hear()
    game.run(5)
    assert hear() == ""


def test_nothing_is_said_twice_after_a_mistakes_replay(game, hear):
    game.sit("KS 9H 6D QH  KC 9D 5S 7C 8D")
    hear("v return s l")
    game.clicks("receipt")
    for _ in range(2):
        game.clicks("mistake-1")
        game.until(lambda: game.stage.director.held)
        hear()
        game.clicks("done")
        assert "Dealer: " not in hear()
    game.clicks("back")
    hear("escape")
    game.clicks("new-game")
    assert hear("return").count("king of clubs") == 1


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_no_tour_says_a_sentence_twice_running(tour, monkeypatch, shared_pictures, no_pixels):
    ear = Ear()
    ear.hush = lambda: ear.say(Line("A press.", None))
    monkeypatch.setattr("blackjack_game.speech.service.Voice", lambda: ear)
    monkeypatch.setattr(Speech, "on", True)
    assert list(walk(tour, (400, 270)))
    said = [each for line in ear.lines for each in commentary.sentences(line.text)]
    # A counting drill calls out each card, and two of a rank may follow each other.
    ranks = {f"{moves.rank(Card(rank, 'S'))}." for rank in RANKS}
    twice = {one for one, next_one in pairwise(said) if one == next_one}
    assert twice - ranks <= {"A press."} < {*said}


@pytest.mark.parametrize(("key", "words"), [("r", "Ann surrenders"), ("s", "Ann stands")])
def test_a_move_that_ends_the_hand_is_said_once(game, hear, key, words):
    game.sit("10C KD 6D 7S")
    assert hear(f"v return {key}").count(words) == 1


def test_the_rules_and_a_changed_setting_are_read(game, hear):
    hear("v")
    game.clicks("school how-to-play")
    assert "Get closer to 21 than the dealer." in hear()
    game.clicks("back back menu settings accessibility")
    hear()
    assert hear("right") == "Text size: 125%."


def test_v_in_a_name_is_only_a_letter(game):
    game.clicks("tables table-vegas count-1")
    game.type("vivi")
    assert game.top.names == ["vivi"] and not game.app.speech.on


def test_the_flag_speaks_and_the_key_is_remembered(launch_game, monkeypatch):
    monkeypatch.setattr("blackjack_game.speech.service.Voice", Ear)
    assert launch_game(speak=True).app.speech.on
    game = launch_game(mute=False)
    assert not game.app.speech.on
    game.keys("v")
    assert launch_game(mute=False).app.speech.on
    assert not launch_game(mute=True).app.speech.on


def test_it_says_so_when_there_is_no_voice(game, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    game.keys("v")
    game.until(lambda: game.showing == "Dialog", most=20_000)
    assert game.top.title == "No voice" and not game.app.speech.on


def test_amounts_are_said_as_people_say_them():
    assert commentary.pronounceable("$1, −$1,002.50.") == "1 dollar, minus 1,002.50 dollars."
    i18n.use("de")
    assert commentary.pronounceable(i18n.money(150_050)).startswith("1.500,50 ")


def test_the_dealers_bust_is_said_once_however_many_seats_it_pays():
    table = deal("10 10 6 9 9 10 10", "stand stand", seats=2)
    stakes = Stakes(Table.built_in("vegas"))
    said = " ".join(commentary.of_event(event, stakes) for event in table.events)
    assert (said.count("Dealer busts with 26."), said.count(" wins ")) == (1, 2)
