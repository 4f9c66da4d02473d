"""The public functions of the odds."""

from collections.abc import Iterable
from dataclasses import dataclass

from blackjack_game.engine import Card, Move, Rules, View
from blackjack_game.engine.cards import VALUES
from blackjack_game.engine.shoe import full_counts
from blackjack_game.odds.spot import (
    NO_CARDS,
    OddsError,
    Spot,
    moves_for,
    past_peek,
    shares_a_pot,
    spot_in,
    total_of,
    without,
)


@dataclass(frozen=True, slots=True)
class Odds:
    ev: dict[Move, float]
    """Each legal move's expected net result, in bets, with the best play after it."""
    best: Move
    bust: float
    """The chance that one more card busts the hand."""
    dealer: dict[str, float]
    """The chance of each end for the dealer: "16" to "21", "charlie", "blackjack" and "bust"."""
    alone: bool = False
    """True where other seats share the pot: the values are then against the dealer alone."""


def view_odds(view: View, *, full_shoe: bool = False) -> Odds:
    """For the waiting decision: from the unseen cards, or a full shoe less the hand and up card."""
    return _odds(spot_in(view, full_shoe=full_shoe), shares_a_pot(view))


def hand_odds(
    rules: Rules,
    player: Iterable[Card | str | int],
    dealer: Card | str | int,
    seen: Iterable[Card | str | int] = (),
) -> Odds:
    """For an unsplit hand, after any peek. `seen` are the other cards gone since the shuffle."""
    hand, up = tuple(sorted(map(value_of, player))), value_of(dealer)
    gone = [value_of(card) for card in seen]
    if len(hand) < 2:
        raise OddsError("the player needs at least two cards")
    if (total := total_of(hand)[0]) > 21:
        raise OddsError(f"the player is already bust, with {total}")
    if rules.charlie and len(hand) > rules.charlie:
        raise OddsError(f"a hand ends at {rules.charlie} cards at this table")
    full, out = full_counts(rules.decks), [*hand, up, *gone]
    for value, held in enumerate(full, 1):
        if out.count(value) > held:
            name = {1: "aces", 10: "tens and court cards"}.get(value, f"{value}s")
            raise OddsError(f"{out.count(value)} {name} are given, but the shoe holds {held}")
    unseen = without(full, out)
    if unseen == NO_CARDS:
        raise OddsError("every card is seen, so none is left to be the face-down card")
    if not past_peek(rules, (up,), unseen):
        raise OddsError("every unseen card gives the dealer blackjack, so the peek ends the round")
    discards = tuple(gone.count(value) for value in range(1, 11))
    spot = Spot(rules=rules, hand=hand, up=up, unseen=unseen, moves=moves_for(rules, hand))
    return _odds(spot._replace(discards=discards), alone=False)


def house_edge(rules: Rules) -> float:
    """The share of a bet lost on average: one seat, best play, a full shoe, no insurance."""
    from blackjack_game.odds.exact import moves

    return moves.house_edge(rules)


def value_of(card: Card | str | int) -> int:
    """From a card, a rank such as "K" or 7, or a card's name such as "KS". An ace is 1."""
    if isinstance(card, Card):
        return card.value
    text = str(card).strip().upper()
    if value := VALUES.get(text) or {"T": 10, "1": 1, "11": 1}.get(text):
        return value
    try:
        return Card.parse(text).value
    except ValueError:
        raise OddsError(f"{str(card)[:20]!r} is not a card: write A, 2 to 10, J, Q or K") from None


def _odds(spot: Spot, alone: bool) -> Odds:
    from blackjack_game.odds.exact import moves

    ev = moves.values(spot)
    bust, dealer = moves.bust_chance(spot), moves.dealer_ends(spot)
    return Odds(ev=ev, best=moves.best_of(ev), bust=bust, dealer=dealer, alone=alone)
