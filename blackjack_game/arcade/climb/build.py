"""The charms held, under a dealer's twist: a pay schedule for the solver, and a sum for the screen.

Both come from `Build.firings`, so a hand is graded on exactly what it is paid.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property
from typing import NamedTuple

from blackjack_game.arcade.climb.charm import Charm, Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import TWISTS
from blackjack_game.arcade.grading import HOUSE_RULES
from blackjack_game.engine import Card, Rules
from blackjack_game.odds.pays import Each, Finish, Pay

PER_CHIP = 10
"""The points for each chip that a hand returns: 20 for a win, 10 for a push."""
WIN = 2
TWIST, TRICK = -1, -2
"""In place of a charm's slot."""


class Effect(StrEnum):
    SAVE = auto()
    ADD = auto()
    TIMES = auto()
    CHIP = auto()


class Firing(NamedTuple):
    slot: int
    effect: Effect
    amount: float = 0
    count: Each = 1
    each: tuple[int, ...] = ()
    """The values of the cards that fired it."""
    needs_win: bool = True


class Tally(NamedTuple):
    """One real hand's sum, before the combo."""

    base: int
    firings: tuple[Firing, ...]
    bets: int
    points: float
    chips: int


class _Slot(NamedTuple):
    place: int
    charm: Charm
    add: int
    times: float
    own: bool = True
    """False for a copy, which has the charm's numbers and none of its other powers."""


@cache
def _changed_rules(*changes: tuple[str, object]) -> Rules:
    return HOUSE_RULES.changed(dict(changes))


@dataclass(frozen=True)
class Build:
    charms: tuple[Held, ...] = ()
    twist: str = ""
    dealt: tuple[Card, ...] = ()
    """The first two cards of the hand in play. Without them, no charm fires on the deal."""
    boost: float = 1
    """From a trick, for this hand."""

    @cached_property
    def asleep(self) -> int | None:
        place = TWISTS[self.twist].silences
        return place % len(self.charms) if place is not None and self.charms else None

    @cached_property
    def _slots(self) -> list[_Slot]:
        slots: list[_Slot] = []
        for place, (key, growth) in reversed(list(enumerate(self.charms))):
            if place == self.asleep:
                continue
            if not CHARMS[key].copies_next:
                slots.insert(0, _Slot(place, CHARMS[key], *CHARMS[key].numbers(growth)))
            elif slots and slots[0].place == place + 1:
                slots.insert(0, slots[0]._replace(place=place, own=False))
        tax = TWISTS[self.twist].tax
        return slots + ([_Slot(TWIST, tax, tax.add, tax.times)] if tax else [])

    @cached_property
    def rules(self) -> Rules:
        changes = {key: to for slot in self._slots for key, to in slot.charm.rules.items()}
        return _changed_rules(*(changes | dict(TWISTS[self.twist].rules)).items())

    @property
    def pays_busts(self) -> bool:
        return any(slot.charm.saves_busts for slot in self._slots)

    @property
    def on_deal(self) -> tuple[tuple[Charm, float], ...]:
        """The charms that look at the first two cards, and what each multiplies by."""
        return tuple((slot.charm, slot.times) for slot in self._slots if slot.charm.dealt)

    def pay(self, hand: Finish) -> Pay:
        hand = self.saved(hand)
        adds, times, always, chips = 0.0, 1.0, 1.0 + hand.doubled, 0
        for firing in self.firings(hand):
            if firing.effect is Effect.ADD:
                adds = adds + firing.amount * firing.count
            elif firing.effect is Effect.CHIP:
                chips = chips + firing.count
            elif firing.needs_win:
                times = times * float(firing.amount) ** firing.count
            else:
                always *= firing.amount**firing.count
        base, won = PER_CHIP * always * hand.returned, hand.returned >= WIN
        return Pay(won * (base + always * adds) * times + (hand.returned < WIN) * base, chips)

    def tally(self, hand: Finish) -> Tally:
        saved = self.saved(hand)
        saves = [
            Firing(slot.place, Effect.SAVE)
            for slot in self._slots
            if slot.own and slot.charm.saves and slot.charm.count(hand) and hand.returned < WIN
        ]
        fired = [
            firing._replace(count=int(firing.count))
            for firing in self.firings(saved)
            if firing.count
            and (firing.effect is Effect.CHIP or saved.returned >= (WIN if firing.needs_win else 1))
        ]
        firings = (*saves[:1], *fired)
        base = round(PER_CHIP * saved.returned)
        return Tally(base, firings, 1 + hand.doubled, *self.pay(hand))

    def saved(self, hand: Finish) -> Finish:
        """As a win, where a charm turns it into one."""
        for slot in self._slots:
            if slot.own and slot.charm.saves:
                lifted = slot.charm.count(hand) & (hand.returned < WIN)
                hand = hand._replace(returned=hand.returned + lifted * (WIN - hand.returned))
        return hand

    def firings(self, hand: Finish) -> Iterator[Firing]:
        # No more chips come back than were staked, or a chip's worth could be endless.
        staked = 1 + hand.doubled
        for place, charm, add, times, own in self._slots:
            if charm.dealt:
                if self.dealt:
                    count = charm.dealt(*self.dealt)
                    yield Firing(place, Effect.TIMES, times, count, needs_win=False)
                continue
            count = charm.count(hand)
            if add:
                yield Firing(place, Effect.ADD, add, count, charm.each)
            if times != 1:
                yield Firing(place, Effect.TIMES, times, count, charm.each)
            if own and charm.returns_chip:
                back = count & (staked > 0)
                staked = staked - back
                yield Firing(place, Effect.CHIP, 1, back, needs_win=False)
        if self.boost != 1:
            yield Firing(TRICK, Effect.TIMES, self.boost, needs_win=False)
