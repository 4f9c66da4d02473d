"""Rounds through the real engine by a card counter, each with its luck."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Iterator
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from blackjack_game.engine import Card, Move, Round, Rules, Seat, Shoe, View
from blackjack_game.engine.cards import VALUES
from blackjack_game.engine.legality import is_free
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.settlement import dealer_has_natural, dealer_must_play
from blackjack_game.engine.shoe import Counts
from blackjack_game.engine.view import Hand, Outcome, Status
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.indices import Indices, Ladder
from blackjack_game.odds.spot import AMPLE, Values, surrenders_first, without
from blackjack_game.odds.terms import OWN_BET, Stake, split_stake

if TYPE_CHECKING:
    from blackjack_game.odds.exact.luck import Held, Luck

_DEALER_TAKES = 26
"""The dealer cannot empty a shoe whose values add up to more than this."""
_TYPICAL, _BETWEEN = (-1, 3, 7), (1, 5)
"""Luck is valued on the typical shoe of the nearest of these Hi-Lo counts."""
_DRAWING = (Move.HIT, Move.DOUBLE, Move.SPLIT)
_AGAINST_DEALER = (Status.STOOD, Status.CHARLIE)


class Counted(NamedTuple):
    """One round, in bets."""

    true: float
    """The true count before the deal."""
    net: float
    luck: float
    """Its mean is zero at every count."""


class CountedShoe(NamedTuple):
    rounds: list[Counted]
    values: list[int]
    """Of its cards, in the order of dealing."""


class _WatchedShoe(Shoe):
    """Notes what happens from one clearing of the table to the next."""

    def __init__(self, rules: Rules, seed: int) -> None:
        super().__init__(rules, seed)
        self.values: list[int] = []
        """Of every card taken, until the caller empties it."""

    def clear_table(self) -> bool:
        self.dealt: list[tuple[Counts, int]] = []
        """Each face-up card's value, with the cards that were unseen before it."""
        self.before_dealer: Counts | None = None
        """None if the shoe has run out, or may do so in the dealer's turn."""
        self._watching = True
        return super().clear_table()

    def draw(self) -> Card:
        card = super().draw()
        self.values.append(VALUES[card.rank])
        return card

    def deal(self, when_empty: Callable[[], None]) -> Card:
        unseen, card = self.unseen, super().deal(when_empty)
        self.values.append(value := VALUES[card.rank])
        if self._watching:
            self.dealt.append((unseen, value))
        return card

    def refill(self) -> None:
        """The chances of the later cards are not simple, so they count as no luck."""
        self._watching = False
        super().refill()

    def turn_to_dealer(self) -> None:
        unseen = self.unseen
        if self._watching and sum(map(mul, unseen, range(1, 11))) > _DEALER_TAKES:
            self.before_dealer = unseen
        self._watching = False


def counted_shoes(rules: Rules, indices: Indices, seed: int) -> Iterator[CountedShoe]:
    """Without end. One seat that never runs out of chips plays the chart and its indices."""
    from blackjack_game.odds.exact.departures import typical_shoe
    from blackjack_game.odds.exact.luck import Luck

    bet, system = rules.min_bet * DOLLAR, indices.system
    lucks = [Luck(rules, typical_shoe(rules, HI_LO, step)) for step in _TYPICAL]
    shoe, seats = _WatchedShoe(rules, seed), (Seat("Simulation", AMPLE * bet, bet),)
    ladders: dict[object, Ladder] = {}
    rounds: list[Counted] = []
    while True:
        game, draws = Round(rules, shoe, seats, quiet=True), dict[int, "Held"]()
        while (view := game.view).moves:
            hand = view.hand
            assert hand
            cards, stake, _ = held = _held(hand)
            facts = held, view.dealer.total, view.dealer.soft, view.moves
            ladder = ladders.get(facts) or ladders.setdefault(facts, indices.ladder(view))
            move = ladder.move_at(system.count_in(view).true) if ladder.steps else ladder.last
            if move is Move.DOUBLE:
                held = cards, stake.doubled(free=is_free(rules, hand, move)), True
            if move in _DRAWING:
                draws[len(shoe.dealt)] = (cards[:1], stake, False) if move is Move.SPLIT else held
            game.play(move)
        start = shoe.dealt[0][0]
        luck = lucks[bisect(_BETWEEN, HI_LO.count(rules, start).true)]
        true, net = system.count(rules, start).true, view.seats[0].net / bet
        rounds.append(Counted(true, net, _luck(luck, shoe, view, draws)))
        if shoe.clear_table():
            yield CountedShoe(rounds, shoe.values)
            rounds, shoe.values = [], []


def _luck(luck: Luck, shoe: _WatchedShoe, end: View, draws: dict[int, Held]) -> float:
    """`draws` has the hand that asked for a card, by that card's place in `shoe.dealt`.

    Whether a step counts must depend only on what came before it, or the mean would not be zero.
    """
    rules, seat, start = end.rules, end.seats[0], shoe.dealt[0][0]
    first = [value for _, value in shoe.dealt[: 3 + rules.dealer_exposed]]
    hand, dealer = tuple(sorted(first[::2])), tuple(sorted(first[1::2]))
    total = luck.of_deal(start, dealer, hand)
    if dealer in ((1,), (10,)) and not _settled_at_once(rules, dealer, seat.hands[0]):
        natural, insured = dealer_has_natural(rules, end.dealer), seat.insurance > 0
        if unseen := without(start, first) if rules.dealer_peeks else shoe.before_dealer:
            total += luck.of_natural(unseen, dealer, hand, natural=natural, insured=insured)
    for place, (unseen, value) in enumerate(shoe.dealt[len(first) :], len(first)):
        # A card that no move asked for is the second of a later split hand.
        held = draws.get(place) or (hand[:1], split_stake(rules, hand[0]), False)
        total += luck.of_card(unseen, dealer, held, value)
    if shoe.before_dealer and dealer_must_play(rules, end.seats):
        live = [_held(each) for each in seat.hands if each.status in _AGAINST_DEALER]
        drawn = tuple([card.value for card in end.dealer.cards if card])
        total += luck.of_dealer(shoe.before_dealer, dealer, live, drawn)
    return total


def _settled_at_once(rules: Rules, dealer: Values, hand: Hand) -> bool:
    """Before anyone knows whether the dealer has a natural."""
    gave_up = hand.outcome is Outcome.SURRENDER and surrenders_first(rules, dealer[0])
    return gave_up or hand.outcome is Outcome.EVEN_MONEY


def _held(hand: Hand) -> Held:
    cards, bet = tuple(sorted([VALUES[card.rank] for card in hand.cards])), hand.first_bet
    stake = Stake(hand.staked / bet, hand.free / bet) if hand.added or hand.free else OWN_BET
    return cards, stake, hand.doubled
