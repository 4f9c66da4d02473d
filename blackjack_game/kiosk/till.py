"""Credits, and the game that they paid for. Each change is stored with its entry in the books."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from blackjack_game.kiosk.takings import Takings
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store

log = logging.getLogger(__name__)

_BOOK_TIME_EVERY = 60


@dataclass(frozen=True)
class TillState:
    credits: int
    paid: int


TILL = Document("kiosk.till", TillState, TillState(0, 0))
BOOKS = Document[dict[str, list[int]]]("kiosk.books", dict[str, list[int]], {})


class Till:
    def __init__(self, store: Store, today: Callable[[], date] = date.today) -> None:
        self.today = today
        self._store = store
        self.takings = Takings(store.get(BOOKS))
        saved = store.get(TILL)
        self.credits = saved.credits
        self.playing = False
        self._paid = saved.paid
        """The price of the game in play. Not zero at start-up if the last game was interrupted."""
        self._unbooked_seconds = 0.0
        if store.was_repaired(TILL) or store.was_repaired(BOOKS):
            self._reconcile()
        self.refund()

    def _reconcile(self) -> None:
        """The credits and the books each give the other back, if only one of them was damaged."""
        extra = self.credits - self.takings.credits_owed
        if extra and self._store.was_repaired(BOOKS):
            self._enter(credits_given=max(extra, 0), credits_cleared=max(-extra, 0))
        elif extra:
            self.credits, self._paid = self.takings.credits_owed, 0
            self._enter()

    def coin(self, worth: int) -> None:
        self.credits += worth
        self._enter(coins=1, credits_bought=worth)

    def give(self) -> None:
        """A service credit."""
        self.credits += 1
        self._enter(credits_given=1)

    def clear(self) -> None:
        cleared, self.credits = self.credits, 0
        self._enter(credits_cleared=cleared)

    def begin(self, seats: int, price: int) -> bool:
        """False, and no change, if the credits do not cover `price`."""
        if price > self.credits:
            return False
        self.credits -= price
        self.playing, self._paid = True, price
        self._enter(games=1, seats=seats, credits_spent=price)
        return True

    def play_for(self, seconds: float) -> None:
        if self.playing:
            self._unbooked_seconds += seconds
            if self._unbooked_seconds >= _BOOK_TIME_EVERY:
                self._enter()

    def end(self) -> None:
        if self.playing:
            self.playing, self._paid = False, 0
            self._enter()

    def refund(self) -> None:
        """Ends a game that was cut short through no fault of its players."""
        if paid := self._paid:
            log.info("Refunding %d credits for a game that was cut short", paid)
            self.credits += paid
            self.playing, self._paid = False, 0
            self._enter(credits_refunded=paid)
        self.end()

    def _enter(self, **amounts: int) -> None:
        seconds, self._unbooked_seconds = divmod(self._unbooked_seconds, 1)
        self.takings.enter(self.today(), play_seconds=int(seconds), **amounts)
        till = TillState(self.credits, self._paid)
        self._store.put_all(TILL.change(till), BOOKS.change(self.takings.as_json()))
