"""Rasterises art before it is needed, on a thread. SDL releases the GIL while it works."""

from concurrent.futures import Future, ThreadPoolExecutor

from blackjack_game.engine.cards import DECK
from blackjack_game.ui.painter import Painter


class Warmer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "art")
        self._wanted: Painter | None = None
        self._jobs: list[Future[None]] = []

    def warm(self, painter: Painter) -> None:
        """The deck."""
        if painter is self._wanted:
            return
        self._wanted = painter
        for job in self._jobs:
            job.cancel()
        cards = None, *sorted(DECK, key=lambda card: card.rank.isdigit())  # The costliest first.
        self._jobs = [self._thread.submit(painter.cards.prepare, card) for card in cards]

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
