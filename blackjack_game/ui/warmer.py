"""Prepares the deck and loads the screens before they are needed."""

import pkgutil
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module

from blackjack_game.engine.cards import DECK
from blackjack_game.ui.painter import Painter


class Warmer:
    def __init__(self, packages: Iterable[str]) -> None:
        self._modules = _modules_of(packages)
        self._thread = ThreadPoolExecutor(1, "art")
        self._wanted: Painter | None = None
        self._jobs: list[Future[None]] = []

    def warm(self, painter: Painter) -> None:
        """The deck, on a thread. SDL releases the GIL while it rasterises."""
        if painter is self._wanted:
            return
        self._wanted = painter
        for job in self._jobs:
            job.cancel()
        cards = None, *sorted(DECK, key=lambda card: card.rank.isdigit())  # The costliest first.
        self._jobs = [self._thread.submit(painter.cards.prepare, card) for card in cards]

    def load_module(self) -> bool:
        """One at each call. Returns whether there was one left."""
        if name := next(self._modules, None):
            import_module(name)
        return name is not None

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _modules_of(packages: Iterable[str]) -> Iterator[str]:
    for name in packages:
        package = import_module(f"blackjack_game.{name}")
        for found in pkgutil.iter_modules(package.__path__):
            yield f"{package.__name__}.{found.name}"
