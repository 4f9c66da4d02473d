"""No cards are ranked twice, and no time is free."""

from contextlib import closing
from datetime import date

import pytest

from blackjack_game.arcade import codes
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.edition1.score import CLOCK_SECONDS
from blackjack_game.arcade.saves import Attempt, Saves
from blackjack_game.storage.store import Store
from tools import faults


@pytest.fixture
def second_copy(launch_game, tmp_path):
    with closing(Store(tmp_path / "data")) as first_copy:
        Saves(first_copy).begin(Attempt(Run(7), True))
        first_copy.flush().wait()
        yield launch_game()


@pytest.mark.parametrize("way", ["continue-run", "arcade resume", "arcade daily"])
def test_a_second_copy_previews_no_ranked_cards(second_copy, way):
    game = second_copy
    game.until(lambda: game.showing == "Dialog")
    game.clicks(f"ok {way}")
    assert (game.top.title, game.app.scenes.mode) == ("These cards must wait", None)


def test_a_second_copy_refuses_a_code_and_keeps_its_own_cards_secret(second_copy):
    game = second_copy
    game.until(lambda: game.showing == "Dialog")
    game.clicks("ok arcade code")
    game.type(codes.write(Code(1, 8)))
    game.keys("return")
    game.clicks("ok new-run")
    assert (game.mode.ranked, game.mode.shows_code) == (False, False)
    assert game.mode.run.setup.seed not in {codes.fresh(seed).seed for seed in range(1, 9)}
    assert game.status.startswith("This run is not ranked.")


def test_the_daily_run_is_still_ranked_after_a_refusal(game):
    with faults.full_disk(game.app.store):
        game.frame()
        game.clicks("ok arcade daily ok")
    game.frame()
    game.clicks("ok daily" if game.showing == "Dialog" else "daily")
    assert (game.mode.run.setup, game.mode.ranked) == (codes.daily(date.today()), True)


def test_a_ranked_run_shows_no_card_that_it_cannot_save(game, deal, monkeypatch):
    monkeypatch.setattr(game.app.host, "report", lambda notice: None)
    arcade, before = deal(), game.stage.view
    with faults.full_disk(game.app.store):
        game.click("hit")
        game.run(5, rate=2)
        assert (game.stage.view.unseen, arcade.run.mistakes) == (before.unseen, [])
        assert game.status == "This ranked run waits until the game can save again."
    game.run(5, rate=2)
    assert game.stage.view.unseen != before.unseen and arcade.ranked


def stop_the_process(game, seconds):
    game.time.skip(seconds)


def sleep_the_machine(game, seconds):
    game.time.offset += seconds


def set_the_date_back(game, seconds):
    game.time.offset -= 86400
    game.time.skip(seconds)


def open_the_menu(game, seconds):
    game.app.host.pause(game.mode)
    game.frame(dt=seconds)
    game.app.scenes.pop()


@pytest.mark.parametrize("while_dealing", [False, True])
@pytest.mark.parametrize(
    "pause", [stop_the_process, sleep_the_machine, set_the_date_back, open_the_menu]
)
def test_every_pause_counts_as_time(game, deal, pause, while_dealing):
    arcade = deal()
    assert arcade.seconds == CLOCK_SECONDS
    if while_dealing:
        game.clicks("stand")
        game.until(lambda: arcade.run.last)
        arcade.next_round()
        game.until(lambda: game.showing == "Deal", 0.05)
    pause(game, 4)
    game.until(lambda: arcade.seconds is not None, 0.1)
    assert arcade.seconds == CLOCK_SECONDS - 4
