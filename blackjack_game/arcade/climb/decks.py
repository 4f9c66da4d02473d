"""The decks that a run can start with, and the work that a shop does on them."""

from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_game.engine import Card
from blackjack_game.engine.cards import DECK, RANKS

Deck = tuple[Card, ...]

MOST_WORKED = 4
FEWEST_CARDS, MOST_CARDS = 32, 80
FEWEST_PIPS = 100
"""More than two split hands and the dealer can use, so the cards never run out."""
MOST_ALIKE = 0.6
"""The largest share of one value. A deck of nothing but tens could tie for ever."""


class StartingDeck(NamedTuple):
    cards: Deck
    charm: str | None = None
    """None for one by lot."""


def _of(*ranks: str) -> Deck:
    return tuple(card for card in DECK if card.rank in ranks)


STARTING_DECKS = {
    "standard": StartingDeck(DECK),
    "sevens": StartingDeck(DECK + _of("7") * 2, "horseshoe"),
    "plain": StartingDeck(_of(*RANKS[:10]), "caterpillar"),
    "court": StartingDeck(_of(*RANKS[:6], *RANKS[9:]) + _of("K"), "scissors"),
    "red": StartingDeck(tuple(card for card in DECK if card.suit in "HD") * 2, "rose"),
}


class Job(StrEnum):
    REMOVE = auto()
    COPY = auto()
    CHANGE = auto()


class Work(NamedTuple):
    """A job on up to `MOST_WORKED` cards of one rank."""

    job: Job
    rank: str
    into: str = ""

    def done_on(self, deck: Deck) -> Deck | None:
        """None if it changes nothing, or leaves a deck that cannot be played."""
        ranked = [card for card in deck if card.rank == self.rank]
        chosen = list(dict.fromkeys(ranked)) if len(set(ranked)) == MOST_WORKED else ranked
        chosen, cards = chosen[:MOST_WORKED], list(deck)
        if self.job is Job.COPY:
            cards += chosen
        else:
            for card in chosen:
                cards.remove(card)
        if self.job is Job.CHANGE:
            cards += [card._replace(rank=self.into) for card in chosen]
        return in_order(cards) if chosen and self.rank != self.into and _plays(cards) else None


def in_order(cards: list[Card] | Deck) -> Deck:
    return tuple(sorted(cards, key=DECK.index))


def _plays(cards: list[Card]) -> bool:
    values = [card.value for card in cards]
    varied = max(map(values.count, set(values))) <= MOST_ALIKE * len(values)
    return varied and FEWEST_CARDS <= len(values) <= MOST_CARDS and sum(values) >= FEWEST_PIPS
