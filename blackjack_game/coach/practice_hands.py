"""Hands worth practising, dealt through the real engine."""

from random import Random

from blackjack_game.coach.spot import Spot
from blackjack_game.engine import Card, Move, Round, Rules, Seat, View
from blackjack_game.engine.cards import DECK
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.shoe import OutOfCards, StackedShoe
from blackjack_game.sitting.table import Table

_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10)
_HOLE_CARD = Card("7", "C")
"""It is never turned over, and makes no blackjack."""


def fresh_spot(table: Table, chance: Random) -> Spot:
    """Mostly the hands that people get wrong: nobody needs to practise a hard 5 or a hard 20."""
    rules = table.rules
    shares = {
        "stiff": 30,
        "soft": 22,
        "double": 18 if rules.double_on != "none" else 2,
        "pair": 20 if rules.max_split_hands > 1 else 0,
        "long": 45 if rules.charlie else 10,
        "insurance": 3 if rules.insurance else 0,
    }
    kind = chance.choices(list(shares), list(shares.values()))[0]
    up = 1 if kind == "insurance" else chance.choice(_VALUES)
    return Spot(table.name, _hand(kind, rules, chance), up, kind == "insurance")


def deal(spot: Spot, rules: Rules, chance: Random) -> View | None:
    """None where these rules, or this many decks, never ask that decision."""
    shoe, cards = list(DECK * rules.decks), []
    for value in (spot.up, *spot.hand):
        fitting = [card for card in shoe if card.value == value]
        if not fitting:
            return None
        cards.append(chance.choice(fitting))
        shoe.remove(cards[-1])
    up, *hand = cards
    first, second = chance.sample(hand[:2], 2)
    bet = rules.min_bet * DOLLAR
    stack = StackedShoe(rules, [first, up, second, _HOLE_CARD, *hand[2:]])
    try:
        game = Round(rules, stack, [Seat("You", 20 * bet, bet)], quiet=True)
        if Move.DECLINE in game.view.moves and not spot.insurance:
            game.play(Move.DECLINE)
        for _ in hand[2:]:
            if Move.HIT in game.view.moves:
                game.play(Move.HIT)
    except OutOfCards:
        return None
    view = game.view
    return view if view.moves and (Move.DECLINE in view.moves) == spot.insurance else None


def _hand(kind: str, rules: Rules, chance: Random) -> tuple[int, ...]:
    if kind == "pair":
        return (chance.randint(1, 10),) * 2
    if kind == "soft":
        return 1, chance.randint(2, 9)
    count = chance.randint(3, max(4, rules.charlie - 1)) if kind == "long" else 2
    least, most = (8, 11) if kind == "double" else (12, 17 if count == 2 else 18)
    while True:
        hand = [chance.choice(_VALUES[count == 2 :]) for _ in range(count)]
        soft_too = count > 2 and 1 in hand and 7 <= sum(hand) <= 9
        if (least <= sum(hand) <= most or soft_too) and (count > 2 or hand[0] != hand[1]):
            return (*sorted(hand[:2]), *hand[2:])
