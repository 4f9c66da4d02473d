"""A slow and plain reckoning of every move, which shares no code with the calculator.

It deals the face-down card first, as the table does. No 6-7-8 or 7-7-7 is suited, a split is made
once, and the shoe never runs out.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple


class Bet(NamedTuple):
    own: int = 1
    free: int = 0
    first: bool = True
    split_from: int = 0
    doubled: bool = False


def total(hand):
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def plus(hand, card):
    return tuple(sorted((*hand, card)))


def less(shoe, card):
    return (*shoe[: card - 1], shoe[card - 1] - 1, *shoe[card:])


def draws(shoe):
    return [(card, count / sum(shoe)) for card, count in enumerate(shoe, 1) if count]


def enumerated(rules, *shown):
    """A function from a hand and the unseen cards to the value of each move, after any peek."""
    pot = rules.showdown == "best"

    def holes(shoe):
        """The dealer's cards as they may lie, their chance, and the cards left to draw."""
        if len(shown) == 2 or not rules.hole_card:
            return [(shown, 1, shoe)]
        hands = [(plus(shown, card), chance, less(shoe, card)) for card, chance in draws(shoe)]
        hands = [hand for hand in hands if not (rules.dealer_peeks and total(hand[0]) == 21)]
        return [(cards, p / sum(hand[1] for hand in hands), left) for cards, p, left in hands]

    @cache
    def dealer_ends(dealer, shoe):
        his = total(dealer)
        if his <= 21 and rules.dealer_charlie and len(dealer) == rules.charlie:
            return {"charlie": 1}
        if his == 21 and len(dealer) == 2 and not pot:
            return {"blackjack": 1}
        if his >= rules.dealer_stands_on and not (
            rules.dealer_hits_soft17 and his == 17 != sum(dealer)
        ):
            return {min(his, 23): 1}
        ends = Counter()
        for card, chance in draws(shoe):
            for end, then in dealer_ends(plus(dealer, card), less(shoe, card)).items():
                ends[end] += chance * then
        return ends

    def paid(hand, bet, end, given_up):
        mine, win = total(hand), bet.own + bet.free
        charlie = mine <= 21 and len(hand) == rules.charlie
        if not given_up and ((charlie and not pot) or (mine == 21 and rules.on_21 == "win")):
            if not rules.bonus_21 or bet.doubled:
                return win
            if hand in ((6, 7, 8), (7, 7, 7)):
                return 1.5 * win
            return win * {2: 1, 3: 1, 4: 1, 5: 1.5, 6: 2}.get(len(hand), 3)
        if end == "blackjack" and rules.blackjack_takes == "original":
            return -bet.first
        if given_up or mine > 21 or end in ("blackjack", "charlie"):
            return -bet.own
        if end == 22 and rules.dealer_22 == "pushes":
            return 0
        if end > 21 or mine > end or charlie:
            return win
        return 0 if mine == end and rules.ties == "push" else -bet.own

    def finish(hand, shoe, bet, given_up=False):
        return sum(
            chance * then * paid(hand, bet, end, given_up)
            for dealer, chance, left in holes(shoe)
            for end, then in dealer_ends(dealer, left).items()
        )

    def take(hand, shoe, bet):
        return sum(
            hidden * chance * best(plus(hand, card), less(shoe, card), bet)
            for _, hidden, left in holes(shoe)
            for card, chance in draws(left)
        )

    def may_double(hand, bet):
        if len(hand) > 2 and rules.double_cards == "two":
            return False
        if bet.split_from and not rules.double_after_split:
            return False
        if bet.split_from == 1 and rules.split_aces != "play":
            return False
        least = {"8-11": 8, "9-11": 9, "10-11": 10}.get(rules.double_on, 99)
        return rules.double_on == "any" or least <= total(hand) == sum(hand) <= 11

    def values(hand, shoe, bet=Bet()):  # noqa: B008
        mine, ev = total(hand), {"stand": finish(hand, shoe, bet)}
        if mine > 21 or len(hand) == rules.charlie or (mine == 21 and rules.on_21 != "choose"):
            return ev
        if bet.doubled:
            if rules.rescue and mine < 21:
                ev["rescue"] = finish(hand, shoe, bet._replace(own=1), given_up=True)
            return ev
        if bet.split_from != 1 or rules.split_aces != "one-card":
            ev["hit"] = take(hand, shoe, bet)
        if may_double(hand, bet):
            free = rules.free_doubles and len(hand) == 2 and 9 <= mine <= 11
            more = bet._replace(own=bet.own + (not free), free=bet.free + free, doubled=True)
            ev["double"] = take(hand, shoe, more)
        if not bet.split_from and hand == hand[:1] * 2 and rules.max_split_hands > 1:
            free = rules.free_splits and hand[0] != 10
            bets = Bet(split_from=hand[0]), Bet(not free, free, False, hand[0])
            ev["split"] = sum(take(hand[:1], shoe, each) for each in bets)
        return ev

    @cache
    def best(hand, shoe, bet):
        return max(values(hand, shoe, bet).values())

    return values
