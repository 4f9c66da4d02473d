"""The casino variants, side bets, doubling for less, further hands and sitting out."""

from collections.abc import Iterator

import pygame

from blackjack_game.engine import TABLES
from blackjack_game.sitting.table import Table
from tools.driver import Driver

_EVERY_SIDE_BET = "b 5 b 5 b 5 b 5 return"


def tour(driver: Driver) -> Iterator[str]:
    yield from _variants(driver)
    yield from _side_bets(driver)
    yield from _seats(driver)


def _variants(driver: Driver) -> Iterator[str]:
    driver.sit("5C KD 6D 7S 3H 6S KD 7S 7D 8S", "spanish-21")
    driver.keys("2 5 return f")
    driver.clicks("chip-5")
    yield "for-less"
    driver.keys("d r")
    yield "rescued"
    driver.keys("a")
    driver.key(pygame.K_h)
    driver.run(1)
    yield "bonus"

    driver.sit("8S 6D 8H 10C 3C 9S 2D 10D 6H", "free-bet", ("Ben",))
    driver.keys("return p d")
    yield "free-chips"
    driver.keys("d")
    yield "pushed-by-22"

    early = Table("Early", TABLES["london"].changed({"early_surrender": "any"}), "london")
    driver.sit("10S AD 6H 9C", early, ("Cy",))
    driver.keys("return")
    yield "early-surrender"


def _side_bets(driver: Driver) -> Iterator[str]:
    driver.sit("QH 6D QH 10C KS", "double-exposure", ("Di",))
    driver.run(1)
    yield "spots"
    driver.keys("b 2 b b 5")
    yield "pay-table"
    driver.keys("b 1 b b 3 return")
    yield "side-bets"
    driver.keys("return")
    yield "side-bets-paid"
    driver.keys("s")
    yield "side-bets-result"


def _seats(driver: Driver) -> Iterator[str]:
    cards = "8S 8D 5C 9H 6D 8H 3C 5S KD 10C 3D 4D 5D 2H 2C KD KS"
    driver.sit(cards, "strip", ("Ed", "Flo"))
    driver.clicks("players add-hand-1 add-hand-1 sit-out-2")
    yield "players"
    driver.clicks("done")
    driver.keys(f"{_EVERY_SIDE_BET} x b 2 return")
    yield "sits-out"
    driver.clicks("spot-2")
    driver.keys(f"x {_EVERY_SIDE_BET} return p")
    yield "further-hands"
    driver.keys("s s s s s")
    yield "further-hands-result"
