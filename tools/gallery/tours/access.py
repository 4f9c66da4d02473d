"""The accessibility settings, and the first lesson."""

from collections.abc import Iterator

from blackjack_game.words.first_lesson import HANDS
from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.clicks("menu settings accessibility")
    yield "settings"
    driver.clicks("back back school lesson")
    yield "lesson-bet"
    driver.clicks("deal")
    for place, hand in enumerate(HANDS, 1):
        driver.settle()
        for step, (move, _advice) in enumerate(hand.steps, 1):
            yield f"lesson-{place}-{step}"
            driver.clicks(move.value)
        yield f"lesson-{place}-result"
        driver.clicks("new-game")
