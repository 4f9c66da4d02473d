"""Answers the school's drills through the driver, for tests and the gallery."""

from blackjack_game.coach.school.asks import Answer, Ask, Decision, Pick
from blackjack_game.coach.screens.answers import answer_id
from blackjack_game.coach.screens.school.drill import DrillScreen
from blackjack_game.engine import Move
from tools.driver import Driver


def answer_to(ask: Ask, *, right: bool = True) -> Answer:
    assert isinstance(ask, Decision | Pick)
    answers: list[Answer] = [*ask.view.moves] if isinstance(ask, Decision) else [*ask.choices]
    verdicts = {answer: ask.verdict(answer) for answer in answers}
    return next(
        answer for answer, verdict in verdicts.items() if verdict and verdict.right == right
    )


def watch(driver: Driver) -> None:
    """Until the question opens."""
    assert isinstance(drill := driver.top, DrillScreen)
    if not drill.go.by_hand:
        driver.until(lambda: not drill.go.flash, 4)
    while drill.go.flash:
        driver.click("turn")
        driver.frame(dt=0.5)


def answer(driver: Driver, *, right: bool = True) -> None:
    assert isinstance(drill := driver.top, DrillScreen)
    watch(driver)
    driver.frame(dt=0.6)
    given = answer_to(drill.go.ask, right=right)
    driver.click(given.value if isinstance(given, Move) else answer_id(given))
