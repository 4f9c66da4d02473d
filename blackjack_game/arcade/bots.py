"""Players that measure the balance. They play through the real engine, grading and score."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from blackjack_game.arcade import codes, hands
from blackjack_game.arcade.dealers import FLOORS
from blackjack_game.arcade.grading import shortfalls
from blackjack_game.arcade.run import Part, Run
from blackjack_game.engine import Move, View
from blackjack_game.engine.chance import Chance
from blackjack_game.sitting.sitting import Sitting

Bot = Callable[[View, Move, Chance], Move]
"""It is given the view, the best move, and a source of chance."""
_BATCH = 500


def _perfect(view: View, best: Move, chance: Chance) -> Move:
    return best


def _casual(view: View, best: Move, chance: Chance) -> Move:
    return best if chance.below(5) else chance.take([m for m in view.moves if m is not best])


def _dealer(view: View, best: Move, chance: Chance) -> Move:
    if Move.DECLINE in view.moves:
        return Move.DECLINE
    low = view.hand is not None and view.hand.total < 17
    return Move.HIT if low and Move.HIT in view.moves else Move.STAND


def _random(view: View, best: Move, chance: Chance) -> Move:
    return chance.take(list(view.moves))


BOTS: Mapping[str, Bot] = {
    "perfect": _perfect,
    "casual": _casual,
    "dealer": _dealer,
    "random": _random,
}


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
