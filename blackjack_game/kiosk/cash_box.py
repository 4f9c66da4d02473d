"""The credits, the books and the paid game as they are stored, made to agree with each other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from blackjack_game.kiosk.paid_game import GAME, PaidGame
from blackjack_game.kiosk.reserve import Reserve
from blackjack_game.kiosk.takings import COLUMNS, Takings
from blackjack_game.storage.documents import Change, Document
from blackjack_game.storage.store import Store


@dataclass(frozen=True)
class TillState:
    credits: int
    paid: int
    """The price of the game in play. It is refunded if that game is not in the save."""
    totals: tuple[int, ...] = ()
    """Of the books, from which they are made whole if their own row is damaged."""


TILL = Document("kiosk.till", TillState, TillState(0, 0))
BOOKS = Document[dict[str, list[int]]]("kiosk.books", dict[str, list[int]], {})


@dataclass
class CashBox:
    credits: int
    takings: Takings
    game: PaidGame | None
    refund_due: int = 0
    """The price of a game that is not in the save: release 1's, or one whose row was damaged."""
    mended: bool = False
    """It differs from what is stored."""

    @classmethod
    def read(cls, store: Store, today: date | None = None) -> "CashBox":
        """It writes nothing. What the books missed is entered under `today`."""
        today = today or date.today()
        till = store.get(TILL)
        box = cls(till.credits, Takings(store.get(BOOKS)), store.get(GAME))
        box.mended = store.was_repaired(TILL) or store.was_repaired(BOOKS)
        if store.was_repaired(GAME):
            box.game, box.mended = None, True  # A backup's game may have ended since.
        if not (box.game or store.was_repaired(TILL)):
            box.refund_due = till.paid
        if store.was_repaired(BOOKS):
            box._mend_books(till, today)
        elif store.was_repaired(TILL):
            box.credits = box.takings.credits_owed
        if not (store.fault and store.fault.needs_restart):
            box.catch_up(Reserve(store.data_dir).read(), today)
        return box

    def _mend_books(self, till: TillState, today: date) -> None:
        self.takings.enter(today, **(_by_column(till.totals) - self.takings.totals))
        extra = self.credits - self.takings.credits_owed
        self.takings.enter(today, credits_given=max(extra, 0), credits_cleared=max(-extra, 0))

    @property
    def summary(self) -> list[int]:
        """For the reserve: whether a game is in play, and the totals."""
        totals = self.takings.totals
        return [int(self.game is not None), *(totals[column] for column in COLUMNS)]

    def catch_up(self, summary: Sequence[int] | None, today: date) -> None:
        """If `summary` is from later than this box, books what happened in between."""
        if not summary or not (totals := _by_column(summary[1:])) > self.takings.totals:
            return
        missed = totals - self.takings.totals
        self.takings.enter(today, **missed)
        self.credits, self.mended = self.takings.credits_owed, True
        if missed["games"] or not summary[0]:
            self.game, self.refund_due = None, 0

    def money_changes(self) -> tuple[Change, Change]:
        till = TillState(self.credits, self.game.price if self.game else 0, tuple(self.summary[1:]))
        return TILL.change(till), BOOKS.change(self.takings.as_json())


def _by_column(totals: Sequence[int]) -> Counter[str]:
    return Counter(dict(zip(COLUMNS, totals, strict=False)))
