"""Hands worth practising, dealt through the real engine."""

from itertools import combinations_with_replacement
from random import Random

from blackjack_game.coach.spot import Moment, Spot, moment_of
from blackjack_game.engine import Card, IllegalMove, Move, Round, Rules, Seat, View
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.shoe import OutOfCards, StackedShoe, deck_of
from blackjack_game.odds.chart_keys import Against, Key, Kind, against, has_free_rows
from blackjack_game.odds.spot import surrenders_first, total_of
from blackjack_game.sitting.table import Table

_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10)
_HOLE_CARD = Card("7", "C")
"""It is never turned over, and makes no blackjack."""
_LONGEST_HAND = 7
_MOMENTS = {
    Kind.DOUBLED: Moment.DOUBLED,
    Kind.FREE_HARD: Moment.FREE_CHIP,
    Kind.FREE_SOFT: Moment.FREE_CHIP,
}
Cell = tuple[Key, Against]
"""A row and a column of the chart."""


def fresh_spot(table: Table, chance: Random) -> Spot:
    """Mostly the hands that people get wrong: nobody needs to practise a hard 5 or a hard 20."""
    rules = table.rules
    early = [up for up in (1, 10) if surrenders_first(rules, up)]
    shares = {
        "stiff": 30,
        "soft": 22,
        "double": 18 if rules.double_on != "none" else 2,
        "pair": 20 if rules.max_split_hands > 1 else 0,
        "long": 45 if rules.charlie or rules.bonus_21 else 10,
        Moment.INSURANCE: 3 if rules.insurance else 0,
        Moment.EARLY_SURRENDER: 12 if early else 0,
        Moment.DOUBLED: 12 if rules.rescue else 0,
        Moment.FREE_CHIP: 20 if has_free_rows(rules) else 0,
    }
    kind = chance.choices(list(shares), list(shares.values()))[0]
    moment = kind if isinstance(kind, Moment) else Moment.TURN
    ups = early if moment is Moment.EARLY_SURRENDER else _VALUES
    up = 1 if moment is Moment.INSURANCE else chance.choice(ups)
    exposed = chance.choice(_VALUES) if rules.dealer_exposed else 0
    return Spot(table.name, _hand(kind, rules, chance), up, moment, exposed)


def spot_in_cell(table: Table, cell: Cell, chance: Random) -> Spot | None:
    """One of the hands that the cell is for. None if no hand has its total."""
    (kind, total, cards), heading = cell
    rules = table.rules
    seconds = range(1, 11) if rules.dealer_exposed else (0,)
    pairs = ((up, second) for up in range(1, 11) for second in seconds)
    shown = [each for each in pairs if against(rules, tuple(filter(None, each))) == heading]
    hands = [(total, total)] if kind is Kind.PAIR else _hands_of(kind, total, cards)
    if not (shown and hands):
        return None
    up, exposed = chance.choice(shown)
    moment = _MOMENTS.get(kind, Moment.TURN)
    return Spot(table.name, chance.choice(hands), up, moment, exposed)


def _hands_of(kind: Kind, total: int, cards: int) -> list[tuple[int, ...]]:
    """The shortest that are no pair, with at least `cards`."""
    soft = kind in (Kind.SOFT, Kind.FREE_SOFT)
    for length in range(max(cards, 3 if kind is Kind.DOUBLED else 2), _LONGEST_HAND + 1):
        hands = [
            hand[::-1] if kind is Kind.FREE_SOFT else hand
            for hand in combinations_with_replacement(range(1, 11), length)
            if total_of(hand) == (total, soft) and (length > 2 or hand[0] != hand[1])
        ]
        if hands:
            return hands
    return []


def deal(spot: Spot, rules: Rules, chance: Random) -> View | None:
    """None where these rules, or this many decks, never ask that decision."""
    if bool(spot.exposed) != rules.dealer_exposed:
        return None
    shoe, bet = list(deck_of(rules) * rules.decks), rules.min_bet * DOLLAR

    def take(value: int, suit: str = "") -> Card:
        fitting = [card for card in shoe if card.value == value and suit in ("", card.suit)]
        if not fitting:
            raise OutOfCards
        shoe.remove(card := chance.choice(fitting))
        return card

    try:
        up, hand = take(spot.up), [take(value, spot.suit) for value in spot.hand]
        if spot.moment is Moment.FREE_CHIP:
            # The split's first hand takes a ten, and stands.
            hand = [take(spot.hand[0]), hand[0], take(10), *hand[1:]]
        first, second = chance.sample(hand[:2], 2)
        hole = [take(spot.exposed)] if spot.exposed else [_HOLE_CARD] * rules.hole_card
        stack = StackedShoe(rules, [first, up, second, *hole, *hand[2:]])
        game = Round(rules, stack, [Seat("You", 20 * bet, bet)], quiet=True)
        _play_up_to(spot, game)
    except (OutOfCards, IllegalMove):
        return None
    view = game.view
    return view if view.moves and moment_of(view) is spot.moment else None


def _play_up_to(spot: Spot, game: Round) -> None:
    while Move.DECLINE in game.view.moves and moment_of(game.view) is not spot.moment:
        game.play(Move.DECLINE)
    if spot.moment is Moment.FREE_CHIP:
        game.play(Move.SPLIT)
        if game.view.turn == (0, 0):
            game.play(Move.STAND)
    for left in reversed(range(len(spot.hand) - 2)):
        game.play(Move.DOUBLE if spot.moment is Moment.DOUBLED and not left else Move.HIT)


def _hand(kind: str, rules: Rules, chance: Random) -> tuple[int, ...]:
    if kind == "pair":
        return (chance.randint(1, 10),) * 2
    if kind == "soft":
        return 1, chance.randint(2, 9)
    if kind == Moment.DOUBLED:
        return *_hand("double", rules, chance), chance.randint(2, 8)
    if kind == Moment.FREE_CHIP:
        return chance.randint(2, 9), chance.choice(_VALUES)
    longest = 5 if rules.bonus_21 else max(4, rules.charlie - 1)
    count = chance.randint(3, longest) if kind == "long" else 2
    least, most = (8, 11) if kind == "double" else (12, 17 if count == 2 else 18)
    while True:
        hand = [chance.choice(_VALUES[count == 2 :]) for _ in range(count)]
        soft_too = count > 2 and 1 in hand and 7 <= sum(hand) <= 9
        if (least <= sum(hand) <= most or soft_too) and (count > 2 or hand[0] != hand[1]):
            return (*sorted(hand[:2]), *hand[2:])
