"""Errors, the watchdog, the systemd unit and the real window."""

import re
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import closing, suppress
from functools import partial
from itertools import cycle
from pathlib import Path

import pygame
import pytest

from blackjack_game.cli.main import main
from blackjack_game.kiosk.cash_box import CashBox
from blackjack_game.kiosk.watchdog import Watchdog
from blackjack_game.launch import Crashed
from blackjack_game.storage.store import Store
from tools.driver import key_events
from tools.faults import ErrorPlanter, Planted
from tools.soak import games, mishaps
from tools.soak.life import Soak

UNIT = Path(__file__).parents[2] / "packaging/debian/blackjack-kiosk.service"


class Supervisor:
    """Stands in for systemd, on a socket of the test's own."""

    def __init__(self, listener, path):
        self.listener, self.environment = listener, {"NOTIFY_SOCKET": path}

    def heard(self):
        messages = []
        with suppress(BlockingIOError):
            while True:
                messages += self.listener.recv(100).decode().split()
        return messages


@pytest.fixture
def supervisor():
    if not hasattr(socket, "AF_UNIX"):
        pytest.skip("no Unix sockets")
    # A socket's path must be shorter than tmp_path may be.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.setblocking(False)
        yield Supervisor(listener, f"{folder}/notify")


@pytest.fixture
def haunted(cabinet):
    game = cabinet(free_play=False)
    game.planter = ErrorPlanter()
    game.app.services.append(game.planter)
    return game


def fail(game, dt=0, events=()):
    game.planter.due = True
    game.app.hosted_frame(events, dt)


def test_an_error_is_logged_and_returns_to_the_attract_loop_with_every_credit(haunted, caplog):
    haunted.keys("5 5")
    fail(haunted, events=key_events(pygame.K_5))
    assert haunted.kiosk.cabinet.attracting and haunted.till.credits == 2
    assert "an error that was planted" in caplog.text
    haunted.app.hosted_frame([], 0)
    assert haunted.till.credits == haunted.till.takings.credits_owed == 3


def test_an_error_in_warming_the_art_is_recovered_from(haunted, monkeypatch, caplog):
    def warm():
        haunted.app.quit()
        raise Planted

    monkeypatch.setattr(haunted.app, "warm", warm)
    haunted.app.loop()
    assert haunted.kiosk.cabinet.attracting and "Planted" in caplog.text


def test_repeated_errors_end_it_and_rare_ones_do_not(haunted):
    for _ in range(4):
        fail(haunted, 301)
    with pytest.raises(Crashed, match="3 unexpected errors"):
        fail(haunted, 1)


def test_the_apps_own_frame_hides_no_error(haunted):
    haunted.planter.due = True
    with pytest.raises(Planted):
        haunted.frame()


def test_the_watchdog_is_fed_by_frames_alone(cabinet, supervisor):
    game = cabinet()
    game.kiosk.watchdog = Watchdog(supervisor.environment | {"WATCHDOG_USEC": "2000000"})
    assert supervisor.heard() == []
    game.app.hosted_frame([], 0)
    assert supervisor.heard() == ["READY=1", "WATCHDOG=1"]
    for _ in range(8):
        game.app.hosted_frame([], 0.25)
    assert supervisor.heard() == ["WATCHDOG=1"] * 4


def test_a_supervisor_that_stops_listening_costs_one_line_of_log(supervisor, caplog):
    watchdog = Watchdog(supervisor.environment)
    supervisor.listener.close()
    for _ in range(5):
        watchdog.feed(1)
    watchdog.close()
    assert len(caplog.records) == 1


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    def complains(unit):
        # It also checks that the programs exist, and they need not be installed here.
        (tmp_path / UNIT.name).write_text(re.sub(r"/usr/(bin|libexec)/\S+", "/bin/sh", unit))
        command = ["systemd-analyze", "verify", tmp_path / UNIT.name]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode or UNIT.name in done.stdout + done.stderr

    assert not complains(UNIT.read_text())
    assert complains(UNIT.read_text().replace("WatchdogSec", "WatchDogSec"))


def test_the_units_command_line_is_one_that_the_game_takes(monkeypatch):
    launches = []
    monkeypatch.setattr("blackjack_game.app.run", lambda launch, host: launches.append(launch) or 0)
    flags = re.search(r"^ExecStart=\S+ \S+ (.*)", UNIT.read_text(), re.MULTILINE)[1].split()
    flags[flags.index("--config") + 1] = str(UNIT.parents[2] / "examples/kiosk.toml")
    assert main(flags) == 0
    assert launches[0].kiosk and not launches[0].windowed


@pytest.mark.slow
def test_the_soak_meets_every_mishap_and_finds_a_lost_credit_and_a_leak(tmp_path):
    with closing(Soak(tmp_path / "data")) as soak:
        kinds = cycle((games.RUN, *games.PARTIES, "spanish-21", "game-21"))
        for mishap in (*mishaps.IN_ONE_PROCESS, *mishaps.RESTARTS):
            name = mishap.__name__
            for _ in soak.rig.driver.steps_until(partial(soak.rig.seen.get, name), 20):
                soak.visit(mishap, next(kinds))
        soak.take_reading(count_objects=True)
        assert soak.faults() == []
        soak.rig.kiosk.till.clear()
        assert any("credit meter" in fault for fault in soak.faults())
        soak.leak = [[] for _ in range(2000)]
        soak.take_reading(count_objects=True)
        assert "uncached" in soak.faults()[-1]


@pytest.mark.slow
def test_the_real_window_cannot_be_quit_from_the_keyboard(desktop, supervisor, tmp_path):
    (tmp_path / "kiosk.toml").write_text("free_play = false\narcade_run = false")
    desktop.env |= supervisor.environment
    desktop.play("--kiosk", "--config", tmp_path / "kiosk.toml")
    desktop.until(lambda: "READY=1" in supervisor.heard(), "the first frame")
    window, escapes = desktop.window(), "Escape alt+F4 F11 alt+Return ctrl+q ctrl+c Escape"
    desktop.keys(f"5 {escapes} Return {escapes} 5")
    desktop.xdotool("windowquit", window)
    supervisor.heard()
    for _ in range(2):
        desktop.until(supervisor.heard, "the watchdog")
    assert (desktop.window(), desktop.size()) == (window, (1280, 720))
    desktop.process.send_signal(signal.SIGTERM)
    assert desktop.process.wait(60) == 0
    assert "STOPPING=1" in supervisor.heard()
    with closing(Store(desktop.data_dir)) as store:
        box = CashBox.read(store)
    assert (box.takings.totals["games"], box.credits, box.game.kind) == (1, 1, "table")
