"""Receipts, a mistake replayed, and practice."""

from collections.abc import Iterator

from tools import pupil
from tools.driver import Driver

_ROUNDS = "KS 9H 6D QH KC 9D 5S 7C  6S 10D 5H 5D 9S KC 2C  2S 10H 10C 3H 8D 8S"


def tour(driver: Driver) -> Iterator[str]:
    driver.sit(_ROUNDS, names=("Ann", "Ben"))
    driver.clicks("chip-25")
    driver.keys("return h s return return s s return return s s l")
    yield "leaving"
    driver.clicks("receipt")
    yield "receipt"
    driver.clicks("player-2")
    yield "faultless"
    driver.clicks("player-1 mistake-1")
    driver.until(lambda: driver.stage.director.held)
    driver.settle()
    yield "replay"
    driver.clicks("done back leave school practice")
    yield "practice-setup"
    driver.clicks("start")
    yield "practice"
    pupil.answer(driver, right=False)
    driver.settle()
    yield "practice-missed"
