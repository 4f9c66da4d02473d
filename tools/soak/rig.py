"""A cabinet on the test bench: its buttons, its power switch, and a count of what it owes."""

import io
import json
import logging
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import redirect_stdout
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

import pygame

from blackjack_game import lifetime
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.cli.main import parse
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.ui.input.intents import Command
from tools import faults
from tools.driver import Driver, SteppedTime, key_events

CONFIG = Config(free_play=False, credits_per_coin=2, credits_per_seat=3, key_map="cabinet")
PLAY_STEP, IDLE_STEP, LONG_STEP = 2, 6, 300
_WATCHED_IDLE = 120
"""Seconds of each idle spell that pass in short steps: the countdown, and an attract loop."""
_NEVER_PRESSED = {"menu", "leave", "end-game", "again", "hint"}


class Rig:
    """It keeps its count from what it did and saw, and never from the kiosk's till."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.chance = folder, Random(seed)
        self.time = SteppedTime(date(2030, 1, 1))
        self.owed = Counter[str]()
        """By the books' own columns."""
        self.seen = Counter[str]()
        self.scores: dict[str, list[int]] = defaultdict(list)
        """The best ten on each board."""
        self.price = 0
        """Of the game that was bought last."""
        self.planter = faults.ErrorPlanter()
        self.before_frame: Callable[[], object] = bool
        self._scored_seed: int | None = None
        self._errors: list[logging.LogRecord] = []
        self._handler = logging.Handler(logging.ERROR)
        self._handler.emit = self._errors.append  # type: ignore[assignment,method-assign]
        lifetime.log.addHandler(self._handler)
        self.start()

    def start(self) -> None:
        seed, config = self.chance.getrandbits(48), ConfigFile(CONFIG)
        self.driver = Driver(
            self.folder, (320, 240), config=config, real_time=self.time, kiosk=True, seed=seed
        )
        self.app, self.kiosk = self.driver.app, self.driver.kiosk
        self.app.services.append(self.planter)
        self.seen["starts"] += 1

    def close(self) -> None:
        lifetime.log.removeHandler(self._handler)
        self.driver.close()

    @property
    def credits_owed(self) -> int:
        owed = self.owed
        return owed["credits_bought"] + owed["credits_refunded"] - owed["credits_spent"]

    @property
    def playing(self) -> bool:
        return self.kiosk.till.playing

    def command(self, name: str) -> Any:
        """What `blackjack NAME --json` prints while the kiosk runs."""
        self.app.store.flush().wait()
        args = parse([name, "--json", "--data-dir", str(self.folder)])
        with redirect_stdout(io.StringIO()) as printed:
            args.run(args)
        return json.loads(printed.getvalue())

    def frame(self, dt: float, key: int | None = None) -> None:
        if self.playing:
            self.app.store.flush().wait()
        self.before_frame()
        self.app.hosted_frame(key_events(key) if key else [], dt)
        self.seen["frames"] += 1
        self._note_score()
        while self._errors:
            record = self._errors.pop()
            if not (record.exc_info and isinstance(record.exc_info[1], faults.Planted)):
                raise AssertionError(self._handler.format(record))
            self.seen["errors logged"] += 1

    def _note_score(self) -> None:
        mode = self.app.scenes.mode
        if not isinstance(mode, ClimbMode) or mode.run.setup.seed == self._scored_seed:
            return
        if (run := mode.run.ending) and run.score:
            self._scored_seed = run.setup.seed
            for board in ("kiosk/all-time", f"kiosk/day-{self.time.today()}"):
                self.scores[board] = sorted([*self.scores[board], run.score], reverse=True)[:10]

    def idle(self, seconds: float) -> None:
        """And then on, until the attract loop runs."""
        start = self.time.steady()
        while (gone := self.time.steady() - start) < seconds or not self.kiosk.cabinet.attracting:
            far = gone > _WATCHED_IDLE and self.kiosk.cabinet.attracting
            self.frame(max(min(LONG_STEP, seconds - gone), IDLE_STEP) if far else IDLE_STEP)
            assert gone < seconds + 600, f"stuck at {self.driver.showing}"

    def coin(self) -> None:
        self.frame(1, self.chance.choice((pygame.K_5, pygame.K_6)))
        self.owed.update(coins=1, credits_bought=CONFIG.credits_per_coin)

    def press(self, id: str, pause: float = PLAY_STEP) -> None:
        self.driver.top.focus = id
        self.frame(0, pygame.K_LCTRL)
        self.frame(pause)

    def buy(self, seats: int) -> None:
        """An Arcade Run for no seats. It leaves the price of one more game on the meter."""
        self.price = max(seats, 1) * CONFIG.credits_per_seat
        while self.credits_owed < self.price + CONFIG.credits_per_seat:
            self.coin()
        table = "tables", f"seats-{seats}", f"table-{self.chance.randrange(6)}"
        for id in table if seats else ["arcade"]:
            self.press(id)
        assert self.playing, f"nothing was sold at {self.driver.showing}: {self.driver.status}"
        self.owed.update(games=1, seats=max(seats, 1), credits_spent=self.price)

    def play(self, presses: int = 2000, pause: float = PLAY_STEP) -> None:
        """It stops at the results."""
        for _ in range(presses):
            if self.driver.showing in ("Finish", "Summary"):
                return
            if self.chance.random() < 0.01:
                self.coin()
            self.press(self._choice(), pause)

    def let_hand_be_scored(self) -> None:
        """`share_played` cannot see that a hand which is still being shown has ended the run."""
        for _ in range(4):
            self.frame(PLAY_STEP)

    def _choice(self) -> str:
        top = self.driver.top
        open = [w for w in top.widgets if w.refusal is None and w.id not in _NEVER_PRESSED]
        keen = [w for w in open if w.id == top.focus or w.command in (Command.STAND, Command.HIT)]
        pool = keen if keen and self.chance.random() < 0.8 else open
        return self.chance.choice(pool).id if pool else ""

    def position(self) -> tuple[object, ...]:
        """Where the game in play stands."""
        mode = self.driver.mode
        if not isinstance(mode, ClimbMode):
            return mode.sitting.view, mode.sitting.players
        run = mode.run
        moves = [play.move for play in run.plays]
        return run.setup.seed, run.floor, run.tries, run.hand, run.charms, run.coins, moves

    def share_played(self) -> float:
        mode = self.driver.mode
        if isinstance(mode, ClimbMode):
            run = mode.run
            floors = (run.floor + min(1, run.floor_points / run.target)) / run.setup.floors
            return 1.0 if run.ending else max(floors, 1 - run.lives / run.setup.level.lives)
        return float(mode.sitting.rounds / CONFIG.rounds if mode.sitting.lineup else 1)

    def expect_refund(self, due: bool) -> None:
        self.owed["credits_refunded"] += self.price * due
        self.seen["refunds"] += due
