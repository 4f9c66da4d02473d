"""From the title to a seat, and the menus at the table."""

from collections.abc import Iterator

from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    yield "title"
    driver.clicks("school")
    yield "school"
    driver.clicks("back menu")
    yield "more"
    driver.clicks("settings")
    yield "settings"
    driver.clicks("back tables")
    yield "tables"
    driver.clicks("table-vegas count-1 invite rival-rookie invite rival-regular")
    yield "seating-rivals"
    driver.clicks("count-4")
    driver.type("21")
    driver.keys("return")
    yield "seating"
    driver.type(" Zoë")
    driver.keys("return")
    yield "first-time"
    driver.clicks("how-to-play")
    for page in "123":
        yield f"how-to-play-{page}"
        driver.clicks("more")
    driver.clicks("deal-me-in menu")
    yield "pause"
    driver.clicks("leave")
    yield "leaving"
    driver.clicks("keep-playing players leave-2")
    yield "players"
    driver.clicks("face-1")
    yield "faces"
    driver.clicks("face-owl")
    driver.clicks("invite")
    yield "rivals"
    driver.clicks("rival-shark")
    yield "players-with-a-rival"
    driver.clicks("leave-5 join")
    yield "joining"
