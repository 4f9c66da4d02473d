"""A paid game under kills, restarts, errors and damage."""

import pytest

from blackjack_game import i18n
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.saves import Attempt, Board
from blackjack_game.arcade.screens.cabinet import OLD_KIOSK_RUN, CabinetRun
from blackjack_game.engine import Move
from blackjack_game.kiosk import paid_game
from blackjack_game.kiosk.walk_up import TableGame
from blackjack_game.storage.store import Store
from tests.kiosk.playing import (
    buy,
    listed,
    play_until,
    refunded,
    skip_to,
    skip_to_last_hand,
    to_decision,
)
from tests.storage.playing import untyped
from tools import faults

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_pixels")]
each_kind = pytest.mark.parametrize(("kind", "price"), [("arcade", 1), ("table", 2)])


def fail(game):
    planter = faults.ErrorPlanter()
    planter.due = True
    game.app.services.append(planter)
    game.app.hosted_frame([], 0)


@each_kind
def test_the_charge_and_the_first_state_are_one_write(cabinet, monkeypatch, kind, price):
    game, writes = cabinet(free_play=False, key_map="cabinet"), []
    game.keys("5 5")
    put_all = game.app.store.put_all
    monkeypatch.setattr(game.app.store, "put_all", lambda *c: writes.append(dict(c)) or put_all(*c))
    game.keys(str(price))
    assert f'"credits":{2 - price},' in writes[0]["kiosk.till"] and "kiosk.books" in writes[0]
    assert '"seed"' in writes[0]["kiosk.game"]


@each_kind
def test_within_five_minutes_it_resumes_however_often_it_is_killed(cabinet, restart, kind, price):
    game = buy(cabinet, kind)
    to_decision(game)
    view = game.stage.sitting.view
    for _ in range(2):
        game = restart(game, after=285)
        assert (game.showing, game.stage.view) == ("PlayerTurn", view)
    game.frame(dt=45)
    game.frame(dt=15)
    assert (game.till.playing, game.till.credits, refunded(game)) == (False, 5, 0)


def test_a_stop_keeps_the_game_in_its_language_and_at_its_own_length(cabinet):
    game = cabinet(free_play=False, rounds=1)
    game.keys("5")
    game.clicks("language-de quick-play")
    game = cabinet(free_play=False, rounds=9)
    assert (game.showing, i18n.language(), game.mode.rounds) == ("Betting", "de", 1)
    assert game.till.credits == 0


def test_the_five_minutes_start_at_the_kill_and_not_at_the_last_move(cabinet, restart):
    game = buy(cabinet, "table", walk_away_after=600)
    game.run(400, rate=0.1)
    assert restart(game, after=280).showing == "Betting"


@pytest.mark.parametrize(("rounds", "refund"), [(0, 2), (1, 2), (2, 0)])
def test_later_a_table_is_refunded_only_before_half_way(cabinet, restart, rounds, refund):
    game = buy(cabinet, "table")
    play_until(game, lambda: game.stage.sitting.rounds == rounds)
    for _ in range(2):
        game = restart(game, after=301)
        assert (game.showing, game.till.credits, refunded(game)) == (
            "KioskTitle",
            5 + refund,
            refund,
        )


@pytest.mark.parametrize(
    ("floor", "share", "lost", "refund"),
    [(0, 0, 0, 1), (2, 0.4, 1, 1), (2, 0.6, 0, 0), (4, 0.6, 0, 0), (0, 0, 2, 0)],
)
def test_later_a_run_is_refunded_only_before_half_of_its_floors_and_lives(
    cabinet, restart, floor, share, lost, refund
):
    game = buy(cabinet, "arcade")
    run = game.mode.run
    points = round(share * run.setup.target(floor))
    skip_to(game, floor=floor, floor_points=points, lives=run.lives - lost)
    game = restart(game, after=301)
    assert (game.showing, refunded(game), listed(game)) == ("KioskTitle", refund, [])


@pytest.mark.parametrize(("claimed", "refund"), [(True, 0), (False, 2)])
@pytest.mark.parametrize("set_back", [60, 50 * 365 * 86400])
def test_after_a_clock_went_back_it_is_offered_and_lapses_unclaimed(
    cabinet, restart, set_back, claimed, refund
):
    game = buy(cabinet, "table")
    game.app.store.flush().wait()
    game = restart(game, after=-set_back)
    assert game.showing == "Betting"
    game.keys("left" * claimed)
    game.frame(dt=45)
    game.frame(dt=15)
    assert (game.kiosk.cabinet.attracting, refunded(game)) == (True, refund)


@pytest.mark.parametrize("after", [3, 301])
@pytest.mark.parametrize("moment", ["last move", "FloorEnd", "Finish", "InitialsEntry"])
def test_a_finished_score_is_listed_once_whenever_it_is_killed(cabinet, restart, moment, after):
    game = buy(cabinet, "arcade")
    skip_to_last_hand(game)
    if moment == "last move":
        to_decision(game)
        game.stage.play(Move.STAND)
    else:
        to_decision(game)
        game.stage.play(Move.STAND)
        game.until(lambda: game.showing == "FloorEnd")
        play_until(game, lambda: game.showing == moment)
        assert listed(game) == ["???"]
    game = restart(game, after)
    if after < 300:
        play_until(game, lambda: game.showing == "InitialsEntry")
        game.clicks("letter-J letter-O letter-E done")
    assert (listed(game), game.till.credits) == (["JOE" if after < 300 else "???"], 5)


@each_kind
def test_an_error_resumes_the_game_and_a_second_refunds_it_once(cabinet, restart, kind, price):
    game = buy(cabinet, kind)
    to_decision(game)
    view = game.stage.view
    fail(game)
    assert (game.stage.view, refunded(game)) == (view, 0)
    fail(game)
    assert (game.kiosk.cabinet.attracting, refunded(game)) == (True, price)
    game = restart(game)
    assert (game.showing, game.till.credits) == ("KioskTitle", 5 + price)


@each_kind
@pytest.mark.parametrize("crash", ["in resume", "in a frame", "of the process"])
def test_a_crash_on_resuming_is_refunded_once(cabinet, restart, monkeypatch, kind, price, crash):
    game = buy(cabinet, kind)
    if crash == "in resume":
        for games in (CabinetRun, TableGame):
            monkeypatch.setattr(games, "resume", lambda *_: 1 / 0)
    game = restart(game, draws=crash != "of the process")
    if crash == "in a frame":
        fail(game)
    for _ in range(2):
        game = restart(game)
        assert (game.showing, refunded(game)) == ("KioskTitle", price)


def test_a_step_that_the_game_takes_by_itself_does_not_hide_a_crash_on_resuming(cabinet, restart):
    game = buy(cabinet, "arcade")
    to_decision(game)
    game.stage.play(Move.STAND)
    game = restart(game, draws=False)
    assert game.mode.run.decisions == 1
    fail(game)
    assert (game.till.playing, refunded(game)) == (False, 1)


def test_restarts_that_never_reach_a_move_come_to_an_end(cabinet, restart):
    game = buy(cabinet, "table")
    play_until(game, lambda: game.stage.sitting.rounds == 3)
    for _ in range(paid_game.MOST_RESTARTS):
        game = restart(game)
        assert game.till.playing
    game = restart(game)
    assert (game.showing, refunded(game)) == ("KioskTitle", 0)


@pytest.mark.parametrize(("key", "refund"), [("till", 0), ("books", 0), ("game", 2)])
def test_a_damaged_row_costs_no_credit_and_the_operator_is_told(cabinet, restart, key, refund):
    # An earlier game and its till are in the backup, and must not come back.
    game = buy(cabinet, "arcade")
    game = cabinet(free_play=False, key_map="cabinet")
    game.app.host.go_home()
    game.keys("5 5 2")
    folder = game.app.store.data_dir
    game = restart(game, meanwhile=lambda: faults.damage_row(folder, f"kiosk.{key}"))
    assert (game.till.credits, refunded(game), game.till.playing) == (
        5 + refund,
        refund,
        not refund,
    )
    assert game.till.takings.totals["coins"] == 8
    game.kiosk.operator.unlock()
    assert "damaged" in game.top.text


@pytest.mark.parametrize(("part", "scores"), [(Part.HAND, []), (Part.OVER, ["???"])])
def test_release_1s_interrupted_game_is_refunded_as_it_promised(
    cabinet, restart, tmp_path, part, scores
):
    store = Store(tmp_path / "data")
    store.put(untyped("kiosk.till"), {"credits": 3, "paid": 2})
    store.put(untyped("kiosk.books"), {"2026-01-05": [5, 1, 1, 60, 5, 0, 2, 0, 0]})
    store.put(OLD_KIOSK_RUN, Attempt(Run(7, part, points=900), True))
    store.close()
    game = restart(cabinet(free_play=False))
    assert (game.till.credits, refunded(game), listed(game, Board.EDITION_1)) == (5, 2, scores)
    assert game.till.takings.days["2026-01-05"]["coins"] == 5
