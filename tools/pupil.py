"""Answers the school's drills through the driver, for tests and the gallery."""

from blackjack_game.coach import index_keeper
from blackjack_game.coach.school.asks import Answer, Ask, Decision, Pick
from blackjack_game.coach.screens.answers import answer_id
from blackjack_game.coach.screens.school.drill import DrillScreen
from blackjack_game.engine import TABLES, Move
from blackjack_game.odds.chart_keys import Against
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.indices import by_worth, column_indices
from tools.driver import Driver


def keep_indices(driver: Driver) -> None:
    """Only those against a ten, which are the most valuable and take a tenth of the time."""
    rules = TABLES["vegas"]
    listed = driver.app.calculator.submit(column_indices, rules, HI_LO, Against(10)).result()
    driver.app.store.put(index_keeper.KEPT, {index_keeper._name(rules, HI_LO): by_worth(listed)})


def answer_to(ask: Ask, *, right: bool = True) -> Answer:
    assert isinstance(ask, Decision | Pick)
    answers: list[Answer] = [*ask.view.moves] if isinstance(ask, Decision) else [*ask.choices]
    verdicts = {answer: ask.verdict(answer) for answer in answers}
    return next(answer for answer, mark in verdicts.items() if mark and mark.right == right)


def watch(driver: Driver) -> None:
    """Until the question opens."""
    drill = driver.top
    assert isinstance(drill, DrillScreen)
    if not drill.go.by_hand:
        driver.until(lambda: not drill.go.flash, 4)
    while drill.go.flash:
        driver.click("turn")
        driver.frame(dt=0.5)


def answer(driver: Driver, *, right: bool = True) -> None:
    drill = driver.top
    assert isinstance(drill, DrillScreen)
    watch(driver)
    driver.frame(dt=0.6)
    given = answer_to(drill.go.ask, right=right)
    driver.click(given.value if isinstance(given, Move) else answer_id(given))
