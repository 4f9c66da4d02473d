"""The Hi-Lo count of the cards seen since the shuffle. It is quick enough for the frame loop."""

from typing import NamedTuple

from blackjack_game.engine import View

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


class Count(NamedTuple):
    running: int
    true: float
    """The running count over the decks left."""


def hi_lo(view: View) -> Count:
    # A whole deck counts zero, so the seen cards' count is minus that of the unseen cards.
    running = -sum(tag * count for tag, count in zip(HI_LO, view.unseen, strict=True))
    decks = sum(view.unseen) / 52
    return Count(running, running / decks if decks else 0.0)
