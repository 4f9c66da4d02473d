"""Each dealer in their own room, reacting to another kind of news."""

from collections.abc import Iterator

from blackjack_game.arcade.edition1.dealers import DEALERS
from blackjack_game.words.dealers import Occasion
from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.sit("10S 9D 8H 7C")
    driver.keys("return")
    stage = driver.stage
    for dealer, occasion in zip(DEALERS, Occasion, strict=False):
        stage.picture.decor = stage.decor._replace(felt=dealer.felt)
        stage.picture.dealer.who = dealer.key
        driver.run(4, rate=2)
        driver.settle()
        stage.picture.dealer.remark(occasion)
        driver.run(0.5, rate=4)
        yield dealer.key
