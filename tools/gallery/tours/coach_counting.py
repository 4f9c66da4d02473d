"""The coach for a card counter: settings, the facts before a bet, the indices and the receipt."""

from collections.abc import Iterator

from blackjack_game.sitting.table import Table
from tools.driver import Driver

TABLE = Table("Mine", Table.built_in("vegas").rules.changed({"decks": 1, "max_split_hands": 1}))
LOW_CARDS = "2S 6D 3H 4C 4D 5S 6H 5D 2H "
"""A round of three hits and a stand, which leaves a true count over +10."""
TWELVE = "10S 3D 2C 9C 10H "


def tour(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(coach="warn", coach_level="indices", coach_bets=True)
    driver.sit(LOW_CARDS + TWELVE + "10D 2D 3S 9S 10C", TABLE)
    driver.clicks("menu coach")
    yield "settings"
    driver.clicks("spread")
    yield "spread"
    driver.clicks("back back resume")
    driver.app.change_settings(coach="off")
    driver.keys("return h h h s return")
    yield "before-the-bet"
    driver.app.change_settings(coach="warn")
    driver.keys("6 0 return h")
    yield "index"
    driver.keys("h return return s l")
    driver.clicks("receipt")
    yield "receipt"
    driver.clicks("mistake-1")
    driver.until(lambda: driver.stage.director.held)
    driver.settle()
    yield "replay"
    driver.clicks("done trouble")
    yield "heat-map"
    driver.keys("return")
    yield "cell"
