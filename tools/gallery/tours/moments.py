"""The results, from a small loss to a new record, and the hush before a deciding card."""

from collections.abc import Iterator

import pygame

from blackjack_game.ui.table.form import RECORD_STANDS
from blackjack_game.ui.table.signs import MomentSign
from tools.driver import Driver

WIN, LOSS = "10S 9H KD 8C ", "10S 9H 6D 8C "
ROUNDS = {
    "blackjack": ("AS 9D JS 7C", "return"),
    "won-double": ("6S 6D 5H 10C 9S 2D", "return d"),
    "five-card-21": ("2S 9D 3H 10C 4D 5C 7H", "return h h h"),
    "swept-split": ("8S 7D 8H 10C KD QH", "return p s s"),
    "big-win": (WIN, "m return s"),
}
"""Each one's cards and keys."""


def signs(driver: Driver) -> list[MomentSign]:
    effects = driver.stage.picture.effects
    return [sign for sign in effects if isinstance(sign, MomentSign) and not sign.span.over]


def play_to_the_sign(driver: Driver, keys: str) -> None:
    before, _space, last = keys.rpartition(" ")
    driver.keys(before)
    driver.key(pygame.key.key_code(last))
    driver.until(lambda: signs(driver), 0.1)
    driver.run(0.5)


def tour(driver: Driver) -> Iterator[str]:
    for (sight, (cards, keys)), name in zip(ROUNDS.items(), "ABCDE", strict=True):
        driver.sit(cards, names=(f"Ann {name}",))
        play_to_the_sign(driver, keys)
        yield sight
        driver.settle()

    driver.sit(WIN + LOSS * RECORD_STANDS + WIN, "riviera", ("Bo",))
    driver.keys("return s" + " a s" * RECORD_STANDS)
    yield "small-loss"
    driver.keys("g m")
    play_to_the_sign(driver, "return s")
    driver.until(lambda: len(signs(driver)) == 1, 0.2)
    driver.run(0.8)
    yield "record"

    driver.sit("10S 6H 8D 10C 4S", "downtown", ("Cy",))
    driver.keys("m return")
    driver.key(pygame.K_s)
    driver.until(lambda: driver.stage.picture.lights.hushed, 0.1)
    driver.run(1.1)
    yield "hush"
    driver.settle()
    yield "big-loss"
