"""Slots with values, prices in money, and emptying the cash box."""

import json

import pytest

from blackjack_game.cli.main import main
from blackjack_game.kiosk import periods
from blackjack_game.kiosk.config import Config
from blackjack_game.kiosk.tariff import Tariff
from tools import faults

pytestmark = pytest.mark.usefixtures("no_pixels")
EUROS = {"free_play": False, "currency": "€", "slot_1": 0.2, "slot_2": 0.5, "slot_3": 2}


@pytest.mark.parametrize(
    ("settings", "bought", "seat"),
    [
        ({"credits_per_coin": 2}, [2, 2, 2, 2], "1 credit a seat"),
        ({"slot_1": 0.25, "credits_per_seat": 2}, [1, 1, 1, 1], "$0.50 a seat"),
        ({"slot_1": 1, "slot_2": 2, "credits_per_coin": 3}, [3, 6, 3, 3], "$1 buys 3 credits, "),
        ({**EUROS, "credit_price": 0.5}, [0, 1, 4, 1], "€0.50 a seat"),
        ({"slot_1": 2, "credit_price": 1, "currency": "CHF"}, [2, 1, 1, 1], "CHF\xa01 a seat"),
    ],
)
def test_what_each_slot_buys_and_how_the_price_reads(settings, bought, seat):
    tariff = Tariff(Config(**settings))
    assert [tariff.coin(slot, 0).credits for slot in range(4)] == bought
    assert tariff.seat.startswith(seat)


def test_money_that_is_left_over_outlasts_a_kill_and_buys_the_next_credit(cabinet, restart):
    game = cabinet(**EUROS, credit_price=1)
    game.frame(dt=20)
    assert "€1 a seat" in game.kiosk.spoken()
    game.keys("5 6")
    game = restart(game)
    assert (game.kiosk.cabinet.meter, game.status) == ("€0.70", "Insert €0.30 to play.")
    game.keys("6")
    assert game.kiosk.cabinet.meter == "1 credit + €0.20"
    game.till.clear()
    assert (game.kiosk.cabinet.meter, game.till.takings.totals["cents"]) == ("0 credits", 120)


def test_a_coin_finds_its_slot_and_is_not_booked(operator):
    game = operator(**EUROS)
    game.clicks("slots")
    game.keys("8 right")
    assert (game.kiosk.cabinet.config.slot_4, game.till.takings.totals["coins"]) == (0.05, 0)


def test_collecting_starts_a_period_and_leaves_the_books_and_credits(operator, capsys):
    game = operator(**EUROS, name="Bar")
    game.keys("7 6")
    game.clicks("books collect cancel")
    assert "€2.50" in game.top.spoken()
    game.clicks("collect confirm")
    assert (game.top.title, game.status) == ("Books: Bar", "Last collected: €2.50.")
    game.keys("5 f2")
    game.frame(dt=3)
    game.clicks("quick-play")
    game.app.store.flush().wait()
    main(["books", "--json", "--data-dir", str(game.app.store.data_dir)])
    books = json.loads(capsys.readouterr().out)
    (collected,), now = books["collections"], books["uncollected"]
    assert (collected["cents"], collected["games"], collected["until"]) == (250, 0, now["since"])
    assert (now["cents"], now["table_games"], now["arcade_games"]) == (20, 1, 0)
    assert (books["totals"]["cents"], books["credits"]) == (270, 12)
    assert (books["name"], books["currency"]) == ("Bar", "€")


def test_a_collection_that_could_not_be_stored_is_refused(operator):
    game = operator(**EUROS)
    with faults.full_disk(game.app.store):
        game.clicks("books collect")
        assert (game.showing, "disk is full" in game.status) == ("BooksPage", True)


def test_old_collections_are_dropped_without_swelling_the_oldest_kept(cabinet, monkeypatch):
    monkeypatch.setattr(periods, "KEEP", 2)
    game = cabinet()
    for time in range(5):
        game.till.coin(1)
        periods.collect(game.app.store, game.till.takings.totals, time)
    kept = periods.periods(game.app.store, game.till.takings.totals)
    assert [(p.since, p.until, p.amounts["coins"]) for p in kept] == [
        (2, 3, 1),
        (3, 4, 1),
        (4, None, 0),
    ]
