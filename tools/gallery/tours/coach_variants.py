"""The coach, the chart and the receipt at the casino variants."""

from collections.abc import Iterator

from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(coach="always")
    driver.sit("5C KD 6D 7S 3H", "spanish-21")
    driver.keys("return t")
    yield "spanish-chart"
    driver.clicks("back double")
    yield "rescue"
    driver.keys("t")
    yield "rescue-chart"

    driver.clicks("back")
    driver.sit("8S 9D 8H 7C KD 9S", "free-bet")
    driver.keys("return t")
    yield "free-chart"
    driver.clicks("back split stand")
    yield "free-chip"
    driver.keys("t")
    yield "free-chip-chart"

    driver.clicks("back")
    driver.sit("10S KD 9H QC", "double-exposure")
    driver.keys("return")
    yield "exposed"
    driver.keys("t")
    yield "exposed-chart"
