"""Whole runs by a bot, through the real engine, grading and score."""

from collections.abc import Iterator
from itertools import islice

from blackjack_game.arcade import codes
from blackjack_game.arcade.bots import Bot
from blackjack_game.arcade.edition1 import hands
from blackjack_game.arcade.edition1.dealers import FLOORS
from blackjack_game.arcade.edition1.grading import shortfalls
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.engine.chance import Chance
from blackjack_game.sitting.sitting import Sitting

_BATCH = 500


def play_hand(run: Run, bot: Bot) -> Run:
    """With the decision clock off."""
    sitting, chance = Sitting(hands.log_of(run)), Chance("arcade-bot", run.shoe_seed)
    sitting.submit(hands.DEAL)
    while (view := sitting.view).moves:
        answer = shortfalls(view)
        move = bot(view, answer.best, chance)
        run = run.played(move, verdict=answer.verdict(move))
        sitting.submit(move)
    return run.scored(view)


def play_floor(run: Run, bot: Bot) -> Run:
    """From a floor's card to the next, or to the end. Every bot picks the same perk, by lot."""
    while run.part not in (Part.PERKS, Part.OVER):
        run = play_hand(run, bot) if run.part is Part.HAND else run.onward()
    if run.part is Part.OVER:
        return run
    return run.picked(Chance("arcade-pick", run.seed, run.floor).take(list(run.offer)))


class BotRuns:
    """Many runs by one bot. Iterating plays them, a floor at a time, and fills `scores`."""

    def __init__(self, bot: Bot, count: int, seed: int) -> None:
        self.scores: list[int] = []
        self.cleared = 0
        self._bot = bot
        self._runs = (Run(codes.seed_from("trial", seed, number)) for number in range(count))

    def __iter__(self) -> Iterator[None]:
        while runs := list(islice(self._runs, _BATCH)):
            for _floor in range(FLOORS):
                # Group equal rules: the calculator keeps its tables for one set only.
                for place in sorted(range(len(runs)), key=lambda n: repr(runs[n].rules)):
                    runs[place] = play_floor(runs[place], self._bot)
                    yield
            self.scores += [run.score for run in runs]
            self.cleared += sum(run.cleared for run in runs)
