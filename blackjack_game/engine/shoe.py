"""The shoe: where cards come from, and where they go."""

from collections.abc import Callable, Iterable, Iterator

from blackjack_game.engine.cards import DECK, DECK_WITHOUT_TENS, VALUES, Card
from blackjack_game.engine.chance import Chance
from blackjack_game.engine.rules import Rules

Counts = tuple[int, ...]
"""How many cards there are of each value: aces first, tens last."""
_COUNT_INDEX = {rank: value - 1 for rank, value in VALUES.items()}


def full_counts(decks: int, tens: bool = True) -> Counts:
    return (4 * decks,) * 9 + ((16 if tens else 12) * decks,)


def deck_of(rules: Rules) -> tuple[Card, ...]:
    return DECK if rules.tens else DECK_WITHOUT_TENS


def counts_of(cards: Iterable[Card]) -> Counts:
    values = [card.value for card in cards]
    return tuple(values.count(value) for value in range(1, 11))


class Shoe:
    """The cards of one table, in an order that depends on `seed` alone.

    The shuffle is made one card at a time, so no time is spent on cards that are never dealt.
    """

    def __init__(self, rules: Rules, seed: int) -> None:
        self._rules = rules
        self._seed = seed
        self._cards = deck_of(rules) * rules.decks
        self._shuffle(0)

    def _shuffle(self, number: int) -> None:
        self._shuffles = number
        self._take: Callable[[list[Card]], Card] = Chance("shoe", self._seed, number).take
        self._left = list(self._cards)
        self._on_table: list[Card] = []
        self._discards: list[Card] = []
        self._unseen = list(full_counts(self._rules.decks, self._rules.tens))
        self._dealt = 0

    def __len__(self) -> int:
        return len(self._left)

    @property
    def discarded(self) -> int:
        return len(self._discards)

    @property
    def unseen(self) -> Counts:
        """The cards not shown since the shuffle, the face-down card among them."""
        return tuple(self._unseen)

    @property
    def position(self) -> tuple[int, int]:
        """Between rounds, the number of shuffles, and of cards dealt since the last one."""
        return self._shuffles, self._dealt

    def wind_to(self, position: tuple[int, int]) -> None:
        shuffles, dealt = position
        self._shuffle(shuffles)
        for _ in range(dealt):
            self.show(self.draw())
        self.clear_table()

    def clear_table(self) -> bool:
        """Between rounds: discards the cards on the table. Returns True if it also shuffled."""
        if self._dealt and self._dealt >= self._rules.penetration * len(self._cards) - 1e-9:
            self._shuffle(self._shuffles + 1)
            return True
        self._discards += self._on_table
        self._on_table = []
        return False

    def refill(self) -> None:
        """Fills an empty shoe during a round, with the discards or else with a new deck."""
        self._left, self._discards = self._discards or list(deck_of(self._rules)), []
        for card in self._left:
            self._unseen[card.value - 1] += 1

    def draw(self) -> Card:
        """Takes a card face down: it stays unseen until `show`."""
        card = self._take(self._left)
        self._on_table.append(card)
        self._dealt += 1
        return card

    def deal(self, when_empty: Callable[[], None]) -> Card:
        """Takes a card face up. It is `draw` and `show` in one call, to speed up simulations."""
        if not self._left:
            when_empty()
        card = self._take(self._left)
        self._on_table.append(card)
        self._dealt += 1
        index = _COUNT_INDEX[card.rank]
        if self._unseen[index]:
            self._unseen[index] -= 1
        return card

    def show(self, card: Card) -> None:
        """Notes that a drawn card is now face up."""
        # A stacked shoe may hold more of a card than the table's decks do.
        index = _COUNT_INDEX[card.rank]
        if self._unseen[index]:
            self._unseen[index] -= 1

    def turn_to_dealer(self) -> None:
        """The players have had all their cards."""


class OutOfCards(Exception):
    """A stacked shoe was asked for more cards than it was given."""


class StackedShoe(Shoe):
    """Deals the given cards in order: for replays, lessons and tests."""

    def __init__(self, rules: Rules, cards: Iterable[Card]) -> None:
        super().__init__(rules, 0)
        self._stack: Iterator[Card] = iter(cards)

    def _shuffle(self, number: int) -> None:
        super()._shuffle(number)
        self._take = self._take_next

    def _take_next(self, left: list[Card]) -> Card:
        card = next(self._stack, None)
        if card is None:
            raise OutOfCards
        left.pop()
        return card


class DeckShoe(StackedShoe):
    """One hand from any deck, in the order given.

    The dealer draws from the bottom, so no move of the player's changes the dealer's cards.
    """

    def __init__(self, rules: Rules, cards: Iterable[Card]) -> None:
        deck = list(cards)
        super().__init__(rules, deck)
        self._cards, self._left = tuple(deck), deck.copy()
        self._unseen = list(counts_of(deck))

    def turn_to_dealer(self) -> None:
        self._stack = reversed(self._cards)
