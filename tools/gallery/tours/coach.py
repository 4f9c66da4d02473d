"""The coach at the table, and the charts."""

from collections.abc import Iterator

from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.sit("8S 10D 8H 7C 3D KS 9H 10S 6D 6H 9C KD 4S")
    driver.keys("return t")
    yield "hint"
    driver.keys("t")
    yield "chart"
    driver.clicks("back menu coach")
    driver.keys("right")
    yield "settings"
    driver.clicks("back resume stand")
    yield "warning"
    driver.app.change_settings(coach="review")
    driver.keys("p h")
    yield "mistake"
    driver.keys("s")
    yield "correct"

    driver.app.change_settings(coach="always", coach_level="counter")
    driver.sit("10S 5H 9S 2D AC KH 6C 7D 4D 8S", "downtown", ("Ann", "Ben", "Zoë", "Олег"))
    driver.keys("return")
    yield "insurance"
    driver.keys("n n n n")
    yield "four-seats"

    driver.sit("2S 6D 3H 9C 4D 5S", "five-card", ("Cy",))
    driver.keys("return h h")
    yield "charlie"
    driver.keys("t")
    yield "charlie-chart"

    driver.sit("10S 9H KD 5C 8S QH", "game-21", ("Ed", "Flo"))
    driver.keys("return")
    yield "shared-pot"
