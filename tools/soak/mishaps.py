"""What can befall a game in play. Each one notes what the cabinet then owes, by docs/kiosk.md."""

import os
import signal
from collections.abc import Callable
from contextlib import closing
from unittest import mock

import pygame

from blackjack_game.kiosk import recovery
from blackjack_game.odds import worker
from tools import faults
from tools.soak.rig import Rig

DAY = 24 * 3600


def played_out(rig: Rig) -> None:
    rig.play()


def walked_away(rig: Rig) -> None:
    pass


def mashing(rig: Rig) -> None:
    rig.play(pause=0.7)  # With the longest gap below, it is under the 2 seconds of a pause.
    key = rig.chance.choice((pygame.K_LCTRL, pygame.K_1))
    for _ in range(50):
        rig.frame(rig.chance.uniform(0.2, 1.2), key)


def one_error(rig: Rig) -> None:
    before = rig.position()
    _plant_error(rig)
    assert (after := rig.position()) == before, f"{before} came back as {after}"
    rig.idle(recovery.WITHIN_SECONDS)


def two_errors(rig: Rig) -> None:
    rig.expect_refund(rig.share_played() < 1)
    _plant_error(rig)
    _plant_error(rig)
    assert not rig.playing
    rig.idle(recovery.WITHIN_SECONDS)


def _plant_error(rig: Rig) -> None:
    rig.planter.due = True
    rig.seen["errors planted"] += 1
    rig.frame(0)


def full_disk(rig: Rig) -> None:
    with faults.full_disk(rig.app.store):
        _finish_and_find_out_of_order(rig)


def _finish_and_find_out_of_order(rig: Rig) -> None:
    rig.play()
    rig.driver.until(lambda: rig.driver.showing == "OutOfOrder", 6)
    rig.coin()
    rig.frame(3, pygame.K_1)
    assert rig.driver.showing == "OutOfOrder"


def stopped_worker(rig: Rig) -> None:
    """With a real worker, whose silence is allowed to last only a second."""
    with (
        closing(worker.Calculator()) as real,
        mock.patch.object(rig.app, "calculator", real),
        mock.patch.object(rig, "before_frame", lambda: real.submit(int).result()),
    ):
        stopped = real.submit(os.getpid).result()
        os.kill(stopped, rig.chance.choice((signal.SIGSTOP, signal.SIGKILL)))
        with mock.patch.object(worker, "SILENCE", 1):
            rig.frame(0)
        rig.play(12)
        assert real.pid != stopped and getattr(rig.app.scenes.mode, "ranked", True)
        rig.idle(0)


def date_jump(rig: Rig) -> None:
    jump = rig.chance.choice((-DAY, DAY))
    rig.time.offset += jump
    rig.play()
    rig.idle(0)
    rig.time.offset -= jump


def short_kill(rig: Rig) -> None:
    _comes_back(rig, faults.kill)


def short_stop(rig: Rig) -> None:
    _comes_back(rig, type(rig.driver).close)


def _comes_back(rig: Rig, end: Callable[..., None]) -> None:
    before = rig.position()
    end(rig.driver)
    rig.time.skip(rig.chance.uniform(3, 280))
    rig.start()
    assert (after := rig.position()) == before, f"{before} came back as {after}"
    rig.frame(0)
    rig.play(20)


def long_kill(rig: Rig) -> None:
    rig.expect_refund(rig.share_played() < 0.5)
    faults.kill(rig.driver)
    rig.time.skip(rig.chance.uniform(301, 3600))
    rig.start()
    assert not rig.playing


def unset_clock(rig: Rig) -> None:
    """Nobody comes back to the game."""
    rig.expect_refund(rig.share_played() < 0.5)
    faults.kill(rig.driver)
    offset, rig.time.offset = rig.time.offset, DAY - rig.time.steady()
    rig.start()
    assert rig.playing
    rig.idle(0)
    rig.time.offset = offset


def error_on_resuming(rig: Rig) -> None:
    rig.expect_refund(rig.share_played() < 1)
    faults.kill(rig.driver)
    rig.start()
    _plant_error(rig)
    assert not rig.playing
    rig.idle(recovery.WITHIN_SECONDS)


def death_on_resuming(rig: Rig) -> None:
    rig.expect_refund(rig.share_played() < 1)
    for _death in range(3):
        faults.kill(rig.driver)
        rig.start()
    assert not rig.playing


def kill_on_a_full_disk(rig: Rig) -> None:
    rig.app.store.flush().wait()
    with faults.no_room():
        rig.app.store.check_disk().wait()
        # Before the lists lose a score that they cannot store, the player leaves.
        rig.driver.until(lambda: rig.driver.showing == "OutOfOrder", 6)
        rig.coin()
        rig.frame(0)
        faults.kill(rig.driver)
        rig.start()
        rig.coin()
    rig.app.store.check_disk().wait()


def damaged_row(rig: Rig) -> None:
    keys = "kiosk.till", "kiosk.books", "kiosk.game"
    key = keys[rig.seen["damaged_row"] % len(keys)]
    rig.expect_refund(key == "kiosk.game")
    faults.kill(rig.driver)
    faults.damage_row(rig.folder, key)
    rig.start()
    notices = rig.kiosk.cabinet.notices
    assert notices.unread and rig.playing == (key != "kiosk.game")
    for text in notices.unread:
        notices.mark_read(text)


IN_ONE_PROCESS = (one_error, two_errors, full_disk, mashing, date_jump, stopped_worker)
RESTARTS = (
    *(short_kill, long_kill, short_stop, damaged_row, unset_clock),
    *(error_on_resuming, death_on_resuming, kill_on_a_full_disk),
)
