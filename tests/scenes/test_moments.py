"""Size means stakes, and nothing that the table does tells a card before it is shown."""

import zlib

import pygame
import pytest

from blackjack_game.engine import TABLES, Card, Move, Round, Seat, events
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.sitting.table import Table
from blackjack_game.ui.table import moments, suspense
from blackjack_game.ui.table.form import RECORD_STANDS
from blackjack_game.ui.table.showers import Showering
from tools.gallery import inspection
from tools.gallery.tours.moments import LOSS, ROUNDS, WIN, play_to_the_sign, signs

SMALL = (400, 270)


@pytest.fixture
def game(launch_game):
    return launch_game(SMALL)


def listen(game):
    heard = []
    game.app.audio.play = lambda name, pan=0: heard.append(name)
    return heard


def titles_shown(game, keys):
    """Of every sign that comes up."""
    seen = []
    for key in keys.split():
        game.key(pygame.key.key_code(key))
        while True:
            seen += [sign.moment.title for sign in signs(game) if sign.moment.title not in seen]
            if not game.stage.busy:
                break
            game.run(0.2, 5)
        game.frame(dt=1)
    return seen


@pytest.mark.parametrize(
    ("name", "title", "sound", "caption"),
    [
        ("blackjack", "Blackjack!", "blackjack", "Ann"),
        ("won-double", "Double win!", "double", "Ann wins $10"),
        ("five-card-21", "Five-card 21!", "fivecard", "Ann wins $5"),
        ("swept-split", "Clean sweep!", "split", "Ann wins $10"),
        ("big-win", "Big win!", "bigwin", "Ann wins $500"),
    ],
)
def test_each_moment_has_its_own_sign_and_one_stinger(game, name, title, sound, caption):
    cards, keys = ROUNDS[name]
    game.sit(cards)
    heard = listen(game)
    play_to_the_sign(game, keys)
    (sign,) = signs(game)
    assert (sign.moment.title, sign.caption) == (title, caption)
    assert sign.look == game.stage.picture.looks[1]
    game.settle()
    assert heard.count(sound) == 1 and "win" not in heard


@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("AS KD JS AC", "return"),
        ("6S 10D 5H 10C 2S", "return d"),
        ("2S 6D 3H 10C 4D 5C 7H 5S", "return h h h"),
        ("8S 9D 8H 10C KD 9H", "return p s s"),
        ("9S 9D 9H 10C AD 8H", "return p s s"),
        ("10S AD 9H KC", "return i"),
    ],
    ids=["tied blackjack", "lost double", "tied 21", "lost split", "even split", "insured"],
)
def test_a_round_that_is_not_won_is_not_celebrated(game, cards, keys):
    game.sit(cards)
    heard = listen(game)
    assert titles_shown(game, keys) == []
    assert game.showing == "Result" and game.stage.view.seats[0].net <= 0
    assert not {"win", "blackjack", "double", "fivecard", "split", "bigwin"} & set(heard)


def test_a_big_bet_makes_a_moment_larger(game):
    sizes = []
    for keys in ("return", "m return"):
        game.sit(ROUNDS["blackjack"][0], names=(f"Ann{len(sizes)}",))
        play_to_the_sign(game, keys)
        sizes.append(signs(game)[0].moment.size)
        game.settle()
    assert sizes[0] < sizes[1]


def test_several_seats_moments_take_turns(game):
    game.sit("6S 6H 6D 5H 5S 10C 9S 9H 2D", names=("Ann", "Ben"))
    play_to_the_sign(game, "return d d")
    assert [sign.caption for sign in signs(game) if sign.span.begun] == ["Ann wins $10"]
    game.run(2)
    assert [sign.caption for sign in signs(game) if sign.span.begun] == ["Ben wins $10"]
    game.keys("return")
    assert not signs(game)


def test_a_record_counts_once_the_old_one_has_stood_for_a_while(game):
    game.sit(WIN * 2 + LOSS * RECORD_STANDS + WIN * 2)
    assert titles_shown(game, "return s a s" + " a s" * RECORD_STANDS) == []
    game.keys("g")
    game.clicks("chip-25")
    assert titles_shown(game, "return s") == [moments.RECORD.title]
    assert titles_shown(game, "a s") == []


def test_a_saved_players_record_is_the_one_to_beat(game):
    game.sit(WIN + LOSS)
    game.keys("return s a s g")
    game.sit(WIN * 2)
    assert titles_shown(game, "return s") == []
    assert titles_shown(game, "a s") == [moments.RECORD.title]


def test_reduced_motion_keeps_the_sign_and_puts_nothing_in_the_air(game):
    game.app.change_settings(reduced_motion=True)
    cards, keys = ROUNDS["won-double"]
    game.sit(cards)
    play_to_the_sign(game, keys)
    assert not any(isinstance(effect, Showering) for effect in game.stage.picture.effects)
    assert "Double win!" in [text.words for text in inspection.texts(game)]


def test_a_moment_is_spoken(game):
    cards, keys = ROUNDS["swept-split"]
    game.sit(cards)
    play_to_the_sign(game, keys)
    assert "Clean sweep!" in game.top.spoken()


def test_the_largest_moment_does_not_flash(game):
    game.sit(ROUNDS["swept-split"][0])
    game.keys("m return p s")
    game.key(pygame.K_s)
    game.until(lambda: signs(game), 0.1)
    assert inspection.flashing(inspection.film(game, 2, 30), 30) < 0.025


def before_the_dealers_card(cards, drawn, table="vegas"):
    """The view of a hand that stood, before the dealer's turn shows card number `drawn`."""
    rules = TABLES[table]
    round = Round(rules, StackedShoe(rules, map(Card.parse, cards.split())), [Seat("A", 1000, 500)])
    shown = events.DealerTurnBegan, events.HoleRevealed, events.DealerDrew
    return [event.view for event in round.play(Move.STAND) if isinstance(event, shown)][drawn]


@pytest.mark.parametrize(
    ("cards", "drawn", "decides"),
    [
        ("10S 10H 9D 7C", 0, True),
        ("10S 6H 9D 10C 5S", 0, False),
        ("10S 6H 9D 10C 5S", 1, True),
        ("10S 2H 9D 3C 4S KD", 1, False),
        ("10S 10H 4D 7C", 0, False),
    ],
    ids=["19 against 10", "a 6 shows", "dealer has 16", "dealer has 5", "14 cannot win yet"],
)
def test_whether_the_next_card_decides(cards, drawn, decides):
    assert suspense.next_card_decides(before_the_dealers_card(cards, drawn), 0) is decides


def dealers_turn(game, keys):
    """Its seconds, and whether the room went quiet."""
    game.keys(keys)
    hushes = []
    game.app.audio.hush = hushes.append
    game.key(pygame.K_s)
    start = game.app.clock.now
    game.until(lambda: not game.stage.busy, 0.05)
    return game.app.clock.now - start, hushes


def test_a_card_that_decides_a_big_bet_comes_slowly_in_a_hush(game):
    cards = "10S 6H 8D 10C 4S"
    game.sit(cards)
    small, hushes = dealers_turn(game, "return")
    assert small < 1.3 and not hushes
    game.sit(cards, names=("Ben",))
    big, hushes = dealers_turn(game, "m return")
    assert big > small + 1 and hushes == [True, False]


def test_nothing_is_big_where_there_is_no_money(game):
    game.sit("10S 6H 8D 10C 4S", Table.built_in("vegas").played_for_fun(True))
    assert not dealers_turn(game, "return")[1]


@pytest.mark.parametrize(
    ("cards", "pair", "shown"),
    [("10S 10H 9D {} 9C", ("7C", "KC"), 1), ("10S 6H 8D 10C {}", ("4S", "KS"), 2)],
    ids=["the face-down card", "a drawn card"],
)
def test_the_hush_tells_nothing_of_the_card(launch_game, cards, pair, shown):
    films = []
    for card in pair:
        game = launch_game(SMALL)
        game.sit(cards.format(card))
        game.keys("m return")
        film, table = listen(game), game.stage.picture.table
        game.key(pygame.K_s)
        game.app.store.flush().wait()
        for _ in range(5):  # The save may have come before or after the press's frame.
            game.frame()
        # Until the instant at which the card's face could be drawn.
        while len(list(filter(None, table.target.view.dealer.cards))) <= shown:
            film.append(zlib.crc32(game.pixels()))
            game.run(0.05, 20)
        films.append(list(film))
        game.settle()
        game.app.host.go_home()
        game.app.store.delete("Ann")
    assert "heartbeat" in films[0] and films[0] == films[1]


def test_the_music_rises_with_a_streak_and_with_a_big_bet(game):
    levels = []
    game.sit(WIN * 3 + LOSS * 2)
    game.app.audio.intensity = levels.append
    ends = [
        game.keys(keys) or levels[-1] for keys in ("return s", "a s", "a s", "a s", "g m return")
    ]
    assert ends == pytest.approx([0, 1 / 3, 2 / 3, 0, 0.7])


def test_the_dealers_eyes_follow_the_seat_in_play_and_a_hand_waits_on_the_shoe(game):
    game.sit("10S 10H 10D 10C 9H 9S 9D 9C 8S 8C", names=("A", "B", "C", "D"))
    dealer, bust = game.stage.picture.dealer, game.stage.layout.bust
    resting = dealer.pose(bust).right
    gazes = [game.keys(key) or dealer.pose(bust).gaze[0] for key in ("return", "s", "s", "s")]
    assert gazes == sorted(gazes) and gazes[1] < 0 < gazes[2]
    assert dealer.pose(bust).right != resting


def test_waiting_draws_nothing_but_the_blink(game):
    game.sit(WIN)
    for keys in ("", "return", "s"):
        game.keys(keys)
        game.run(5, 2)
        assert len({game.run(0.1) or game.pixels() for _ in range(50)}) <= 2


def test_a_moments_sign_is_on_the_screen_within_a_tenth_of_a_second(launch_game):
    game = launch_game(SMALL)
    game.sit("6S 6D 5H 10C 9S 2D")
    game.keys("return")
    game.key(pygame.K_d)
    game.until(lambda: signs(game), 1 / 60)
    game.run(0.1, 60)
    room = [n * game.app.canvas.scale for n in game.stage.layout.marquee]
    shown = game.app.window.surface.subsurface(room)
    gold = pygame.mask.from_threshold(shown, (241, 192, 84), (20, 35, 45, 255))
    assert gold.count() > shown.get_width() * shown.get_height() / 6
