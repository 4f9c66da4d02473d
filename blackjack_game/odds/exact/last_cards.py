"""A split from the last few cards of a shoe, where one hand may take what the next would have."""

from functools import cache

from blackjack_game.odds import suits
from blackjack_game.odds.exact import split
from blackjack_game.odds.exact.payoff import Finished, doubled_ends, finished, has_ended
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.split import Waiting
from blackjack_game.odds.exact.worth import worth
from blackjack_game.odds.spot import Values, total_of
from blackjack_game.odds.terms import (
    Stake,
    doubles_free,
    doubles_on,
    may_double,
    may_hit,
    split_stake,
    terms_for,
)

FEW = 10
"""Up to this many unseen cards are dealt one by one. Each extra card doubles the time."""

Done = tuple[Finished, ...]


def waiting_worth(scene: Scene, pair: int, rest: Waiting) -> float:
    """As `split.waiting_worth`, but each hand knows the cards that earlier hands took.

    While a hand is in play, `rest.stake` is its own, and `rest.hands` are those after it.
    """
    rules, other = scene.rules, split_stake(scene.rules, pair)
    stands = cache(Scene.standing)

    @cache
    def next_hand(done: Done, rest: Waiting, scene: Scene) -> float:
        if not rest.hands:
            return sum([stands(scene, hand) for hand in done])
        return take(done, (pair,), None, rest._replace(hands=rest.hands - 1), scene)

    def finish(done: Done, hand: Finished, rest: Waiting, scene: Scene) -> float:
        return next_hand(tuple(sorted((*done, hand))), Waiting(*rest[:3], other), scene)

    def take(done: Done, hand: Values, doubled: Stake | None, rest: Waiting, scene: Scene) -> float:
        if not scene.has_cards:
            return refilled(done, hand, doubled, rest, scene.refilled())
        total = 0.0
        for value, chance, left in scene.next_cards():
            longer = tuple(sorted((*hand, value)))
            if doubled:
                ends = doubled_ends(rules, longer, rest.stake, doubled)
                total += chance * max([finish(done, end, rest, left) for end in ends])
            else:
                total += chance * decide(done, longer, rest, left)
        return total

    @cache
    def decide(done: Done, hand: Values, rest: Waiting, scene: Scene) -> float:
        hands, resplits, spare, stake = rest
        stood = finished(rules, hand, stake)
        if has_ended(rules, hand):
            pays = stood.pays + suits.mean_extra(rules, hand, suits.UNKNOWN)
            return finish(done, stood._replace(pays=pays), rest, scene)
        worths = [finish(done, stood, rest, scene)]
        if may_hit(rules, pair):
            worths.append(take(done, hand, None, rest, scene))
        short = len(hand) == 2
        free = short and doubles_free(rules, *total_of(hand))
        allowed = may_double(rules, pair) and doubles_on(rules, *total_of(hand))
        if allowed and (spare or free) and (short or rules.double_cards == "any"):
            poorer = rest._replace(spare=spare - (not free))
            worths.append(take(done, hand, stake.doubled(free=free), poorer, scene))
        if resplits and spare >= other.own and hand == (pair, pair):
            more = Waiting(hands + 2, resplits - 1, spare - int(other.own), stake)
            worths.append(next_hand(done, more, scene))
        return max(worths)

    def refilled(
        done: Done, hand: Values, doubled: Stake | None, rest: Waiting, fresh: Scene
    ) -> float:
        """After a refill there are enough cards to value each hand by itself again."""
        if not fresh.past_peek:
            return 0.0
        total = sum([stands(fresh, hand) for hand in done])
        if len(hand) == 1:
            return total + from_discards(fresh, rest._replace(hands=rest.hands + 1))
        now = worth(fresh, hand, terms_for(rules, rest.stake, pair, has_chips=rest.spare > 0))
        later = from_discards(fresh, rest._replace(stake=other))
        return total + (now.double if doubled else now.hit) + later

    @cache
    def from_discards(fresh: Scene, rest: Waiting) -> float:
        return split.waiting_worth(split.split_pair(fresh, pair), rest) if rest.hands else 0.0

    return next_hand((), rest, scene)
