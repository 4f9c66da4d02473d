"""The public functions of the odds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from blackjack_game.engine import Card, Move, Rules, View
from blackjack_game.engine.cards import VALUES, count
from blackjack_game.engine.shoe import Counts, counts_of
from blackjack_game.odds import suits
from blackjack_game.odds.spot import (
    NO_CARDS,
    OddsError,
    Spot,
    hidden_cards,
    is_natural,
    moves_for,
    past_peek,
    refill,
    shares_a_pot,
    shoe_of,
    spot_in,
    surrenders_first,
    without,
)

Given = Card | str | int


@dataclass(frozen=True, slots=True)
class Odds:
    ev: dict[Move, float]
    """Each legal move's expected net result, in bets, with the best play after it."""
    best: Move
    bust: float
    """The chance that one more card busts the hand."""
    dealer: dict[str, float]
    """The chance of each end for the dealer: "16" to "22", "charlie", "blackjack" and "bust"."""
    alone: bool = False
    """True where other seats share the pot: the values are then against the dealer alone."""


def view_odds(view: View, *, full_shoe: bool = False) -> Odds:
    """For the waiting decision: from the unseen cards, or a full shoe less those it turns on."""
    return _odds(spot_in(view, full_shoe=full_shoe), shares_a_pot(view))


def hand_odds(
    rules: Rules,
    player: Iterable[Given],
    dealer: Given | Iterable[Given],
    seen: Iterable[Given] = (),
) -> Odds:
    """For an unsplit hand, after any peek. `seen` are the other cards gone since the shuffle.

    Where the hand may be surrendered early, the values are from before the peek, as that is.
    """
    held, gone = list(map(card_of, player)), list(map(card_of, seen))
    alone = isinstance(dealer, Card | str) or not isinstance(dealer, Iterable)
    shown = [card_of(card) for card in cast(Iterable[Given], [dealer] if alone else dealer)]
    _check_cards(rules, held, shown, gone)
    hand, up = tuple(sorted(card.value for card in held)), shown[0].value
    spot = Spot(
        rules=rules,
        hand=hand,
        up=up,
        unseen=without(shoe_of(rules), [card.value for card in (*held, *shown, *gone)]),
        moves=moves_for(rules, hand, up=up),
        discards=counts_of(gone),
        exposed=shown[1].value if rules.dealer_exposed else 0,
        suits=suits.known(rules, held, (*shown, *gone)),
    )
    if spot.unseen == NO_CARDS:
        if hidden_cards(rules, spot.dealer):
            raise OddsError("every card is seen, so none is left to be the face-down card")
        spot = spot._replace(unseen=refill(rules, spot.discards), discards=NO_CARDS)
    if not past_peek(rules, spot.dealer, spot.unseen):
        if spot.exposed:
            raise OddsError("the dealer has blackjack, which ends the round")
        raise OddsError("every unseen card gives the dealer blackjack, so the peek ends the round")
    if surrenders_first(rules, up) and len(hand) == 2 and not is_natural(rules, hand):
        return _before_the_peek(spot)
    return _odds(spot, alone=False)


def house_edge(rules: Rules) -> float:
    """The share of a bet lost on average: one seat, best play, a full shoe, no insurance."""
    from blackjack_game.odds.exact import openings

    return openings.house_edge(rules)


def card_of(card: Given) -> Card:
    """From a card, its name such as "KS", or a rank such as "K" or 7, which leaves no suit."""
    if isinstance(card, Card):
        return card
    text = str(card).strip().upper()
    if rank := text if text in VALUES else {"T": "10", "1": "A", "11": "A"}.get(text):
        return Card(rank, "")
    try:
        return Card.parse(text)
    except ValueError:
        raise OddsError(f"{str(card)[:20]!r} is not a card: write A, 2 to 10, J, Q or K") from None


def shoe_without(rules: Rules, gone: Iterable[Card]) -> Counts:
    """Raises OddsError if the table's shoe does not hold these cards."""
    counts = list(zip(counts_of(gone), shoe_of(rules), strict=True))
    for value, (given, most) in enumerate(counts, 1):
        if given > most:
            name = {1: "aces", 10: "tens and court cards"}.get(value, f"{value}s")
            raise OddsError(f"{given} {name} are given, but the shoe holds {most}")
    return tuple(most - given for given, most in counts)


def _check_cards(rules: Rules, held: list[Card], shown: list[Card], gone: list[Card]) -> None:
    if len(held) < 2:
        raise OddsError("the player needs at least two cards")
    if (total := count(held)[0]) > 21:
        raise OddsError(f"the player is already bust, with {total}")
    if rules.charlie and len(held) > rules.charlie:
        raise OddsError(f"a hand ends at {rules.charlie} cards at this table")
    if len(shown) != 1 + rules.dealer_exposed:
        faces = "two cards" if rules.dealer_exposed else "one card"
        raise OddsError(f"the dealer has {faces} face up at this table, not {len(shown)}")
    out = [*held, *shown, *gone]
    shoe_without(rules, out)
    for card, given in Counter(out if rules.bonus_21 else ()).items():
        if card.suit and given > rules.decks:
            raise OddsError(f"{card} is given {given} times, but the shoe holds {rules.decks}")


def _before_the_peek(spot: Spot) -> Odds:
    from blackjack_game.odds.exact import moves

    past = past_peek(spot.rules, spot.dealer, spot.unseen)
    ev = {move: past * value - (1 - past) for move, value in moves.values(spot).items()}
    ev[Move.SURRENDER] = moves.SURRENDERED
    asked = spot._replace(moves=(Move.SURRENDER, Move.DECLINE))
    return Odds(ev, moves.best_of(ev), moves.bust_chance(asked), moves.dealer_ends(asked))


def _odds(spot: Spot, alone: bool) -> Odds:
    from blackjack_game.odds.exact import moves

    ev = moves.values(spot)
    bust, dealer = moves.bust_chance(spot), moves.dealer_ends(spot)
    return Odds(ev=ev, best=moves.best_of(ev), bust=bust, dealer=dealer, alone=alone)
