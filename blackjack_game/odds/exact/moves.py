"""From the worth of hands to the value of moves."""

from collections.abc import Mapping
from math import inf

from blackjack_game.engine import Move
from blackjack_game.odds import suits
from blackjack_game.odds.exact import last_cards, split
from blackjack_game.odds.exact.dealer import BUST, DEALER_CHARLIE, NATURAL, PUSHING_22
from blackjack_game.odds.exact.payoff import natural_net
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.split import Waiting
from blackjack_game.odds.exact.worth import doubled_worths, suited_gain, worth
from blackjack_game.odds.spot import (
    Spot,
    hidden_cards,
    is_natural,
    moves_for,
    natural_chance,
    refill,
)
from blackjack_game.odds.terms import split_stake, terms_for

EQUAL = 1e-12
"""Values this close differ by rounding alone."""
SURRENDERED = -0.5
_PREFERRED = (
    *(Move.STAND, Move.HIT, Move.DECLINE, Move.SURRENDER),
    *(Move.RESCUE, Move.DOUBLE, Move.SPLIT),
)


def values(spot: Spot) -> dict[Move, float]:
    """Each legal move's expected net result, in bets."""
    if Move.DECLINE in spot.moves:
        return _insurance(spot) if Move.INSURE in spot.moves else _early_surrender(spot)
    rules, hand, scene = spot.rules, spot.hand, Scene.of(spot)
    if spot.hands == 1 and is_natural(rules, hand):
        return {Move.STAND: rules.blackjack_pays if rules.dealer_peeks else before_peek(spot)}
    if spot.added:
        stand, rescue = doubled_worths(scene, hand, spot.stake, spot.added)
        return after_peek({Move.STAND: stand, Move.RESCUE: rescue}, spot.moves, scene.past_peek)
    terms = terms_for(rules, spot.stake, spot.pair, has_chips=spot.spare > 0)
    stand, hit, double, _ = worth(scene, hand, terms)
    worths = {Move.STAND: stand, Move.HIT: hit, Move.DOUBLE: double}
    if extra := suits.mean_extra(rules, hand, spot.suits):
        if len(hand) == 2:
            worths[Move.HIT] += extra * suited_gain(scene, hand, spot.stake)
        else:
            worths[Move.STAND] += extra * scene.past_peek
    if Move.SPLIT in spot.moves:
        worths[Move.SPLIT] = _split(spot)
    return after_peek(worths, spot.moves, scene.past_peek)


def after_peek(
    worths: dict[Move, float], legal: tuple[Move, ...], past: float
) -> dict[Move, float]:
    """The values of the legal moves. `past` is the chance of getting past the peek."""
    # That chance is zero only with stacked cards that the table's decks cannot hold.
    ev = {move: worth / (past or 1.0) for move, worth in worths.items() if move in legal}
    return ev | {Move.SURRENDER: SURRENDERED} if Move.SURRENDER in legal else ev


def best_of(ev: Mapping[Move, float]) -> Move:
    """The best move. Between equal moves, it is the one that draws and stakes least."""
    good = max(ev.values()) - EQUAL
    return next((move for move in _PREFERRED if move in ev and ev[move] >= good), Move.INSURE)


def before_peek(spot: Spot) -> float:
    """The worth of playing the first two cards at best, with no insurance or early surrender."""
    rules = spot.rules
    if is_natural(rules, spot.hand):
        return natural_net(rules, natural_chance(rules, spot.dealer, spot.unseen))
    past = Scene.of(spot).past_peek
    playing = spot._replace(moves=moves_for(rules, spot.hand, spot.spare, spot.up))
    return past * max(values(playing).values()) - (1 - past)


def double_pieces(spot: Spot) -> tuple[tuple[float, float, float], ...]:
    """For each card that a double may take, weighted by its chance: as `coach.PartDouble`."""
    scene, pieces = Scene.of(spot), []
    for value, chance, after in scene.next_cards():
        hand, weight = tuple(sorted((*spot.hand, value))), chance / (scene.past_peek or 1.0)
        (none, rescue), (whole, _) = (doubled_worths(after, hand, spot.stake, n) for n in (0, 1))
        pieces.append((weight * none, weight * whole, weight * rescue if rescue > -inf else -inf))
    return tuple(pieces)


def bust_chance(spot: Spot) -> float:
    """The chance that the next card busts the hand, given what a peek says of the hole card."""
    safe = 21 - sum(spot.hand)
    if sum(spot.unseen) == hidden_cards(spot.rules, spot.dealer):
        cards = refill(spot.rules, spot.discards)
        return sum(cards[safe:]) / sum(cards)
    if not (_peeked(spot) and spot.dealer in ((1,), (10,))):
        return sum(spot.unseen[safe:]) / sum(spot.unseen)
    holes = list(spot.unseen)
    holes[10 - spot.up] = 0
    hole_busts = sum(holes[safe:]) / max(1, sum(holes))
    return (sum(spot.unseen[safe:]) - hole_busts) / (sum(spot.unseen) - 1)


def dealer_ends(spot: Spot) -> dict[str, float]:
    """How the dealer ends if the player stands now."""
    rules, ends = spot.rules, Scene.of(spot).dealer_ends()
    names = {total: str(total) for total in range(rules.dealer_stands_on, 22)}
    if rules.dealer_22 == "pushes":
        names[PUSHING_22] = "22"
    if rules.dealer_charlie:
        names[DEALER_CHARLIE] = "charlie"
    if rules.showdown == "each" and not _peeked(spot):
        names[NATURAL] = "blackjack"
    names[BUST] = "bust"
    whole = sum(ends.get(end, 0) for end in names) or 1.0
    return {name: ends.get(end, 0) / whole for end, name in names.items()}


def _split(spot: Spot) -> float:
    """The worth of the seat's unplayed hands after the split, less that of those waiting now."""
    scene, pair = Scene.of(spot), spot.hand[0]
    room, other = (
        max(1, split.resplits_of(spot.rules, pair, spot.hands)),
        split_stake(spot.rules, pair),
    )

    def worth_of(rest: Waiting) -> float:
        if not rest.hands:
            return 0.0
        if sum(spot.unseen) <= last_cards.FEW:
            return last_cards.waiting_worth(scene, pair, rest)
        return split.waiting_worth(split.split_pair(scene, pair), rest, spot.suits)

    after = Waiting(spot.waiting + 2, room - 1, spot.spare - int(other.own), spot.stake)
    return worth_of(after) - worth_of(Waiting(spot.waiting, room, spot.spare, other))


def _peeked(spot: Spot) -> bool:
    return spot.rules.dealer_peeks and Move.DECLINE not in spot.moves


def _early_surrender(spot: Spot) -> dict[Move, float]:
    insures = spot.rules.insurance and spot.up == 1 and spot.chips
    declined = max(_insurance(spot).values()) if insures else before_peek(spot)
    return {Move.SURRENDER: SURRENDERED, Move.DECLINE: declined}


def _insurance(spot: Spot) -> dict[Move, float]:
    """The worth of the whole hand, with insurance and without."""
    rules, declined = spot.rules, before_peek(spot)
    if is_natural(rules, spot.hand) and rules.blackjack_pays == 1.5:
        return {Move.INSURE: 1.0, Move.DECLINE: declined}
    side_bet = (3 * natural_chance(rules, (1,), spot.unseen) - 1) / 2
    # The chips that go on insurance may have been the last to double or split with.
    insured = before_peek(spot._replace(chips=spot.chips - 1))
    return {Move.INSURE: insured + side_bet, Move.DECLINE: declined}
