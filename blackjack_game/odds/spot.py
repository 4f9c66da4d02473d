"""A spot: the facts that one decision's odds depend on. Cards are values here: 1 is an ace."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_game.engine import Move, Rules, View
from blackjack_game.engine.cards import DECK, VALUES
from blackjack_game.engine.legality import asks_early_surrender, legal_moves
from blackjack_game.engine.settlement import status_after_card
from blackjack_game.engine.shoe import Counts, full_counts
from blackjack_game.engine.view import Hand, SeatView, Status
from blackjack_game.odds import suits
from blackjack_game.odds.suits import Suits
from blackjack_game.odds.terms import OWN_BET, Stake, split_stake

Values = tuple[int, ...]
NO_CARDS: Counts = (0,) * 10
AMPLE = 15
"""In half bets: enough for insurance, three splits and four doubles."""


class OddsError(ValueError):
    """There are no odds to give: the cards are impossible, or no decision is waiting."""


class Spot(NamedTuple):
    rules: Rules
    hand: Values
    up: int
    unseen: Counts
    """The cards in the shoe, and the face-down card."""
    moves: tuple[Move, ...]
    discards: Counts = NO_CARDS
    hands: int = 1
    """How many hands the seat has, after its splits."""
    waiting: int = 0
    """Split hands that have yet to take their second card."""
    chips: int = AMPLE
    """How much more the seat can bet, in half bets."""
    exposed: int = 0
    """The dealer's second card, where it is face up."""
    pair: int = 0
    """The value of the cards that the hand was split from, if it was."""
    stake: Stake = OWN_BET
    """Before any double."""
    added: float = 0
    """What a double has added, in bets."""
    suits: Suits = suits.UNKNOWN

    @property
    def spare(self) -> int:
        """`chips` in whole bets."""
        return self.chips // 2

    @property
    def dealer(self) -> Values:
        return tuple(sorted((self.up, self.exposed))) if self.exposed else (self.up,)


def spot_in(view: View, *, full_shoe: bool) -> Spot:
    """With `full_shoe`, only this hand and the dealer's face-up cards count as seen."""
    rules, seat, hand = view.rules, view.seat, view.hand
    if not view.moves or view.turn is None or seat is None or hand is None:
        raise OddsError("no hand is waiting for a move")
    held = tuple(sorted([VALUES[card.rank] for card in hand.cards]))
    dealer = [card for card in view.dealer.cards if card]
    shown = [VALUES[card.rank] for card in dealer]
    pair = VALUES[hand.cards[0].rank] if len(seat.hands) > 1 else 0
    spot = Spot(
        rules=rules,
        hand=held,
        up=shown[0],
        unseen=without(shoe_of(rules), (*held, *shown)),
        moves=view.moves,
        hands=len(seat.hands),
        waiting=len(seat.hands) - 1 - view.turn[1],
        chips=min(AMPLE, 2 * seat.chips // hand.first_bet),
        exposed=shown[1] if rules.dealer_exposed else 0,
        pair=pair,
        stake=split_stake(rules, pair) if view.turn[1] else OWN_BET,
        added=hand.added / hand.first_bet,
        suits=suits.known(rules, hand.cards, dealer),
    )
    if full_shoe:
        return spot
    others = [card for s in view.seats for h in s.hands if h is not hand for card in h.cards]
    # The discards are the cards that are neither unseen nor face up on the table.
    rest = without(spot.unseen, [card.value for card in others])
    discards = tuple([max(0, had - left) for had, left in zip(rest, view.unseen, strict=True)])
    known = suits.known(rules, hand.cards, (*dealer, *others))
    if not any(view.unseen):
        return spot._replace(unseen=refill(rules, discards), suits=known)
    return spot._replace(unseen=view.unseen, discards=discards, suits=known)


def shares_a_pot(view: View) -> bool:
    """If so, the other seats' hands matter too, but the odds leave them out."""
    return view.rules.showdown == "best" and len(view.seats) > 1


def shoe_of(rules: Rules) -> Counts:
    """The table's full shoe."""
    return full_counts(rules.decks, rules.tens)


def refill(rules: Rules, discards: Counts) -> Counts:
    """What an empty shoe is filled with."""
    return discards if any(discards) else full_counts(1, rules.tens)


def hidden_cards(rules: Rules, dealer: Values) -> int:
    """How many of the unseen cards lie face down beside these, and so cannot be drawn."""
    return int(rules.hole_card and len(dealer) == 1)


def without(counts: Counts, values: Iterable[int]) -> Counts:
    # A replay may use more of a card than its decks hold, so a count stops at zero.
    left = list(counts)
    for value in values:
        if left[value - 1]:
            left[value - 1] -= 1
    return tuple(left)


def total_of(hand: Values) -> tuple[int, bool]:
    """The total, and whether it is soft."""
    hard = sum(hand)
    return (hard + 10, True) if hard <= 11 and 1 in hand else (hard, False)


def is_natural(rules: Rules, hand: Values) -> bool:
    return len(hand) == 2 and total_of(hand)[0] == 21 and rules.showdown == "each"


def moves_for(rules: Rules, values: Values, spare: int = 1, up: int = 0) -> tuple[Move, ...]:
    """The legal moves of an unsplit hand. A hand that has ended can only stand."""
    total, soft = total_of(values)
    hand = Hand(bet=1, cards=tuple([DECK[value - 1] for value in values]), total=total, soft=soft)
    if is_natural(rules, values) or status_after_card(rules, hand) is not Status.PLAYING:
        return (Move.STAND,)
    seat = SeatView(name="", bankroll=1 + spare, hands=(hand,))
    return legal_moves(rules, seat, hand, total_of((up,))[0])


def surrenders_first(rules: Rules, up: int) -> bool:
    """Whether early surrender is a question of its own, before the peek or insurance."""
    return asks_early_surrender(rules, total_of((up,))[0])


def natural_chance(rules: Rules, dealer: Values, unseen: Counts) -> float:
    """The chance that the dealer, showing these cards, has a natural."""
    if len(dealer) > 1:
        return float(is_natural(rules, dealer))
    if dealer[0] not in (1, 10) or rules.showdown == "best":
        return 0.0
    return unseen[10 - dealer[0]] / sum(unseen)


def past_peek(rules: Rules, dealer: Values, unseen: Counts) -> float:
    """The chance that a peek does not end the round."""
    return 1 - natural_chance(rules, dealer, unseen) if rules.dealer_peeks else 1.0
