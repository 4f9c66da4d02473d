import shutil
from concurrent.futures import Future

import pytest

from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Part, Run
from tools.gallery.tours.arcade import jump


@pytest.fixture
def killed(game, launch_game, tmp_path):
    """Starts again from the files as they are now, with nothing that a quit would write."""

    def killed():
        data, copy = tmp_path / "data", tmp_path / "copy"
        game.app.store.flush().wait()
        shutil.copytree(data, copy, ignore=shutil.ignore_patterns("backups", "lock", "*.log"))
        game.close()
        game.close = lambda: None
        shutil.rmtree(data)
        copy.rename(data)
        resumed = launch_game()
        resumed.clicks("arcade resume")
        return resumed

    return killed


def test_a_decision_comes_back_with_the_same_cards_and_no_time_on_its_clock(game, deal, killed):
    before = deal().run, game.stage.view
    game = killed()
    assert (game.mode.run, game.stage.view) == before
    assert (game.showing, game.mode.seconds, game.mode.ranked) == (
        "PlayerTurn",
        0,
        True,
    )


@pytest.mark.parametrize("seconds", [0, 0.2, 8])
def test_a_kill_dodges_neither_a_mistake_nor_a_loss_and_counts_each_once(
    game, deal, killed, seconds
):
    deal()
    game.click("double")
    game.run(seconds, rate=5)
    run = killed().mode.run
    assert (run.part, run.points, run.combo) == (Part.SCORED, 300, 1)
    assert (run.right, run.decisions) == (0, 1)


def test_a_move_that_was_not_yet_graded_is_graded_on_return(game, deal, killed, monkeypatch):
    monkeypatch.setattr(game.app.calculator, "submit", lambda *_, **__: Future())
    arcade = deal()
    game.clicks("double")
    assert not arcade.run.graded
    assert killed().mode.run.combo == 1


def test_no_grade_is_shown_until_its_move_is_stored(game, deal, monkeypatch):
    arcade, slow_disk = deal(), Future()
    monkeypatch.setattr(arcade.saves, "keep", lambda *_: slow_disk)
    game.click("double")
    game.run(0.3)
    assert not arcade.run.mistakes
    slow_disk.set_result(True)
    game.frame()
    assert arcade.run.mistakes


def test_a_spent_hint_stays_spent_and_shown(game, deal, killed):
    deal(perks=(Perk.HINTS,), hints=3)
    game.clicks("hint")
    arcade = killed().mode
    assert (arcade.run.hints, arcade.hint) == (2, "stand")


@pytest.mark.parametrize(
    ("part", "screen"),
    [(Part.VERDICT, "FloorVerdict"), (Part.PERKS, "PerkChoice"), (Part.OVER, "FinalScore")],
)
def test_a_quit_between_floors_comes_back_to_the_same_screen(game, launch_game, part, screen):
    run = Run(7, part, met=(False,), lives=2)
    jump(game, run)
    game.mode.keep(run)
    game = launch_game()
    assert game.status == "Your run is waiting"
    game.keys("return")
    assert (game.showing, game.mode.run) == (screen, run)


def test_a_waiting_run_is_not_abandoned_without_asking(game, deal):
    run = deal().run
    game.mode.leave()
    game.clicks("arcade new-run keep resume")
    assert game.mode.run == run
    game.mode.leave()
    game.clicks("arcade new-run abandon")
    assert game.mode.run.setup.seed != run.seed
