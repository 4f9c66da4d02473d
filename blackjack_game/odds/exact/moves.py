"""From the worth of hands to the value of moves, and of the whole game."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import Counts, full_counts
from blackjack_game.odds.exact import last_cards
from blackjack_game.odds.exact.dealer import BUST, DEALER_CHARLIE, NATURAL
from blackjack_game.odds.exact.split import Waiting, waiting_worth
from blackjack_game.odds.exact.worth import dealer_ranks, refill, worth
from blackjack_game.odds.spot import Spot, is_natural, moves_for, natural_chance, past_peek, without

EQUAL = 1e-12
"""Values this close differ by rounding alone."""
_PREFERRED = (Move.STAND, Move.HIT, Move.DECLINE, Move.SURRENDER, Move.DOUBLE, Move.SPLIT)


def values(spot: Spot) -> dict[Move, float]:
    """Each legal move's expected net result, in bets."""
    if Move.INSURE in spot.moves:
        return _insurance(spot)
    rules, dealer = spot.rules, (spot.up,)
    # The chance is zero only with stacked cards that the table's decks cannot hold.
    past = past_peek(rules, dealer, spot.unseen) or 1.0
    if spot.hands == 1 and is_natural(rules, spot.hand):
        return {Move.STAND: rules.blackjack_pays if rules.dealer_peeks else before_peek(spot)}
    stand, hit, double = worth(rules, dealer, spot.hand, spot.unseen, spot.discards)
    ev = {Move.STAND: stand / past, Move.HIT: hit / past, Move.DOUBLE: double / past}
    if Move.SPLIT in spot.moves:
        ev[Move.SPLIT] = _split(spot) / past
    ev[Move.SURRENDER] = -0.5
    return {move: value for move, value in ev.items() if move in spot.moves}


def best_of(ev: Mapping[Move, float]) -> Move:
    """The best move. Between equal moves, it is the one that draws and stakes least."""
    good = max(ev.values()) - EQUAL
    return next((move for move in _PREFERRED if move in ev and ev[move] >= good), Move.INSURE)


def before_peek(spot: Spot) -> float:
    """The worth of the first two cards, with the best play and uninsured."""
    rules, dealer = spot.rules, (spot.up,)
    if is_natural(rules, spot.hand):
        pays, natural = rules.blackjack_pays, natural_chance(rules, dealer, spot.unseen)
        tie = pays if rules.on_21 == "win" else 0 if rules.ties == "push" else -1
        return pays + natural * (tie - pays)
    past = past_peek(rules, dealer, spot.unseen)
    playing = spot._replace(moves=moves_for(rules, spot.hand, spot.spare))
    return past * max(values(playing).values()) - (1 - past)


def deals(rules: Rules, up: int, shoe: Counts | None = None) -> Iterator[tuple[Spot, float]]:
    """Each first two cards, and their chance under this up card. The shoe is full unless given."""
    shoe = without(shoe or full_counts(rules.decks), (up,))
    ways = sum(shoe) * (sum(shoe) - 1)
    for hand in combinations_with_replacement(range(1, 11), 2):
        first, second = shoe[hand[0] - 1], shoe[hand[1] - 1]
        count = first * (first - 1) if hand[0] == hand[1] else 2 * first * second
        if count:
            unseen, legal = without(shoe, hand), moves_for(rules, hand)
            yield Spot(rules=rules, hand=hand, up=up, unseen=unseen, moves=legal), count / ways


@lru_cache(maxsize=256)
def house_edge(rules: Rules) -> float:
    return -sum(
        (4 if up == 10 else 1) / 13 * chance * before_peek(spot)
        for up in range(1, 11)
        for spot, chance in deals(rules, up)
    )


@lru_cache(maxsize=256)
def insurance_gain(rules: Rules) -> float:
    """What insuring at the right times adds to a round from a full shoe, as even money can pay."""
    if not rules.insurance:
        return 0.0
    answers = ((_insurance(spot), chance) for spot, chance in deals(rules, 1))
    return sum(chance / 13 * (max(ev.values()) - ev[Move.DECLINE]) for ev, chance in answers)


def bust_chance(spot: Spot) -> float:
    """The chance that the next card busts the hand, given what a peek says of the hole card."""
    safe = 21 - sum(spot.hand)
    if sum(spot.unseen) == 1:
        cards = refill(spot.discards)
        return sum(cards[safe:]) / sum(cards)
    holes = list(spot.unseen)
    if _peeked(spot) and spot.up in (1, 10):
        holes[10 - spot.up] = 0
    hole_busts = sum(holes[safe:]) / max(1, sum(holes))
    return (sum(spot.unseen[safe:]) - hole_busts) / (sum(spot.unseen) - 1)


def dealer_ends(spot: Spot) -> dict[str, float]:
    """How the dealer ends if the player stands now."""
    rules = spot.rules
    ranks = dealer_ranks(rules, (spot.up,), spot.unseen, spot.discards)
    names = {total: str(total) for total in range(rules.dealer_stands_on, 22)}
    if rules.dealer_charlie:
        names[DEALER_CHARLIE] = "charlie"
    if rules.showdown == "each" and not _peeked(spot):
        names[NATURAL] = "blackjack"
    names[BUST] = "bust"
    whole = sum(ranks.get(rank, 0) for rank in names) or 1.0
    return {name: ranks.get(rank, 0) / whole for rank, name in names.items()}


def _split(spot: Spot) -> float:
    """The worth of the seat's unplayed hands after the split, less that of those waiting now."""
    rules, pair = spot.rules, spot.hand[0]
    room = rules.max_split_hands - spot.hands if pair != 1 or rules.resplit_aces else 1
    method = last_cards.waiting_worth if sum(spot.unseen) <= last_cards.FEW else waiting_worth
    table = rules, (spot.up,), pair, spot.unseen, spot.discards
    after = method(*table, Waiting(spot.waiting + 2, room - 1, spot.spare - 1))
    return after - method(*table, Waiting(spot.waiting, room, spot.spare))


def _peeked(spot: Spot) -> bool:
    return spot.rules.dealer_peeks and Move.INSURE not in spot.moves


def _insurance(spot: Spot) -> dict[Move, float]:
    """The worth of the whole hand, with insurance and without."""
    rules, declined = spot.rules, before_peek(spot)
    if is_natural(rules, spot.hand) and rules.blackjack_pays == 1.5:
        return {Move.INSURE: 1.0, Move.DECLINE: declined}
    side_bet = (3 * natural_chance(rules, (1,), spot.unseen) - 1) / 2
    # The chips that go on insurance may have been the last to double or split with.
    insured = before_peek(spot._replace(chips=spot.chips - 1))
    return {Move.INSURE: insured + side_bet, Move.DECLINE: declined}
