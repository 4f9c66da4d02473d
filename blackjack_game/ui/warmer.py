"""Rasterises art before it is needed, on a thread. SDL releases the GIL while it works."""

from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from blackjack_game.engine.cards import DECK
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.dealer import MOODS


class Warmer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "art")
        self._wanted: Hashable = None
        self._jobs: list[Future[object]] = []

    def warm(self, painter: Painter, dealer: tuple[str, Box] | None) -> None:
        """The deck, and each mood of the dealer in that place."""
        if (painter, dealer) == self._wanted:
            return
        self._wanted = painter, dealer
        costliest_first = sorted(DECK, key=lambda card: card.rank.isdigit())
        jobs: list[Callable[[], object]] = []
        if dealer:
            names = [f"dealers/{dealer[0]}/{mood}" for mood in MOODS]
            jobs.append(partial(painter.prepare, names, dealer[1]))
        self._start([*jobs, *(partial(painter.cards.master, c) for c in (None, *costliest_first))])

    def _start(self, jobs: Iterable[Callable[[], object]]) -> None:
        for job in self._jobs:
            job.cancel()
        self._jobs = [self._thread.submit(job) for job in jobs]

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
