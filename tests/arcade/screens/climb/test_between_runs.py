"""The lobby, the finish, and what one run leaves to the next."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from blackjack_game import i18n
from blackjack_game.arcade import codes
from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.decks import STARTING_DECKS
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.progress import UNLOCK_ORDER, Gains, Progress
from blackjack_game.arcade.saves import CLIMB, PROGRESS, Attempt, Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.arcade.screens.start import home, play
from tests.test_tours import SHAPES, only_text, unseen  # noqa: F401
from tools.driver import SteppedTime
from tools.gallery.tours.climb_meta import finish, lost, won

VETERAN = Progress(runs=6, gains=Gains(UNLOCK_ORDER[:18], ("heights", "baron"), 1))


@pytest.fixture
def launch_game(launch_game, no_pixels):
    return lambda size=(400, 240), **flags: launch_game(size, **flags)


def progress(game):
    return game.app.store.get(PROGRESS)


def ids(game):
    return [widget.id for widget in game.top.widgets]


def end_run(game):
    """Puts the run in play on its finish."""
    play(game.app, game.mode.venue, replace(game.mode.attempt, run=over(game.mode.run.setup)))
    game.frame(dt=8)
    game.settle()
    assert game.showing == "Finish"


def over(setup):
    return replace(lost(), setup=setup)


def test_a_stranger_is_offered_a_gentle_run_and_no_choices(game):
    game.clicks("arcade")
    assert ids(game) == ["new-run", "daily", "code", "back", "collection", "boards"]
    game.keys("return")
    assert (game.mode.run.setup.gentle, game.mode.run.setup.locked) == (True, UNLOCK_ORDER)
    assert game.mode.attempt.teaches


def test_go_again_asks_for_initials_once_and_uses_the_new_charms(game):
    finish(game, lost())
    game.keys("return")
    game.type("zoe")
    game.keys("return")
    setup = game.mode.run.setup
    assert (setup.gentle, setup.locked, game.mode.attempt.teaches) == (0, UNLOCK_ORDER[3:], 0)
    end_run(game)
    game.keys("return")
    assert game.mode.run.setup.locked == UNLOCK_ORDER[6:]
    assert game.mode.run.setup.seed != setup.seed
    assert [entry.initials for entry in game.mode.scores.all_time] == ["ZOE", "ZOE"]


def test_a_run_and_its_unlocks_are_one_write_and_a_restart_repeats_neither(launch_game):
    game, writes = launch_game(), []
    put_all = game.app.store.put_all
    game.app.store.put_all = lambda *all: writes.append({key for key, _ in all}) or put_all(*all)
    finish(game, lost())
    assert [CLIMB.key in keys for keys in writes if PROGRESS.key in keys] == [True]
    before, shown = progress(game), ids(game)
    game = launch_game()
    game.clicks("continue-run")
    game.mode.keep(game.mode.run)
    assert (progress(game), before.runs, ids(game)) == (before, 1, shown)
    assert "new-charm-cherries" in shown


def test_a_win_counts_at_once_and_not_again_after_the_endless_climb(game):
    game.clicks("arcade new-run")
    game.mode.keep(replace(won(game.mode.run.setup), part=Part.VERDICT))
    assert (progress(game).runs, progress(game).gains.stakes) == (1, 1)
    game.mode.keep(replace(game.mode.run, part=Part.OVER, lives=0))
    assert progress(game).runs == 1


def test_a_new_deck_or_stakes_can_be_taken_from_the_finish(game):
    finish(game, won(Progress().setup(1)))
    game.clicks("deck-court stakes-2")
    assert game.widget("again").detail == "Court Deck · Stakes 2"
    game.clicks("again done")
    assert (game.mode.run.setup.deck, game.mode.run.setup.stakes) == ("court", 1)


def test_the_lobby_remembers_the_choice_and_says_how_to_unlock_the_rest(launch_game):
    game = launch_game()
    game.app.store.put(PROGRESS, VETERAN)
    game.clicks("arcade deck-sevens stakes-2 deck-red")
    assert game.status == "To unlock it: Finish 5 runs, won or lost."
    game.clicks("stakes-3")
    assert game.status == "To unlock it: Beat the Baron at stakes 2."
    game = launch_game()
    game.clicks("arcade new-run")
    assert replace(game.mode.run.setup, seed=0) == Setup(0, "sevens", 1, locked=UNLOCK_ORDER[18:])


def test_a_code_locks_nothing_and_the_finish_says_so(game):
    finish(game, lost())
    code = game.widget("code")
    assert code.about.endswith("the same cards, but with every charm unlocked.")
    game.clicks("go-on done done arcade code")
    game.type(code.label)
    game.keys("return")
    assert game.mode.run.setup == Setup(lost().setup.seed)
    end_run(game)
    assert game.widget("code").about.startswith("Challenge a friend")


def test_daily_runs_lock_nothing_and_make_a_streak_that_ends_in_silence(launch_game):
    details = []
    for day in (7, 8, 9, 11):
        game = launch_game(real_time=SteppedTime(date(2030, 1, day)))
        game.clicks("arcade")
        details.append(game.widget("daily").tag)
        game.clicks("daily")
        assert game.mode.run.setup == codes.daily(date(2030, 1, day))
        game.mode.keep(replace(game.mode.run, last=lost().best))
        game.mode.finish(None)
    assert details == ["", "", "2 days in a row", ""]


def test_the_daily_button_goes_on_with_todays_run(game):
    game.clicks("arcade daily")
    attempt = game.mode.attempt
    game.mode.leave()
    game.clicks("arcade daily")
    assert game.mode.attempt == attempt


def test_go_again_after_a_daily_run_takes_the_players_own_deck(launch_game):
    game = launch_game(real_time=SteppedTime(day := date(2030, 1, 9)))
    assert codes.daily(day).deck != "standard"
    game.clicks("arcade daily")
    end_run(game)
    game.clicks("again done")
    assert (game.mode.run.setup.deck, game.mode.attempt.board) == ("standard", Board.RUNS)


def test_a_badge_waits_for_the_hands_points_and_takes_no_press(game):
    start = floors.begin(Setup(1))
    mode = play(game.app, home(game.app), Attempt(start, ranked=True, board=Board.RUNS))
    game.app.scenes.pop()
    mode.update, top = lambda dt: None, game.top

    def news():
        game.frame()
        return "".join(service.spoken() for service in game.app.services)

    mode.keep(replace(start, part=Part.SCORED, dealers=("vera",), coins=99))
    assert (progress(game).gains.badges, "Nest Egg" in news()) == (("rich",), False)
    mode.keep(replace(start, coins=99))
    assert "New badge: Nest Egg. Hold 25 coins." in news()
    assert game.top is top
    game.frame(dt=5)
    assert "Nest Egg" not in news()


def test_a_mistake_is_replayed_to_its_decision_and_leaves_the_finish_as_it_was(game):
    finish(game, lost())
    mode, slip = game.mode, lost().slips[1]
    attempt = mode.attempt
    game.clicks("mistakes")
    game.click("slip-1")
    game.until(lambda: game.mode.reached)
    game.run(5)
    assert game.stage.view.hand.cards == slip.verdict.cards
    assert " better than " in game.status
    game.clicks("play")
    game.until(lambda: game.widget("play").label == "Again")
    game.clicks("done back")
    assert (game.showing, game.mode, Saves(game.app.store).load()) == ("Finish", mode, attempt)


def test_the_collection_hides_what_a_locked_charm_does(game):
    game.app.store.put(PROGRESS, VETERAN)
    game.clicks("arcade collection")
    abouts = [widget.about for widget in game.top.widgets if widget.id.startswith("charm-")]
    assert sum(about.startswith("Locked") for about in abouts) == len(VETERAN.locked)
    assert game.widget(f"charm-{VETERAN.locked[3]}").about == "Locked: Finish 2 more runs."
    game.key(pygame.K_PAGEDOWN)
    assert game.widget("deck-court").about.startswith("Court Deck: No 7, 8 or 9")


def test_the_first_editions_board_is_offered_only_with_scores(game):
    game.clicks("arcade boards")
    assert ids(game) == ["back", "runs", "daily"]
    Saves(game.app.store).add(Board.EDITION_1, Entry("ANN", 28_910, 5, True, "S", "2020-01-07"))
    game.clicks("back boards edition-1")
    assert "ANN 28,910" in game.top.spoken()


def test_a_kiosk_keeps_no_progress_and_goes_on_by_itself(launch_game):
    game = launch_game(kiosk=True)
    game.keys("5 5 5 5")
    game.clicks("arcade")
    assert (game.mode.run.setup.locked, game.mode.run.setup.gentle) == ((), False)
    end_run(game)
    assert not {"again", "code"} & set(ids(game))
    game.run(21)
    assert (game.showing, progress(game)) == ("InitialsEntry", Progress())


@pytest.mark.slow
@pytest.mark.usefixtures("only_text")
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_charm_deck_and_badge_fits(language, shape, launch_game):
    """The tour meets only a few of them."""
    game = launch_game(SHAPES[shape])
    game.app.change_settings(language=language, text_size=150)

    def look_at_each():
        for id in ids(game):
            game.top.focus = id
            game.frame(dt=1)

    for unlocked in range(0, len(UNLOCK_ORDER), 3):
        game.app.store.put(PROGRESS, Progress(gains=Gains(UNLOCK_ORDER[:unlocked])))
        finish(game, lost() if unlocked else won(Setup(1)))
    for earned in range(len(BADGES)):
        gains = Gains(UNLOCK_ORDER, tuple(BADGES)[:earned], 4)
        game.app.store.put(PROGRESS, Progress(gains=gains))
        finish(game, lost())
    full = Progress(9, Gains(UNLOCK_ORDER, tuple(BADGES), 4), (), game.time.today(), 365)
    for stakes, deck in enumerate(STARTING_DECKS):
        game.app.store.put(PROGRESS, replace(full, deck=deck, stakes=stakes))
        finish(game, lost())
        game.mode.leave()
        game.clicks("arcade")
        look_at_each()
    for progress in (full, Progress()):
        game.app.store.put(PROGRESS, progress)
        game.app.scenes.refresh()
        game.clicks("collection")
        for shelf in ("charms", "decks", "badges"):
            game.clicks(shelf)
            look_at_each()
        game.clicks("back")
    assert not game.app.painter.overflows
