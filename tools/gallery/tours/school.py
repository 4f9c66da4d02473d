"""The school's path, its lessons and drills, the final test, and the count asked at a table."""

from collections.abc import Iterator

from blackjack_game.coach.school.steps import STEPS
from blackjack_game.coach.screens.answers import answer_id
from blackjack_game.coach.screens.count_check import CountCheck
from blackjack_game.coach.screens.school.drill import DrillScreen
from tools import pupil
from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    pupil.keep_indices(driver)
    driver.clicks("school")
    yield "path"
    for step in STEPS:
        driver.clicks(f"step-{step.key}")
        yield f"lesson-{step.key}"
        driver.clicks("back")
    driver.clicks("step-running drill-rounds")
    drill = driver.top
    assert isinstance(drill, DrillScreen)
    driver.until(lambda: drill.go.flashed == len(drill.go.ask.flashes) - 1, 2)
    driver.frame(dt=0.5)
    yield "rounds"
    yield from _miss(driver, "rounds")
    driver.clicks("drill-countdown turn turn")
    yield "countdown"
    driver.clicks("done back")
    for name, key in (("rules", "rules"), ("true", "glance"), ("indices", "top-indices")):
        driver.clicks(f"step-{name} drill-{key}")
        yield from _miss(driver, key)
        driver.clicks("back")
    driver.clicks("step-betting start")
    for question in range(10):
        pupil.answer(driver)
        if question == 2:
            driver.run(0.3)
            yield "streak"
        driver.frame(dt=1)
    driver.settle()
    yield "stars"
    driver.clicks("done back")
    yield "path-begun"
    driver.clicks("step-final start")
    yield "final-count"
    driver.clicks("ok")
    yield "final-bet"
    driver.clicks("max deal")
    yield "final-table"
    driver.clicks("menu leave back back")
    driver.app.change_settings(coach_asks=True)
    driver.sit("KS 9H QD 8C " * 3)
    driver.keys("return s return return s return")
    check = driver.top
    assert isinstance(check, CountCheck)
    yield "asked"
    driver.clicks(next(w.id for w in check.widgets if w.id != answer_id(check.count.running)))
    yield "told"


def _miss(driver: Driver, name: str) -> Iterator[str]:
    pupil.watch(driver)
    driver.settle()
    yield f"{name}-asked"
    pupil.answer(driver, right=False)
    driver.settle()
    yield f"{name}-missed"
    driver.clicks("done")
