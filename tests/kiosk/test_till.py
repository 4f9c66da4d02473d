import csv
from datetime import date, timedelta

import pytest

from blackjack_game.kiosk.paid_game import PaidGame
from blackjack_game.kiosk.takings import KEEP_DAYS, Takings
from blackjack_game.kiosk.till import Till
from blackjack_game.storage.store import Store
from tools.driver import SteppedTime

DAY = date(2030, 1, 1)


@pytest.fixture
def till(tmp_path):
    store = Store(tmp_path)
    yield Till(store, SteppedTime(DAY))
    store.close()


def begin(till, price):
    till.begin(PaidGame("table", price, price, "en"))


def test_the_books_account_for_every_credit(till):
    till.coin(3)
    till.give()
    begin(till, 2)
    till.end(refund=True)
    till.end(refund=True)
    begin(till, 3)
    till.end()
    till.end(refund=True)
    assert till.credits == till.takings.credits_owed == 1
    till.clear()
    assert till.credits == till.takings.credits_owed == 0


def test_the_export_has_a_row_a_day(till, tmp_path):
    till.coin(2)
    begin(till, 2)
    till.update(61)
    till.today = lambda: DAY + timedelta(1)
    till.update(9)
    till.end()
    till.update(100)
    till.takings.export(tmp_path / "books.csv")
    rows = csv.DictReader((tmp_path / "books.csv").read_text().splitlines())
    assert [(r["date"], r["coins"], r["games"], r["play_seconds"]) for r in rows] == [
        ("2030-01-01", "1", "1", "61"),
        ("2030-01-02", "0", "0", "9"),
    ]


def test_old_days_are_summed_so_that_the_books_stay_small_and_true():
    books = Takings({})
    for day in range(KEEP_DAYS + 30):
        books.enter(DAY + timedelta(day), coins=2)
    books = Takings(books.as_json())
    assert len(books.days) == KEEP_DAYS + 1
    assert books.oldest_first()[0][1]["coins"] == 60
    assert books.totals["coins"] == 2 * (KEEP_DAYS + 30)
