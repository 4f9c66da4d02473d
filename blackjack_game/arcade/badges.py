"""Every badge. Its words are in `words/progress.py`."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_game.arcade.climb.build import Effect
from blackjack_game.arcade.climb.decks import STARTING_DECKS
from blackjack_game.arcade.climb.editions import EDITIONS, NEWEST, SLOTS
from blackjack_game.arcade.climb.state import Climb, Part


class Career(NamedTuple):
    """What badges ask of all the runs so far."""

    runs: int
    streak: int
    decks_cleared: int


class Badge(NamedTuple):
    charm: str
    """Whose picture is on the medal."""
    measure: Callable[[Climb, Career], int]
    """It is taken after every step of a run."""
    goal: int = 1


def floors_cleared(run: Climb) -> int:
    return run.floor + bool(run.takings)


def _just_cleared(run: Climb) -> bool:
    return run.part is Part.VERDICT and bool(run.takings)


def _at_the_top(run: Climb) -> bool:
    return _just_cleared(run) and run.floor + 1 == run.setup.floors


def _best_hand(run: Climb, _: Career) -> int:
    return run.best.points if run.best else 0


def _stakes_cleared(run: Climb, _: Career) -> int:
    return run.cleared * (run.setup.stakes + 1)


def _scoring_cards(run: Climb, _: Career) -> int:
    return len(run.last.cards) if run.last and run.last.points else 0


def _charms_fired(run: Climb, _: Career) -> int:
    fired = (
        {each.slot for each in tally.firings if each.slot >= 0 and each.effect is not Effect.CHIP}
        for tally in (run.last.tallies if run.last else ())
    )
    return max(map(len, fired), default=0)


def _cards_removed(run: Climb, _: Career) -> int:
    return len(STARTING_DECKS[run.setup.deck].cards) - len(run.deck)


BADGES = {
    "first-floor": Badge("anchor", lambda run, _: floors_cleared(run)),
    "heights": Badge("staircase", lambda run, _: floors_cleared(run), 4),
    "baron": Badge("crown", lambda run, _: run.cleared),
    "endless": Badge("parachute", lambda run, _: floors_cleared(run), 10),
    "unhurt": Badge(
        "umbrella", lambda run, _: _at_the_top(run) and run.lives == run.setup.level.lives
    ),
    "last-life": Badge("lifebelt", lambda run, _: _at_the_top(run) and run.lives == 1),
    "spotless": Badge("halo", lambda run, _: _at_the_top(run) and run.right == run.decisions),
    "high-stakes": Badge("top-hat", _stakes_cleared, 3),
    "top-stakes": Badge("summit", _stakes_cleared, len(EDITIONS[NEWEST].stakes)),
    "every-deck": Badge("train", lambda _, career: career.decks_cleared, len(STARTING_DECKS)),
    "big-hand": Badge("dynamite", _best_hand, 2_000),
    "huge-hand": Badge("gold-tooth", _best_hand, 25_000),
    "long-hand": Badge("glove", _scoring_cards, 5),
    "all-fire": Badge("accordion", _charms_fired, SLOTS),
    "one-hand": Badge(
        "slingshot", lambda run, _: (_just_cleared(run) and not run.hand) * (run.floor + 1), 5
    ),
    "off-chart": Badge("black-cat", lambda run, _: run.inspired, 10),
    "rich": Badge("piggy-bank", lambda run, _: run.coins, 25),
    "slim": Badge("chisel", _cards_removed, 12),
    "regular": Badge("cake", lambda _, career: career.runs, 5),
    "week": Badge("acorn", lambda _, career: career.streak, 7),
}
