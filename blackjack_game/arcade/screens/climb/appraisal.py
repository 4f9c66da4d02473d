"""What each ware of a shop and each held charm is worth, as far as the calculator has answered."""

from functools import cache, partial
from typing import NamedTuple

from blackjack_game.arcade.climb import offers, shop
from blackjack_game.arcade.climb.state import Climb, Ware
from blackjack_game.arcade.screens.climb.worths import Worths
from blackjack_game.arcade.words import shop as shop_words


class Offer(NamedTuple):
    ware: Ware
    effect: str
    mark: str
    price: int
    refusal: str | None
    gain: float | None = None
    """In points a hand."""
    after: Climb | None = None
    slot: int | None = None
    """Of the charm that is best sold to make room."""
    replaces: str | None = None

    @property
    def affordable(self) -> bool:
        return self.refusal is None


class Appraisal:
    def __init__(self, run: Climb, worths: Worths) -> None:
        self.run, self._worths = run, worths
        self.sales = [shop.sold(run, slot) for slot in range(len(run.charms))]
        self._outcomes = cache(partial(offers.outcomes, run))

    def ask(self, making_room_for: int | None) -> None:
        """First for the numbers that a buyer needs first."""
        slots = range(0 if making_room_for is None else len(self.sales))
        swaps = [self.swapped(making_room_for or 0, slot) for slot in slots]
        works = [(self.run, ware.work) for ware in self.run.wares if ware.work and not ware.sold]
        # Twice, as a rank may be known at once, and then its worth is wanted too.
        for _ in range(2):
            wares = filter(None, map(self._settled, self.run.wares))
            bought = [after for ware in wares for after in self._outcomes(ware).values()]
            self._worths.want([self.run, *swaps, *bought, *self.sales], works)

    def _settled(self, ware: Ware) -> Ware | None:
        """Deck work is shown on its best rank, so it is None until that is known."""
        if not ware.work or ware.sold:
            return ware
        rank = self._worths.best_rank(self.run, ware.work)
        return offers.on_rank(ware, rank) if rank else None

    def swapped(self, place: int, slot: int) -> Climb:
        return offers.swapped(self.run, self.run.wares[place], slot)

    def next_floor(self, run: Climb) -> float | None:
        worth = self._worths.of(run)
        return None if worth is None else offers.floor_estimate(offers.above(run), worth)

    def offer(self, place: int) -> Offer:
        run, settled = self.run, self._settled(self.run.wares[place])
        ware, outcomes = settled or run.wares[place], self._outcomes(settled) if settled else {}
        said = shop_words.effect(run, ware), shop_words.mark(run, ware) if settled else ""
        offer = Offer(ware, *said, shop.price(run, ware), self._refusal(ware))
        # By the floor and not by the hand, as a charm may bring more chips.
        floors = {slot: self.next_floor(after) for slot, after in outcomes.items()}
        if not floors or None in floors.values():
            return offer
        slot = max(floors, key=lambda slot: floors[slot] or 0)
        return offer._replace(
            gain=self._worths.gain(run, outcomes[slot]),
            after=outcomes[slot],
            slot=slot,
            replaces=None if slot is None else run.charms[slot].key,
        )

    def _refusal(self, ware: Ware) -> str | None:
        run, price = self.run, shop.price(self.run, ware)
        if offers.needs_a_slot(run, ware) and offers.affordable_swaps(run, ware):
            return None
        if ware.work and not ware.sold:  # Another rank may do where the suggested one does not.
            return shop_words.too_dear(price, run.coins) if price > run.coins else None
        return shop_words.refusal(run, ware)
