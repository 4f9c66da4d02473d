"""A plain recursion over real hands, which shares nothing with the solver.

The engine says when a hand ends and who wins, and `Build.tally` what that pays. Cards are values.
"""

from collections import Counter
from functools import cache
from itertools import permutations

from blackjack_game.arcade.climb.build import Build
from blackjack_game.engine import Move, Phase, Rules, View, settlement
from blackjack_game.engine.cards import DECK, count
from blackjack_game.engine.legality import legal_moves
from blackjack_game.engine.shoe import counts_of
from blackjack_game.engine.view import DealerView, Hand, SeatView, Status
from blackjack_game.odds.pays import finish_of

BET = 100


def less(shoe, *values):
    left = list(shoe)
    for value in filter(None, values):
        left[value - 1] -= 1
    assert min(left) >= 0
    return tuple(left)


@cache
def plus(values, value):
    return tuple(sorted((*values, value)))


def draws(shoe):
    return {value: held / sum(shoe) for value, held in enumerate(shoe, 1) if held}


@cache
def hand_of(values, doubled=False):
    cards = tuple(DECK[value - 1] for value in values)
    total, soft = count(cards)
    return Hand(BET * (1 + doubled), cards, total=total, soft=soft, doubled=doubled)


@cache
def dealer_of(values):
    hand = hand_of(values)
    return DealerView(hand.cards, total=hand.total, soft=hand.soft)


@cache
def _stops(habits, held):
    """The dealer's total and number of cards, or None to draw."""
    rules = Rules(dealer_stands_on=habits[0], dealer_hits_soft17=habits[1])
    dealer = dealer_of(held)
    return None if settlement.dealer_draws(rules, dealer) else (min(dealer.total, 22), len(held))


@cache
def _dealer_ends(habits, up, shown, shoe):
    ends, left = Counter(), list(shoe)

    def take(held, value, chance, size):
        held = plus(held, value)
        if end := _stops(habits, held):
            ends[end] += chance
            return
        left[value - 1] -= 1
        for card, copies in enumerate(left, 1):
            if copies:
                take(held, card, chance * copies / size, size - 1)
        left[value - 1] += 1

    for hole, chance in holes(up, shown, shoe).items():
        take((up,), hole, chance, sum(shoe) - 1)
    return ends


def holes(up, shown, shoe):
    """What the face-down card may be, now that the peek has found no blackjack."""
    if shown:
        return {shown: 1}
    return draws([copies * ({value, up} != {1, 10}) for value, copies in enumerate(shoe, 1)])


@cache
def _next_cards(up, shown, shoe):
    chances = Counter()
    for hole, hidden in holes(up, shown, shoe).items():
        for value, chance in draws(less(shoe, hole)).items():
            chances[value] += hidden * chance
    return [(value, chance, less(shoe, value)) for value, chance in chances.items()]


def forget():
    _dealer_ends.cache_clear()
    _next_cards.cache_clear()


class Enumeration:
    """Against one up card, past the peek. `shoe` holds the face-down card, shown or not."""

    def __init__(self, build, up, chip, hole=0):
        self.build, self.rules, self.up, self.chip, self.hole = build, build.rules, up, chip, hole
        self.best, self.paid = cache(self.best), cache(self.paid)

    def moves(self, held, shoe, moves, split=False, next_card=0):
        shoe = less(shoe, next_card)

        def after_a_card(held, then, known=next_card):
            if known:
                return then(plus(held, known), shoe)
            return self.after_a_card(held, shoe, then)

        def split_hand(cards, shoe):
            aces = held[0] == 1
            return (
                self.ended(cards, shoe, Status.STOOD, True)
                if aces
                else self.best(cards, shoe, True)
            )

        def worth(move):
            if move is Move.STAND:
                return self.ended(held, shoe, Status.STOOD, split)
            if move is Move.HIT:
                return after_a_card(held, lambda *now: self.best(*now, split))
            if move is Move.DOUBLE:
                return after_a_card(held, lambda *now: self.best(*now, doubled=True)) - self.chip
            halves = (after_a_card(held[:1], split_hand, known) for known in (next_card, 0))
            return sum(halves) - self.chip

        return {move: worth(move) for move in moves}

    def after_a_card(self, held, shoe, then):
        cards = _next_cards(self.up, self.hole, shoe)
        return sum(chance * then(plus(held, value), left) for value, chance, left in cards)

    def best(self, held, shoe, split=False, doubled=False):
        status = settlement.status_after_card(self.rules, hand_of(held, doubled))
        if status is not Status.PLAYING:
            return self.ended(held, shoe, status, split, doubled)
        hit = self.after_a_card(held, shoe, lambda *now: self.best(*now, split))
        return max(hit, self.ended(held, shoe, Status.STOOD, split))

    def ended(self, held, shoe, status, split=False, doubled=False):
        if status is not Status.STOOD:
            return self.paid(held, status, (0, 2), split, doubled)
        habits = self.rules.dealer_stands_on, self.rules.dealer_hits_soft17
        ends = _dealer_ends(habits, self.up, self.hole, shoe)
        return sum(p * self.paid(held, status, end, split, doubled) for end, p in ends.items())

    def paid(self, held, status, end, split=False, doubled=False):
        """`end` is the dealer's total and number of cards."""
        dealer = DealerView((DECK[self.up - 1],) * end[1], total=end[0])
        hand = hand_of(held, doubled)._replace(status=status)
        outcome, net = settlement.without_dealer(hand) or settlement.against_dealer(
            self.rules, hand, dealer
        )
        hand = hand._replace(outcome=outcome, net=net)
        seat = SeatView("", 0, (hand,) * (1 + split))
        view = View(self.rules, Phase.RESULT, (seat,), dealer, None, (), (), 0, 0)
        tally = self.build.tally(finish_of(view, hand))
        return tally.points + self.chip * tally.chips


def first_moves(rules, held):
    hand = hand_of(held)
    return legal_moves(rules, SeatView("", 2 * BET, (hand,)), hand)


def fresh_hand(deck, build, chip):
    """The expected points of a hand that has yet to be dealt, with further chips at `chip`."""
    alike, ways = {}, Counter()
    for first, second in permutations(deck, 2):
        counted = tuple(charm.dealt(first, second) for charm, _times in build.on_deal)
        dealt = alike.setdefault(counted, Build(build.charms, build.twist, (first, second)))
        ways[dealt, plus((first.value,), second.value)] += 1
    against = cache(lambda dealt, up: Enumeration(dealt, up, chip))
    total = 0
    for (dealt, held), number in ways.items():
        shoe = less(counts_of(deck), *held)
        for up, chance in draws(shoe).items():
            total += number * chance * _dealt_hand(against(dealt, up), held, less(shoe, up))
    return total / ways.total()


def _dealt_hand(plain, held, shoe):
    status = Status.NATURAL if held == (1, 10) else Status.STOOD
    blackjack = draws(shoe).get(11 - plain.up, 0) if plain.up in (1, 10) else 0
    if status is Status.NATURAL:
        played = plain.ended(held, shoe, status)
    else:
        played = max(plain.moves(held, shoe, first_moves(plain.rules, held)).values())
    return blackjack * plain.paid(held, status, (21, 2)) + (1 - blackjack) * played
