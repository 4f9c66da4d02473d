from dataclasses import replace

import pygame
import pytest

from blackjack_game import i18n
from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.climb import hands, sums
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part, Trick
from blackjack_game.arcade.saves import Saves
from blackjack_game.arcade.screens import medals
from blackjack_game.arcade.screens.climb import notices
from blackjack_game.arcade.screens.climb.display import RunDisplay
from blackjack_game.arcade.screens.climb.mistakes import Mistakes
from blackjack_game.arcade.screens.climb.places import places
from blackjack_game.arcade.screens.start import resume_run
from blackjack_game.arcade.slips import run_around
from blackjack_game.engine import Move
from blackjack_game.i18n import number
from blackjack_game.menus.accessibility import TEXT_SIZES
from tools.gallery.tours.climb_table import dealt, sit

FOURTEEN_THEN_SEVEN = "10 ? 4 ? 7"
FAR_TO_GO = {"floor": 5, "dealers": ("duke",) * 6, "floor_points": 0, "combo": 10}


@pytest.fixture
def game(launch_game, no_pixels):
    return launch_game((400, 240))


@pytest.fixture
def sounds(game, monkeypatch):
    played = []
    monkeypatch.setattr(
        game.app.audio, "play", lambda name, pan=0, step=0: played.append((name, step))
    )
    return played


def said(game):
    return next(each for each in game.stage.plugins if isinstance(each, RunDisplay)).spoken()


def until_scored(game):
    game.until(lambda: game.mode.run.part is Part.SCORED, 0.05)
    return game.mode.run


def ranks(game):
    return [card.value for card in game.stage.view.seats[0].hands[0].cards]


def test_a_button_shows_what_its_win_then_scores(game):
    sit(game, dealt(FOURTEEN_THEN_SEVEN, tricks=(Trick.SPYGLASS,)))
    game.clicks("trick-0")
    promised = game.widget("double").detail
    game.click("double")
    run = until_scored(game)
    assert run.last.points > 0
    assert promised == f"Win {number(run.last.points)}"


def test_the_cards_that_would_fire_a_charm_are_given_with_their_chance(game):
    sit(game, dealt("10 9 4", ("summit",)))
    assert "Summit: 7, 8%." in said(game)  # Four sevens among 49 cards.


def test_points_are_counted_in_order_with_rising_pitch(game, sounds):
    sit(game, dealt(FOURTEEN_THEN_SEVEN, ("horseshoe", "tricycle", "summit")))
    game.click("double")
    run = until_scored(game)
    terms = list(sums.terms(run.last, game.stage.view.seats[0].hands))
    assert round(terms[-1].points * terms[-1].times * run.last.combo) == run.last.points
    game.until(lambda: not game.stage.busy, 0.05)
    counted = [each for each in sounds if each[0].startswith(("point", "charm"))]
    assert counted == [("point", 0), ("charm-ranks", 1), ("charm-long", 2), ("charm-totals", 3)]


@pytest.mark.parametrize(("presses", "most_seconds"), [(0, 6), (1, 0.6)])
def test_the_next_hand_comes_by_itself_and_a_press_only_hurries_it(game, presses, most_seconds):
    sit(game, dealt(FOURTEEN_THEN_SEVEN, ("crown", "tricycle"), **FAR_TO_GO))
    game.click("hit")
    before = until_scored(game)
    for _ in range(presses):
        game.key(pygame.K_h)
    game.until(lambda: game.mode.run.hand == before.hand + 1, 0.05, round(most_seconds / 0.05))
    assert game.mode.run.plays == ()
    assert game.mode.run.floor_points == before.last.points


@pytest.mark.parametrize("setting", [True, False])
def test_an_obvious_stand_plays_itself_unless_that_is_switched_off(game, setting):
    game.app.change_settings(obvious_stands=setting)
    sit(game, dealt("10 9 9", ("crown",), **FAR_TO_GO))
    assert [(play.move, play.asked) for play in game.mode.run.plays] == [
        (Move.STAND, False)
    ] * setting


@pytest.mark.parametrize(("floor", "unasked"), [(0, 0), (1, 1)])
def test_the_first_floor_of_a_first_run_asks_for_every_move(game, floor, unasked):
    first = {"setup": Setup(0, gentle=True), "dealers": ("vera",) * (floor + 1)}
    sit(game, dealt("10 9 9", (), floor=floor, floor_points=0, combo=10, **first))
    assert len(game.mode.run.plays) == unasked


def test_a_hard_17_that_the_build_would_hit_is_asked(game):
    sit(game, dealt("10 9 7", ("tricycle", "accordion", "parachute"), **FAR_TO_GO))
    game.run(3)
    assert game.mode.run.plays == ()
    assert game.mode.answer.advice.best is not Move.STAND


def test_a_right_move_off_the_chart_names_its_charm(game):
    sit(game, dealt("10 4 3", ("tricycle",), **FAR_TO_GO))
    game.click(game.mode.answer.advice.best.value)
    game.run(0.2)
    assert "Off the chart. Tricycle makes" in said(game)
    assert "The usual move is Stand." in said(game)


@pytest.mark.parametrize(
    ("lessons", "title", "combo"), [((), "A free lesson", 30), (("tricycle",), "Mistake", 20)]
)
def test_only_a_charms_first_surprise_is_free(game, lessons, title, combo):
    sit(game, dealt("10 4 3", ("tricycle",), **FAR_TO_GO | {"combo": 30, "lessons": lessons}))
    game.click("stand")
    game.run(0.2)
    assert said(game).startswith(f"{title}. 13 against 4. Tricycle makes")
    assert game.mode.run.live_combo == combo


def test_the_surest_way_to_the_target_is_no_mistake(game):
    run = dealt("6 6 5", ("dynamite",))
    for points, right in ((0, False), (run.target - 1, True)):
        sit(game, replace(run, floor_points=points))
        assert game.mode.answer.advice.verdict(Move.HIT).right is right


def test_a_swap_changes_the_last_card_and_survives_a_kill(game):
    sit(game, dealt("10 9 6 ? 3", tricks=(Trick.SWAP,)))
    game.clicks("trick-0")
    assert ranks(game) == [10, 3]
    assert game.stage.view == game.mode.sitting.view
    assert sum(game.stage.view.unseen) == 52 - 4
    resume_run(game.app)
    assert ranks(game) == [10, 3]
    assert game.mode.run.tricks == ()


def test_a_swap_into_blackjack_is_paid_as_one(game):
    sit(game, dealt("10 9 6 ? 1", ("anchor",), tricks=(Trick.SWAP,), **FAR_TO_GO))
    game.click("trick-0")
    assert until_scored(game).last.points == 25 + CHARMS["anchor"].add


def test_the_keyhole_shows_the_face_down_card_but_does_not_turn_it(game):
    sit(game, dealt("10 9 6 4", tricks=(Trick.KEYHOLE,)))
    assert "Face down" not in said(game)
    game.click("trick-0")
    game.run(0.2)  # It is shown once its use has been stored.
    assert "Face down: 4." in said(game)
    assert game.stage.view.dealer.cards[1] is None


def test_spare_chips_allow_a_double_on_the_last_chip(game):
    sit(game, dealt("6 6 5", chips=1, tricks=(Trick.SPARE_CHIPS,)))
    assert game.widget("double").refusal
    game.clicks("trick-0")
    assert game.widget("double").refusal is None
    assert hands.chips_left(game.mode.run, game.stage.view) == hands.SPARE_CHIPS


@pytest.mark.parametrize(
    ("ranks", "chips", "trick", "before", "after"),
    [
        ("5 6 10 ? 6", 3, Trick.SWAP, Move.STAND, Move.DOUBLE),
        ("6 6 5", 1, Trick.SPARE_CHIPS, Move.HIT, Move.DOUBLE),
    ],
)
def test_a_trick_that_changes_the_hand_has_it_graded_anew(game, ranks, chips, trick, before, after):
    sit(game, dealt(ranks, (), chips=chips, tricks=(trick,), **FAR_TO_GO))
    assert game.mode.answer.advice.best is before
    game.clicks("trick-0")
    game.click(before)
    game.until(lambda: game.mode.run.plays[0].verdict, 0.05)
    assert (game.mode.run.plays[0].verdict.best, game.mode.run.plays[0].mistake) == (after, True)


def test_a_badge_waits_while_another_screen_covers_the_table(game):
    sit(game, dealt("10 9 4"))
    medals.dismiss(game.app)
    medals.announce(game.app, ["baron"])
    news = game.app.services[-1]
    game.run(0.3)
    said = news.spoken()
    game.clicks("deck")
    assert not news.spoken()
    game.run(10, 1)
    game.key(pygame.K_ESCAPE)
    assert said and news.spoken() == said


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_badge_fits_its_sign(game, language):
    game.app.change_settings(language=language, text_size=TEXT_SIZES[-1])
    sit(game, dealt("10 9 4"))
    medals.dismiss(game.app)
    medals.announce(game.app, BADGES)
    news, said = game.app.services[-1], set()
    for _ in game.steps_until(lambda: len(said - {""}) == len(BADGES), 60):
        game.frame(dt=2)
        said.add(news.spoken())
    assert not game.app.painter.overflows


def test_a_mistakes_replay_shows_its_tricks_and_counts_its_points(game, sounds):
    sit(game, dealt("10 6 6 10 5", ("crown",), tricks=(Trick.KEYHOLE, Trick.MATCH), **FAR_TO_GO))
    game.clicks("trick-0 trick-0")
    game.click("hit")
    run = until_scored(game)
    game.app.scenes.push(Mistakes(game.app, run))
    game.click("slip-0")
    game.until(lambda: game.mode.reached)
    assert game.mode.spoken().startswith("Keyhole. Match. Face down: ")
    assert run_around(run, run.slips[0])[1].chips == run.chips
    for _time in range(2):
        sounds.clear()
        game.click("play")
        for _ in game.steps_until(lambda: game.widget("play").label == "Again"):
            game.frame(dt=0.2)
            if game.stage.director.held:
                game.click("play")
        assert run.last.points and game.mode.spoken() == number(run.last.points, signed=True)
        assert [name for name, _step in sounds].count("point") == 1


def test_a_whisper_names_the_best_move(game):
    sit(game, dealt("6 6 5", ("crown",), tricks=(Trick.WHISPER,)))
    game.keys("t")
    assert "The best move: Double" in said(game)
    assert Saves(game.app.store).load().run.tricks == ()


def test_the_baron_announces_each_new_twist(game):
    run = dealt(FOURTEEN_THEN_SEVEN, ("crown",), floor=6, dealers=("baron",) * 7, combo=10)
    sit(game, replace(run, floor_points=run.target // 3 - 1))
    assert game.mode.run.twist == "one-chip-tax"
    game.click("hit")
    game.until(lambda: game.mode.run.hand > run.hand, 0.05)
    game.frame()
    assert game.mode.run.twist == "ten-tax"
    assert said(game).startswith("Taxes tens.")


@pytest.mark.parametrize("teaches", [True, False])
def test_a_first_run_teaches_one_idea_a_hand(game, teaches):
    for asked, (title, _text) in enumerate(notices.LESSONS[:2]):
        sit(game, dealt("10 9 4", hands_asked=asked), teaches=teaches)
        assert said(game).startswith(title) is teaches


def test_a_lesson_is_read_aloud_only_at_a_hands_first_decision(game):
    sit(game, dealt("5 9 4 10 3"), teaches=True)
    assert said(game).startswith(notices.LESSONS[0][0])
    game.click("hit")
    game.until(lambda: game.mode.answer)
    assert game.stage.view.hand.total == 12 and notices.LESSONS[0][0] not in said(game)


@pytest.mark.parametrize("size", [(480, 270), (432, 270), (400, 300), (630, 270)])
def test_a_notice_covers_neither_the_dealers_face_nor_a_display(launch_game, no_pixels, size):
    sit(game := launch_game(size), dealt("10 9 4"))
    bust, at = game.stage.layout.bust, places(game.stage.layout)
    assert at.notice.y > bust.centre[1]
    assert at.board.right < at.notice.x and at.notice.right < at.charms[0].x
