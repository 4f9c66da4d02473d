"""Fetches what a hand is worth from the calculator, without ever waiting for it."""

from collections.abc import Iterable
from concurrent.futures import Future

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.decks import Deck
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.climb.worth import chip_worth
from blackjack_game.odds.worker import Calculator

_Key = tuple[Deck, Build]


def _key(run: Climb) -> _Key:
    """The charms' order counts only for a copy or a twist, so most reordering asks nothing new."""
    build = run.build
    ordered = build.twist or any(CHARMS[held.key].copies_next for held in build.charms)
    return run.deck, build if ordered else Build(tuple(sorted(build.charms)))


class Worths:
    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator
        self._asked: dict[_Key, Future[float]] = {}
        self._known: dict[_Key, float | None] = {}

    def want(self, runs: Iterable[Climb]) -> None:
        """They are worked out in this order, and nothing else is any longer."""
        keys = dict.fromkeys(map(_key, runs))
        for key in self._asked.keys() - keys:
            self._asked.pop(key).cancel()
        for key in keys:
            if key not in self._known and key not in self._asked:
                self._asked[key] = self._calculator.submit(chip_worth, *key)
        self.collect()

    def collect(self) -> bool:
        """Whether any answer has come."""
        done = [key for key, future in self._asked.items() if future.done()]
        for key in done:
            future = self._asked.pop(key)
            failed = future.cancelled() or future.exception()
            self._known[key] = None if failed else future.result()
        return bool(done)

    def of(self, run: Climb) -> float | None:
        """None until it is known. A screen goes on without one that failed."""
        return self._known.get(_key(run))

    def gain(self, before: Climb, after: Climb) -> float | None:
        old, new = self.of(before), self.of(after)
        return None if old is None or new is None else new - old
