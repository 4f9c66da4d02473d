"""Whole runs by a bot, through the real engine, grading and score. A bot uses no tricks."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from blackjack_game.arcade.bots import Bot
from blackjack_game.arcade.climb import advice, floors, hands
from blackjack_game.arcade.climb.editions import SEED_BITS, Setup
from blackjack_game.arcade.climb.shoppers import Shopper
from blackjack_game.arcade.climb.state import Climb, Part
from blackjack_game.engine.chance import Chance


class Played(NamedTuple):
    cleared: bool
    score: int
    build: list[str]
    best_hand: int
    off_chart: list[bool]
    """For each decision of the last two floors."""
    obvious: list[bool]
    """For each decision that was asked."""


def trial(seed: int, number: int, edition: int, stakes: int = 0) -> Setup:
    cards = Chance("climb-trial", seed, number).below(1 << SEED_BITS)
    return Setup(cards, stakes=stakes, edition=edition)


def play_hand(run: Climb, bot: Bot) -> Climb:
    sitting = hands.sitting(run)
    chance = Chance("climb-bot", run.setup.seed, run.floor, run.tries, run.hand)
    hands.played_out(run, sitting)
    while (view := sitting.view).moves:
        question = hands.question(run, view, len(run.plays))
        answer = advice.advise(question)
        move = answer.best if answer.plays_itself else bot(view, answer.best, chance)
        if not answer.verdict(move).right:
            answer = advice.explained(question)  # It may be a safe move, or a free lesson.
        run = hands.played(run, move, asked=not answer.plays_itself)
        run = hands.judged(run, len(run.plays) - 1, answer)
        sitting.submit(move)
    return hands.scored(run, view)


def step(run: Climb, bot: Bot, shopper: Shopper) -> Climb:
    """To the next part. It retires after the boss."""
    chance = Chance("climb-shopper", run.setup.seed, run.floor, run.tries, run.part)
    if run.part is Part.CHOICE:
        return floors.chosen(run, shopper.choose(run, chance))
    if run.part is Part.HAND:
        return play_hand(run, bot)
    if run.part is Part.SHOP:
        run = shopper.shop(run, chance)
    return floors.retired(run) if floors.may_retire(run) else floors.onward(run)


def play_run(setup: Setup, bot: Bot, shopper: Shopper) -> Played:
    run, off_chart, obvious = floors.begin(setup), [], []
    while run.part is not Part.OVER:
        run = step(run, bot, shopper)
        for _move, verdict, asked in run.plays:
            assert verdict
            off_chart += [verdict.off_chart] * (run.floor >= setup.floors - 2)
            obvious += [verdict.obvious] * asked
    build, best = [held.key for held in run.charms], run.best.points if run.best else 0
    return Played(run.cleared, run.score, build, best, off_chart, obvious)


def summary(played: Iterable[Played]) -> dict[str, Any]:
    cleared, scores, builds, best_hands, off_chart, obvious = map(list, zip(*played, strict=True))
    return {
        "cleared": sum(cleared),
        "scores": scores,
        "builds": builds,
        "best_hands": best_hands,
        "cleared_runs": cleared,
        "off_chart": _share(off_chart),
        "obvious": _share(obvious),
    }


def _share(runs: list[list[bool]]) -> float:
    return sum(map(sum, runs)) / max(1, sum(map(len, runs)))
