"""A cabinet that takes coins: its attract loop, a walk-up game and the operator's menu."""

from collections.abc import Iterator
from datetime import date

import pygame

from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.kiosk import pin
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.storage import notices
from blackjack_game.storage.notices import Notice
from blackjack_game.ui import svg
from tools import faults
from tools.driver import Driver

_CONFIG = Config(
    name="Front Window",
    venue="The Harbour Arms",
    free_play=False,
    currency="€",
    slot_1=1,
    slot_2=0.5,
    credit_price=1,
    rounds=2,
)
LAUNCH = {"kiosk": True, "config": ConfigFile(_CONFIG, logo=svg.load("fx/crown", (256, 256)))}


def tour(driver: Driver) -> Iterator[str]:
    kiosk = driver.kiosk
    # The gallery's settings must be the operator's, or the attract loop would forget them.
    driver.app.store.save_settings(driver.app.settings)
    kiosk.cabinet.choices.change("language", driver.app.settings.language)
    yield "title"
    for initials, points in (("ANN", 48200), ("JO", 31950), ("MAX", 27400), ("EVA", 9100)):
        entry = Entry.of(Run(1, points=points), date.today(), initials)
        Saves(driver.app.store).add(Board.KIOSK, entry)
    driver.frame(dt=20)
    driver.frame(dt=3)
    yield "billboard"
    driver.frame(dt=60)
    driver.until(lambda: driver.mode.run.last, 0.8)
    driver.run(2, 2)
    yield "build"
    driver.frame(dt=60)
    driver.frame(dt=2)
    yield "scores"
    driver.frame(dt=60)
    driver.frame(dt=1.4)
    yield "last-round"
    driver.until(lambda: driver.showing == "DemoPodium", 2)
    driver.frame(dt=2)
    yield "podium"
    driver.until(lambda: driver.showing == "PlayerTurn", 1)
    driver.frame(dt=0.5)
    yield "demonstration"
    driver.until(lambda: driver.showing == "RulesAct", 60)
    driver.frame(dt=7)
    yield "primer"

    driver.keys("5 5 5")
    driver.clicks("tables seats-4")
    yield "tables"
    driver.keys("5")
    driver.clicks("table-0")
    driver.key(pygame.K_5)
    driver.frame(dt=0.5)
    yield "coin"
    driver.keys("escape")
    yield "pause"
    driver.clicks("end-game")
    yield "end-game"
    driver.clicks("keep-playing")
    driver.frame(dt=45)
    driver.frame(dt=6)
    yield "still-there"
    driver.keys("space")
    for _ in driver.steps_until(lambda: driver.showing == "Summary"):
        driver.keys("n s" if driver.showing == "PlayerTurn" else "return")
    driver.frame(dt=0.5)
    yield "summary"
    with faults.full_disk(driver.app.store):
        driver.frame(dt=2)
        driver.clicks("back")
        driver.keys("5")
        yield "out-of-order"
    kiosk.report(Notice((notices.REPAIRED, notices.PARTS_LOST), lost=frozenset({"kiosk"})).text())
    driver.settle()
    driver.frame(dt=2)
    yield "notice-waits"
    yield from _operator(driver)


def _operator(driver: Driver) -> Iterator[str]:
    kiosk = driver.kiosk
    for day in range(1, 15):
        taken = 40 + day * 37 % 90
        amounts = dict.fromkeys(("coins", "seats", "credits_bought", "credits_spent"), taken)
        amounts |= dict.fromkeys(("cents", "cents_used"), taken * 100)
        amounts |= {"arcade_games": taken - day - 21, "party_games": 9, "table_games": 12}
        kiosk.till.takings.enter(
            date(2025, 3, day), games=taken - day, play_seconds=taken * 230, **amounts
        )
    driver.keys("f2")
    yield "no-pin"
    pin.save("1234", driver.app.store.data_dir)
    driver.keys("f2 f2")
    driver.clicks("digit-1 digit-2 digit-3 digit-4")
    yield "pin"
    driver.clicks("ok")
    yield "notice"
    driver.clicks("ok")
    yield "operator"
    for page in ("pricing", "slots", "games", "names", "cabinet", "looks"):
        driver.clicks(page)
        yield page
        driver.clicks("back")
    driver.clicks("scores")
    yield "listed-scores"
    driver.clicks("score-1")
    yield "remove-score"
    driver.clicks("confirm back books")
    yield "books"
    driver.clicks("collect")
    yield "collect"
    driver.clicks("confirm days")
    yield "days"
    driver.clicks("back collections")
    yield "collections"
    driver.clicks("back back")
    driver.clicks("trial")
    driver.keys("up h 5")
    driver.key(pygame.K_s)
    yield "trial"
