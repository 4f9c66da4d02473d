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
from blackjack_game.engine import TABLES
from blackjack_game.kiosk.config import Config, ConfigFile
from tools import faults
from tools.driver import Driver, SteppedTime, key_events
from tools.soak import games

CONFIG = Config(
    free_play=False,
    credits_per_coin=2,
    credits_per_seat=3,
    slot_1=0.5,
    slot_2=0.2,
    credit_price=0.3,
    key_map="cabinet",
)
_COINS, _CREDIT_CENTS = {pygame.K_5: 50, pygame.K_6: 20, pygame.K_7: 0}, 30
PLAY_STEP, IDLE_STEP, LONG_STEP = 2, 6, 300
_WATCHED_IDLE = 120
"""Seconds of each idle spell that pass in short steps: the countdown, and an attract loop."""


class Rig:
    """It keeps its count from what it did and saw, and never from the kiosk's till."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.chance = folder, Random(seed)
        self.time = SteppedTime(date(2030, 1, 1))
        self.owed = Counter[str]()
        """By the books' own columns."""
        self.seen = Counter[str]()
        self.sold, self.cut_short = Counter[str](), Counter[str]()
        """By game. Restarts are also counted by the screen that they met."""
        self.scores: dict[str, list[int]] = defaultdict(list)
        """The best ten on each board."""
        self.collected: list[int] = []
        """The cents of each collection."""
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
        if type(mode) is not ClimbMode or mode.run.setup.seed == self._scored_seed:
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
        key, cents = self.chance.choice(list(_COINS.items()))
        self.frame(1, key)
        before = self.owed["cents"]
        bought = (before + cents) // _CREDIT_CENTS - before // _CREDIT_CENTS
        self.owed.update(
            coins=1, cents=cents, credits_bought=bought if cents else CONFIG.credits_per_coin
        )

    def press(self, id: str | None, pause: float = PLAY_STEP, key: int = pygame.K_LCTRL) -> None:
        self.driver.top.focus = id
        self.frame(0, key)
        self.frame(pause)

    def buy(self, game: str) -> None:
        """It leaves the price of one more seat on the meter."""
        seats = 1 if game == games.RUN else self.chance.choice((1, 1, 2, 3, 4))
        self.price = seats * CONFIG.credits_per_seat
        while self.credits_owed < self.price + CONFIG.credits_per_seat:
            self.coin()
        if game == games.RUN:
            self.press("arcade")
        elif game in games.PARTIES:
            self._buy_match(game, seats)
        else:
            self._buy_table(game, seats)
        assert self.playing, f"nothing was sold at {self.driver.showing}: {self.driver.status}"
        self.owed.update(["games", games.books_column(game)], seats=seats, credits_spent=self.price)
        self.sold[game] += 1

    def _buy_match(self, game: str, seats: int) -> None:
        turns = {"kind": games.PARTIES.index(game), "table": len(TABLES), "rounds": 2, "timer": 1}
        self.press("party")
        for id, most in turns.items():
            for _ in range(most if id == "kind" else self.chance.randint(0, most)):
                self.press(id)
        self.press("start", key=pygame.K_0 + seats)
        assert self.driver.mode.match.setup.same_cards == (game == "same cards")

    def _buy_table(self, table: str, seats: int) -> None:
        card = f"table-{CONFIG.tables.index(table)}"
        self.press("tables")
        self.press(f"seats-{seats}")
        for _ in self.driver.steps_until(lambda: self.driver.top.widget(card), len(TABLES)):
            self.press("more")
        self.press(card)

    def collect(self) -> None:
        """The operator empties the cash box."""
        self.kiosk.operator.unlock()
        for id in ("books", "collect", "confirm", "back", "back"):
            self.press(id)
        self.collected.append(self.owed["cents"] - sum(self.collected))

    def play(self, presses: int = 2000, pause: float = PLAY_STEP, until: str = "") -> None:
        """It stops at the results, or at the screen `until`."""
        for _ in range(presses):
            if self.chance.random() < 0.01:
                self.coin()
            if self.driver.top.complaint.startswith("Stop pressing"):
                self.frame(PLAY_STEP)
            if self.driver.showing in (*games.RESULTS, until):
                return
            id, key = games.next_press(self.driver, self.chance)
            self.press(id, pause, key)
        assert presses < 2000, f"the game never ends: {self.driver.showing}, {self.driver.status}"

    def let_hand_be_scored(self) -> None:
        """`share_played` cannot see that a hand which is still being shown has ended the run."""
        for _ in range(4):
            self.frame(PLAY_STEP)

    def position(self) -> tuple[object, ...]:
        """Where the game in play stands."""
        return games.position(self.driver)

    def share_played(self) -> float:
        return games.share_played(self.driver, CONFIG.rounds)

    def expect_refund(self, due: bool) -> None:
        self.owed["credits_refunded"] += self.price * due
        self.seen["refunds"] += due
