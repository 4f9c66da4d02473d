"""Fetches what a hand is worth from the calculator, without ever waiting for it."""

from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from itertools import starmap
from typing import Any

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.decks import Deck, Work
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.climb.worth import best_rank, chip_worth
from blackjack_game.odds.worker import Calculator

_Job = tuple[Callable[..., Any], tuple[Hashable, ...]]


def _key(run: Climb) -> tuple[Deck, Build]:
    """The charms' order counts only for a copy or a twist, so most reordering asks nothing new."""
    build = run.build
    ordered = build.twist or any(CHARMS[held.key].copies_next for held in build.charms)
    return run.deck, build if ordered else Build(tuple(sorted(build.charms)))


def _worth_job(run: Climb) -> _Job:
    return chip_worth, _key(run)


def _rank_job(run: Climb, work: Work) -> _Job:
    return best_rank, (*_key(run), work)


class Worths:
    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator
        self._asked: dict[_Job, Future[Any]] = {}
        self._known: dict[_Job, Any] = {}

    def want(self, runs: Iterable[Climb], ranks: Iterable[tuple[Climb, Work]] = ()) -> None:
        """They are worked out in this order, and nothing else is any longer."""
        jobs = dict.fromkeys([*map(_worth_job, runs), *starmap(_rank_job, ranks)])
        for job in self._asked.keys() - jobs:
            self._asked.pop(job).cancel()
        for job in jobs:
            if job not in self._known and job not in self._asked:
                self._asked[job] = self._calculator.submit(job[0], *job[1])
        self.collect()

    def collect(self) -> bool:
        """Whether any answer has come."""
        done = [job for job, future in self._asked.items() if future.done()]
        for job in done:
            future = self._asked.pop(job)
            failed = future.cancelled() or future.exception()
            self._known[job] = None if failed else future.result()
        return bool(done)

    def of(self, run: Climb) -> float | None:
        """None until it is known. A screen goes on without one that failed."""
        return self._known.get(_worth_job(run))

    def best_rank(self, run: Climb, work: Work) -> str | None:
        return self._known.get(_rank_job(run, work))

    def gain(self, before: Climb, after: Climb) -> float | None:
        old, new = self.of(before), self.of(after)
        return None if old is None or new is None else new - old
