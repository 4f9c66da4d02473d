"""Credits, and the game that they paid for. Each change is stored with its entry in the books."""

import logging
from dataclasses import replace
from datetime import date
from typing import Any

from blackjack_game.kiosk.cash_box import CashBox
from blackjack_game.kiosk.paid_game import GAME, PaidGame
from blackjack_game.kiosk.reserve import Reserve
from blackjack_game.kiosk.takings import Takings, credits_gained, games_column
from blackjack_game.real_time import RealTime
from blackjack_game.storage.documents import Change
from blackjack_game.storage.store import Store
from blackjack_game.storage.writer import PendingWrite

log = logging.getLogger(__name__)

DISK_PATIENCE = 5
_STAMP_EVERY, _BOOK_TIME_EVERY = 10, 60
_FROM_THE_COIN_DOOR = "coins", "cents", "cents_used", "credits_bought", "credits_given"


class Till:
    def __init__(self, store: Store, real_time: RealTime | None = None) -> None:
        self._store, self._time = store, real_time or RealTime()
        self._reserve = Reserve(store.data_dir)
        self.playing = False
        """False while `game` waits to be resumed."""
        self._unbooked_seconds = self._unstamped_seconds = 0.0
        self._load()
        self._store_corrections()

    @property
    def credits(self) -> int:
        return self._box.credits

    @property
    def left_over(self) -> int:
        return self.takings.left_over

    @property
    def takings(self) -> Takings:
        return self._box.takings

    @property
    def game(self) -> PaidGame | None:
        return self._box.game

    def today(self) -> date:
        return self._time.today()

    def _load(self) -> None:
        self._box = CashBox.read(self._store, self.today())
        self._loaded = self.takings.totals
        self._own_save = not (self._store.fault and self._store.fault.needs_restart)
        """False if the save is another copy's, or could not be read."""
        self._books_changed = False

    def _store_corrections(self) -> None:
        self._books_changed |= self._box.mended
        if self._box.refund_due:
            self._refund(self._box.refund_due)
        if self._books_changed:
            self._write().wait(DISK_PATIENCE)

    def reload(self) -> None:
        """After the store was opened again. What was taken while it did not save is added."""
        own_save, summary = self._own_save, self._box.summary
        taken = self.takings.totals - self._loaded
        self._load()
        if own_save:
            self._box.catch_up(summary, self.today())
        else:
            self._book(**{key: taken[key] for key in _FROM_THE_COIN_DOOR})
        self._store_corrections()

    def coin(self, credits: int, cents: int = 0, cents_used: int = 0) -> None:
        self._book(coins=1, credits_bought=credits, cents=cents, cents_used=cents_used)
        self._write()

    def give(self) -> None:
        """A service credit."""
        self._book(credits_given=1)
        self._write()

    def clear(self) -> None:
        self._book(credits_cleared=self.credits, cents_used=self.left_over)
        self._write()

    def begin(self, game: PaidGame) -> None:
        """Nothing is stored yet: the charge is written with the game's first state, by `keep`."""
        assert game.price <= self.credits and not self.game
        self._box.game, self.playing = game, True
        self._book(
            games=1, seats=game.seats, credits_spent=game.price, **{games_column(game.kind): 1}
        )

    def keep(self, *also: Change, **changes: Any) -> PendingWrite:
        """Changes fields of the game in play, and notes that it is running now."""
        assert self.game
        self._box.game = replace(self.game, seen_at=self._time.now(), **changes)
        self._unstamped_seconds = 0
        return self._write(*also)

    def end(self, *also: Change, refund: bool = False) -> None:
        if game := self.game:
            self._box.game, self.playing = None, False
            self._book()
            if refund and game.price:
                self._refund(game.price)
            self._write(*also)

    def update(self, dt: float, *, paused: bool = False) -> None:
        if self.playing:
            self._unstamped_seconds += dt
            self._unbooked_seconds += 0 if paused else dt
            if self._unbooked_seconds >= _BOOK_TIME_EVERY:
                self._book()
            if self._unstamped_seconds >= _STAMP_EVERY:
                self.keep()
        self.update_reserve()

    def update_reserve(self) -> None:
        if self._own_save:
            self._reserve.write([] if self._store.saving else self._box.summary)

    def _refund(self, credits: int) -> None:
        log.info("Refunding %d credits for a game that was cut short", credits)
        self._book(credits_refunded=credits)

    def _book(self, **amounts: int) -> None:
        """The only way in which the meter changes."""
        seconds, self._unbooked_seconds = divmod(self._unbooked_seconds, 1)
        self.takings.enter(self.today(), play_seconds=int(seconds), **amounts)
        self._box.credits += credits_gained(amounts)
        self._books_changed = True

    def _write(self, *also: Change) -> PendingWrite:
        money = self._box.money_changes() if self._books_changed else ()
        self._books_changed = False
        return self._store.put_all(GAME.change(self.game), *money, *also)
