"""Frame times: scripted rounds through the real frame loop, beside a baseline."""

import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import pygame

from blackjack_game.arcade.climb import shop
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.screens.start import start_coded
from blackjack_game.engine import Move, View
from blackjack_game.engine.cards import DECK
from blackjack_game.odds.worker import Calculator
from blackjack_game.scenes.mode import Mode
from blackjack_game.sitting.log import Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.ui import svg
from blackjack_game.ui.input.bursts import PAUSE
from blackjack_game.ui.window import Window
from tools.driver import Driver, key_events

Script = Iterator[list[pygame.event.Event]]
"""The events of each frame."""

FOUR = ("Ann", "Ben", "Zoë", "Олег")
_STEP = 1 / 60
_THINKING_FRAMES = round(PAUSE / _STEP) + 3
"""A press that came sooner would be taken as part of a burst, and ignored."""
_KEYS = {
    Move.HIT: pygame.K_h,
    Move.STAND: pygame.K_s,
    Move.DOUBLE: pygame.K_d,
    Move.SPLIT: pygame.K_p,
    Move.DECLINE: pygame.K_n,
}


class Baseline:
    """A full-screen background copy, 20 cached cards and a flip."""

    def __init__(self, window: Window) -> None:
        self._window, screen = window, window.surface
        self.times: list[float] = []
        self._background = screen.copy()
        w, h = screen.get_size()
        size = round(h * 0.2 * 5 / 7), round(h * 0.2)
        self._cards = [
            (svg.load(f"cards/{card}", size), (n % 10 * w // 10, h // 4 + n // 10 * h // 3))
            for n, card in enumerate(DECK[:20])
        ]

    def measure(self) -> None:
        screen = self._window.surface
        kept = screen.copy()
        for _ in range(30):
            start = time.thread_time()
            screen.blit(self._background, (0, 0))
            screen.blits(self._cards, False)
            self._window.show([screen.get_rect()])
            self.times.append(time.thread_time() - start)
        screen.blit(kept, (0, 0))


def plain_move(view: View) -> Move:
    """A simple way to play that still splits and doubles."""
    total = view.hand.total if view.hand else 0
    wishes = [Move.DECLINE, *[Move.SPLIT] * (total < 20), *[Move.DOUBLE] * (total in (10, 11))]
    wishes += [Move.HIT] * (total < 16) + [Move.STAND]
    return next(move for move in wishes if move in view.moves)


def next_key(driver: Driver) -> int:
    view = driver.stage.view
    return (
        _KEYS[plain_move(view)] if view.moves and not driver.app.scenes.stack else pygame.K_RETURN
    )


def seated(
    folder: str, size: tuple[int, int], settings: Mapping[str, Any], mute: bool = True
) -> Driver:
    table = Table.built_in("vegas")
    driver = Driver(Path(folder), size, Calculator(), table=table, players=FOUR, seed=21, mute=mute)
    driver.app.change_settings(**settings)
    return driver


def _think_and_press(driver: Driver) -> Script:
    while driver.stage.busy and not driver.app.scenes.stack:
        yield []
    yield from [[]] * _THINKING_FRAMES
    yield key_events(next_key(driver))


def play_rounds(driver: Driver, rounds: int) -> Script:
    while driver.stage.sitting.rounds < rounds:
        yield from _think_and_press(driver)
    while driver.stage.busy:
        yield []


def run_key(driver: Driver) -> int | None:
    """For a run that is played well, and buys the first charm that it can in each shop."""
    run, top = driver.mode.run, driver.top
    if not driver.app.scenes.stack:
        answer = driver.mode.answer
        return _KEYS[answer.advice.best] if answer else None
    if run.part is Part.SHOP:
        wares = (
            n for n, ware in enumerate(run.wares) if ware.charm and not shop.refusal(run, ware)
        )
        top.focus = next((f"ware-{place}" for place in wares), "go-on")
    return None if top.busy else pygame.K_RETURN


def _run(driver: Driver) -> Script:
    while driver.mode.run.part is not Part.OVER:
        yield from [[]] * _THINKING_FRAMES
        if key := run_key(driver):
            yield key_events(key)


def _rooms(driver: Driver) -> Script:
    """Each room replaces the last with no warning, so none has been painted ahead."""
    for name in ("downtown", "riviera", "five-card", "vegas"):
        log = Log(Table.built_in(name), 21, tuple(map(Player, FOUR)))
        driver.app.scenes.play(Mode(driver.app, Sitting(log)))
        yield from [[]] * 90


def table_frames(size: tuple[int, int], rounds: int, settings: Mapping[str, Any]) -> str:
    with tempfile.TemporaryDirectory() as folder, closing(seated(folder, size, settings)) as driver:
        return _measure(driver, play_rounds(driver, rounds))


def room_frames(size: tuple[int, int]) -> str:
    with tempfile.TemporaryDirectory() as folder, closing(seated(folder, size, {})) as driver:
        return _measure(driver, _rooms(driver))


def arcade_frames(size: tuple[int, int]) -> str:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), size, Calculator())) as driver,
    ):
        start_coded(driver.app, Code.of(Setup(7)))
        return _measure(driver, _run(driver))


def _measure(driver: Driver, script: Script) -> str:
    app, baseline = driver.app, Baseline(driver.app.window)
    # The time that someone takes over the first bet, in which the real loop warms the art.
    driver.run(0.5)
    for _ in range(200):
        app.warm()
    time.sleep(1.5 * app.canvas.size[1] / 1080)
    times, unanswered, presses = [], 0, 0
    for count, events in enumerate(script):
        before = events and driver.pixels()
        start = time.thread_time()
        # No time passes in a press's frame, so whatever changes there is its answer.
        moving = app.frame(events, 0 if events else _STEP)
        painting_ahead = app.warm() and app.scenes.changing.over
        if moving or events or painting_ahead:
            times.append(time.thread_time() - start)
        presses += bool(events)
        unanswered += bool(events) and driver.pixels() == before
        # The real loop rests between frames, and the saves and the coach work meanwhile.
        time.sleep(0.002)
        if count % 400 == 0:
            baseline.measure()
    base, median = statistics.median(baseline.times), statistics.median(times)
    slow = statistics.quantiles(times, n=100)[98]
    return (
        f"baseline {base * 1e3:.2f} ms; median {median * 1e3:.2f} ms = {median / base:.2f} x "
        f"(target 1.5); 99th percentile {slow * 1e3:.2f} ms = {slow / base:.1f} x (target 6); "
        f"worst {max(times) * 1e3:.0f} ms = {max(times) / base:.0f} x (target 20); "
        f"{len(times)} frames; "
        f"{presses - unanswered} of {presses} presses answered in their own frame"
    )
